package arith

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// foldPoint is the chip's stand-in for √10: a mantissa from here up is taken
// as a tenth of itself, to stay near 1.
const foldPoint bcd.Mantissa = 0x31975310

// ln finds ln m = 2·artanh((m−1)/(m+1)) for the mantissa, and then adds ln 10
// once for each unit of the exponent.
func (u *unit) ln(x isa.Number) isa.Number {
	m, tens := bcd.Split(x)
	if m == 0 || m.Sign() != 0 {
		u.refuse(2)
		return 0
	}
	u.words += 9
	var e bcd.Exponent
	_, below := m.SubBorrow(foldPoint)
	if !below {
		u.words++
		e = bcd.MinusOne
	}
	log, finite := u.plusOverMinus(bcd.Join(m, e))
	if finite {
		u.words += 2
		log = u.divide(two, u.continuedFraction(areaTangent, magnitude(log)))
	}
	m, e = bcd.Split(log)
	u.constant(ln10)
	if !below {
		u.words += 3
		m, e = u.fixedPoint(m.Neg(), e)
		m = m.Add(ln10)
	}
	return u.addMultiple(m, e, ln10, tens)
}

func magnitude(n isa.Number) isa.Number {
	m, e := bcd.Split(n)
	return bcd.Join(m&bcd.Eight, e)
}

// fixedPoint shifts a complement down, without rounding, until its exponent is 0.
func (u *unit) fixedPoint(m bcd.Mantissa, e bcd.Exponent) (bcd.Mantissa, bcd.Exponent) {
	u.words++
	for ; e.Hundreds() != 0; e = e.Add(1) {
		u.words += 2
		m = m.Right(1).WithSign(m.Sign())
	}
	return m, e
}

// addMultiple returns m·10ᵉ + count·c, for a complement m smaller than c. When
// the total nears 90 it loses its last digit, and so does c.
func (u *unit) addMultiple(m bcd.Mantissa, e bcd.Exponent, c bcd.Mantissa, count bcd.Exponent) isa.Number {
	u.words += 7
	if count != 0 {
		m, e = u.fixedPoint(m, e)
	}
	var sign isa.Digit
	if count.Hundreds() >= 9 {
		sign = bcd.Minus
	}
	if count.Hundreds() != 0 {
		u.words++
		m, count = m.Neg(), count.Neg()
	}
	u.words += 2 * count.Int()
	for range count.Int() {
		if m = m.Add(c); m.Sign() >= 9 {
			u.words++
			m, c, e = m.Right(1), c.Right(1), e+1
		}
	}
	return u.normalize(m, e, sign)
}
