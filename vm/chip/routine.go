package chip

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

func (r *routine) run(p *processor, m *page) {
	if r.readsM {
		*(*page)(p[cellM:]) = *m
	}
	for _, l := range r.lookups {
		p[l.to] = l.table[(uint(p[l.row])*span+uint(p[l.column]))%(span*span)]
	}
	if r.setsM {
		*m = *(*page)(p[cellM:])
	}
}
