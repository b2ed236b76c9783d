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
	c := &Case{Place: Place{File: file}, Name: cmp.Or(read.Name, file)}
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

// Derive returns a case without steps that names this one, the PROGRAM source,
// as its program.
func (c *Case) Derive(name, source string) *Case {
	derived := &Case{Name: name, Source: source, base: c}
	derived.inherit()
	derived.Guide = Guide{}
	return derived
}

// inherit fills in what the case leaves unsaid from the program that it names.
func (c *Case) inherit() {
	c.Code, c.Warnings = c.base.Code, c.base.Warnings
	c.Model = cmp.Or(c.Model, c.base.Model)
	c.Angle = cmp.Or(c.Angle, c.base.Angle)
	c.fillFrom(&c.base.Guide)
}
