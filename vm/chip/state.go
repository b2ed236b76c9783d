package chip

import (
	"pmk/isa"
	"pmk/vm"
)

// State implements vm.Machine.
func (m *Machine) State() vm.State {
	s := vm.State{
		X2:     m.x2(),
		PC:     m.counter(),
		Angle:  m.angle,
		Mode:   m.mode(),
		Prefix: m.prefix(),
	}
	settled := *m
	settled.settle()
	for r := range s.Registers {
		s.Registers[r] = settled.register(isa.Register(r))
	}
	for step := range s.Program {
		s.Program[step] = m.opcode(step)
	}
	for depth := range s.Returns {
		s.Returns[depth] = isa.Address(m.controlR().byteAt(returnPlace(depth)))
	}
	return s
}

// x2 is kept in ST: its mantissa in the first lane, and its exponent in the
// second, under the one that the display shows.
func (m *Machine) x2() isa.Number {
	st := m.processors[controller].st()
	return spliced(st.number(0), st.number(1))
}

func (m *Machine) setX2(n isa.Number) {
	st := m.processors[controller].st()
	st.setNumber(0, spliced(n, st.number(0)))
	st.setNumber(1, spliced(st.number(1), n))
}

// spliced takes the sign and mantissa of one number, and the exponent of another.
func spliced(mantissa, exponent isa.Number) isa.Number {
	const nineDigits = 1<<36 - 1
	return mantissa&nineDigits | exponent&^nineDigits
}

func (m *Machine) mode() vm.Mode {
	switch {
	case m.running:
		return vm.Running
	case m.controlR()[modeFlag] >= 8:
		return vm.Programming
	}
	return vm.Automatic
}

func (m *Machine) prefix() vm.Prefix {
	switch pending := m.controlR()[pendingDigits]; {
	case m.running:
		return vm.NoPrefix
	case m.address() >= shiftedScans:
		return vm.PrefixF
	case pending > 2: // F after К; an overflow can leave a 7, which acts the same
		return vm.PrefixK
	case m.inAddress:
		return vm.PrefixAddress
	case pending != 0:
		return vm.PrefixRegister
	}
	return vm.NoPrefix
}

// Display implements vm.Machine.
func (m *Machine) Display() vm.Display { return m.display(!m.running) }

func (b *board) display(withPoints bool) (d vm.Display) {
	p := &b.processors[controller]
	for cell, digit := range vm.CellDigits() {
		d[cell] = vm.Cell{Digit: isa.Digit(p[cellR+3*digit]), Point: withPoints && p[cellPoints+digit+1] != 0}
	}
	return d
}
