// Package listing reads MK-61 programs as people write them down, writes them
// out again, and proofreads them.
package listing

import (
	"bytes"
	"strings"

	"pmk/internal/textfile"
	"pmk/isa"
)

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

	lines   [isa.ProgramSteps]int  // where the text gives each step, if known
	skipped [isa.ProgramSteps]bool // the steps below Length that it leaves out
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

// Read reads a listing in any known layout from at most 1 MB of UTF-8 text.
// Messages call the text by name. If steps cannot be read, the error is an
// *Error that names them all.
func Read(name string, text []byte) (*Listing, error) {
	text, err := textfile.ReadFrom(name, bytes.NewReader(text), textfile.Options{})
	if err != nil {
		return nil, err
	}
	b := &builder{Listing: Listing{Name: name}}
	b.readAnyLayout(string(text))
	return b.finish()
}

func (b *builder) readAnyLayout(text string) {
	lines := splitLines(text)
	title, body := splitTitle(lines)
	switch {
	case areAddresses(body) && strings.Contains(text, body[0].words[0]+";"):
		// A spreadsheet has put ; between the columns, so it starts no comment.
		b.readAnyLayout(strings.ReplaceAll(text, ";", " "))
	case areAddresses(body) && len(body) > tableColumns:
		b.fail(0, NoStep, "there are only addresses here, with no steps after them")
	case isScript(lines):
		b.readScript(lines)
	case isDump(body):
		b.passOver(title)
		b.readDump(body)
	default:
		if runs := findRuns(lines); len(runs) > 0 {
			b.readAddressed(runs)
			return
		}
		b.passOver(title)
		b.assemble(body)
	}
}

// Steps returns the program up to the last step that the text gives.
func (l *Listing) Steps() []isa.Opcode { return l.Program[:l.Length] }

func (l *Listing) problemAt(step int, message string) Problem {
	return Problem{File: l.Name, Line: l.lines[step], Step: step, Message: message}
}
