package chip

import (
	"pmk/isa"
	"pmk/vm"
)

// edits are the registers written between two steps of a run. ИК1303 may still
// be at work on the step before, so they reach the ring only when it has done.
type edits struct {
	written uint32 // a bit for each register
	values  [isa.Registers]isa.Number
}

func (e *edits) flush(b *board) {
	if e.written == 0 {
		return
	}
	for r, n := range e.values {
		if e.written>>r&1 != 0 {
			b.setRegister(isa.Register(r), n)
		}
	}
	*e = edits{}
}

// settle lets the step before leave its result in the ring, and writes the edits
// over it. It reports false if that step fails, so that the next is never begun.
// ИК1302 is by then some way into the next step, but has changed no register.
func (m *Machine) settle() bool {
	defer m.edits.flush(&m.board)
	if !m.running {
		return true
	}
	for limit := m.words + hungWords; m.address() != decodeAddress; m.word(m.rom) {
		if m.scans >= vm.IdleWords || m.words == limit {
			return false
		}
	}
	for range wordsToPassStack {
		m.word(m.rom)
	}
	return true
}

func (m *Machine) landEdits() {
	if m.edits.written != 0 {
		m.settle()
	}
}

// SetRegister implements vm.Machine.
func (m *Machine) SetRegister(r isa.Register, n isa.Number) {
	m.edits.written |= 1 << r
	m.edits.values[r] = n
	if !m.running {
		m.landEdits()
	}
}

// SetProgram implements vm.Machine.
func (m *Machine) SetProgram(program isa.Program) {
	next := m.counter().Step()
	stale := program[next] != m.opcode(next)
	for step, op := range program {
		m.setOpcode(step, op)
	}
	if stale {
		m.fetchAgain()
	}
}

// fetchAgain renews the opcode that ИК1302 holds ready between two steps.
func (m *Machine) fetchAgain() {
	if m.running {
		m.controlR().setByte(fetchedOpcode, uint8(m.opcode(m.counter().Step())))
	}
}
