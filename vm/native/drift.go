package native

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/native/internal/bcd"
)

// The lane of the ring that holds the stack, by page.
const (
	markerPage = 8
	statusPage = 9  // its exponent carries a command to the other chips, and their answer
	stackPage  = 10 // X1, then X, Y, Z and T

	marker = isa.Number(bcd.Full)
)

// drift is the state of the ring while the three chips are out of step. Then
// they are followed word by word, until they are in step again.
//
// The chips know the marker only by the F in its first digit. A number in the
// stack that begins with F is a decoy, and a chip that meets it first counts its
// pages from there: it reads Y's exponent as a command, or writes X over T.
// The other causes are a calculation that outlasts ИК1302's patience, and a
// command that ИК1306 refuses, since it tries that again and again.
type drift struct {
	on    bool
	shift int                   // from the true marker to the one that ИК1302 last found
	polls int                   // where its next count of markers starts
	below [stackPage]isa.Number // the pages of the lane that are not the stack
	time  int64                 // the other two chips have acted up to here
	f, k  partner               // ИК1303 and ИК1306
}

func isMarker(n isa.Number) bool { return n.Mantissa() >= 0xF0000000 }

// page returns a page of the stack's lane.
func (m *Machine) page(n int) *isa.Number {
	if n %= ringPages; n < stackPage {
		return &m.drift.below[n]
	}
	return &m.registers[isa.X1+isa.Register(n-stackPage)]
}

// stack returns what ИК1302 takes for a stack register, since its last await.
func (m *Machine) stack(r isa.Register) *isa.Number {
	if m.drift.shift == 0 {
		return &m.registers[r]
	}
	return m.page(stackPage + int(r-isa.X1) + m.drift.shift)
}

// notice is told of each new number that enters the stack.
func (m *Machine) notice(n isa.Number) {
	if isMarker(n) {
		m.beginDrift()
	}
}

func (m *Machine) beginDrift() {
	d := &m.drift
	if d.on {
		return
	}
	d.on, d.time = true, m.ring.turn*ringPages
	m.ring.answerTurn = 0
}

// post writes to what ИК1302 takes for the status page.
func (m *Machine) post(status bcd.Exponent) {
	page := &m.drift.below[statusPage]
	if m.drift.shift != 0 {
		page = m.page(statusPage + m.drift.shift)
	}
	*page = withExponent(*page, status)
}

// answered is what a chip writes over the second digit of a command that it has finished.
const answered isa.Number = 0xF << 40

func withExponent(n isa.Number, e bcd.Exponent) isa.Number {
	mantissa, _ := bcd.Split(n)
	return bcd.Join(mantissa, e)
}

func commandOn(page isa.Number) isa.Opcode { return isa.Opcode(page >> 40) }

// isAnswer reports whether ИК1302 takes a status for "finished".
func isAnswer(status isa.Opcode) bool {
	if status&0xF == 0xF {
		return status >= 0x10
	}
	return status >= 0x70
}

// catchUp lets the other two chips act on the pages that pass before a time.
func (m *Machine) catchUp(time int64) {
	d := &m.drift
	for ; d.on && d.time < time; d.time++ {
		inHand := markerPage + int(d.time%ringPages)
		if d.f.wakes() {
			m.actArithmetic(&d.f, m.page(inHand-1))
		}
		if d.k.wakes() {
			m.actKFunctions(&d.k, m.page(inHand-2))
		}
	}
}

func (m *Machine) awaitAnyMarker(before, after int) {
	time := m.ring.now() + int64(before)
	for limit := time + patience*ringPages; ; time++ {
		m.catchUp(time)
		if isMarker(*m.page(markerPage + int(time%ringPages))) {
			break
		}
		if time == limit {
			m.fail(vm.ErrHung)
			break
		}
	}
	m.ring.setNow(time)
	m.drift.shift = int(m.ring.word)
	m.ring.work(1 + after)
	if m.inStepAgain() {
		m.drift = drift{below: m.drift.below}
	}
}

func (m *Machine) inStepAgain() bool {
	d := &m.drift
	for n := range ringPages {
		if isMarker(*m.page(n)) != (n == markerPage) {
			return false
		}
	}
	status := commandOn(*m.page(statusPage))
	return d.f.idle() && d.k.idle() && isAnswer(status) && status&0xF == 0xF
}

// pollAnyStatus is the wait for an answer, one marker at a time. It reports
// whether something like an answer came before the count of markers ran out.
func (m *Machine) pollAnyStatus() (came bool) {
	polls := m.drift.polls
	m.drift.polls = 0
	for range endlessPolls {
		status := commandOn(*m.page(statusPage + m.drift.shift))
		if isAnswer(status) {
			return true
		}
		if status&0xF == 0xF {
			polls &= 0xF
		}
		if polls++; polls == patience {
			return false
		}
		m.await(2, 2)
	}
	m.fail(vm.ErrHung)
	return false
}

const endlessPolls = 100 * patience

// misplace puts a page of the program back in the wrong place. While it was out,
// the step counter and the return addresses stood in for it: they stay there as
// steps, and the steps of the other page become the addresses.
func (m *Machine) misplace(from, to int) {
	home, other := m.program[from*pageSteps:][:pageSteps], m.program[to*pageSteps:][:pageSteps]
	var next addresses
	for i := range pageSteps - 1 {
		next |= addresses(other[i+1]) << (8 * i)
	}
	copy(other, home)
	home[0] = isa.OpReturn // the register's last two digits, which happen to be 52
	for i := range pageSteps - 1 {
		home[i+1] = isa.Opcode(m.addresses >> (8 * i))
	}
	m.addresses = next
}
