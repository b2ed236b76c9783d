package debug

import (
	"errors"

	"pmk/isa"
	"pmk/vm"
)

// ErrNotReady means that С/П would not start the program, but be stored or end a command.
var ErrNotReady = errors.New("the program cannot start now: finish the command, or leave programming mode with F АВТ")

// goal is where StepOver or RunTo wants the program held.
type goal struct {
	kind goalKind
	// calls is the number of subroutines yet to return, for afterCall.
	calls int
	step  int
}

type goalKind uint8

const (
	noGoal goalKind = iota
	anywhere
	afterCall
	atStep
)

// reached follows one step of the program, and reports whether it was the last.
func (g *goal) reached(before, after *vm.State) bool {
	switch op := opcodeAt(before); {
	case g.kind == anywhere:
		return true
	case g.kind == atStep:
		return after.PC.Step() == g.step
	case isCall(op):
		g.calls++
	case op == isa.OpReturn:
		g.calls--
	}
	return g.kind == afterCall && g.calls <= 0
}

func opcodeAt(state *vm.State) isa.Opcode { return state.Program[state.PC.Step()] }

func isCall(op isa.Opcode) bool { return op == isa.OpCall || op.Family() == isa.OpIndirectCall }

// Running reports whether a program runs and the debugger lets it: Run has work to do.
func (s *Session) Running() bool { return s.halt.Reason == NotHalted && s.now.machine.Running() }

// Held reports whether the debugger holds a program in the middle of its run.
func (s *Session) Held() bool { return s.halt.Reason != NotHalted && s.now.machine.Running() }

// Halt returns why the debugger last halted.
func (s *Session) Halt() Halt { return s.halt }

// Pause holds a running program. Unlike С/П, it changes nothing in the machine.
func (s *Session) Pause() {
	if s.Running() {
		s.hold(Halt{Reason: Paused})
	}
}

func (s *Session) hold(halt Halt) { s.halt, s.goal = halt, goal{} }

func (s *Session) fail(err error) error {
	s.hold(Halt{Reason: Failed})
	return err
}

func (s *Session) checkError() {
	if s.Breakpoints.Error && s.Display().IsError() {
		s.hold(Halt{Reason: ErrorShown})
	}
}

// Continue lets a held program go on, or starts a stopped one with С/П. The
// steps are then made by Run.
func (s *Session) Continue() error { return s.aim(goal{}) }

// RunTo is Continue, and holds the program when it next comes to a step, 0..104.
func (s *Session) RunTo(step int) error { return s.aim(goal{kind: atStep, step: step}) }

// StepOver is Step, except that a subroutine is run to its end, by Run.
func (s *Session) StepOver() error {
	if state := s.State(); s.inputIsNext() || !isCall(opcodeAt(&state)) {
		return s.Step()
	}
	return s.aim(goal{kind: afterCall})
}

// Step makes one step of the program and holds it there. A stopped program is
// started with С/П, not ПП, so that X2 is what it would be in a whole run.
// After a step back, Step plays again what was taken back, keys too.
func (s *Session) Step() error {
	if s.inputIsNext() {
		return s.travel(s.now.at + 1)
	}
	if err := s.aim(goal{kind: anywhere}); err != nil {
		return err
	}
	return s.Run(1)
}

func (s *Session) inputIsNext() bool { return s.history.inputAt(s.now.at) != nil }

// aim sets the program going toward a goal.
func (s *Session) aim(g goal) error {
	if !s.now.machine.Running() {
		if state := s.State(); state.Mode != vm.Automatic || state.Prefix != vm.NoPrefix {
			return ErrNotReady
		}
		if err := s.press(isa.KeyRun); err != nil {
			return err
		}
	}
	s.halt, s.goal = Halt{}, g
	return nil
}

// Run makes at most that many steps, and fewer if the program stops or is held.
// With no breakpoint on a step or a register, it runs at the engine's own speed.
func (s *Session) Run(steps int64) error {
	if !s.Running() {
		return nil
	}
	run := s.runFreely
	if s.goal.kind != noGoal || s.Breakpoints.eachStep() {
		run = s.runWatching
	}
	if err := run(steps); err != nil {
		return s.fail(err)
	}
	if !s.now.machine.Running() {
		s.goal = goal{}
		s.checkError()
	}
	return nil
}

func (s *Session) runFreely(steps int64) error {
	for steps > 0 && s.now.machine.Running() {
		burst := min(steps, untilSnapshot(s.now.at))
		if err := s.burst(burst); err != nil {
			return err
		}
		steps -= burst
	}
	return nil
}

func (s *Session) runWatching(steps int64) error {
	before := s.State()
	for ; steps > 0 && s.Running(); steps-- {
		if err := s.burst(1); err != nil {
			return err
		}
		after := s.State()
		if halt := s.Breakpoints.between(&before, &after); halt.Reason != NotHalted {
			s.hold(halt)
		} else if s.goal.reached(&before, &after) {
			s.hold(Halt{Reason: Paused})
		}
		before = after
	}
	return nil
}

// burst runs the machine, no further than the next snapshot. Steps that were
// taken back come out the same, so the record is cut only if the program runs
// past an input.
func (s *Session) burst(steps int64) error {
	h, m := s.history, s.now.machine
	from := m.Clock().Steps
	err := m.Run(steps)
	made := m.Clock().Steps - from
	if err != nil || made == 0 {
		made = min(made+1, steps) // the step that failed is a moment too
	}
	if s.now.at < h.end && s.now.at+made > h.nextInput(s.now.at) {
		s.cut()
	}
	h.advance(&s.now, made)
	h.end = max(h.end, s.now.at)
	return err
}
