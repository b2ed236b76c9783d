package debug

import (
	"strings"
	"testing"

	"pmk/isa"
	"pmk/vm/eeprom"
	"pmk/vm/engine/enginetest"
)

func TestTheMK52KeysSayWhatTheyMoved(t *testing.T) {
	m := eeprom.New(enginetest.New(t))
	m.Module = &eeprom.Module{}
	m.SetRegister(isa.X, isa.NewNumber(false, 0x10016140, 6))
	s := New(m)
	for _, step := range []struct {
		switches eeprom.Switches
		key      isa.Key
		want     string
	}{
		{eeprom.Switches{}, isa.KeyTransfer, "moved nothing"},
		{eeprom.Switches{}, isa.KeyAddress, "14 steps from cell 16"},
		{eeprom.Switches{Operation: eeprom.Erase}, isa.KeyTransfer, "cells 16..43, and cleared 14 steps"},
		{eeprom.Switches{Operation: eeprom.Write, Area: eeprom.DataArea}, isa.KeyTransfer, "wrote R0..R1"},
		{eeprom.Switches{Operation: eeprom.Write, Bank: eeprom.Bank1}, isa.KeyTransfer, "did nothing"},
		{eeprom.Switches{Bank: eeprom.Bank2}, isa.KeyTransfer, "bank 2"},
	} {
		s.SetSwitches(step.switches)
		if err := s.Press(step.key); err != nil {
			t.Fatal(err)
		}
		if got := s.Last().String(); !strings.Contains(got, step.want) {
			t.Errorf("%q does not say %q", got, step.want)
		}
	}
}
