package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"pmk/internal/plain"
)

func newApp(ctx context.Context) *app {
	return &app{stdin: interruptible(ctx, os.Stdin), stdout: plain.NewWriter(os.Stdout), stderr: plain.NewWriter(os.Stderr)}
}

// warn writes a message to standard error.
func (a *app) warn(message any) { fmt.Fprintln(a.stderr, "pmk:", message) }

func (a *app) warnAll(warnings []string) {
	for _, warning := range warnings {
		a.warn("warning: " + warning)
	}
}

// printJSON prints a value on one line.
func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

// interruptible returns a reader that stops waiting for input when ctx ends.
func interruptible(ctx context.Context, r io.Reader) io.Reader {
	return readerFunc(func(p []byte) (int, error) {
		var n int
		buffer, done := make([]byte, len(p)), make(chan error, 1) // the read may outlive p
		go func() {
			var err error
			n, err = r.Read(buffer)
			done <- err
		}()
		select {
		case err := <-done:
			return copy(p, buffer[:n]), err
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	})
}
