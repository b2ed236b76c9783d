package native

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// entry is the state of number entry and of the display.
type entry struct {
	// x2 is the number being typed, or last shown. Digits, the point and ВП
	// work on it, and then copy it to X.
	x2 isa.Number
	// face is the display register. Between two showings it is ИК1302's scratch
	// register, and ВП takes the first digit of X2 from whatever is there.
	face isa.Number
	// shownExponent is the display's last three cells, kept safe meanwhile.
	shownExponent bcd.Exponent
	// base is the exponent that X2 had before ВП. While a mantissa is typed, its
	// hundreds say that the point has been pressed.
	base  bcd.Exponent
	typed isa.Digit // digits of the mantissa so far, or inExponent
	point isa.Digit // digits between the first one and the point
	lit   isa.Digit // the same, for the point that is alight
	// pointCopy stays in the next digit of that register, where only an overflow finds it.
	pointCopy isa.Digit
	lift      bool // the next digit begins a new number, and lifts the stack
}

const inExponent isa.Digit = 0xF

// enter carries out the commands 00..0F.
func (m *Machine) enter(op isa.Opcode) {
	e := &m.entry
	m.ring.work(contextWords + 3)
	e.showExponent(e.shownExponent)
	switch op {
	case isa.OpPoint:
		m.point()
	case isa.OpSign:
		m.changeSign()
	case isa.OpExponent:
		m.beginExponent()
	case isa.OpClear:
		m.ring.work(2)
		e.clear()
		e.typed = 0
		m.showFixed(0)
	case isa.OpEnter:
		e.lift = false
		m.await(1, 3)
		m.push(1, *m.stack(isa.X))
		m.ring.work(contextWords + 1)
		m.copyX(junk)
	case isa.OpLastX:
		e.lift = true
		m.await(1, 2)
		m.push(2, *m.stack(isa.X1))
		m.ring.work(contextWords + 1)
		m.copyX(junk)
	default:
		m.digit(isa.Digit(op))
	}
}

func (e *entry) clear() { e.x2, e.base, e.point = 0, 0, 0 }

func (m *Machine) digit(d isa.Digit) {
	e := &m.entry
	if e.lift {
		e.typed = 0
	}
	m.ring.work(1)
	switch e.typed {
	case isa.MantissaDigits:
		m.leaveEntry()
		return
	case inExponent:
		m.ring.work(1)
		_, shown := bcd.Split(e.face)
		m.applyExponent(shown&0xF00 | shown<<4&0xF0 | bcd.Exponent(d))
		return
	case 0:
		m.ring.work(3)
		if e.lift {
			// The scratch that goes into X here is overwritten, unless the chips drift.
			scratch := e.shownExponent&0xF00 | bcd.Exponent(d)<<4 | (e.shownExponent+4)&0xF
			m.push(1, withExponent(e.face, scratch))
		}
		m.ring.work(1)
		e.clear()
		e.lift = false
	default:
		m.ring.work(3)
		mantissa, exponent := bcd.Split(e.x2)
		if e.base.Hundreds() == 0 {
			exponent = exponent&^0xF | (exponent+1)&0xF
		}
		e.x2, e.point = bcd.Join(mantissa, exponent), exponent.Units()
	}
	e.typed++
	m.showFixed(d)
}

// point ends the whole part of a number. At any other time it still copies X2
// to X, which programs use to get back an earlier X.
func (m *Machine) point() {
	e := &m.entry
	m.ring.work(2)
	mantissa, exponent := bcd.Split(e.x2)
	// The test for "a point in an exponent" also catches a first digit of D to F.
	high := e.face.Mantissa() >= 0xD0000000
	if e.typed == inExponent && !high || e.typed == 0 && high {
		e.x2 = bcd.Join(mantissa, exponent.WithHundreds(1))
	}
	e.base = e.base.WithHundreds(0xF)
	m.showEdited()
}

func (m *Machine) changeSign() {
	if m.entry.typed == inExponent {
		_, shown := bcd.Split(m.entry.face)
		m.ring.work(1)
		m.applyExponent(shown.WithHundreds(bcd.Minus - shown.Hundreds()))
		return
	}
	m.await(2, 3)
	mantissa, exponent := bcd.Split(*m.stack(isa.X))
	m.ring.work(1)
	m.show(bcd.Join(mantissa.WithSign(bcd.Minus-mantissa.Sign()), exponent), junk)
}

// beginExponent is ВП. It turns a zero into 1 by way of the display's first
// digit, and takes that digit for X2's even when X2 is no zero.
func (m *Machine) beginExponent() {
	e := &m.entry
	m.ring.work(2)
	first := e.face.Mantissa() & 0xF0000000
	if e.x2.Mantissa() == 0 {
		m.ring.work(1)
		e.face = e.face&^0xF0000000 | isa.Number(2*first+0x10000000)
		first += 0x10000000
		e.point = 0
	}
	e.x2 = e.x2&^0xF0000000 | isa.Number(first)
	_, e.base = bcd.Split(e.x2)
	e.typed, e.lift = inExponent, false
	e.showExponent(blankExponent &^ 0xFF)
	m.showEdited()
}

// applyExponent shows a typed exponent, its sign a blank or a minus, and adds
// it to the mantissa's own.
func (m *Machine) applyExponent(shown bcd.Exponent) {
	e := &m.entry
	m.ring.work(3)
	e.showExponent(shown)
	exponent := e.base.Sub(shown.Short())
	if shown.Hundreds() == isa.Blank {
		exponent = e.base.Add(shown.Short())
	}
	e.x2 = withExponent(e.x2, exponent)
	m.showEdited()
}
