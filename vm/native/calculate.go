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
	// patience is the number of markers for which ИК1302 waits for an answer.
	patience = 160
)

// calculate hands a command to the other two chips, and goes on without waiting.
// So an error stops the program one step late, and that step is skipped.
func (m *Machine) calculate(op isa.Opcode) {
	x := m.entry.face
	m.await(1, 2)
	*m.stack(isa.X1) = x
	m.await(0, 1)
	_, e := bcd.Split(x)
	m.post(bcd.Exponent(op)<<4 | bcd.Exponent(e.Units()))
	switch {
	case m.drift.on:
	case arith.Handles(op):
		m.arithmetic(op)
	case kfunc.Handles(op):
		m.kFunction(op)
	case op&0xF != 0xF: // an F there is the sign of an answer
		m.ring.answerTurn = never
	}
	m.finish(0)
}

func (m *Machine) arithmetic(op isa.Opcode) {
	r := &m.registers
	x, y := r[isa.X], r[isa.Y]
	result, words, fault := arith.Compute(op, x, y, m.angle)
	switch {
	case fault == arith.Refused && turnsFor(int64(words)) < patience:
		m.ring.answerTurn = never
	case fault != arith.NoFault || !m.answerAfter(words):
		m.beginDrift()
	case op <= isa.OpDiv:
		r[isa.X], r[isa.Y], r[isa.Z] = result, r[isa.Z], r[isa.T]
	case op == isa.OpSwap:
		r[isa.X], r[isa.Y] = y, x
	case op == isa.OpRotate:
		r[isa.X], r[isa.Y], r[isa.Z], r[isa.T] = y, r[isa.Z], r[isa.T], x
	case op == isa.OpPi:
		m.lift(result)
	default:
		r[isa.X] = result
	}
}

func (m *Machine) kFunction(op isa.Opcode) {
	x, y := m.registers[isa.X], m.registers[isa.Y]
	outcome := kfunc.Compute(op, x, y, m.seed)
	// ИК1306 tries a refused command again and again, until after the ЕГГ0Г.
	if outcome.Refused || isMarker(outcome.Result) || !m.answerAfter(outcome.Words) {
		m.beginDrift()
		return
	}
	m.seed, m.registers[isa.X] = outcome.Leftover, outcome.Result
}

// answerAfter notes when the answer will be seen: the chip posts it at its next
// marker, and the ring brings it round to ИК1302 in one more turn. An answer
// that is not in time lands after the ЕГГ0Г, which is a case of drift.
func (m *Machine) answerAfter(words int) (inTime bool) {
	turns := turnsFor(int64(words)) + 1
	if turns > patience {
		return false
	}
	m.ring.answerTurn = m.ring.turn + turns
	m.drift.below[statusPage] |= answered
	return true
}

// awaitAnswer begins every command. If no answer comes, the machine shows ЕГГ0Г.
func (m *Machine) awaitAnswer() (came bool) {
	m.await(0, 2)
	switch {
	case m.drift.on:
		if m.pollAnyStatus() {
			return true
		}
	case m.ring.answerTurn != never:
		m.ring.turn = max(m.ring.turn, m.ring.answerTurn)
		return true
	default:
		m.ring.turn += patience - 1
		m.ring.answerTurn = 0
	}
	m.await(1, 3)
	m.post(blankExponent)
	m.halt(errorFace, noPoint)
	return false
}
