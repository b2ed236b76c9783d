package debug

import (
	"fmt"
	"strings"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/explain"
)

// String says in one line of plain words what happened, quirks included.
func (e Event) String() string {
	switch e.Kind {
	case ProgramStep:
		return fmt.Sprintf("%s %s: %s.", e.Before.PC, e.Command(), e.account())
	case KeyedCommand:
		return fmt.Sprintf("%s: %s.", e.Op, e.account())
	case OtherKey:
		return e.keyAccount() + "."
	case Edit:
		return strings.TrimSuffix(e.editAccount(), ".") + "."
	default:
		return ""
	}
}

// Command returns the command of a ProgramStep as a listing has it, with its address.
func (e Event) Command() string { return commandAt(&e.Before.Program, e.Before.PC) }

func commandAt(program *isa.Program, address isa.Address) string {
	op := program[address.Step()]
	if op.Operand() != isa.AddressOperand {
		return op.String()
	}
	return op.String() + " " + program[next(address).Step()].Hex()
}

// next returns the address that the machine comes to after one.
func next(a isa.Address) isa.Address {
	const addresses = 160
	return isa.AddressOf((int(a>>4)*10 + int(a&0xF) + 1) % addresses)
}

func (e Event) before(r isa.Register) string { return e.Before.Registers[r].Text() }
func (e Event) after(r isa.Register) string  { return e.After.Registers[r].Text() }

// account says what a command did.
func (e Event) account() string {
	if account, failed := e.errorAccount(); failed {
		return account
	}
	return e.plainAccount() + e.overflowNote()
}

func (e Event) plainAccount() string {
	if e.Kind == ProgramStep {
		if account, ok := e.flowAccount(); ok {
			return account
		}
	}
	if account, ok := e.registerAccount(); ok {
		return account
	}
	if entry := explain.Command(e.Op); entry.Formula != "" && e.Op != isa.OpPi {
		return e.functionAccount(entry)
	}
	return e.stackAccount()
}

func (e Event) functionAccount(entry explain.Entry) string {
	operand := func(r isa.Register) string {
		text := e.before(r)
		if text[0] == '-' && e.Op <= isa.OpPower || e.Op == isa.OpSquare && strings.Contains(text, "e") {
			return "(" + text + ")"
		}
		return text
	}
	account := entry.Apply(operand(isa.X), operand(isa.Y)) + " is " + e.after(isa.X)
	x, y := e.Before.Registers[isa.X], e.Before.Registers[isa.Y]
	switch {
	case e.Op >= isa.OpAsin && e.Op <= isa.OpTan:
		return account + ", with the switch at " + e.Before.Angle.String()
	case e.Op == isa.OpMax && (x.Mantissa() == 0) != (y.Mantissa() == 0):
		return account + ": to this command 0 is the greatest number"
	}
	return account
}

func (e Event) stackAccount() string {
	switch x := e.after(isa.X); {
	case e.Op <= isa.OpExponent:
		return e.entryAccount()
	case e.Op == isa.OpClear:
		return "cleared X"
	case e.Op == isa.OpEnter:
		return "pushed a copy of " + x + " up the stack"
	case e.Op == isa.OpLastX:
		return "pushed X1, which is " + x
	case e.Op == isa.OpNop && e.Kind == KeyedCommand:
		return "did nothing but show X, which is " + x
	case e.Op == isa.OpPi:
		return "pushed π"
	case e.Op == isa.OpSwap:
		return fmt.Sprintf("swapped X and Y: X is %s, Y is %s", x, e.after(isa.Y))
	case e.Op == isa.OpRotate:
		return fmt.Sprintf("rolled the stack down: X is %s, and %s went round to T", x, e.after(isa.T))
	case e.Op == isa.OpGoto || e.Op == isa.OpReturn || e.Before.PC != e.After.PC && e.Kind == KeyedCommand:
		return "the program will start at " + e.After.PC.String()
	}
	return explain.Command(e.Op).Summary
}

// entryAccount tells of a digit, the point, /-/ or ВП, which all work in X2.
func (e Event) entryAccount() string {
	x := e.after(isa.X)
	switch {
	case e.Op == isa.OpSign && e.Before.Registers[isa.X].Sign() == e.After.Registers[isa.X].Sign() && e.Changed(isa.X):
		return "changed the exponent's sign: X is " + x
	case e.Op == isa.OpSign:
		return "changed the sign: X is " + x
	case e.Op == isa.OpPoint && e.Changed(isa.X):
		return "no number was being typed, so X2 came back to X: " + x
	case e.Op == isa.OpPoint:
		return "put in the decimal point"
	case e.Op == isa.OpExponent:
		return e.exponentAccount()
	case e.Changed(isa.Y) || e.Changed(isa.Z) || e.Changed(isa.T):
		return "began a new number, which lifted the stack: X is " + x
	}
	return "typed a digit: X is " + x
}

func (e Event) exponentAccount() string {
	x := e.after(isa.X)
	switch {
	case !e.Changed(isa.X):
		return "began an exponent"
	case e.Before.Mode == vm.Running && e.hasPrevious:
		first := isa.Digit(e.After.Registers[isa.X].Mantissa() >> 28)
		if first == 0 || e.previous.Family() == isa.OpStore {
			return fmt.Sprintf("X2 came back to X, with its first digit changed by the %s before: X is %s", e.previous, x)
		}
		return fmt.Sprintf("X2 came back to X, with the first digit %c left by %s: X is %s", first.Glyph(), e.previous, x)
	case e.Before.Registers[isa.X].Mantissa() == 0:
		return "began an exponent, and changed the first digit of the zero: X is " + x
	}
	return "began an exponent, and took the first digit from the display: X is " + x
}

func (e Event) keyAccount() string {
	switch before, after := e.Before.Mode, e.After.Mode; {
	case before == vm.Running:
		return fmt.Sprintf("%s stopped the program at %s", e.Key, e.After.PC)
	case after == vm.Running:
		return fmt.Sprintf("С/П started the program at %s", e.After.PC)
	case before != after && after == vm.Programming:
		return fmt.Sprintf("F ПРГ: commands are now stored, from step %s", e.After.PC)
	case before != after:
		return "F АВТ: commands are now executed"
	case e.transfer != "":
		return e.transfer
	}
	return e.commandKeyAccount()
}

func (e Event) commandKeyAccount() string {
	moved := e.Before.PC != e.After.PC
	stepped := e.Before.Prefix == vm.NoPrefix && (e.Key == isa.KeyForward || e.Key == isa.KeyBack)
	stored := e.After.Program[e.Before.PC.Step()]
	switch {
	case stepped:
		return fmt.Sprintf("%s moved to step %s", e.Key, e.After.PC)
	case e.After.Mode == vm.Programming && moved && e.Before.Prefix == vm.PrefixAddress:
		return fmt.Sprintf("Step %s now holds the address %s", e.Before.PC, stored.Hex())
	case e.After.Mode == vm.Programming && moved:
		return fmt.Sprintf("Step %s now holds %s, code %s", e.Before.PC, stored, stored.Hex())
	}
	return e.Key.String() + [...]string{
		vm.NoPrefix:       " ended the command",
		vm.PrefixF:        ": the next key does what its yellow legend says",
		vm.PrefixK:        ": the next key does what its blue legend says",
		vm.PrefixRegister: ": now a register, 0..9 or a..e",
		vm.PrefixAddress:  ": now a digit of the address",
	}[e.After.Prefix]
}

func (e Event) editAccount() string {
	switch a := e.action.(type) {
	case angleMove:
		return "The angle switch is at " + e.After.Angle.String()
	case switchMove:
		return fmt.Sprintf("The EEPROM's switches are at %s and %s", a.Operation, a.Area)
	case registerEdit:
		return fmt.Sprintf("%s was set to %s", a.register.Name(), a.value.Text())
	case replacement:
		return a.what
	}
	return "The program was edited"
}
