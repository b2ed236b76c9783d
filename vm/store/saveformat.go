package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"pmk/internal/yamldoc"
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
	"pmk/vm/trace"
)

var saveFormat = format{name: "pmk-save", version: 1, what: "a saved state", flag: "--state"}

// The names in a file, indexed by vm.Mode and vm.Prefix.
var (
	modeNames   = []string{"automatic", "programming", "running"}
	prefixNames = []string{"none", "F", "K", "register", "address"}
)

func (s *Save) encode() []byte {
	body := mapping("program", quoted(s.Program))
	if s.Panel != "" {
		add(body, "panel", quoted(s.Panel))
	}
	add(body,
		"engine", word(s.Engine.String()),
		"display", quoted(s.Display),
		"angle", word(s.State.Angle.String()),
		"mode", word(modeNames[s.State.Mode]),
		"prefix", word(prefixNames[s.State.Prefix]),
		"pc", hexBytes([]isa.Address{s.State.PC}),
		"returns", hexBytes(s.State.Returns[:]),
		"steps", number(s.Clock.Steps),
		"words", number(s.Clock.Words),
		"raw", registersNode(&s.State),
		"code", hexBytes(s.State.Program[:]),
	)
	if s.MK52 != nil {
		add(body, "mk52", s.MK52.node())
	}
	inner := mapping()
	for _, name := range slices.Sorted(maps.Keys(s.Inner)) {
		add(inner, name, quoted(s.Inner[name]))
	}
	add(body, "inner", inner)
	return saveFormat.encode(body)
}

func registersNode(s *vm.State) *yaml.Node {
	node := mapping()
	for r, n := range s.Registers {
		add(node, isa.Register(r), quoted(n.Raw()))
	}
	add(node, "x2", quoted(s.X2.Raw()))
	return node
}

func (u *MK52) node() *yaml.Node {
	node := mapping(
		"eeprom", word(u.Switches.Operation.String()),
		"memory", word(u.Switches.Area.String()),
		"bank", quoted(u.Switches.Bank.String()),
		"latch", word(u.Latch.String()),
	)
	if u.Module != nil {
		add(node, "module", quoted(*u.Module))
	}
	node.Content = append(node.Content, memoryNode(&u.Memory).Content...)
	return node
}

func decodeSave(path string, data []byte) (*Save, error) {
	s := &Save{}
	var pc [1]isa.Address
	err := saveFormat.decode(path, data, yamldoc.Fields{
		"program": yamldoc.Text(&s.Program),
		"panel":   yamldoc.Text(&s.Panel),
		"engine":  yamldoc.Parsed(&s.Engine, engine.ParseKind),
		"display": yamldoc.Text(&s.Display),
		"angle":   yamldoc.Parsed(&s.State.Angle, trace.ParseAngle),
		"mode":    readName(&s.State.Mode, modeNames),
		"prefix":  readName(&s.State.Prefix, prefixNames),
		"pc":      readHexBytes(pc[:]),
		"returns": readHexBytes(s.State.Returns[:]),
		"steps":   yamldoc.Parsed(&s.Clock.Steps, parseCount),
		"words":   yamldoc.Parsed(&s.Clock.Words, parseCount),
		"raw":     func(n yamldoc.Node) error { return readAll(n, registerFields(&s.State)) },
		"code":    readHexBytes(s.State.Program[:]),
		"mk52":    s.readMK52,
		"inner":   s.readInner,
	}, "panel", "mk52")
	if err != nil {
		return nil, err
	}
	s.State.PC = pc[0]
	return s, nil
}

func registerFields(s *vm.State) yamldoc.Fields {
	fields := yamldoc.Fields{"x2": yamldoc.Parsed(&s.X2, isa.ParseRaw)}
	for r := range s.Registers {
		fields[isa.Register(r).String()] = yamldoc.Parsed(&s.Registers[r], isa.ParseRaw)
	}
	return fields
}

func (s *Save) readMK52(n yamldoc.Node) error {
	s.MK52 = &MK52{}
	fields := memoryFields(&s.MK52.Memory)
	fields["eeprom"] = yamldoc.Parsed(&s.MK52.Switches.Operation, eeprom.ParseOperation)
	fields["memory"] = yamldoc.Parsed(&s.MK52.Switches.Area, eeprom.ParseArea)
	fields["bank"] = yamldoc.Parsed(&s.MK52.Switches.Bank, eeprom.ParseBank)
	fields["latch"] = yamldoc.Parsed(&s.MK52.Latch, eeprom.ParseWord)
	fields["module"] = yamldoc.Optional(&s.MK52.Module, func(title string) (string, error) { return title, nil })
	return readAll(n, fields, "module")
}

// readInner leaves Inner empty but not nil where the file has none, so that the
// engine refuses the save and does not take it for another engine's.
func (s *Save) readInner(n yamldoc.Node) error {
	s.Inner = vm.Inner{}
	return n.Pairs(func(name string, _, value yamldoc.Node) (err error) {
		s.Inner[name], err = value.Text()
		return err
	})
}

func readName[T ~uint8](to *T, names []string) func(yamldoc.Node) error {
	return yamldoc.Parsed(to, func(text string) (T, error) {
		i := slices.Index(names, text)
		if i < 0 {
			return 0, fmt.Errorf("want one of %s; found %q", strings.Join(names, ", "), text)
		}
		return T(i), nil
	})
}

// readHexBytes returns a reader that wants exactly as many bytes as to holds.
func readHexBytes[T ~uint8](to []T) func(yamldoc.Node) error {
	return func(n yamldoc.Node) error {
		text, err := n.Text()
		if err != nil {
			return err
		}
		fields := strings.Fields(text)
		if len(fields) != len(to) {
			return n.Errorf("want %d pairs of hex digits; found %d", len(to), len(fields))
		}
		for i, field := range fields {
			value, err := strconv.ParseUint(field, 16, 8)
			if err != nil || len(field) != 2 {
				return n.Errorf("%q is not two hex digits", field)
			}
			to[i] = T(value)
		}
		return nil
	}
}

func parseCount(text string) (int64, error) {
	n, err := strconv.ParseUint(text, 10, 62)
	if err != nil {
		return 0, errors.New("want a whole number, 0 or more")
	}
	return int64(n), nil
}
