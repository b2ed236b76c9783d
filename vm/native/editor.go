package native

import (
	"pmk/isa"
	"pmk/vm"
)

// store writes a step in programming mode.
func (m *Machine) store(code isa.Opcode) {
	m.program[m.addresses.pc().Step()] = code
	m.addresses.advance()
	m.showProgram()
}

// showProgram displays the last three codes and the address. The machine calls
// itself as a subroutine to read them, which costs the oldest return address.
func (m *Machine) showProgram() {
	pc := m.addresses.pc()
	if pc&0xF > 9 { // it counts up to the address, and never gets there
		m.fail(vm.ErrHung)
		return
	}
	if !m.addresses.pushKeepsFlag() {
		m.unsupported("with return address %s, programming mode would overwrite the steps that it shows",
			m.addresses.caller(vm.ReturnDepth-1))
		return
	}
	m.addresses.push()
	m.addresses.back(3)
	face := 0xF<<44 | isa.Number(pc)<<36 | 0xF00F00F00
	for field := range 3 {
		code, address := isa.Opcode(0xFF), m.addresses.pc()
		if address < 0xC0 {
			code = m.program[address.Step()]
		}
		face |= isa.Number(code) << (12 * field)
		m.addresses.advance()
	}
	m.addresses.pop()
	m.entry.face, m.entry.lit, m.entry.lift = face, noPoint, false
}
