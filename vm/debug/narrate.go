package debug

import (
	"strings"

	"pmk/isa"
)

// String says in one line of plain words what happened.
func (e Event) String() string {
	switch e.Kind {
	case ProgramStep:
		return e.Before.PC.String() + " " + e.Op.String()
	case KeyedCommand:
		return e.Op.String()
	case OtherKey:
		return e.Key.String()
	}
	if change, ok := e.action.(replacement); ok {
		return change.what
	}
	return ""
}

// registerName returns R0..Re, X, Y, Z, T or X1.
func registerName(r isa.Register) string {
	if r < isa.MemoryRegisters {
		return "R" + r.String()[1:]
	}
	return strings.ToUpper(r.String())
}
