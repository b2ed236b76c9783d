package chip

import (
	"pmk/isa"
	"pmk/vm"
)

// Places in ИК1302's R.
const (
	pendingDigits = 3*7 + 2 // operand digits still to be keyed, or F after К
	modeFlags     = 3*9 + 2 // bit 3: programming
	counterUnits  = 3*10 + 1
	counterTens   = 3*11 + 1
)

func (p *page) number(lane int) (n isa.Number) {
	for digit := range 12 {
		n |= isa.Number(p[3*digit+lane]) << (4 * digit)
	}
	return n
}

func (p *page) setNumber(lane int, n isa.Number) {
	for digit := range 12 {
		p[3*digit+lane] = uint8(n>>(4*digit)) & 0xF
	}
}

// home returns the page and the lane of a register.
func (m *Machine) home(r isa.Register) (*page, int) {
	if r < isa.X1 {
		return &m.ring[r], 0
	}
	return &m.ring[10+r-isa.X1], 1
}

// highNibble returns where in its page a step keeps its high nibble; the low
// one is three places lower.
func highNibble(step int) int { return (6*(step%7) + Ticks - 1) % Ticks }

func (m *Machine) opcode(step int) isa.Opcode {
	page, high := &m.ring[step/7], highNibble(step)
	return isa.Opcode(page[high]<<4 | page[high-3])
}

func (m *Machine) counter() isa.Address {
	r := m.processors[0].r()
	return isa.Address(r[counterTens]<<4 | r[counterUnits])
}

// settled returns the machine once the step before has left its result in the
// ring. ИК1302 fetches the next step while the others still work on the last.
func (m *Machine) settled() *Machine {
	const decodeAddress = 0x9E
	c := *m
	for i := 0; c.running && c.processors[0].address() != decodeAddress && c.scans < idleScans && i < hungWords; i++ {
		c.word()
	}
	return &c
}

// State implements vm.Machine.
func (m *Machine) State() vm.State {
	p, settled := &m.processors[0], m.settled()
	s := vm.State{
		X2:     p.st().number(0),
		PC:     m.counter(),
		Angle:  m.angle,
		Prefix: m.prefix(),
	}
	for r := range s.Registers {
		page, lane := settled.home(isa.Register(r))
		s.Registers[r] = page.number(lane)
	}
	for step := range s.Program {
		s.Program[step] = m.opcode(step)
	}
	for i := range s.Returns {
		s.Returns[i] = isa.Address(p.r()[counterTens-6*(i+1)]<<4 | p.r()[counterUnits-6*(i+1)])
	}
	switch {
	case m.running:
		s.Mode = vm.Running
	case p.r()[modeFlags]&8 != 0:
		s.Mode = vm.Programming
	}
	return s
}

func (m *Machine) prefix() vm.Prefix {
	const shiftedScans = 0xF0
	p := &m.processors[0]
	switch {
	case m.running:
		return vm.NoPrefix
	case p.address() >= shiftedScans:
		return vm.PrefixF
	case p.r()[pendingDigits] == 0xF:
		return vm.PrefixK
	case m.inAddress:
		return vm.PrefixAddress
	case p.r()[pendingDigits] != 0:
		return vm.PrefixRegister
	}
	return vm.NoPrefix
}

// Display implements vm.Machine.
func (m *Machine) Display() (d vm.Display) {
	p := &m.processors[0]
	for cell, digit := range [...]int{8, 7, 6, 5, 4, 3, 2, 1, 0, 11, 10, 9} {
		d[cell] = vm.Cell{Digit: isa.Digit(p.r()[3*digit]), Point: !m.running && p[cellPoints+digit+1] != 0}
	}
	return d
}

// SetRegister implements vm.Machine.
func (m *Machine) SetRegister(r isa.Register, n isa.Number) {
	page, lane := m.home(r)
	page.setNumber(lane, n)
}

// SetProgram implements vm.Machine.
func (m *Machine) SetProgram(program isa.Program) {
	for step, op := range program {
		page, high := &m.ring[step/7], highNibble(step)
		page[high], page[high-3] = uint8(op>>4), uint8(op&0xF)
	}
}
