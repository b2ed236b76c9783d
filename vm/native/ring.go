package native

import "pmk/vm"

const (
	// ringPages is the number of pages, and so of words in one turn of the ring.
	ringPages = 15

	countingWords = 7 // what counting pages from the marker takes, besides a word for each

)

// ring keeps ИК1302's time. The chip cannot address memory: it waits for the
// marker page, and counts pages from there. So a command's time is a few words
// of work at a time, each stretch rounded up to whole turns.
type ring struct {
	turn int64 // of the ring; each begins as the true marker reaches ИК1302
	word int64 // since that turn began

	answerTurn int64 // when the answer to the last command can be seen

	lastStep int64 // the time at which the step counter last moved
	counted  int64 // the time up to which the clock has counted this run, or 0
}

func (r *ring) now() int64 { return r.turn*ringPages + r.word }

func (r *ring) setNow(time int64) { r.turn, r.word = time/ringPages, time%ringPages }

// work spends some words.
func (r *ring) work(words int) { r.word += int64(words) }

func turnsFor(words int64) int64 { return int64(uint32(words+ringPages-1) / ringPages) }

// await spends some words, waits for the marker, and spends some more.
func (m *Machine) await(before, after int) {
	m.awaitOr((*Machine).awaitAnyMarker, before, after)
}

// awaitOr takes the rare case as a parameter, since only then does the compiler
// find it small enough to inline; a step has about six of these.
func (m *Machine) awaitOr(inDrift func(*Machine, int, int), before, after int) {
	if m.drift.on {
		inDrift(m, before, after)
	} else {
		m.ring.turn += int64(uint32(int(m.ring.word)+before+ringPages-1) / ringPages)
		m.ring.word = int64(1 + after)
	}
}

// reach spends some words, counts its way to a page of memory, and returns the
// page that it got to.
func (m *Machine) reach(before, page int) int {
	m.await(before, page+countingWords)
	if page += m.drift.shift; page >= ringPages {
		page -= ringPages
	}
	return page
}

// rest waits for the next key.
func (m *Machine) rest(released int64) {
	m.ring.setNow(max(m.ring.now(), released) + vm.IdleWords)
	m.catchUp(m.ring.now())
	m.countToLastStep()
	m.ring.counted, m.ring.lastStep = 0, 0
}

// Uptime returns the machine words since power-on, with those spent on keys.
// Each key counts as held for 60 words, and followed by 45 idle ones.
func (m *Machine) Uptime() int64 { return m.ring.now() + 1 }
