package debug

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
