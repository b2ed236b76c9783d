package chip

const ticks = 42

// page is 14 digits in each of three interleaved lanes.
type page [ticks]uint8

type processor struct {
	r, st       page
	s, q, l, t  uint8
	row, column uint8 // of the key that is down; row 0 is none
	points      uint16
}

func (p *processor) address() uint8 { return p.r[39]<<4 | p.r[36] }

func pick(control uint32, bit uint, value uint8) uint8 {
	return value & -uint8(control>>bit&1)
}

// word runs one command on the page in hand, and reports whether it was a scan.
func (p *processor) word(rom *tables, m *page) (scan bool) {
	command := rom.commands[p.address()]
	third := uint8(command >> 16)
	scan = third < 4
	if scan || p.row == 0 {
		p.t = 0
	}
	if scan {
		p.points = 0
	}
	for i := range ticks {
		sequence, entry := uint8(command), i%9
		switch {
		case i >= 36:
			sequence = third
			if third >= 32 {
				sequence = 95
				if i == 36 {
					p.r[37], p.r[40] = third&15, third>>4
				}
			}
		case i >= 27:
			sequence = uint8(command >> 8)
		case i >= 6 && i < 24:
			entry = 3 + i%3
		}
		n := rom.sequences[int(sequence)*9+entry] & 63
		if n >= 60 {
			n = 60 + 2*(n-60) + uint32(1-p.l)
		}
		p.tick(rom.controls[n], i, m, scan, command>>24 == 0 || i >= 36)
	}
	return scan
}

func (p *processor) tick(c uint32, i int, m *page, scan, writable bool) {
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
		p.r[i] = [8]uint8{r, p.r[(i+3)%ticks], sum, p.s, r | p.s | sum, p.s | sum, r | p.s, r | sum}[c>>15&7]
		if c>>18&1 != 0 {
			p.r[(i+ticks-1)%ticks] = sum
		}
		if c>>19&1 != 0 {
			p.r[(i+ticks-2)%ticks] = sum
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
		j, k := (i+1)%ticks, (i+2)%ticks
		x, y, z := p.st[i], p.st[j], p.st[k]
		p.st[i] = pick(c, 26, sum) | pick(c, 27, y)
		p.st[j] = pick(c, 26, x) | pick(c, 27, z)
		p.st[k] = pick(c, 26, y) | pick(c, 27, x)
	}
}
