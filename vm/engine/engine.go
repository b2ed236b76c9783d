// Package engine is the one place that makes machines: of either model, on
// either engine.
package engine

import (
	"fmt"
	"os"
	"strings"

	"pmk/vm"
	"pmk/vm/chip"
	"pmk/vm/eeprom"
	"pmk/vm/native"
)

// ROMVariable names the folder of ROM tables where no other is given.
const ROMVariable = "PMK_ROM"

// Kind is one of the two engines.
type Kind uint8

// The engines.
const (
	Native Kind = iota // our own model, which needs no ROM
	Chip               // the processors, tick by tick
)

// String returns native or chip.
func (k Kind) String() string { return [...]string{"native", "chip"}[k] }

// ParseKind reads what Kind.String writes.
func ParseKind(text string) (Kind, error) {
	switch strings.ToLower(text) {
	case "native":
		return Native, nil
	case "chip":
		return Chip, nil
	}
	return 0, fmt.Errorf("unknown engine %q: want native or chip", text)
}

// Engine makes machines. It is safe for concurrent use.
type Engine struct {
	kind Kind
	rom  *chip.ROM
}

// Open returns an engine. Only the chip engine reads ROM tables: from romDir or,
// if that is empty, from the folder that ROMVariable names.
func Open(kind Kind, romDir string) (Engine, error) {
	if kind == Native {
		return Engine{}, nil
	}
	if romDir == "" {
		romDir = os.Getenv(ROMVariable)
	}
	rom, err := chip.LoadROM(romDir)
	return Engine{kind, rom}, err
}

// Kind returns which engine this is.
func (e Engine) Kind() Kind { return e.kind }

// New switches a calculator on. An MK52 is an *eeprom.Machine.
func (e Engine) New(model Model) vm.Machine {
	var machine vm.Machine
	if e.kind == Chip {
		machine = chip.New(e.rom)
	} else {
		machine = native.New()
	}
	if model == MK52 {
		return eeprom.New(machine)
	}
	return machine
}

// DefaultMaxSteps returns a step limit that the engine reaches in about a
// second. It is fixed, so that a run ends alike on every computer.
func (e Engine) DefaultMaxSteps() int64 {
	if e.kind == Chip {
		return 50_000
	}
	return 10_000_000
}
