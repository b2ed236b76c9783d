package chip

import "slices"

// routine does all 42 ticks of a command at once, as a list of look-ups.
type routine struct {
	lookups       []lookup
	readsM, setsM bool
}

// lookup sets a cell to a function of two others.
type lookup struct {
	table           *lookupTable
	to, row, column uint8
}

type lookupTable [span * span]uint8

func newRoutine(lookups []lookup) *routine {
	isM := func(cell uint8) bool { return cell >= cellM && cell < cellM+Ticks }
	r := &routine{lookups: slices.Clone(lookups)}
	for _, l := range lookups {
		r.setsM = r.setsM || isM(l.to)
		r.readsM = r.readsM || isM(l.to) || isM(l.row) || isM(l.column)
	}
	return r
}

// copyPage goes by way of a variable so that the copy is a few moves, not a call.
func copyPage(to, from *page) {
	p := *from
	*to = p
}

func (r *routine) run(p *processor, m *page) {
	if r.readsM {
		copyPage((*page)(p[cellM:]), m)
	}
	for _, l := range r.lookups {
		p[l.to] = l.table[(uint(p[l.row])*span+uint(p[l.column]))%(span*span)]
	}
	if r.setsM {
		copyPage(m, (*page)(p[cellM:]))
	}
}
