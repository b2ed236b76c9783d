package debug

import (
	"fmt"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/explain"
)

// largestExponent is the last that the display can show.
const largestExponent = 99

func overflows(n isa.Number) bool { return n.Exponent() > largestExponent }

// errorAccount says why ЕГГ0Г came up, or is about to, and what number it hides.
func (e Event) errorAccount() (string, bool) {
	x := e.after(isa.X)
	switch {
	case e.willFail:
		return e.cause(e.Op) + "; ЕГГ0Г comes up in place of the next step", true
	case !e.Display.IsError() || e.After.Mode != vm.Automatic:
		return "", false
	case e.skipped():
		return fmt.Sprintf("skipped for ЕГГ0Г, because of the %s before it: %s; under the sign is %s", e.previous, e.cause(e.previous), x), true
	case e.Op == isa.OpPoint && e.hasPrevious && e.previous == isa.OpExponent, e.Op == isa.OpPoint && e.Kind == KeyedCommand:
		return "ЕГГ0Г, because a point cannot follow ВП; under the sign is " + x, true
	case overflows(e.After.Registers[isa.X]):
		return fmt.Sprintf("ЕГГ0Г, because X is too large to show; under the sign is %s", x), true
	case explain.Command(e.Op).Fails != "":
		return fmt.Sprintf("ЕГГ0Г, because %s; under the sign is %s", e.cause(e.Op), x), true
	}
	return "", false
}

// cause says why a command failed. It has left its operand in X.
func (e Event) cause(op isa.Opcode) string {
	if fails := explain.Command(op).Fails; fails != explain.Always {
		return "it has no answer when " + fails
	}
	return "raising the error is all that it does"
}

// skipped reports whether this step was not executed. A running program notices
// that a function has failed only when it has fetched the next step.
func (e Event) skipped() bool {
	return e.Display.IsError() && e.Before.Mode == vm.Running && e.After.Mode != vm.Running &&
		e.hasPrevious && canFail(e.previous) && e.Before.Registers == e.After.Registers &&
		e.After.PC == next(e.Before.PC) && !overflows(e.After.Registers[isa.X])
}

func canFail(op isa.Opcode) bool { return op != isa.OpPoint && explain.Command(op).Fails != "" }

// failsLate reports whether the step that a running machine has just made will
// bring up ЕГГ0Г in place of the next.
func failsLate(op isa.Opcode, m vm.Machine) bool {
	if !m.Running() || !canFail(op) {
		return false
	}
	ahead, before := m.Clone(), m.State()
	if ahead.Run(1) != nil {
		return false
	}
	following := stepEvent(&before, ahead)
	following.previous, following.hasPrevious = op, true
	return following.skipped()
}
