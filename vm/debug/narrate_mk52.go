package debug

import (
	"fmt"

	"pmk/isa"
	"pmk/vm/eeprom"
)

// mk52Account tells what A↑ or ↑↓ did, given the MK-52 as the key left it.
func mk52Account(key isa.Key, m *eeprom.Machine) string {
	w, inModule := m.Latch, m.Module != nil && m.Switches.Bank != eeprom.ModuleOff
	part := fmt.Sprintf("%d steps", w.Steps)
	if m.Switches.Area == eeprom.DataArea {
		part = fmt.Sprintf("R0..R%x", (w.Steps-1)/eeprom.PackSteps)
	}
	switch operation := m.Switches.Operation; {
	case key == isa.KeyAddress:
		return fmt.Sprintf("A↑ latched the address word: %d steps from cell %d", w.Steps, w.Cell)
	case w.Steps == 0:
		return "↑↓ moved nothing: key an address word such as 1000098, and A↑"
	case inModule && operation != eeprom.Read:
		return "↑↓ did nothing: a module can only be read, and must be off for the EEPROM to be reached"
	case inModule:
		return fmt.Sprintf("↑↓ read %s from cell %d of the module's bank %v", part, w.Cell, m.Switches.Bank)
	case operation == eeprom.Write:
		return fmt.Sprintf("↑↓ wrote %s to the EEPROM at cell %d, and cleared them in the calculator", part, w.Cell)
	case operation == eeprom.Erase:
		return fmt.Sprintf("↑↓ erased the rows of cells %d..%d, and cleared %s in the calculator", w.Cell, w.Cell+w.Cells()-1, part)
	}
	return fmt.Sprintf("↑↓ read %s from cell %d of the EEPROM", part, w.Cell)
}
