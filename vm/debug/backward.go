package debug

import (
	"context"
	"errors"
	"fmt"

	"pmk/isa"
)

// ErrNothingAhead means that nothing has been taken back.
var ErrNothingAhead = errors.New("nothing has been taken back")

// travel goes to a recorded moment and holds the program there.
func (s *Session) travel(moment int64) error {
	if err := s.history.seek(&s.now, moment); err != nil {
		return err
	}
	s.hold(Halt{Reason: Paused})
	return nil
}

// StepBack takes back the last moment: a step of the program, a key or an edit.
func (s *Session) StepBack() error { return s.travel(s.now.at - 1) }

// UndoMove goes back to before the keys that started the latest run. Keys typed
// since that run ended are a move of their own, and so is each edit or Change.
func (s *Session) UndoMove() error {
	h := s.history
	for i := h.firstInputFrom(s.now.at) - 1; i >= 0; i-- {
		if h.inputs[i].startsMove {
			return s.travel(h.inputs[i].at)
		}
	}
	if s.now.at == h.start() {
		return ErrNoHistory
	}
	return s.travel(h.start())
}

// RedoMove plays again, to its end, the move that was taken back.
func (s *Session) RedoMove() error {
	if s.Ahead() == 0 {
		return ErrNothingAhead
	}
	h := s.history
	for _, in := range h.inputs[h.firstInputFrom(s.now.at+1):] {
		if in.startsMove {
			return s.travel(in.at)
		}
	}
	return s.travel(h.end)
}

// BackToWrite goes back to just after a register was last written, whether or
// not its value changed. Called again, it finds the write before that. It looks
// through about a million moments; if it finds none, the present stays.
func (s *Session) BackToWrite(ctx context.Context, register isa.Register) error {
	oldest := max(s.history.start(), s.now.at-recentGap*recentSlots)
	for end := s.now.at - 1; end > oldest; {
		if err := ctx.Err(); err != nil {
			return err
		}
		from := max(oldest, (end-1)/recentGap*recentGap)
		moment, err := s.lastWrite(register, from, end)
		if err != nil {
			return err
		}
		if moment != nowhere {
			return s.travel(moment)
		}
		end = from
	}
	return fmt.Errorf("no earlier write of %s is remembered", register.Name())
}

// lastWrite returns the moment after a register's last write in a stretch, or nowhere.
func (s *Session) lastWrite(register isa.Register, from, to int64) (int64, error) {
	found := int64(nowhere)
	for moment := from; moment < to; moment++ {
		event, err := s.eventAt(moment)
		if err != nil {
			return nowhere, err
		}
		if event.Wrote(register) {
			found = moment + 1
		}
	}
	return found, nil
}
