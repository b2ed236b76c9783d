package native

import (
	"pmk/isa"
	"pmk/vm"
)

// editingWords is what reaching a step takes more in programming mode.
const editingWords = 2

// passStep moves the step counter. Once the key is let go, the clock counts
// these moves as it does a run's.
func (m *Machine) passStep(released int64) {
	if now := m.ring.now(); now >= released {
		m.ring.lastStep = now
		m.countToLastStep()
	}
	m.addresses.advance()
	m.ring.work(2)
}

// store writes a step in programming mode.
func (m *Machine) store(code isa.Opcode) {
	*m.reachStep(m.addresses.pc(), editingWords) = code
	m.passStep(0)
	m.showProgram(0)
}

// showProgram displays the last three codes and the address. The machine calls
// itself as a subroutine to read them, which costs the oldest return address.
func (m *Machine) showProgram(released int64) {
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
	m.ring.work(2)
	face := 0xF<<44 | isa.Number(pc)<<36 | 0xF00F00F00
	for field := range 3 {
		code, address := isa.Opcode(0xFF), m.addresses.pc()
		m.ring.work(3)
		if address < 0xC0 {
			code = *m.reachStep(address, editingWords)
		} else {
			m.ring.work(1)
		}
		face |= isa.Number(code) << (12 * field)
		m.passStep(released)
	}
	m.addresses.pop()
	m.ring.work(6)
	m.entry.face, m.entry.lit, m.entry.lift = face, noPoint, false
}
