package eeprom

import "pmk/isa"

// BankCells is the size of one of a module's two banks.
const BankCells = 4096

// Module is a БРП, a read-only module. Machines share it, so it must not change once plugged in.
type Module struct {
	Title   string
	Banks   [2][BankCells]isa.Digit
	Booklet []Entry
}

// Entry is an item and where it lies: in a module's bank or, with ModuleOff, in the EEPROM.
type Entry struct {
	Bank Bank
	Item
}

// Read returns the cells that the word names in Bank1 or Bank2.
func (m *Module) Read(bank Bank, w Word) Block { return readBlock(m.Banks[bank-Bank1][:], w) }
