// Package explain is the reference to the calculator: what each command, key and
// sign on the display means. The same entries feed pmk explain, the debugger's
// account of a step and docs/commands.md. Tests try every claim that can be
// tried: the stack pictures, what happens to X2, and each example.
package explain

import (
	"strings"

	"pmk/isa"
)

// Entry describes a command, a family of commands, or a topic.
type Entry struct {
	// Summary says what it does, in a few words and without a subject: "adds X to Y".
	Summary string
	// Formula is the result of a function, with $x and $y for its operands.
	Formula string
	Stack   Stack
	X2      X2
	// Fails says when ЕГГ0Г comes up, as a clause: "X is 0".
	Fails  string
	Quirks []Quirk

	// sample is the keys for the X with which it is timed, where the usual one will not do.
	sample string
}

// Quirk is something that would surprise a newcomer, with a way to see it.
type Quirk struct {
	Text string `json:"text"`
	Example
}

// Example is something to try on a calculator just switched on.
type Example struct {
	Listing string `json:"listing,omitempty"` // a program to load first, if any
	Keys    string `json:"keys"`
	Shows   string `json:"shows"` // as a magazine prints it
}

// Apply returns the formula with its operands filled in.
func (e Entry) Apply(x, y string) string {
	return strings.NewReplacer("$x", x, "$y", y).Replace(e.Formula)
}

// Stack says what X, Y, Z, T and X1 hold after a command, one sign for each:
// x, y, z, t and 1 are what those registers held before, and * is a new number.
type Stack string

// What commands do to the stack. Number entry has no fixed picture.
const (
	stays       Stack = "xyzt1"
	savesX      Stack = "xyztx"
	replacesX   Stack = "*yztx"
	drops       Stack = "*zttx"
	lifts       Stack = "*xyz1"
	liftsSaving Stack = "*xyzx"
	editsX      Stack = "*yzt1"
)

// StackOrder returns the registers that the signs of a Stack stand for.
func StackOrder() [5]isa.Register {
	return [...]isa.Register{isa.X, isa.Y, isa.Z, isa.T, isa.X1}
}

// Source returns the register whose old value place i of the picture receives.
// It reports false for a new number.
func (s Stack) Source(i int) (isa.Register, bool) {
	from := strings.IndexByte(string(stays), s[i])
	if from < 0 {
		return 0, false
	}
	return StackOrder()[from], true
}

// X2 is what a command in a running program does with X2, the display's own
// copy of X. A command keyed by hand always renews it.
type X2 uint8

// The ways to treat X2.
const (
	LeavesX2      X2 = iota // it keeps an earlier X
	RenewsX2                // X is copied to it, and checked for overflow
	RenewsX2OnWay           // only if the program goes on to the next step
	EditsX2                 // it is changed and then copied to X
)

// String says what happens, as a clause.
func (x X2) String() string {
	return [...]string{
		LeavesX2:      "stays as it was in a running program",
		RenewsX2:      "takes a copy of X",
		RenewsX2OnWay: "takes a copy of X, unless the program jumps",
		EditsX2:       "is edited, and X takes a copy of it",
	}[x]
}

// Command returns the entry for any of the 256 opcodes.
func Command(op isa.Opcode) Entry {
	head := headOf(op)
	for _, section := range sections() {
		for i := range section.rows {
			if section.rows[i].op == head {
				return section.rows[i].Entry
			}
		}
	}
	return Entry{}
}

// headOf returns the opcode under which a command is filed.
func headOf(op isa.Opcode) isa.Opcode {
	switch {
	case op < isa.OpPoint:
		return 0
	case op == isa.OpNop1 || op == isa.OpNop2:
		return isa.OpNop
	case op == isa.OpLoop1 || op == isa.OpLoop2 || op == isa.OpLoop3:
		return isa.OpLoop0
	case op >= isa.OpErrorSub && op <= isa.OpErrorDiv:
		return isa.OpErrorSub
	case op > isa.OpFromSeconds && op < 0x2F || op == 0x3C:
		return 0x2B
	case op == 0x2F || op == 0x3F:
		return 0x1F
	case op >= 0xF0:
		return 0xF0
	}
	return op.Family()
}

// row is an entry and the opcode under which it is filed.
type row struct {
	op isa.Opcode
	Entry
}

// section is a part of the reference page.
type section struct {
	title, introduction string
	rows                []row
}

func sections() [7]section {
	return [...]section{
		{"Numbers and the stack", "", stackCommands},
		{"Arithmetic", "", arithmeticCommands},
		{"Powers, logarithms and angles", "", transcendentalCommands},
		{"K functions", "", kCommands},
		{"Registers", "R stands for any of the registers 0..9 and a..e.", registerCommands},
		{"Jumps, tests and loops", "A test lets the program go on when it holds, and jumps when it does not.", flowCommands},
		{"Codes without keys", "These can come only from a listing in hex, the EEPROM or a module.", keylessCommands},
	}
}

// members returns all opcodes that are filed under one.
func members(head isa.Opcode) (ops []isa.Opcode) {
	for code := range 256 {
		if headOf(isa.Opcode(code)) == head {
			ops = append(ops, isa.Opcode(code))
		}
	}
	return ops
}
