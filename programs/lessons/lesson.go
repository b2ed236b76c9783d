// Package lessons holds the course that pmk learn gives, reads teachers' own
// lessons, and watches a learner's calculator to say when an exercise is done or
// what went wrong. docs/lessons.md gives the format.
package lessons

import (
	"pmk/isa"
	"pmk/vm/trace"
)

// Lesson is a run of exercises on one subject.
type Lesson struct {
	Name      string // of its file, without the number and the extension
	Title     string
	Summary   string // one line, for lists
	Exercises []*Exercise
}

// Exercise is something to read and something to do. Each starts on a
// calculator that has just been switched on, so any can be skipped or repeated.
type Exercise struct {
	// Text teaches, and is laid out like a card's help. Task asks, on one line.
	Text, Task string
	Hint       string // may be empty
	// Start is the calculator's model, angle, program and set-up.
	Start *trace.Case

	prepare  []trace.Step // played after the set-up, where switches have to move
	solution []trace.Step
	success  string
	goal     condition
	memory   []isa.Opcode // the program that is to be keyed in
	trials   []trace.Step // what the learner's own program must pass
	mistakes []mistake
	// expectsError is set where ЕГГ0Г on the way is no mistake.
	expectsError bool
}

// condition is a state of the calculator, and the way there.
type condition struct {
	checks []trace.Check
	uses   []trace.Keys // each was pressed, without other keys between
}

// mistake is a wrong turn that the lesson's author foresaw.
type mistake struct {
	place trace.Place
	condition
	example []trace.Step
	advice  string
}
