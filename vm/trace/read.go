package trace

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"pmk/internal/yamldoc"
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
)

// Reader reads cases. The zero value reads all that name no program.
type Reader struct {
	// Open returns the PROGRAM that a case in the file from names.
	Open func(program, from string) (*Case, error)
}

// Read returns the cases of a file, which must have one at least.
func (r Reader) Read(file string, text []byte) ([]*Case, error) {
	var cases []*Case
	for document := range yamldoc.Split(file, text) {
		c, err := r.ReadDocument(document)
		if err != nil {
			return nil, err
		}
		if c != nil {
			cases = append(cases, c)
		}
	}
	if len(cases) == 0 {
		return nil, NoCase(file)
	}
	return cases, nil
}

// NoCase returns the error for a file of empty documents.
func NoCase(file string) error { return fmt.Errorf("%s: the file holds no case", file) }

// ReadDocument returns the case in a document, or nil if the document is empty.
func (r Reader) ReadDocument(document yamldoc.Document) (*Case, error) {
	root, err := document.Parse()
	if err != nil || root.IsNull() {
		return nil, err
	}
	if !root.IsMapping() {
		return nil, root.Errorf(`this is no case: want fields such as "code:" and "steps:"; a case names a listing's file under "program:"`)
	}
	return r.ReadNode(root, nil)
}

// ReadNode reads a case inside a larger format, which may add fields of its own.
func (r Reader) ReadNode(node yamldoc.Node, extra yamldoc.Fields) (*Case, error) {
	c := &Case{Place: node.Place()}
	source := &source{reader: r, into: c}
	fields := yamldoc.Fields{
		"name":    yamldoc.Text(&c.Name),
		"title":   yamldoc.Text(&c.Title),
		"author":  yamldoc.Text(&c.Author),
		"summary": yamldoc.Text(&c.Summary),
		"help":    yamldoc.Text(&c.Help),
		"model":   yamldoc.Optional(&c.Model, engine.ParseModel),
		"angle":   yamldoc.Optional(&c.Angle, ParseAngle),
		"code":    source.read("code", source.code),
		"listing": source.read("listing", source.listing),
		"program": source.read("program", source.program),
		"setup":   yamldoc.Parsed(&c.Setup, ParseKeys),
		"start":   yamldoc.Parsed(&c.Start, ParseKeys),
		"moves":   yamldoc.Each(&c.Moves, readMove),
		"legend":  c.readLegend,
		"steps":   yamldoc.Each(&c.Steps, ReadStep),
	}
	maps.Copy(fields, extra)
	if err := node.Read(fields); err != nil {
		return nil, err
	}
	c.Name = cmp.Or(c.Name, c.Title, "line "+strconv.Itoa(c.Place.Line))
	if c.base != nil {
		c.inherit()
	}
	return c, nil
}

// ReadStep reads one item of a case's steps.
func ReadStep(node yamldoc.Node) (Step, error) {
	step := Step{Place: node.Place(), node: node}
	err := node.Named(func(name string, key, value yamldoc.Node) error {
		switch name {
		case "keys":
			return yamldoc.Parsed(&step.Keys, ParseKeys)(value)
		case "angle":
			return yamldoc.Optional(&step.Angle, ParseAngle)(value)
		case "eeprom":
			return yamldoc.Optional(&step.EEPROM, eeprom.ParseOperation)(value)
		case "memory":
			return yamldoc.Optional(&step.Memory, eeprom.ParseArea)(value)
		case "bank":
			return yamldoc.Optional(&step.Bank, eeprom.ParseBank)(value)
		case "code":
			return step.readCode(value)
		case "set":
			return value.Named(step.readSet)
		case "run":
			return yamldoc.Optional(&step.Run, parseRun)(value)
		case "raw":
			if len(value.YAML().Content) == 0 {
				return value.Errorf(`raw names no register: want one such as {x: "014400000002"}`)
			}
			return value.Named(step.readRaw)
		}
		field, ok := fieldNamed(name)
		if !ok {
			known := append(registerNames(), "keys", "angle", "eeprom", "memory", "bank", "code", "set", "run", "raw", "display", "shows", "pc", "words")
			return key.Unknown("field", name, known)
		}
		return step.readCheck(field, value)
	})
	return step, err
}

func (s *Step) readRaw(name string, key, value yamldoc.Node) error {
	register, ok := registerNamed(name)
	if !ok {
		return key.Unknown("register", name, registerNames())
	}
	return s.readCheck(Field{Raw, register}, value)
}

func (s *Step) readCheck(field Field, node yamldoc.Node) error {
	if node.IsNull() {
		return node.Errorf("%v has no value", field)
	}
	text, err := node.Text()
	if err != nil {
		return err
	}
	check, err := ParseCheck(field, text)
	if err != nil {
		return node.Errorf("%v: %w", field, err)
	}
	check.Line, check.node = node.Place().Line, node
	s.Checks = append(s.Checks, check)
	return nil
}

func fieldNamed(name string) (Field, bool) {
	for _, aspect := range [...]Aspect{Display, Shows, PC, Words} {
		if field := (Field{Aspect: aspect}); field.String() == name {
			return field, true
		}
	}
	register, ok := registerNamed(name)
	return Field{Value, register}, ok
}

func registerNamed(name string) (isa.Register, bool) {
	if digit, ok := strings.CutPrefix(name, "r"); ok && len(digit) == 1 {
		n, err := strconv.ParseUint(digit, 16, 8)
		return isa.Register(n), err == nil && n < isa.MemoryRegisters
	}
	for r := isa.X1; r <= isa.T; r++ {
		if r.String() == name {
			return r, true
		}
	}
	return 0, false
}

func registerNames() (names []string) {
	for _, r := range Registers() {
		names = append(names, r.String())
	}
	return names
}

// ParseAngle reads rad, deg or grad, or the marks on the switch: Р, Г, ГРД.
func ParseAngle(text string) (vm.Angle, error) {
	switch strings.ToLower(text) {
	case "rad", "р":
		return vm.Radians, nil
	case "deg", "г":
		return vm.Degrees, nil
	case "grad", "грд":
		return vm.Grads, nil
	}
	return 0, errors.New("unknown angle " + strconv.Quote(text) + ": want rad, deg or grad")
}
