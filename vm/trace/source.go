package trace

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"pmk/internal/yamldoc"
	"pmk/isa"
	"pmk/isa/listing"
)

// source reads the one field that gives a case its program.
type source struct {
	reader Reader
	into   *Case
	field  string
}

// read returns the reader of such a field.
func (s *source) read(field string, load func(node yamldoc.Node, text string) error) func(yamldoc.Node) error {
	return func(node yamldoc.Node) error {
		if s.field != "" {
			return node.Errorf("%s and %s both give the program: keep one", s.field, field)
		}
		s.field = field
		text, err := node.Text()
		if err != nil {
			return err
		}
		return load(node, text)
	}
}

func (s *source) code(node yamldoc.Node, text string) error {
	words := strings.Fields(text)
	if len(words) > isa.ProgramSteps {
		return node.Errorf("the program has %d steps; the calculator holds %d", len(words), isa.ProgramSteps)
	}
	for step, word := range words {
		digits := strings.Map(foldHex, word)
		op, err := strconv.ParseUint(digits, 16, 8)
		if err != nil || len(digits) != 2 {
			return node.Errorf("code: step %v: %q is not an opcode of two hex digits", isa.AddressOf(step), word)
		}
		s.into.Code = append(s.into.Code, isa.Opcode(op))
	}
	return nil
}

func (s *source) listing(node yamldoc.Node, text string) error {
	place := node.Place()
	if node.YAML().Style&yaml.LiteralStyle == 0 {
		place.Line-- // only a block starts on the line after its field
	}
	read, err := listing.Read(place.File, []byte(text))
	if refusal, ok := errors.AsType[*listing.Error](err); ok {
		moveDown(refusal.Problems, place.Line)
		return refusal
	} else if err != nil {
		return node.Errorf("%w", err)
	}
	moveDown(read.Warnings, place.Line)
	s.into.take(read)
	return nil
}

// moveDown turns the lines of an inline listing into lines of its file.
func moveDown(problems []listing.Problem, lines int) {
	for i := range problems {
		problems[i].Line = max(problems[i].Line, 1) + lines
	}
}

func (s *source) program(node yamldoc.Node, name string) error {
	if name == "" || s.reader.Open == nil {
		return node.Errorf("program %q cannot be opened here", name)
	}
	base, err := s.reader.Open(name, node.Place().File)
	if err != nil {
		return node.Errorf("%w", err)
	}
	s.into.Source, s.into.base = name, base
	return nil
}

// FromListing reads a listing as a case without steps.
func FromListing(file string, text []byte) (*Case, error) {
	read, err := listing.Read(file, text)
	if err != nil {
		return nil, err
	}
	c := &Case{Place: Place{File: file}, Name: cmp.Or(read.Name, file), Listing: read}
	c.take(read)
	return c, nil
}

func (c *Case) take(read *listing.Listing) {
	c.Code, c.Script = read.Program[:read.Length], read.Setup
	if len(c.Start.Presses) == 0 {
		c.Start = KeysOf(read.Start...)
	}
	for _, warning := range read.Warnings {
		c.Warnings = append(c.Warnings, warning.String())
	}
}

// loading returns the steps that take a machine from power-on to the end of the set-up.
func (c *Case) loading() (steps []Step) {
	if c.base != nil {
		steps = c.base.loading()
	} else {
		for _, action := range c.Script {
			steps = append(steps, stepOf(action))
		}
		steps = append(steps, Step{Edits: Edits{Code: new(c.Program())}})
	}
	if len(c.Setup.Presses) > 0 {
		steps = append(steps, Step{Keys: c.Setup})
	}
	return steps
}

func stepOf(action listing.Action) Step {
	step := Step{Edits: Edits{Code: action.Program}, Keys: KeysOf(action.Keys...)}
	if action.Set != nil {
		step.Set = []listing.Assignment{*action.Set}
	}
	if angle, err := ParseAngle(action.Angle); err == nil {
		step.Angle = &angle
	}
	return step
}

// Sequel returns a case to which steps can be added that follow this one's
// set-up. It names source as its program or, without one, needs no other file.
func (c *Case) Sequel(source string) *Case {
	sequel := &Case{Name: c.Name, Model: c.Model, Angle: c.Angle}
	switch {
	case source != "":
		sequel.Code, sequel.Source, sequel.base = c.Code, source, c
	case c.base == nil && len(c.Script) == 0:
		sequel.Code, sequel.Setup = c.Code, c.Setup
	default:
		sequel.Steps = c.loading()
	}
	return sequel
}

// inherit fills in what the case leaves unsaid from the program that it names.
func (c *Case) inherit() {
	c.Code, c.Warnings = c.base.Code, c.base.Warnings
	c.Model = cmp.Or(c.Model, c.base.Model)
	c.Angle = cmp.Or(c.Angle, c.base.Angle)
	c.fillFrom(&c.base.Guide)
}
