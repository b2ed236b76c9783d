package panel

import (
	"errors"
	"fmt"
	"strings"

	"pmk/isa"
	"pmk/isa/listing"
	"pmk/vm/debug"
	"pmk/vm/engine"
	"pmk/vm/trace"
)

// A selection is the step or the register that the debugger's commands act on.
type selection struct {
	inRegisters bool
	step        int
	register    int // in registerOrder
	// pc is where the program stood when the selection last followed it.
	pc      isa.Address
	listing scroll
}

// registerOrder returns the registers as the panes list them.
func registerOrder() []isa.Register {
	order := []isa.Register{isa.T, isa.Z, isa.Y, isa.X, isa.X1}
	for r := range isa.Register(isa.MemoryRegisters) {
		order = append(order, r)
	}
	return order
}

func (s *selection) switchPane() { s.inRegisters = !s.inRegisters }

func (s *selection) move(rows int) {
	if s.inRegisters {
		s.register = min(max(s.register+rows, 0), isa.Registers-1)
	} else {
		s.step = min(max(s.step+rows, 0), isa.ProgramSteps-1)
	}
}

// follow selects the next step to run, each time that it is another.
func (s *selection) follow(pc isa.Address) {
	if pc != s.pc {
		s.pc, s.step = pc, pc.Step()
	}
}

// selectNamed selects a step or a register by name: "57", "A4", "R4", "x1". No name changes nothing.
func (s *selection) selectNamed(name string) error {
	if name == "" {
		return nil
	}
	for i, r := range registerOrder() {
		if strings.EqualFold(name, r.Name()) {
			s.inRegisters, s.register = true, i
			return nil
		}
	}
	for step := range isa.ProgramSteps {
		if strings.EqualFold(name, isa.AddressOf(step).String()) || name == fmt.Sprint(step) {
			s.inRegisters, s.step = false, step
			return nil
		}
	}
	return fmt.Errorf("%q is neither a step, 00..A4, nor a register, such as X or R4", name)
}

// settle follows up whatever has been done to the machine.
func (p *Panel) settle() {
	if !p.session.Running() {
		p.selection.follow(p.session.State().PC)
		p.judge()
	}
}

// checkHalt opens the debugger at a breakpoint. The rest of a move would stop the held program.
func (p *Panel) checkHalt() {
	switch p.session.Halt().Reason {
	case debug.AtBreakpoint, debug.RegisterChanged, debug.ErrorShown:
		p.keys, p.notice = nil, notice{}
		p.show(debuggerView)
	case debug.Failed:
		p.keys = nil
	}
}

// inTime makes a command of one of the session's moves in time.
func inTime(move func(*debug.Session) error) func(*Panel, string) error {
	return func(p *Panel, _ string) error { return p.travel(move) }
}

func (p *Panel) travel(move func(*debug.Session) error) error {
	if p.session.Running() {
		p.dropWaiting()
	}
	err := move(p.session)
	if err == nil {
		p.off = false
	}
	if p.view == chipsView {
		p.show(chipsView)
	}
	return err
}

func (p *Panel) undo() error {
	err := p.travel((*debug.Session).UndoMove)
	switch {
	case errors.Is(err, debug.ErrNoHistory) && len(p.earlier) > 0:
		return p.goBack()
	case err == nil && !p.notice.warning:
		p.say("Undone. z goes further back, and y forward again.")
	}
	return err
}

func (p *Panel) runTo(name string) error {
	if err := p.selection.selectNamed(name); err != nil {
		return err
	}
	if p.selection.inRegisters {
		return errors.New("select a step first: Shift-Tab goes to the program")
	}
	return p.travel(func(s *debug.Session) error { return s.RunTo(p.selection.step) })
}

func (p *Panel) backToWrite(name string) error {
	if err := p.selection.selectNamed(name); err != nil {
		return err
	}
	if !p.selection.inRegisters {
		return errors.New("select a register first: Shift-Tab goes to the registers")
	}
	return p.travel(func(s *debug.Session) error { return s.BackToWrite(p.ctx, registerOrder()[p.selection.register]) })
}

func (p *Panel) toggleBreakpoint(name string) error {
	if err := p.selection.selectNamed(name); err != nil {
		return err
	}
	if points, s := &p.session.Breakpoints, p.selection; s.inRegisters {
		r := registerOrder()[s.register]
		p.toggle(&points.Registers[r], "when "+r.Name()+" changes")
	} else {
		p.toggle(&points.Steps[s.step], "before step "+isa.AddressOf(s.step).String())
	}
	return nil
}

func (p *Panel) toggleCatch() { p.toggle(&p.session.Breakpoints.Error, "when ЕГГ0Г comes up") }

func (p *Panel) toggle(breakpoint *bool, when string) {
	if *breakpoint = !*breakpoint; *breakpoint {
		p.say("The program will be held %s.", when)
	} else {
		p.say("The program will no longer be held %s.", when)
	}
}

func (p *Panel) edit() {
	state, s := p.session.State(), p.selection
	if s.inRegisters {
		r := registerOrder()[s.register]
		p.dialog = &prompt{
			label: r.Name() + " =", accept: func(text string) error { return p.editRegister(r, text) },
			advice: "A number, keys that make one (F π), or twelve stored digits: raw " + state.Registers[r].Raw(),
		}
		return
	}
	p.dialog = &prompt{
		label: "Step " + isa.AddressOf(s.step).String() + " =", accept: func(text string) error { return p.editSteps(s.step, text) },
		advice: "A command (F sin, БП 42), a code (1C), or several to write from here on.",
	}
}

func (p *Panel) editRegister(r isa.Register, text string) error {
	value, err := p.evaluate(text)
	if err == nil {
		p.submit(job{name: "edit", urgent: true, do: func() { p.session.SetRegister(r, value) }})
	}
	return err
}

// evaluate keys a number into a spare calculator, so that it is stored as the machine would store it.
func (p *Panel) evaluate(text string) (isa.Number, error) {
	if digits, ok := strings.CutPrefix(text, "raw "); ok {
		return isa.ParseRaw(strings.TrimSpace(digits))
	}
	keys, err := trace.ParseKeys(text)
	if err != nil {
		return 0, err
	}
	spare := p.config.Player.Engine.New(engine.MK61)
	spare.SetAngle(p.session.State().Angle)
	if err := p.config.Player.Press(p.ctx, spare, keys.Presses); err != nil {
		return 0, err
	}
	if spare.Display().IsError() {
		return 0, errors.New("that gives ЕГГ0Г")
	}
	return spare.State().Registers[isa.X], nil
}

func (p *Panel) editSteps(from int, text string) error {
	typed, err := listing.Read("step "+isa.AddressOf(from).String(), []byte(text))
	if err != nil {
		return err
	}
	if from+typed.Length > isa.ProgramSteps {
		return fmt.Errorf("that is %d steps, and there is room for %d", typed.Length, isa.ProgramSteps-from)
	}
	p.submit(job{name: "edit", urgent: true, do: func() {
		program := p.session.State().Program
		copy(program[from:], typed.Program[:typed.Length])
		p.session.SetProgram(program)
	}})
	return nil
}
