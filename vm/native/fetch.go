package native

import "pmk/isa"

const (
	pageSteps = isa.ProgramSteps / ringPages
	// stepWords is the time from the step counter's move to the wait for an answer.
	stepWords = 4
)

// route is the way to one address of the program. ИК1302 finds the page by
// subtracting 7 again and again, takes it out of the ring, rotates it through a
// register, and puts it back on a later turn.
type route struct {
	dividing uint8 // words before the page is sought
	page     uint8 // as counted from the marker: page 15 is page 0, a turn later
	place    uint8 // of the step in the page
	rotating uint8 // words before the page's place is sought again

	// With the chips in step, all of it comes to this.
	turns uint8 // from the first marker to the second
	step  uint8
	next  isa.Address
}

var routes = func() (routes [256]route) {
	for i := range routes {
		address := isa.Address(i)
		step := uint8(address>>4*10 + address&0xF)
		r := route{dividing: step/pageSteps + 3, page: step / pageSteps & 0xF, place: step % pageSteps}
		r.rotating = 39 - r.place
		r.turns = uint8(turnsFor(r.arrival() + int64(r.rotating)))
		r.step, r.next = uint8(address.Step()), following(address)
		routes[i] = r
	}
	return routes
}()

// arrival is the word of the turn at which the page has been reached.
func (r *route) arrival() int64 { return 1 + countingWords + int64(r.page) }

// fetch reads the next byte of the program, and moves the step counter.
func (m *Machine) fetch() isa.Opcode {
	if m.drift.on {
		return m.fetchInDrift()
	}
	r, ring := &routes[m.addresses.pc()], &m.ring
	ring.turn += turnsFor(ring.word+int64(r.dividing)) + int64(r.turns)
	ring.word = r.arrival()
	m.moveCounter(r.next)
	return m.program[r.step]
}

func (m *Machine) fetchInDrift() isa.Opcode {
	op := *m.reachStep(m.addresses.pc(), 0)
	m.moveCounter(following(m.addresses.pc()))
	return op
}

// moveCounter begins a step. The clock runs from one such move to another.
func (m *Machine) moveCounter(to isa.Address) {
	m.ring.lastStep = m.ring.now()
	m.ring.work(stepWords)
	m.addresses.jump(to)
}

// reachStep follows a route one marker at a time.
func (m *Machine) reachStep(address isa.Address, extraWords int) *isa.Opcode {
	r := &routes[address]
	page := m.reach(int(r.dividing), int(r.page))
	back := m.reach(int(r.rotating)+extraWords, int(r.page))
	if back != page {
		m.misplace(page, back)
	}
	return &m.program[back*pageSteps+int(r.place)]
}
