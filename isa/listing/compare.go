package listing

import "pmk/isa"

// Difference is a step in which two copies of a program differ.
type Difference struct {
	Step        int
	This, Other string // each copy's code and command, or why it has none
}

// Compare lists the steps in which the program differs from another copy. A
// step that a copy does not give counts as the 00 that is stored there.
func (l *Listing) Compare(other *Listing) []Difference {
	var differences []Difference
	these, others := l.descriptions(), other.descriptions()
	for step := range l.Program {
		if l.Program[step] != other.Program[step] {
			differences = append(differences, Difference{step, these[step], others[step]})
		}
	}
	return differences
}

func (l *Listing) descriptions() (texts [isa.ProgramSteps]string) {
	for step, isOperand := range operands(l.Program[:]) {
		switch op := l.Program[step]; {
		case step >= l.Length:
			texts[step] = "nothing"
		case l.skipped[step]:
			texts[step] = "a skipped address"
		case isOperand:
			texts[step] = "address " + op.Hex()
		default:
			texts[step] = op.String() + " (" + op.Hex() + ")"
		}
	}
	return texts
}
