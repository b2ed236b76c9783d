package eeprom

import (
	"time"

	"pmk/isa"
	"pmk/vm"
)

// Machine is an MK-52. All but its own two keys goes to the engine inside.
type Machine struct {
	vm.Machine // the engine
	Unit
}

// Unit is what the MK-52 adds to the engine. A copy is an assignment.
type Unit struct {
	Switches Switches
	Latch    Word    // what A↑ took from X
	Memory   Memory  // the EEPROM
	Module   *Module // nil while the socket is empty
	// Origin belongs to whoever stores the EEPROM, and is shared by copies of the
	// machine: it is Memory as the store last saw it.
	Origin *Memory

	busy time.Duration
}

// New returns an MK-52 with an erased EEPROM, built around a machine.
func New(engine vm.Machine) *Machine { return &Machine{Machine: engine} }

// Plug puts a module in the socket, and switches its first bank in.
func (m *Machine) Plug(module *Module) {
	m.Module, m.Switches.Bank = module, Bank1
}

// Restart makes m a copy of fresh, another machine of its kind, except for what
// outlasts the power: an MK-52's EEPROM, module and switches.
func Restart(m, fresh vm.Machine) {
	mk52, ok := m.(*Machine)
	if !ok {
		m.CopyFrom(fresh)
		return
	}
	kept := mk52.Unit
	mk52.CopyFrom(fresh)
	kept.Latch, kept.busy = mk52.Latch, 0
	mk52.Unit = kept
}

// How long the two keys take is not recorded; these are long enough to see.
const (
	latchTime = 300 * time.Millisecond
	stepTime  = 15 * time.Millisecond
)

// Busy returns how long the last key keeps the EEPROM busy, which is 0 for all
// but A↑ and ↑↓. The work is already done: for that long, a front panel lights
// the minus segment of every position on top of Display.
func (m *Machine) Busy() time.Duration { return m.busy }

// Press presses any of the 32 keys.
func (m *Machine) Press(key isa.Key) error {
	m.busy = 0
	switch {
	case key != isa.KeyAddress && key != isa.KeyTransfer:
		return m.Machine.Press(key)
	case m.Running():
		return m.Machine.Press(isa.KeyRun)
	case key == isa.KeyAddress:
		m.Latch = WordOf(m.State().Registers[isa.X])
		m.busy = latchTime
	default:
		m.transfer()
		m.busy = latchTime + time.Duration(m.Latch.Steps)*stepTime
	}
	return nil
}

func (m *Machine) transfer() {
	if m.Module != nil && m.Switches.Bank != ModuleOff {
		if m.Switches.Operation == Read {
			m.exchange(m.Module.Read(m.Switches.Bank, m.Latch))
		}
		return
	}
	switch m.Switches.Operation {
	case Read:
		m.exchange(m.Memory.Read(m.Latch))
	case Write:
		m.Memory.Write(Item{Word: m.Latch, Area: m.Switches.Area}, m.exchange(Block{}))
	case Erase:
		m.exchange(Block{})
		m.Memory.Erase(m.Latch)
	}
}

// exchange puts the latched number of cells into the calculator's memory, and
// returns what it held.
func (m *Machine) exchange(incoming Block) (held Block) {
	state := m.State()
	overlay := func(b Block) Block {
		copy(b[:m.Latch.Cells()], incoming[:])
		return b
	}
	if m.Switches.Area == ProgramArea {
		held = ProgramBlock(state.Program)
		steps := overlay(held).Program()
		copy(state.Program[:MaxSteps], steps[:])
		m.SetProgram(state.Program)
		return held
	}
	held = DataBlock(Data(state.Registers[:]))
	for r, n := range overlay(held).Data() {
		if n != state.Registers[r] {
			m.SetRegister(isa.Register(r), n)
		}
	}
	return held
}

// Clone returns an independent copy.
func (m *Machine) Clone() vm.Machine {
	return &Machine{Machine: m.Machine.Clone(), Unit: m.Unit}
}

// CopyFrom makes this machine a copy of another MK-52 with the same kind of engine.
func (m *Machine) CopyFrom(other vm.Machine) {
	from, ok := other.(*Machine)
	if !ok {
		panic("eeprom: CopyFrom needs an MK-52")
	}
	m.Machine.CopyFrom(from.Machine)
	m.Unit = from.Unit
}

// AppendIdentity adds the switches, the latch and the cells to the engine's identity.
func (m *Machine) AppendIdentity(id []byte) []byte {
	id = append(m.Machine.AppendIdentity(id),
		byte(m.Switches.Operation), byte(m.Switches.Area), byte(m.Switches.Bank),
		byte(m.Latch.Cell>>8), byte(m.Latch.Cell), byte(m.Latch.Steps))
	for i := 0; i < Cells; i += 2 {
		id = append(id, byte(m.Memory.Cells[i]|m.Memory.Cells[i+1]<<4))
	}
	return id
}
