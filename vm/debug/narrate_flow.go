package debug

import (
	"fmt"

	"pmk/isa"
	"pmk/vm/explain"
)

// registerAccount tells of a command that stores or recalls.
func (e Event) registerAccount() (string, bool) {
	switch x := e.after(isa.X); e.Op.Family() {
	case isa.OpStore:
		return fmt.Sprintf("stored %s in %s", x, e.Op.Register().Name()), true
	case isa.OpRecall:
		return fmt.Sprintf("pushed %s, which is %s", e.Op.Register().Name(), x), true
	case isa.OpIndirectStore:
		return fmt.Sprintf("%s stored %s in %s", e.pointerAccount(), x, e.pointedAt().Name()), true
	case isa.OpIndirectRecall:
		return fmt.Sprintf("%s read %s, which is %s", e.pointerAccount(), e.pointedAt().Name(), x), true
	default:
		return "", false
	}
}

// pointerAccount says what an indirect command did to its register, and leads on
// to what it did next.
func (e Event) pointerAccount() string {
	r := e.Op.Register()
	name, value := r.Name(), e.after(r)
	if e.Op.Family() == isa.OpIndirectStore && e.pointedAt() == r {
		return name + " pointed at itself, so"
	}
	switch {
	case explain.Counts(r) < 0:
		return fmt.Sprintf("first lowered %s to %s, then", name, value)
	case explain.Counts(r) > 0:
		return fmt.Sprintf("first raised %s to %s, then", name, value)
	case e.before(r) != e.after(r):
		return fmt.Sprintf("first turned %s into %s, then", name, value)
	}
	return fmt.Sprintf("%s is %s, so", name, value)
}

// pointedAt returns the register that К x→П or К П→x reached.
func (e Event) pointedAt() isa.Register {
	r := e.Op.Register()
	pointer := e.After.Registers[r]
	if e.Op.Family() == isa.OpIndirectStore && pointer == e.After.Registers[isa.X] {
		// A pointer that has been used is padded to eight places. If this one is
		// not, or X did not arrive where it points, then X has overwritten it.
		unpadded := pointer.Exponent() >= 0 && pointer.Exponent() < isa.MantissaDigits-1
		if unpadded || e.After.Registers[registerAt(pointer)] != pointer {
			return r
		}
	}
	return registerAt(pointer)
}

// registerAt returns the register that a pointer's last two digits select. Tens
// other than 0 all count as ten, in a sum of four bits, and there is no register F.
func registerAt(pointer isa.Number) isa.Register {
	register := isa.Register(pointer & 0xF)
	if pointer>>4&0xF != 0 {
		register += 10
	}
	return register & 0xF % isa.MemoryRegisters
}

// flowAccount tells of a step that decides where the program goes.
func (e Event) flowAccount() (string, bool) {
	to := e.After.PC.String()
	if step := isa.AddressOf(e.After.PC.Step()); step != e.After.PC {
		to += ", which is step " + step.String()
	}
	switch family := e.Op.Family(); family {
	case isa.OpStop:
		return "stopped with " + e.after(isa.X) + " in X", true
	case isa.OpGoto:
		return "jumped to " + to, true
	case isa.OpCall:
		return "called the subroutine at " + to, true
	case isa.OpReturn:
		if e.Before.Returns[0] == 0 && e.After.PC == 1 && !isCall(e.Before.Program[0]) {
			return "had no call to return from, so jumped to 01", true
		}
		return "returned to " + to, true
	case isa.OpIndirectGoto:
		return e.pointerAccount() + " jumped to " + to, true
	case isa.OpIndirectCall:
		return e.pointerAccount() + " called the subroutine at " + to, true
	case isa.OpLoop0, isa.OpLoop1, isa.OpLoop2, isa.OpLoop3:
		return e.loopAccount(to), true
	default:
		return e.testAccount(to)
	}
}

func (e Event) loopAccount(to string) string {
	counter := map[isa.Opcode]isa.Register{isa.OpLoop0: 0, isa.OpLoop1: 1, isa.OpLoop2: 2, isa.OpLoop3: 3}[e.Op]
	if e.Changed(counter) {
		return fmt.Sprintf("%s was not 1, so it was lowered to %s and the program jumped to %s", counter.Name(), e.after(counter), to)
	}
	return fmt.Sprintf("%s is %s, so it stays, and the program goes on", counter.Name(), e.after(counter))
}

func (e Event) testAccount(to string) (string, bool) {
	var holds, fails string
	switch e.Op.Family() {
	case isa.OpIfZero, isa.OpIndirectIfZero:
		holds, fails = "0", "not 0"
	case isa.OpIfNonZero, isa.OpIndirectIfNonZero:
		holds, fails = "not 0", "0"
	case isa.OpIfNegative, isa.OpIndirectIfNegative:
		holds, fails = "negative", "not negative"
	case isa.OpIfNotNegative, isa.OpIndirectIfNotNegative:
		holds, fails = "not negative", "negative"
	default:
		return "", false
	}
	direct, following := e.Op.Operand() == isa.AddressOperand, next(e.Before.PC)
	if direct {
		following = next(following)
	}
	switch {
	case e.After.PC == following:
		return e.testResult(holds, fails) + ", and the program goes on at " + to, true
	case direct:
		return fmt.Sprintf("X is %s, so the test failed and the program jumped to %s", fails, to), true
	}
	return fmt.Sprintf("X is %s, so the test failed; %s jumped to %s", fails, e.pointerAccount(), to), true
}

// testResult is for a test after which the program is at the next command. That
// may be where its jump leads too, so X has to tell whether it held.
func (e Event) testResult(holds, fails string) string {
	x := e.Before.Registers[isa.X]
	facts := map[string]bool{"0": x.Mantissa() == 0, "not 0": x.Mantissa() != 0, "negative": x.Negative(), "not negative": !x.Negative()}
	if facts[fails] && !x.HasHex() {
		return "X is " + fails + ", so the test failed"
	}
	return "X is " + holds + ", so the test held"
}
