package chip

import "slices"

// compiler turns the effect of a command into a routine, one command at a time.
type compiler struct {
	unchanged *effect
	shelf     tableShelf

	lookups []lookup
	spare   int // the first free cell
}

func (c *compiler) compile(rom *tables, cmd command) *routine {
	if c.unchanged == nil {
		c.unchanged = noEffect()
	}
	after := *c.unchanged
	after.word(rom, cmd)

	c.lookups, c.spare = c.lookups[:0], cellSpare
	changed := make([]int, 0, len(after))
	for cell := range after {
		if after[cell] != c.unchanged[cell] {
			changed = append(changed, cell)
			c.placeInputs(after[cell].term)
		}
	}
	stores := make([]lookup, 0, len(after))
	for _, cell := range changed {
		stores = append(stores, c.lookup(uint8(cell), after[cell]))
	}
	c.storeAtOnce(stores)
	return newRoutine(c.lookups)
}

// placeInputs works out into spare cells whatever a term depends on. What no
// cell's last value depends on is thus never worked out at all.
func (c *compiler) placeInputs(t *term) {
	if t == nil || t.placed {
		return
	}
	for _, input := range t.inputs {
		if !input.placed {
			c.placeInputs(input)
			l := c.lookup(c.spareCell(), input.formula())
			c.lookups = append(c.lookups, l)
			input.cell, input.placed = l.to, true
		}
	}
}

func (c *compiler) spareCell() uint8 {
	if c.spare == len(processor{}) {
		panic("chip: a command needs more spare cells than any in the ROM does")
	}
	c.spare++
	return uint8(c.spare - 1)
}

func (c *compiler) lookup(to uint8, f formula) lookup {
	switch t := f.term; {
	case t == nil:
		return lookup{c.shelf.keep(f.via), to, cellZero, cellZero}
	case t.placed:
		return lookup{c.shelf.keep(f.via), to, cellZero, t.cell}
	default:
		rows := make([]mapping, span)[:t.inputs[0].values]
		for i := range rows {
			rows[i] = f.row(t.inputs, i)
		}
		return lookup{c.shelf.keep(rows...), to, t.inputs[0].cell, t.inputs[1].cell}
	}
}

// storeAtOnce orders the stores so that none spoils a cell that another has yet
// to read. Where they wait for each other in a circle, one goes by a spare cell.
func (c *compiler) storeAtOnce(stores []lookup) {
	var readers [len(processor{})]int
	count := func(l lookup, n int) {
		for _, cell := range [...]uint8{l.row, l.column} {
			if cell != l.to {
				readers[cell] += n
			}
		}
	}
	for _, l := range stores {
		count(l, 1)
	}
	for len(stores) > 0 {
		next := slices.IndexFunc(stores, func(l lookup) bool { return readers[l.to] == 0 })
		var l lookup
		if next >= 0 {
			l = stores[next]
			stores = slices.Delete(stores, next, next+1)
			count(l, -1)
		} else {
			l = stores[0]
			count(l, -1)
			spare := c.spareCell()
			stores = append(stores[1:], c.lookup(l.to, (&term{values: 16, cell: spare, placed: true}).formula()))
			l.to = spare
		}
		c.lookups = append(c.lookups, l)
	}
}

// tableShelf keeps each different table once, and close to the others: few have
// all their rows, and those in use should fit the processor's first cache.
type tableShelf struct {
	kept map[string]*lookupTable
	free []uint8
}

func (s *tableShelf) keep(rows ...mapping) *lookupTable {
	const whole = len(lookupTable{})
	if s.kept == nil {
		s.kept = map[string]*lookupTable{}
	}
	if len(s.free) < whole {
		s.free = make([]uint8, 32*whole)
	}
	for i := range rows {
		copy(s.free[i*span:], rows[i][:])
	}
	size := len(rows) * span
	table, ok := s.kept[string(s.free[:size])]
	if !ok {
		table = (*lookupTable)(s.free)
		s.kept[string(s.free[:size])] = table
		s.free = s.free[size:]
	}
	return table
}
