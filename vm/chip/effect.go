package chip

// effect is what a command does, as a formula for each cell of the processor
// and of the page in hand. Its methods follow those of processor, but work on
// formulas in place of nibbles.
type effect [cellZero]formula

// noEffect returns each cell as the word finds it.
func noEffect() *effect {
	e, terms := new(effect), new([cellZero]term)
	for cell := range e {
		t := &terms[cell]
		*t = term{values: cellValues(cell), cell: uint8(cell), placed: true}
		e[cell] = t.formula()
	}
	return e
}

// cellValues returns how many values a cell can hold.
func cellValues(cell int) int {
	switch {
	case cell == cellKey:
		return contacts
	case cell == cellL || cell == cellT || cell >= cellPoints && cell < stateCells:
		return 2
	}
	return 16
}

func (e *effect) word(rom *tables, cmd command) {
	for i := range Ticks {
		if target, ok := cmd.jump(); ok && i == addressTick {
			e[cellR+37], e[cellR+40] = constant(target&15), constant(target>>4)
		}
		ifSet, ifClear, carry := rom.control(cmd, i, 1), rom.control(cmd, i, 0), e[cellL]
		if ifSet == ifClear {
			e.tick(ifSet, cmd, i)
			continue
		}
		other := *e
		e.tick(ifSet, cmd, i)
		other.tick(ifClear, cmd, i)
		for cell := range e {
			e[cell] = carry.choose(e[cell], other[cell])
		}
	}
}

func gate(open bool, f formula) formula {
	if open {
		return f
	}
	return formula{}
}

func inverse(nibble uint8) uint8 { return nibble ^ 15 }
func not(flag uint8) uint8       { return flag ^ 1 }

func (e *effect) tick(c control, cmd command, i int) {
	if c == 0 && !cmd.isScan() {
		return
	}
	if c.has(keyToQ) {
		e.readKey(contact.outside, i)
	}
	alpha, beta := e.alpha(c, i), e.beta(c)
	if cmd.isScan() {
		e.scan(i)
	}
	sum := alpha.plus(beta).plus(e.gamma(c))
	if c.has(carryToL) {
		e[cellL] = sum.then(func(n uint8) uint8 { return n >> 4 })
	}
	sum = sum.then(func(n uint8) uint8 { return n & 15 })
	if cmd.writesR(i) {
		e.writeR(c, i, sum)
	}
	if c.has(sToM) {
		e[cellM+i] = e[cellS]
	}
	if c.has(qToS | sumToS) {
		e[cellS] = gate(c.has(qToS), e[cellQ]).or(gate(c.has(sumToS), sum))
	}
	if c.has(sumToQ) {
		e[cellQ] = sum
	}
	if c.has(pushST | rotateST) {
		e.writeST(c, i, sum)
	}
}

func (e *effect) alpha(c control, i int) formula {
	return gate(c.has(alphaR), e[cellR+i]).
		or(gate(c.has(alphaNotR), e[cellR+i].then(inverse))).
		or(gate(c.has(alphaM), e[cellM+i])).
		or(gate(c.has(alphaST), e[cellST+i])).
		or(gate(c.has(alphaTenIfNotL), e[cellL].then(func(l uint8) uint8 { return when(l == 0, 10) }))).
		or(gate(c.has(alphaS), e[cellS])).
		or(gate(c.has(alphaFour), constant(4)))
}

func (e *effect) beta(c control) formula {
	return gate(c.has(betaS), e[cellS]).
		or(gate(c.has(betaNotS), e[cellS].then(inverse))).
		or(gate(c.has(betaQ), e[cellQ])).
		or(gate(c.has(betaSix), constant(6))).
		or(gate(c.has(betaOne), constant(1)))
}

func (e *effect) gamma(c control) formula {
	return gate(c.has(gammaL), e[cellL]).
		or(gate(c.has(gammaNotL), e[cellL].then(not))).
		or(gate(c.has(gammaNotT), e[cellT].then(not)))
}

// readKey gives Q the key's row code if the key passes a test, and returns
// whether it did.
func (e *effect) readKey(test func(contact, int) bool, i int) formula {
	passed := e[cellKey].then(func(key uint8) uint8 { return when(test(contact(key), i), 1) })
	e[cellQ] = passed.choose(e[cellKey].then(func(key uint8) uint8 { return contact(key).rowCode() }), e[cellQ])
	return passed
}

func (e *effect) scan(i int) {
	if i == 0 {
		e[cellT] = formula{}
		clear(e[cellPoints:stateCells])
	}
	e[cellT] = e[cellT].or(e.readKey(contact.in, i))
	e[cellPoints+i/3] = e[cellPoints+i/3].or(e[cellL])
}

func (e *effect) writeR(c control, i int, sum formula) {
	r, from := e[cellR:], c.rSources()
	r[i] = gate(from.has(fromR), r[i]).
		or(gate(from.has(fromNextDigit), r[ahead(i, 3)])).
		or(gate(from.has(fromS), e[cellS])).
		or(gate(from.has(fromSum), sum))
	if c.has(sumToR1) {
		r[ahead(i, -1)] = sum
	}
	if c.has(sumToR2) {
		r[ahead(i, -2)] = sum
	}
}

func (e *effect) writeST(c control, i int, sum formula) {
	st, j, k := e[cellST:], ahead(i, 1), ahead(i, 2)
	push, rotate := c.has(pushST), c.has(rotateST)
	st[i], st[j], st[k] =
		gate(push, sum).or(gate(rotate, st[j])),
		gate(push, st[i]).or(gate(rotate, st[k])),
		gate(push, st[j]).or(gate(rotate, st[i]))
}
