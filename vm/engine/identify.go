package engine

import (
	"pmk/vm"
	"pmk/vm/chip"
	"pmk/vm/eeprom"
)

// KindOf returns the engine of a machine that an Engine has made.
func KindOf(m vm.Machine) Kind {
	if mk52, ok := m.(*eeprom.Machine); ok {
		m = mk52.Machine
	}
	if _, ok := m.(*chip.Machine); ok {
		return Chip
	}
	return Native
}

// ModelOf returns the model of a machine that an Engine has made.
func ModelOf(m vm.Machine) Model {
	if _, ok := m.(*eeprom.Machine); ok {
		return MK52
	}
	return MK61
}
