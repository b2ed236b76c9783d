package debug

import (
	"fmt"

	"pmk/isa"
	"pmk/vm"
)

// Breakpoints says where a running program is to be held. The zero value has none.
type Breakpoints struct {
	// Steps holds the program before it runs these steps, by whichever address.
	Steps [isa.ProgramSteps]bool
	// Registers holds the program after a step that changes one of these.
	Registers [isa.Registers]bool
	// Error reports a halt when ЕГГ0Г comes up.
	Error bool
}

// eachStep reports whether the machine has to be looked at after every step.
func (b *Breakpoints) eachStep() bool {
	return b.Steps != [isa.ProgramSteps]bool{} || b.Registers != [isa.Registers]bool{}
}

func (b *Breakpoints) atAddress(pc isa.Address) Halt {
	if b.Steps[pc.Step()] {
		return Halt{Reason: AtBreakpoint, Address: pc}
	}
	return Halt{}
}

// between returns the breakpoint that a step from one state to the next meets.
func (b *Breakpoints) between(before, after *vm.State) Halt {
	for r, watched := range b.Registers {
		if watched && before.Registers[r] != after.Registers[r] {
			return Halt{Reason: RegisterChanged, Address: before.PC, Register: isa.Register(r)}
		}
	}
	if after.Mode != vm.Running {
		return Halt{}
	}
	return b.atAddress(after.PC)
}

// Reason is why the debugger halted.
type Reason uint8

// The reasons to halt.
const (
	NotHalted       Reason = iota
	Paused                 // by Pause, a step or a move in time
	AtBreakpoint           // before the step at Address
	RegisterChanged        // by the step at Address
	ErrorShown             // ЕГГ0Г came up
	Failed                 // the engine returned an error
)

// Halt is why the debugger last halted. The next key clears it.
type Halt struct {
	Reason   Reason
	Address  isa.Address
	Register isa.Register
}

// String says why, in a few words; it is empty for NotHalted.
func (h Halt) String() string {
	switch h.Reason {
	case Paused:
		return "paused"
	case AtBreakpoint:
		return fmt.Sprintf("breakpoint at %s", h.Address)
	case RegisterChanged:
		return fmt.Sprintf("step %s changed %s", h.Address, h.Register.Name())
	case ErrorShown:
		return "ЕГГ0Г came up"
	case Failed:
		return "the engine cannot go on"
	}
	return ""
}
