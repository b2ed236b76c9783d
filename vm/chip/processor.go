package chip

// Ticks is the number of ticks in a machine word, and of nibbles in a page.
const Ticks = 42

// page is 14 digits in each of three interleaved lanes.
type page [Ticks]uint8

type processor struct {
	r, st       page
	s, q, l, t  uint8
	row, column uint8 // of the key that is down; row 0 is none
	points      uint16
	fetched     uint8
	command     command
}

func (p *processor) address() uint8 { return p.r[39]<<4 | p.r[36] }

func pick(control uint32, bit uint, value uint8) uint8 {
	return value & -uint8(control>>bit&1)
}

// word runs one command on the page in hand, and reports whether it was a scan.
func (p *processor) word(rom *tables, m *page) (scan bool) {
	for i := range Ticks {
		p.tick(rom, i, m)
	}
	return p.command.isScan()
}

// tick does tick i of a word on the page in hand.
func (p *processor) tick(rom *tables, i int, m *page) {
	if i == 0 {
		p.fetched = p.address()
		p.command = command(rom.commands[p.fetched])
		if p.command.isScan() || p.row == 0 {
			p.t = 0
		}
		if p.command.isScan() {
			p.points = 0
		}
	}
	if target, ok := p.command.jump(); ok && i == 36 {
		p.r[37], p.r[40] = target&15, target>>4
	}
	p.apply(rom.controls[rom.controlNumber(p.command, i, p.l)], i, m, p.command.isScan(), p.command.writesR(i))
}

func (p *processor) apply(c uint32, i int, m *page, scan, writable bool) {
	inColumn := int(p.column) == i/3+1
	if c>>25&1 != 0 && p.row != 0 && !inColumn {
		p.q = p.row
	}
	r := p.r[i]
	alpha := pick(c, 0, r) | pick(c, 1, m[i]) | pick(c, 2, p.st[i]) | pick(c, 3, r^15) |
		pick(c, 4, 10*(1-p.l)) | pick(c, 5, p.s) | pick(c, 6, 4)
	beta := pick(c, 7, p.s) | pick(c, 8, p.s^15) | pick(c, 9, p.q) | pick(c, 10, 6) | pick(c, 11, 1)
	if scan {
		if p.row != 0 && inColumn {
			p.q, p.t = p.row, 1
		}
		p.points |= uint16(p.l) << (i / 3)
	}
	sum := alpha + beta + (pick(c, 12, p.l) | pick(c, 13, 1-p.l) | pick(c, 14, 1-p.t))
	if c>>21&1 != 0 {
		p.l = sum >> 4 & 1
	}
	sum &= 15
	if writable {
		p.r[i] = [8]uint8{r, p.r[(i+3)%Ticks], sum, p.s, r | p.s | sum, p.s | sum, r | p.s, r | sum}[c>>15&7]
		if c>>18&1 != 0 {
			p.r[(i+Ticks-1)%Ticks] = sum
		}
		if c>>19&1 != 0 {
			p.r[(i+Ticks-2)%Ticks] = sum
		}
	}
	if c>>20&1 != 0 {
		m[i] = p.s
	}
	if c>>22&3 != 0 {
		p.s = pick(c, 22, p.q) | pick(c, 23, sum)
	}
	if c>>24&1 != 0 {
		p.q = sum
	}
	if c>>26&3 != 0 {
		j, k := (i+1)%Ticks, (i+2)%Ticks
		x, y, z := p.st[i], p.st[j], p.st[k]
		p.st[i] = pick(c, 26, sum) | pick(c, 27, y)
		p.st[j] = pick(c, 26, x) | pick(c, 27, z)
		p.st[k] = pick(c, 26, y) | pick(c, 27, x)
	}
}
