package native

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/native/internal/bcd"
)

const (
	// contextWords is the cost of exchanging ИК1302's registers for program
	// control with those for number entry; it has not room for both.
	contextWords = 12

	blankExponent bcd.Exponent = 0xFFF
	errorFace     isa.Number   = 0xFFF_F_EDD0DFFF
	noPoint       isa.Digit    = 8

	// Program control leaves digits of its own where an overflow can pick them
	// up: these after F0, and junk that is not modelled after some commands.
	afterRefresh bcd.Exponent = 0xFF0
	junk         bcd.Exponent = 0x555
)

func (e *entry) showExponent(cells bcd.Exponent) {
	e.face = withExponent(e.face, cells)
}

// showX copies X to X2 and to the display.
func (m *Machine) showX() { m.showXLeaving(afterRefresh) }

func (m *Machine) showXLeaving(leftover bcd.Exponent) {
	m.ring.work(1)
	m.copyX(leftover)
}

// showXOnStop is showX for С/П and F АВТ, which omit to put the exponents back
// in their places first.
func (m *Machine) showXOnStop() {
	_, m.entry.base = bcd.Split(m.entry.x2)
	m.copyX(junk)
}

func (m *Machine) copyX(leftover bcd.Exponent) {
	m.await(1, 3)
	m.ring.work(1 + contextWords)
	m.show(*m.stack(isa.X), leftover)
}

func (m *Machine) show(n isa.Number, leftover bcd.Exponent) {
	m.ring.work(1)
	m.entry.x2, m.entry.face = n, n
	m.showX2(leftover)
}

// showX2 picks a routine by the exponent's hundreds, unchecked. Only 0 and 9
// were meant to occur, and 1 and 8 for the overflow and the underflow.
func (m *Machine) showX2(leftover bcd.Exponent) {
	e := &m.entry
	_, exponent := bcd.Split(e.x2)
	m.ring.work(2)
	e.typed = 0
	switch hundreds := exponent.Hundreds(); {
	case exponent < 8:
		e.point = exponent.Units()
		m.showFixed(0)
	case hundreds == 0:
		m.showFloating(exponent.WithHundreds(isa.Blank))
	case hundreds == 9:
		m.showFloating(exponent.Neg().WithHundreds(isa.Minus))
	case hundreds == 8:
		m.showUnderflow()
	default:
		m.overflow(hundreds, leftover)
	}
}

func (m *Machine) showFloating(cells bcd.Exponent) {
	m.entry.point = 0
	m.showMantissa(cells, 0)
}

func (m *Machine) showFixed(digit isa.Digit) {
	m.ring.work(1)
	m.entry.base &^= 0xFF
	m.showMantissa(blankExponent, digit)
}

func (m *Machine) showUnderflow() {
	m.entry.x2, m.entry.typed, m.entry.point = 0, 0, 0
	m.showFixed(0)
}

// showMantissa blanks the zeros after the point, from the right. A typed digit
// is put in its place on the way, if the blanks reach that far.
func (m *Machine) showMantissa(exponent bcd.Exponent, digit isa.Digit) {
	e := &m.entry
	mantissa, _ := bcd.Split(e.x2)
	blanks := min(mantissa.TrailingZeros(), max(7-int(e.point), 0))
	if place := isa.MantissaDigits - int(e.typed); place <= blanks {
		blanks = place
		mantissa = mantissa&^bcd.Mantissa(0xF).Left(place) | bcd.Mantissa(digit).Left(place)
		e.x2 = e.x2&^isa.Number(bcd.Full) | isa.Number(mantissa)
	}
	m.ring.work(20 + blanks)
	e.face = bcd.Join(mantissa|bcd.Full.Right(9-blanks), exponent)
	m.commit()
}

// showEdited follows a change of X2 that leaves the mantissa's cells as they are.
func (m *Machine) showEdited() {
	m.ring.work(1)
	_, exponent := bcd.Split(m.entry.x2)
	switch hundreds := exponent.Hundreds(); hundreds {
	case 1, 2, 8:
		m.entry.point ^= noPoint
		m.showX2(junk)
	case 3, 4, 5, 6, 7:
		m.unsupported("after an overflow, this key picks up an exponent from ИК1302's scratch")
	default:
		m.commit()
	}
}

// commit shows the sign, and copies X2 to X without its leading zeros.
func (m *Machine) commit() {
	e := &m.entry
	mantissa, exponent := bcd.Split(e.x2)
	if exponent == 0x900 || exponent.Hundreds() > 9 {
		m.ring.work(2)
		m.showUnderflow()
		return
	}
	sign := isa.Blank
	if mantissa.Sign() != 0 {
		sign = (mantissa.Sign() + 1) & 0xF
	}
	e.face = e.face&^(0xF<<32) | isa.Number(sign)<<32

	x, shifts := isa.Number(0), 0
	e.pointCopy = e.point
	if digits := mantissa & bcd.Eight; digits != 0 {
		x = e.x2
		if digits < bcd.One {
			shifts = digits.LeadingZeros() - 1
			x = bcd.Join(digits.Left(shifts).WithSign(mantissa.Sign()), exponent.Sub(bcd.Exponent(shifts)))
			e.shiftPointCopy(shifts)
		}
	}
	m.await(6+2*shifts, 5)
	*m.stack(isa.X) = x
	m.notice(x)
	m.leaveEntry()
}

// shiftPointCopy follows a side effect of each shift: the entry's own digits move
// down too. There are six copies of the point, then a zero, then the count of digits.
func (e *entry) shiftPointCopy(shifts int) {
	switch shifts {
	case 6:
		e.pointCopy = noPoint
	case 7:
		e.pointCopy = e.typed ^ noPoint
	}
}

func (m *Machine) leaveEntry() {
	e := &m.entry
	m.ring.work(contextWords + 2)
	_, e.shownExponent = bcd.Split(e.face)
	if m.mode != vm.Running {
		e.lit = e.point
		m.ring.work(1)
	}
}

// Display implements vm.Machine.
func (m *Machine) Display() (d vm.Display) {
	face, pointCell := m.entry.face, int(m.entry.lit^noPoint)-7
	if pointCell == -1 {
		pointCell = vm.DisplayCells - 1
	}
	if m.mode == vm.Running { // the byte just fetched is in the exponent's cells
		face = withExponent(face, bcd.Exponent(m.program[m.addresses.pc().Step()])<<4|0xF)
		pointCell = -1
	}
	for cell, digit := range vm.CellDigits() {
		d[cell] = vm.Cell{Digit: isa.Digit(face >> (4 * digit) & 0xF), Point: cell == pointCell}
	}
	return d
}
