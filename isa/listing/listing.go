// Package listing reads MK-61 programs as people write them down, writes them
// out again, and proofreads them.
package listing

import "pmk/isa"

// Listing is a program that has been read.
type Listing struct {
	Name    string
	Program isa.Program
	Length  int // the steps up to the last one that the text gives

	// Setup is what a script does before the program is ready. Do each action in
	// turn on a machine just switched on; then load Program.
	Setup []Action
	// Start is the keys with which a script starts its program, if it does.
	Start []isa.Key

	// Warnings are for the user to see, whatever is done with the program.
	Warnings []Problem
}

// Action is one move of a set-up. Exactly one of its fields is set.
type Action struct {
	Program *isa.Program // replace program memory
	Set     *Assignment  // write a register
	Angle   string       // move the switch to "rad", "deg" or "grad"
	Keys    []isa.Key    // press each, and let a program that it starts run to its stop
}

// Assignment gives a register its first value.
type Assignment struct {
	Register isa.Register
	Value    isa.Number
}

// Read reads a listing in any known layout from UTF-8 text. Messages call the
// text by name. If steps cannot be read, the error is an *Error that names them all.
func Read(name string, text []byte) (*Listing, error) {
	l := &Listing{Name: name}
	folded := words(fold(string(text)))
	dump := true
	for _, word := range folded {
		if _, ok := parseByte(word); !ok {
			dump = false
		}
	}
	for len(folded) > 0 && l.Length < isa.ProgramSteps {
		op, length := known().match(folded)
		if address, ok := parseAddress(folded[0]); ok && (dump || l.Length > 0 && l.Program[l.Length-1].Operand() == isa.AddressOperand) {
			op, length = isa.Opcode(address), 1
		}
		if length == 0 {
			return nil, &Error{[]Problem{{name, 0, l.Length, "cannot read " + quote(folded[0]) + hint(folded[0])}}}
		}
		l.Program[l.Length] = op
		l.Length++
		folded = folded[length:]
	}
	return l, nil
}
