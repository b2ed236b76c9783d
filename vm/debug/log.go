package debug

import (
	"pmk/isa"
	"pmk/vm"
)

// Line is one command of a log.
type Line struct {
	Event
	// Words is the time from this step to the next, and so 0 for a run's last.
	Words int64
}

// Log is a machine that reports each command that it executes: each step of a
// program, and each command keyed by hand.
type Log struct {
	vm.Machine

	session *Session
	report  func(*Line) error
	// pending is the latest step. How long it takes is known when the next begins.
	pending    Line
	hasPending bool
}

// NewLog starts to watch a machine. An error from report ends the run. Only
// Press and Run may change the machine from here on; call Flush after the last.
func NewLog(m vm.Machine, report func(*Line) error) *Log {
	return &Log{Machine: m, session: New(m), report: report}
}

// Press implements vm.Machine.
func (l *Log) Press(key isa.Key) error {
	if err := l.Flush(); err != nil {
		return err
	}
	return l.watch(func() error { return l.session.Press(key) })
}

// Run implements vm.Machine.
func (l *Log) Run(steps int64) error {
	for ; steps > 0 && l.session.Running(); steps-- {
		if err := l.watch(func() error { return l.session.Run(1) }); err != nil {
			return err
		}
	}
	return nil
}

func (l *Log) watch(moment func() error) error {
	began := l.Clock().Words
	if err := moment(); err != nil {
		return err
	}
	l.pending.Words = l.Clock().Words - began
	if err := l.Flush(); err != nil {
		return err
	}
	event := l.session.Last()
	l.pending, l.hasPending = Line{Event: event}, event.Kind == ProgramStep || event.Kind == KeyedCommand
	return nil
}

// Flush reports the step that is still waiting for its time.
func (l *Log) Flush() error {
	if !l.hasPending {
		return nil
	}
	l.hasPending = false
	return l.report(&l.pending)
}
