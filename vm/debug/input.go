package debug

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/eeprom"
)

// action is something done to the machine from outside. It has the same effect
// each time that it is applied to the same state.
type action interface {
	apply(vm.Machine) error
}

// input is an action and the moment at which it was done.
type input struct {
	at         int64
	action     action
	startsMove bool
}

type keyPress struct {
	key       isa.Key
	continues bool // the command was begun by an earlier key
	stops     bool // a program was running
}

func (a keyPress) apply(m vm.Machine) error { return m.Press(a.key) }

type angleMove vm.Angle

func (a angleMove) apply(m vm.Machine) error {
	m.SetAngle(vm.Angle(a))
	return nil
}

type switchMove eeprom.Switches

func (a switchMove) apply(m vm.Machine) error {
	if mk52, ok := m.(*eeprom.Machine); ok {
		mk52.Switches = eeprom.Switches(a)
	}
	return nil
}

type registerEdit struct {
	register isa.Register
	value    isa.Number
}

func (a registerEdit) apply(m vm.Machine) error {
	m.SetRegister(a.register, a.value)
	return nil
}

type programEdit isa.Program

func (a programEdit) apply(m vm.Machine) error {
	m.SetProgram(isa.Program(a))
	return nil
}

// replacement keeps the outcome of a change rather than the change, which may
// have read a file.
type replacement struct {
	what    string
	machine vm.Machine
}

func (a replacement) apply(m vm.Machine) error {
	m.CopyFrom(a.machine)
	return nil
}
