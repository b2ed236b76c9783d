package native

import "pmk/isa"

// ringPages is the number of pages, and so of words in one turn of the ring.
const ringPages = 15

// ring keeps ИК1302's time. The chip cannot address memory: it waits for the
// marker page, and counts pages from there. So a command's time is a few words
// of work, each stretch rounded up to whole turns.
type ring struct {
	turn int64 // the turn in which the marker was last seen
	word int64 // words since then

	answerTurn int64 // when the answer to the last command can be seen
	counted    int64 // the time up to which the clock has been advanced; 0 before a run
	lastStep   int64 // the time at which the step counter last moved
}

func (r *ring) now() int64 { return r.turn*ringPages + r.word }

// work spends some words.
func (r *ring) work(words int) { r.word += int64(words) }

// await spends some words, waits for the marker, and spends some more.
func (r *ring) await(before, after int) {
	r.turn += turnsFor(r.word + int64(before))
	r.word = 1 + int64(after)
}

func turnsFor(words int64) int64 { return int64(uint32(words+ringPages-1) / ringPages) }

// reach spends some words, and then counts its way to a page of memory.
func (r *ring) reach(before, page int) { r.await(before, page+7) }

// fetch is the time from one command's end to the next step's start. The page
// is found by subtracting 7 from the address again and again; it is taken out of
// the ring, rotated through a register, and put back on a later turn.
func (r *ring) fetch(address isa.Address) {
	step := uint32(address>>4)*10 + uint32(address&0xF)
	page, place := int(step/7), int(step%7)
	r.reach(page+3, page%16)
	r.reach(39-place, page%16)
}

// checkMarker stops at a number that the chips would take for the marker: they
// know it only by an F in the first digit, in the lane that the stack shares.
func (m *Machine) checkMarker(n isa.Number) {
	if n.Mantissa() >= 0xF0000000 {
		m.unsupported("%s in the stack begins with F, and the chips would take it for the ring's marker", n.Raw())
	}
}
