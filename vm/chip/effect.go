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
			if e[cell] != other[cell] {
				e[cell] = carry.choose(e[cell], other[cell])
			}
		}
	}
}

func gate(open bool, f formula) formula {
	if open {
		return f
	}
	return formula{}
}

func (e *effect) tick(c control, cmd command, i int) {
	if c == 0 && !cmd.isScan() {
		return
	}
	if c.has(keyToQ) {
		e.readKey(contact.outside, i)
	}
	alpha, beta := e.inputs(c&alphaInputs, i), e.inputs(c&betaInputs, i)
	if cmd.isScan() {
		e.scan(i)
	}
	sum := alpha.plus(beta).plus(e.inputs(c&gammaInputs, i))
	if c.has(carryToL) {
		e[cellL] = sum.then(func(n uint8) uint8 { return n >> 4 })
	}
	sum = sum.and(constant(15))
	if cmd.writesR(i) && c.has(toR|sumToR1|sumToR2) {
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

// inputs returns the OR of the adder's inputs that a control word opens.
func (e *effect) inputs(open control, i int) (f formula) {
	for ; open != 0; open &= open - 1 {
		f = f.or(e.input(open&-open, i))
	}
	return f
}

func (e *effect) input(bit control, i int) formula {
	switch bit {
	case alphaR:
		return e[cellR+i]
	case alphaM:
		return e[cellM+i]
	case alphaST:
		return e[cellST+i]
	case alphaNotR:
		return e[cellR+i].xor(15)
	case alphaTenIfNotL:
		return e[cellL].choose(constant(0), constant(10))
	case alphaS, betaS:
		return e[cellS]
	case alphaFour:
		return constant(4)
	case betaNotS:
		return e[cellS].xor(15)
	case betaQ:
		return e[cellQ]
	case betaSix:
		return constant(6)
	case betaOne:
		return constant(1)
	case gammaL:
		return e[cellL]
	case gammaNotL:
		return e[cellL].xor(1)
	default:
		return e[cellT].xor(1)
	}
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
