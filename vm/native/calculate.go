package native

import (
	"math"

	"pmk/isa"
	"pmk/vm/native/internal/arith"
	"pmk/vm/native/internal/bcd"
	"pmk/vm/native/internal/kfunc"
)

const (
	// never is the answerTurn of a command that gets no answer.
	never = math.MaxInt64
	// patience is the least number of turns that ИК1302 waits for an answer.
	patience = 144
)

// calculate hands a command to the other two chips, and goes on without waiting.
// So an error stops the program one step late, and that step is skipped.
func (m *Machine) calculate(op isa.Opcode) {
	m.ring.await(1, 2)
	m.registers[isa.X1] = m.registers[isa.X]
	m.ring.await(0, 1)
	m.ring.answerTurn = never
	switch {
	case arith.Handles(op):
		m.arithmetic(op)
	case kfunc.Handles(op):
		m.kFunction(op)
	case op&0xF == 0xF: // F in this place is the sign of a finished command
		m.ring.answerTurn = 0
	}
	m.finish(0)
}

func (m *Machine) arithmetic(op isa.Opcode) {
	r := &m.registers
	x, y := r[isa.X], r[isa.Y]
	if _, e := bcd.Split(x); e.HasHex() {
		m.lost(op)
		return
	}
	result, words, fault := arith.Compute(op, x, y, m.angle)
	switch {
	case fault == arith.Lost:
		m.lost(op)
	case fault == arith.Refused || !m.answerAfter(op, words):
	case op == isa.OpPi:
		m.lift(result)
	case op == isa.OpSwap:
		r[isa.X], r[isa.Y] = y, x
	case op == isa.OpRotate:
		r[isa.X], r[isa.Y], r[isa.Z], r[isa.T] = y, r[isa.Z], r[isa.T], x
	case op <= isa.OpDiv:
		r[isa.X], r[isa.Y], r[isa.Z] = result, r[isa.Z], r[isa.T]
	default:
		r[isa.X] = result
	}
}

func (m *Machine) kFunction(op isa.Opcode) {
	outcome := kfunc.Compute(op, m.registers[isa.X], m.registers[isa.Y], m.seed)
	m.seed = outcome.Leftover
	if !outcome.Refused && m.answerAfter(op, outcome.Words-2) {
		m.registers[isa.X] = outcome.Result
		m.checkMarker(outcome.Result)
	}
}

// answerAfter notes when the answer will be seen: the chip posts it at its next
// marker, and the ring brings it round to ИК1302 in one more turn.
func (m *Machine) answerAfter(op isa.Opcode, words int) (inTime bool) {
	turns := turnsFor(int64(words)) + 1
	m.ring.answerTurn = m.ring.turn + turns
	if turns > patience {
		m.lost(op)
	}
	return turns <= patience
}

func (m *Machine) lost(op isa.Opcode) {
	m.unsupported("%s with X = %s and Y = %s does not end in time, or runs astray",
		op, m.registers[isa.X].Raw(), m.registers[isa.Y].Raw())
}

// awaitAnswer begins every command. If no answer comes, the machine shows ЕГГ0Г.
func (m *Machine) awaitAnswer() (answered bool) {
	m.ring.await(0, 2)
	if m.ring.answerTurn == never {
		m.ring.answerTurn = 0
		m.halt(errorFace, noPoint)
		return false
	}
	m.ring.turn = max(m.ring.turn, m.ring.answerTurn)
	return true
}
