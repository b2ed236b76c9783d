package listing

import (
	"fmt"
	"strconv"
	"strings"

	"pmk/isa"
)

// NoStep is the Step of a Problem that concerns no one step.
const NoStep = -1

// Problem is something to tell the reader of a listing, with its place.
type Problem struct {
	File    string
	Line    int // from 1; 0 for the whole file
	Step    int // or NoStep
	Message string
}

// String returns "file:line: step 07: message", less the parts that do not apply.
func (p Problem) String() string {
	place := p.File
	if p.Line > 0 {
		place += ":" + strconv.Itoa(p.Line)
	}
	if p.Step != NoStep {
		place += ": step " + isa.AddressOf(p.Step).String()
	}
	return place + ": " + p.Message
}

// Error is the refusal of a listing, with every reason for it.
type Error struct {
	Problems []Problem
}

// Error returns the problems, one a line.
func (e *Error) Error() string {
	lines := make([]string, len(e.Problems))
	for i, problem := range e.Problems {
		lines[i] = problem.String()
	}
	return strings.Join(lines, "\n")
}

// quote makes a user's text safe and short enough for a message.
func quote(text string) string {
	const longest = 40
	if short := fmt.Sprintf("%.*s", longest, text); short != text {
		text = short + "…"
	}
	return strconv.Quote(text)
}
