// Pmk emulates the Elektronika MK-61 and MK-52 programmable calculators.
// "pmk help" lists its commands.
package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"pmk/vm"
	"pmk/vm/trace"
)

// The exit statuses.
const (
	exitOK          = 0
	exitFailed      = 1 // a mismatch, a lost game, the step limit, a machine that cannot go on
	exitBadInput    = 2
	exitInterrupted = 130
)

// grace is how long a command may take to wind up after Ctrl-C. A second Ctrl-C
// does not wait.
const grace = 2 * time.Second

// A command that has already said what went wrong returns one of these. To have
// a message printed too, it wraps it with failed; all other errors are bad input.
var (
	errFailed   = errors.New("failed")
	errBadInput = errors.New("bad input")
)

// failure is an error that is no fault of the input.
type failure struct{ error }

// failed marks an error for exit status 1.
func failed(err error) error { return failure{err} }

func (f failure) Unwrap() error { return f.error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop()
		time.Sleep(grace)
		os.Exit(exitInterrupted)
	})
	a := newApp(ctx)
	err := a.root().ExecuteContext(ctx)
	if err != nil && !isReported(err) {
		a.warn(err)
	}
	os.Exit(exitStatus(err))
}

func isReported(err error) bool {
	return errors.Is(err, errFailed) || errors.Is(err, errBadInput) || errors.Is(err, context.Canceled)
}

func exitStatus(err error) int {
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.Is(err, vm.ErrNoSuchKey):
		return exitBadInput
	case errors.Is(err, errFailed), errors.Is(err, trace.ErrStepLimit), errors.Is(err, vm.ErrHung),
		is[failure](err), is[*trace.Failure](err), is[*vm.UnsupportedError](err):
		return exitFailed
	}
	return exitBadInput
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
