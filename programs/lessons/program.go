package lessons

import (
	"context"
	"errors"
	"fmt"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/trace"
)

// judgeProgram says what is wrong with the learner's program, if it is time to
// say so, and whether the program is all that the exercise asks for.
func (w *Watcher) judgeProgram(ctx context.Context, state *vm.State) (fault string, ready bool) {
	e := w.exercise
	if e.memory == nil && e.trials == nil {
		return "", true
	}
	editing := state.Mode == vm.Programming
	if step := firstDifference(state.Program, e.memory); step >= 0 {
		notReached := editing && step >= state.PC.Step()
		if notReached || !editing && state.Program == w.start.State().Program {
			return "", false
		}
		return wrongStep(state, e.memory, step), false
	}
	if e.trials == nil {
		return "", true
	}
	if editing || state.Program == w.start.State().Program {
		return "", false
	}
	if w.tried == nil || *w.tried != state.Program {
		w.tried, w.trialFault = &state.Program, w.runTrials(ctx, state.Program)
	}
	return w.trialFault, w.trialFault == ""
}

func firstDifference(program isa.Program, want []isa.Opcode) int {
	for step, op := range want {
		if program[step] != op {
			return step
		}
	}
	return -1
}

func wrongStep(state *vm.State, want []isa.Opcode, step int) string {
	address, got := isa.AddressOf(step), state.Program[step]
	fault := fmt.Sprintf("Step %s holds %s (code %s), and should hold %s (code %s).", address, got, got.Hex(), want[step], want[step].Hex())
	if isAddressStep(want, step) {
		address = isa.AddressOf(step - 1)
		fault = fmt.Sprintf("The jump at %s leads to %s, and should lead to %s.", address, got.Hex(), want[step].Hex())
	}
	if state.Mode == vm.Programming {
		return fault + fmt.Sprintf(" Press ШГ← until the address on the right reads %s, and key it again.", address)
	}
	return fault + fmt.Sprintf(" Press БП %s F ПРГ, and key it again.", address)
}

// isAddressStep reports whether a step is the second of a jump.
func isAddressStep(code []isa.Opcode, step int) bool {
	at := 0
	for ; at < step; at++ {
		if code[at].Operand() == isa.AddressOperand {
			at++
		}
	}
	return at > step
}

// runTrials puts a program through the trials, one after the other on a
// calculator of its own, and describes the first that it fails.
func (w *Watcher) runTrials(ctx context.Context, program isa.Program) string {
	m := w.start.Clone()
	m.SetProgram(program)
	for _, trial := range w.exercise.trials {
		outcome, err := w.player.Play(ctx, m, &trial)
		if fault := trialFault(&trial, &outcome, err); fault != "" {
			return fmt.Sprintf("Tried with %s, your program %s.", trial.Keys.Text, fault)
		}
	}
	return ""
}

func trialFault(trial *trace.Step, outcome *trace.Outcome, err error) string {
	switch {
	case errors.Is(err, trace.ErrStepLimit):
		return "does not stop: look at its С/П and its jumps"
	case err != nil:
		return "fails: " + err.Error()
	}
	for _, check := range trial.Checks {
		switch got := outcome.Read(check.Field); {
		case got == check.Want:
		case outcome.Display.IsError():
			return "ends in ЕГГ0Г"
		case check.Aspect == trace.Value:
			return fmt.Sprintf("leaves %s in %s, where %s is wanted", got, check.Register.Name(), check.Want)
		case check.Aspect == trace.Shows || check.Aspect == trace.Display:
			return fmt.Sprintf("shows %q, where %q is wanted", got, check.Want)
		default:
			return fmt.Sprintf("gives %s %q, where %q is wanted", check.Field, got, check.Want)
		}
	}
	return ""
}
