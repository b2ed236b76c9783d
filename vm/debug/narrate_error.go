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

// errorAccount says why a command failed, and what number ЕГГ0Г hides.
func (e Event) errorAccount() (string, bool) {
	under := "; under the sign is " + e.after(isa.X)
	afterExponent := e.Kind == KeyedCommand || e.hasPrevious && e.previous == isa.OpExponent
	switch {
	case e.willFail:
		return "raised ЕГГ0Г" + because(e.Op) + "; it will come up in place of the next step", true
	case !e.showsError():
		return "", false
	case e.skipped():
		return fmt.Sprintf("skipped, for %s raised ЕГГ0Г%s%s", e.previous, because(e.previous), under), true
	case e.Op == isa.OpPoint && afterExponent, canFail(e.Op) && !overflows(e.After.Registers[isa.X]):
		return "raised ЕГГ0Г" + because(e.Op) + under, true
	}
	return "", false
}

func (e Event) showsError() bool { return e.After.Mode == vm.Automatic && e.Display.IsError() }

// because says why a command failed.
func because(op isa.Opcode) string {
	if fails := explain.Command(op).Fails; fails != explain.Always {
		return " because " + fails
	}
	return " on purpose"
}

// overflowNote adds to a command's account that X is past the display's range.
func (e Event) overflowNote() string {
	switch {
	case !overflows(e.After.Registers[isa.X]):
		return ""
	case e.showsError():
		return "; ЕГГ0Г, because X is too large to show: under the sign is " + e.after(isa.X)
	case e.Changed(isa.X) && e.After.Mode == vm.Running:
		return "; that is too large to show, but goes unnoticed until X2 is renewed"
	}
	return ""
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
