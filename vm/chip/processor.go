package chip

// Ticks is the number of ticks in a machine word, and of nibbles in a page.
const Ticks = 42

const pageDigits = Ticks / 3

// page is 14 digits in each of three interleaved lanes.
type page [Ticks]uint8

// processor is all that one chip holds, a nibble or a flag to a cell. It is one
// array so that a routine can name any part of it with a byte.
type processor [256]uint8

// Where each part of a processor starts.
const (
	cellR      = 0
	cellST     = cellR + Ticks
	cellS      = cellST + Ticks
	cellQ      = cellS + 1
	cellL      = cellQ + 1 // the carry
	cellT      = cellL + 1 // the key flag
	cellKey    = cellT + 1 // a contact
	cellPoints = cellKey + 1
	stateCells = cellPoints + pageDigits

	// The rest is room for a routine to work in, and means nothing between words.
	cellM     = stateCells // a copy of the page in hand
	cellZero  = cellM + Ticks
	cellSpare = cellZero + 1
)

func (p *processor) r() *page  { return (*page)(p[cellR:]) }
func (p *processor) st() *page { return (*page)(p[cellST:]) }

// address returns the address of the next command.
func (p *processor) address() uint8 { return p[cellR+39]<<4 | p[cellR+36] }

func (p *processor) hold(key contact) { p[cellKey] = uint8(key) }

func (p *processor) release() { p[cellKey], p[cellT] = uint8(noContact), 0 }

// ahead returns the place n ticks after tick i, round the page.
func ahead(i, n int) int { return (i + n + Ticks) % Ticks }

// when is a gate: it lets a nibble through, or gives 0.
func when(open bool, nibble uint8) uint8 {
	if open {
		return nibble
	}
	return 0
}

// tick does tick i of a command on the page in hand. This is the plain
// statement of what a processor does; a routine is a faster way to do all 42.
func (p *processor) tick(rom *tables, cmd command, i int, m *page) {
	if target, ok := cmd.jump(); ok && i == addressTick {
		p[cellR+37], p[cellR+40] = target&15, target>>4
	}
	c, key := rom.control(cmd, i, p[cellL]), contact(p[cellKey])
	if c.has(keyToQ) && key.outside(i) {
		p[cellQ] = key.rowCode()
	}
	alpha, beta := p.alpha(c, i, m), p.beta(c)
	if cmd.isScan() {
		p.scan(i)
	}
	sum := alpha + beta + p.gamma(c)
	if c.has(carryToL) {
		p[cellL] = sum >> 4
	}
	sum &= 15
	if cmd.writesR(i) {
		p.writeR(c, i, sum)
	}
	if c.has(sToM) {
		m[i] = p[cellS]
	}
	if c.has(qToS | sumToS) {
		p[cellS] = when(c.has(qToS), p[cellQ]) | when(c.has(sumToS), sum)
	}
	if c.has(sumToQ) {
		p[cellQ] = sum
	}
	if c.has(pushST | rotateST) {
		p.writeST(c, i, sum)
	}
}

func (p *processor) alpha(c control, i int, m *page) uint8 {
	return when(c.has(alphaR), p[cellR+i]) |
		when(c.has(alphaM), m[i]) |
		when(c.has(alphaST), p[cellST+i]) |
		when(c.has(alphaNotR), p[cellR+i]^15) |
		when(c.has(alphaTenIfNotL) && p[cellL] == 0, 10) |
		when(c.has(alphaS), p[cellS]) |
		when(c.has(alphaFour), 4)
}

func (p *processor) beta(c control) uint8 {
	return when(c.has(betaS), p[cellS]) |
		when(c.has(betaNotS), p[cellS]^15) |
		when(c.has(betaQ), p[cellQ]) |
		when(c.has(betaSix), 6) |
		when(c.has(betaOne), 1)
}

func (p *processor) gamma(c control) uint8 {
	return when(c.has(gammaL), p[cellL]) |
		when(c.has(gammaNotL), p[cellL]^1) |
		when(c.has(gammaNotT), p[cellT]^1)
}

// scan reads one column of keys, and lights one digit's point.
func (p *processor) scan(i int) {
	if i == 0 {
		p[cellT] = 0
		clear(p[cellPoints:stateCells])
	}
	if key := contact(p[cellKey]); key.in(i) {
		p[cellQ], p[cellT] = key.rowCode(), 1
	}
	p[cellPoints+i/3] |= p[cellL]
}

func (p *processor) writeR(c control, i int, sum uint8) {
	r, from := p.r(), c.rSources()
	r[i] = when(from.has(fromR), r[i]) |
		when(from.has(fromNextDigit), r[ahead(i, 3)]) |
		when(from.has(fromS), p[cellS]) |
		when(from.has(fromSum), sum)
	if c.has(sumToR1) {
		r[ahead(i, -1)] = sum
	}
	if c.has(sumToR2) {
		r[ahead(i, -2)] = sum
	}
}

func (p *processor) writeST(c control, i int, sum uint8) {
	st, j, k := p.st(), ahead(i, 1), ahead(i, 2)
	push, rotate := c.has(pushST), c.has(rotateST)
	st[i], st[j], st[k] =
		when(push, sum)|when(rotate, st[j]),
		when(push, st[i])|when(rotate, st[k]),
		when(push, st[j])|when(rotate, st[i])
}
