package trace

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"pmk/internal/yamldoc"
	"pmk/isa"
	"pmk/isa/listing"
	"pmk/vm"
)

// Edits is what a debugger can do in a step, and keys cannot.
type Edits struct {
	Code *isa.Program         // replaces program memory, before the keys
	Set  []listing.Assignment // likewise for registers
	// Run bounds the steps after the last key. The program is left running, so
	// the next step can move a switch under it, or stop it with a key.
	Run *int64
}

func (e *Edits) apply(m vm.Machine) {
	if e.Code != nil {
		m.SetProgram(*e.Code)
	}
	for _, set := range e.Set {
		m.SetRegister(set.Register, set.Value)
	}
}

// pressStep presses a step's keys, and runs the program for as long as it says.
func (p Player) pressStep(ctx context.Context, m vm.Machine, step *Step) error {
	keys := step.Keys.Presses
	if len(keys) > 0 {
		last := len(keys) - 1
		if step.Run == nil {
			return p.Press(ctx, m, keys)
		}
		if err := p.Press(ctx, m, keys[:last]); err != nil {
			return err
		}
		if err := m.Press(keys[last]); err != nil {
			return err
		}
	}
	if step.Run == nil || *step.Run > p.StepLimit() {
		return p.Wait(ctx, m)
	}
	return m.Run(*step.Run)
}

func (e *Edits) readCode(node yamldoc.Node) error {
	var read Case
	source := source{into: &read}
	err := source.read("code", source.code)(node)
	e.Code = new(read.Program())
	return err
}

func (e *Edits) readSet(name string, key, value yamldoc.Node) error {
	register, ok := registerNamed(name)
	if !ok {
		return key.Unknown("register", name, registerNames())
	}
	set := listing.Assignment{Register: register}
	err := yamldoc.Parsed(&set.Value, isa.ParseRaw)(value)
	e.Set = append(e.Set, set)
	return err
}

func parseRun(text string) (int64, error) {
	steps, err := strconv.ParseInt(text, 10, 64)
	if err != nil || steps < 0 {
		return 0, fmt.Errorf("%q is not a number of steps", text)
	}
	return steps, nil
}

func (e *Edits) write(w *writer) {
	if e.Code != nil {
		w.add("code: " + strconv.Quote(hexOf(CodeOf(*e.Code))))
	}
	if len(e.Set) > 0 {
		values := make([]string, len(e.Set))
		for i, set := range e.Set {
			values[i] = set.Register.String() + ": " + strconv.Quote(set.Value.Raw())
		}
		w.add("set: {" + strings.Join(values, ", ") + "}")
	}
	if e.Run != nil {
		w.add("run: " + strconv.FormatInt(*e.Run, 10))
	}
}
