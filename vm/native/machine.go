package native

import (
	"fmt"

	"pmk/isa"
	"pmk/vm"
)

// Machine is the native engine. It is plain data: an assignment is a snapshot.
type Machine struct {
	registers [isa.Registers]isa.Number
	program   isa.Program
	addresses addresses
	entry     entry
	keyboard  keyboard
	seed      isa.Number // what the last К function left in ИК1306
	angle     vm.Angle
	mode      vm.Mode
	ring      ring
	drift     drift
	clock     vm.Clock
	fault     error
}

var _ vm.Machine = (*Machine)(nil)

// New switches a machine on.
func New() *Machine {
	m := new(Machine)
	m.drift.below[markerPage] = marker
	m.post(blankExponent)
	m.showX()
	m.ring.setNow(vm.BootWords - 1) // the marker first reaches ИК1302 in word 1
	return m
}

// Running implements vm.Machine.
func (m *Machine) Running() bool { return m.mode == vm.Running }

// Clock implements vm.Machine.
func (m *Machine) Clock() vm.Clock { return m.clock }

// State implements vm.Machine.
func (m *Machine) State() vm.State {
	s := vm.State{
		Registers: m.registers,
		X2:        m.entry.x2,
		Program:   m.program,
		PC:        m.addresses.pc(),
		Angle:     m.angle,
		Mode:      m.mode,
		Prefix:    m.keyboard.prefix(),
	}
	for i := range s.Returns {
		s.Returns[i] = m.addresses.caller(i)
	}
	return s
}

// SetAngle implements vm.Machine.
func (m *Machine) SetAngle(angle vm.Angle) { m.angle = angle }

// SetRegister implements vm.Machine.
func (m *Machine) SetRegister(r isa.Register, n isa.Number) {
	m.registers[r] = n
	if r >= isa.X1 {
		m.notice(n)
	}
}

// SetProgram implements vm.Machine.
func (m *Machine) SetProgram(program isa.Program) { m.program = program }

// Clone implements vm.Machine.
func (m *Machine) Clone() vm.Machine {
	clone := *m
	return &clone
}

// CopyFrom implements vm.Machine.
func (m *Machine) CopyFrom(other vm.Machine) { *m = *other.(*Machine) }

// fail stops the machine for good; the first reason is the one that counts.
func (m *Machine) fail(err error) {
	if m.fault == nil {
		m.fault = err
	}
	if m.mode == vm.Running {
		m.mode = vm.Automatic
	}
}

func (m *Machine) unsupported(format string, args ...any) {
	m.fail(&vm.UnsupportedError{What: fmt.Sprintf(format, args...)})
}
