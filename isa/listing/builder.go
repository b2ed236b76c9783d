package listing

import (
	"fmt"
	"slices"

	"pmk/isa"
)

// mostProblems is enough to name every step of a program, and keeps the answer
// to a file that is no listing short.
const mostProblems = isa.ProgramSteps + 15

// builder collects the steps that a layout's reader finds, and its complaints.
type builder struct {
	Listing
	errors   []Problem
	overflow Problem // the first step that does not fit
	needed   int     // steps, counting those that do not fit
}

func (b *builder) fail(line, step int, format string, args ...any) {
	b.errors = b.add(b.errors, line, step, format, args...)
}

func (b *builder) warn(line, step int, format string, args ...any) {
	b.Warnings = b.add(b.Warnings, line, step, format, args...)
}

func (b *builder) add(problems []Problem, line, step int, format string, args ...any) []Problem {
	if step >= isa.ProgramSteps {
		step = NoStep
	}
	switch {
	case len(problems) < mostProblems:
		return append(problems, Problem{b.Name, line, step, fmt.Sprintf(format, args...)})
	case len(problems) == mostProblems:
		return append(problems, Problem{b.Name, line, NoStep, "and more from here on"})
	}
	return problems
}

func (b *builder) givenUp() bool { return len(b.errors) > mostProblems }

// put stores a step.
func (b *builder) put(line, step int, op isa.Opcode) {
	b.needed = max(b.needed, step+1)
	if step < isa.ProgramSteps {
		b.Program[step], b.lines[step] = op, line
		b.Length = max(b.Length, step+1)
	} else if b.overflow.Line == 0 {
		b.overflow = Problem{File: b.Name, Line: line, Step: NoStep}
	}
}

// putSpelled stores a step, and warns if its spelling leaves a doubt.
func (b *builder) putSpelled(line, step int, op isa.Opcode, text phrase) {
	b.put(line, step, op)
	if doubt := text.doubt(op); doubt != "" {
		b.warn(line, step, "%s is read as %s (%s): %s", quote(text.String()), op, op.Hex(), doubt)
	}
}

// unreadable refuses a step, and says what may be wrong with it.
func (b *builder) unreadable(line, step int, text phrase) {
	b.put(line, step, 0)
	switch {
	case b.givenUp():
	case text.len() == 0 || text.words[0] == emptyCell:
		b.fail(line, step, "the step is empty")
	default:
		b.fail(line, step, "cannot read %s%s", quote(text.String()), diagnose(text))
	}
}

func (b *builder) finish() (*Listing, error) {
	if b.overflow.Line != 0 && !b.givenUp() {
		b.overflow.Message = fmt.Sprintf("the program has %d steps, but memory holds %d (00..A4); step A5 and what follows do not fit",
			b.needed, isa.ProgramSteps)
		b.errors = append(b.errors, b.overflow)
	}
	if len(b.errors) == 0 && b.Length == 0 {
		b.fail(0, NoStep, "no program steps found")
	}
	if len(b.errors) > 0 {
		return nil, &Error{byLine(b.errors)}
	}
	b.warnOfSkips()
	b.Warnings = byLine(b.Warnings)
	return &b.Listing, nil
}

func byLine(problems []Problem) []Problem {
	slices.SortStableFunc(problems, func(a, b Problem) int { return a.Line - b.Line })
	return problems
}

func (b *builder) warnOfSkips() {
	for step := range b.Length {
		b.skipped[step] = b.lines[step] == 0
	}
	for _, gap := range spans(b.skipped[:]) {
		b.warn(b.lines[gap.end], NoStep, "the listing skips %s; 00 is stored there", gap.describe("address", "addresses"))
	}
}
