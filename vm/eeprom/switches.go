package eeprom

import (
	"fmt"
	"strings"
)

// Switches are the MK-52's own switches. The zero value is safe: it reads a
// program from the EEPROM.
type Switches struct {
	Operation Operation
	Area      Area
	Bank      Bank
}

// Operation is a position of the С-З-СЧ switch.
type Operation uint8

// What ↑↓ can do.
const (
	Read Operation = iota
	Write
	Erase
)

// Area is a position of the Д-П switch.
type Area uint8

// The two parts of the calculator's memory.
const (
	ProgramArea Area = iota
	DataArea
)

// Bank is the position of a module's two switches, Вкл and 1-2. It has no
// effect while the socket is empty.
type Bank uint8

// While a bank is switched in, ↑↓ reaches it in place of the EEPROM.
const (
	ModuleOff Bank = iota
	Bank1
	Bank2
)

var (
	operationNames = []string{"read", "write", "erase"}
	areaNames      = []string{"program", "data"}
	bankNames      = []string{"off", "1", "2"}
)

// String returns read, write or erase.
func (o Operation) String() string { return operationNames[o] }

// String returns program or data.
func (a Area) String() string { return areaNames[a] }

// String returns off, 1 or 2.
func (b Bank) String() string { return bankNames[b] }

// ParseOperation reads what Operation.String writes.
func ParseOperation(text string) (Operation, error) {
	return parsePosition[Operation](text, "С-З-СЧ switch", operationNames)
}

// ParseArea reads what Area.String writes.
func ParseArea(text string) (Area, error) {
	return parsePosition[Area](text, "Д-П switch", areaNames)
}

// ParseBank reads what Bank.String writes.
func ParseBank(text string) (Bank, error) {
	return parsePosition[Bank](text, "module's bank switch", bankNames)
}

// ParseModuleBank is ParseBank where a bank must be meant.
func ParseModuleBank(text string) (Bank, error) {
	bank, err := parsePosition[Bank](text, "module's bank switch", bankNames[Bank1:])
	return Bank1 + bank, err
}

func parsePosition[T ~uint8](text, what string, names []string) (T, error) {
	for i, name := range names {
		if strings.EqualFold(strings.TrimSpace(text), name) {
			return T(i), nil
		}
	}
	return 0, fmt.Errorf("%q is not a position of the %s: want one of %s", text, what, strings.Join(names, ", "))
}
