package native

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/native/internal/bcd"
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

// endlessCodes bounds showProgram: the counter has only 256 values, and has been round them many times.
const endlessCodes = 2000

// showProgram displays the last three codes and the address. The machine calls
// itself as a subroutine to read them, which costs the oldest return address.
// It stops when the counter's units are back, so never if they are hex.
func (m *Machine) showProgram(released int64) {
	const codes, between = 3, 0xF00F00F00
	if !m.addresses.pushKeepsFlag() {
		m.unsupported("with return address %s, programming mode would overwrite the steps that it shows",
			m.addresses.caller(vm.ReturnDepth-1))
		return
	}
	m.addresses.push()
	m.addresses.back(codes)
	m.ring.work(2)
	var fields bcd.Mantissa
	read := 0
	for ; read == 0 || (m.addresses.pc()^m.addresses.caller(0))&0xF != 0; read++ {
		if read == endlessCodes {
			m.fail(vm.ErrHung)
			return
		}
		fields = fields.Right(3) | bcd.Mantissa(m.shownCode()).Left(6)
		m.passStep(released)
	}
	if read < codes {
		m.unsupported("a page of the program was misplaced while programming mode was showing it")
	}
	m.addresses.pop()
	m.ring.work(6)
	m.entry.face = bcd.Join(fields|between, bcd.Exponent(m.addresses.pc()).WithHundreds(isa.Blank))
	m.entry.lift = false
}

// shownCode reads the step at the counter. The addresses before 00 show blanks.
func (m *Machine) shownCode() isa.Opcode {
	m.ring.work(3)
	if address := m.addresses.pc(); address < 0xC0 {
		return *m.reachStep(address, editingWords)
	}
	m.ring.work(1)
	return 0xFF
}
