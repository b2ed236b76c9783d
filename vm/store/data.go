package store

import (
	"bytes"
	"errors"
	"fmt"

	"pmk/internal/yamldoc"
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/eeprom"
)

// FormatData writes registers from R0 as a trace's raw field, each with its value in a comment.
func FormatData(registers []isa.Number) []byte {
	text := bytes.NewBufferString("raw:\n")
	for r, n := range registers {
		fmt.Fprintf(text, "  %v: %q  # %s\n", isa.Register(r), n.Raw(), n.Text())
	}
	return text.Bytes()
}

// ParseData reads R0..Rd from the raw field of a document: what FormatData
// writes, a saved state, or the output of "pmk run --json". The warnings tell of
// an Re, which no transfer reaches.
func ParseData(file string, text []byte) (data eeprom.Data, warnings []string, err error) {
	root, err := yamldoc.Document{Place: yamldoc.Place{File: file, Line: 1}, Text: text}.Parse()
	if err != nil {
		return data, nil, err
	}
	var state vm.State
	found := false
	err = root.Pairs(func(name string, _, value yamldoc.Node) error {
		if name != "raw" {
			return nil
		}
		found = true
		return value.Read(registerFields(&state))
	})
	if err == nil && !found {
		err = errors.New(file + ` has no registers: want a field such as raw: {r0: "098100000000"}`)
	}
	if state.Registers[len(data)] != 0 {
		warnings = []string{file + ": Re is not stored, since the EEPROM reaches R0..Rd only"}
	}
	return eeprom.Data(state.Registers[:]), warnings, err
}
