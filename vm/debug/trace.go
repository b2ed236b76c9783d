package debug

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pmk/isa"
	"pmk/isa/listing"
	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
	"pmk/vm/trace"
)

// ErrNothingPlayed means that there is no input to make a trace of.
var ErrNothingPlayed = errors.New("nothing has been played since the program was loaded")

// Trace returns what was played up to the present as a case that Verify passes,
// with a step for each move. It begins after the latest Change.
//
// The case takes its name, program and set-up from head, which may be nil.
// Whatever else the machine held, as after a saved game, its first step puts
// in. Every step is played again from power-on, and if the outcome is not the
// one that was seen, Trace fails rather than write another.
func (s *Session) Trace(ctx context.Context, player trace.Player, head *trace.Case) (*trace.Case, error) {
	from, err := s.origin()
	if err != nil {
		return nil, err
	}
	if from == s.now.at {
		return nil, ErrNothingPlayed
	}
	if err := s.history.seek(&s.probe, from); err != nil {
		return nil, err
	}
	r := recorder{session: s, player: player, trace: headFor(head, s.probe.machine)}
	if err := r.begin(ctx); err != nil {
		return nil, err
	}
	for s.probe.at < s.now.at {
		began := s.probe.at
		step := r.nextStep()
		r.player.MaxSteps = s.probe.at - began // a run that is any longer has gone astray
		if err := r.record(ctx, step); err != nil {
			return nil, err
		}
	}
	return r.trace, nil
}

// origin returns the moment after the latest Change that changed the calculator.
func (s *Session) origin() (int64, error) {
	h := s.history
	for i := h.firstInputFrom(s.now.at) - 1; i >= 0; i-- {
		if _, ok := h.inputs[i].action.(replacement); !ok {
			continue
		}
		if event, err := s.eventAt(h.inputs[i].at); err != nil || event.Before != event.After {
			return h.inputs[i].at + 1, err
		}
	}
	return h.start(), nil
}

func headFor(head *trace.Case, m vm.Machine) *trace.Case {
	state := m.State()
	c := trace.Case{Name: "played", Code: trace.CodeOf(state.Program)}
	if head != nil {
		c = *head
	}
	c.Steps, c.Angle, c.Model = nil, &state.Angle, new(engine.MK61)
	if _, ok := m.(*eeprom.Machine); ok {
		c.Model = new(engine.MK52)
	}
	return &c
}

// recorder takes the session's probe through the record, and a calculator
// fresh from power-on through the same moves.
type recorder struct {
	session *Session
	player  trace.Player
	trace   *trace.Case
	replica vm.Machine
}

// begin sets the replica up, and brings it to where the probe stands.
func (r *recorder) begin(ctx context.Context) (err error) {
	if r.replica, err = r.player.Start(ctx, r.trace); err != nil {
		return err
	}
	step, differs := catchUp(r.replica.State(), r.session.probe.machine.State())
	if mk52, ok := r.session.probe.machine.(*eeprom.Machine); ok && mk52.Switches != (eeprom.Switches{}) {
		setSwitches(&step, mk52.Switches)
		differs = true
	}
	if !differs {
		return nil
	}
	_, err = r.player.Play(ctx, r.replica, &step)
	r.trace.Steps = append(r.trace.Steps, step)
	return err
}

// catchUp returns the step that leads from one state to another, as nearly as a step can.
func catchUp(from, to vm.State) (step trace.Step, differs bool) {
	if from.Program != to.Program {
		step.Code = &to.Program
	}
	for _, r := range trace.Registers() {
		if from.Registers[r] != to.Registers[r] {
			step.Set = append(step.Set, listing.Assignment{Register: r, Value: to.Registers[r]})
		}
	}
	if step.Set == nil && from.PC == to.PC && from.Mode == to.Mode {
		return step, step.Code != nil
	}
	keys := append([]isa.Key{isa.KeyGoto}, to.PC.Keys()...)
	switch to.Mode {
	case vm.Programming:
		keys = append(keys, isa.KeyF, isa.KeyExponent)
	case vm.Running:
		keys, step.Run = append(keys, isa.KeyRun), new(int64(0))
	case vm.Automatic:
	}
	step.Keys = trace.KeysOf(keys...)
	return step, true
}

// nextStep takes the probe through the next switches and edits, the keys after
// them, and the run that these start.
func (r *recorder) nextStep() (step trace.Step) {
	h, probe, end := r.session.history, &r.session.probe, r.session.now.at
	var keys []isa.Key
	for probe.at < end && (keys == nil || !probe.machine.Running()) {
		action := h.inputAt(probe.at)
		if press, ok := action.(keyPress); ok {
			keys = append(keys, press.key)
		} else if action == nil || keys != nil {
			break
		}
		note(&step, action)
		h.replay(probe, probe.at+1)
	}
	step.Keys = trace.KeysOf(keys...)

	started := probe.at
	h.replay(probe, min(h.nextInput(probe.at), end))
	if probe.machine.Running() {
		step.Run = new(probe.at - started)
	}
	return step
}

// note adds a switch or an edit to a step.
func note(step *trace.Step, a action) {
	switch a := a.(type) {
	case angleMove:
		step.Angle = new(vm.Angle(a))
	case switchMove:
		setSwitches(step, eeprom.Switches(a))
	case programEdit:
		step.Code = new(isa.Program(a))
	case registerEdit:
		step.Set = append(withoutRegister(step.Set, a.register), listing.Assignment{Register: a.register, Value: a.value})
	}
}

func withoutRegister(set []listing.Assignment, r isa.Register) []listing.Assignment {
	return slices.DeleteFunc(set, func(a listing.Assignment) bool { return a.Register == r })
}

func setSwitches(step *trace.Step, to eeprom.Switches) {
	step.EEPROM, step.Memory, step.Bank = &to.Operation, &to.Area, &to.Bank
}

// record plays a step on the replica, and adds it to the trace with its outcome.
func (r *recorder) record(ctx context.Context, step trace.Step) error {
	outcome, err := r.player.Play(ctx, r.replica, &step)
	if err != nil && !errors.Is(err, trace.ErrStepLimit) {
		return err
	}
	seen := r.session.probe.machine.State()
	if err != nil || outcome.State.Registers != seen.Registers || outcome.State.PC != seen.PC || outcome.State.Program != seen.Program {
		return fmt.Errorf("from power-on, move %d comes out otherwise: it depends on what a trace cannot set "+
			"(the EEPROM, the random generator, a half-typed number or the return stack); load the program afresh and play again",
			len(r.trace.Steps)+1)
	}
	step.Checks = outcome.Record()
	if outcome.State.Mode == vm.Running {
		step.Checks = slices.DeleteFunc(step.Checks, func(c trace.Check) bool { return c.Aspect == trace.Display })
	}
	r.trace.Steps = append(r.trace.Steps, step)
	return nil
}
