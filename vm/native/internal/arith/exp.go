package arith

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

func (u *unit) pow10(x isa.Number) isa.Number {
	u.constant(ln10)
	return u.powerOfTen(x, false)
}

func (u *unit) exp(x isa.Number) isa.Number {
	u.words += 4
	return u.powerOfTen(u.divide(x, isa.Number(u.constant(ln10))), true)
}

// powerOfTen makes the whole part of x the exponent, and turns the rest into
// z = frac·ln 10. Then eᶻ = (coth z/2 + 1) / (coth z/2 − 1).
func (u *unit) powerOfTen(x isa.Number, padded bool) isa.Number {
	whole, frac := u.wholePart(x, padded)
	// One digit says both things: bits 2 and 3 ask for the reciprocal, and
	// bits 0 to 2 for the negative exponent. A minus, 9, asks for both.
	sign := x.Sign()
	z := u.multiply(isa.Number(ln10), frac)
	u.words += 6
	_, e := bcd.Split(z)
	result := bcd.Join(bcd.One, e)
	if !isZero(z) {
		u.words++
		if e.Hundreds() == 0 {
			// From 1 up the fraction converges too slowly: come down from the next power.
			u.words += 2
			z = u.subtract(bcd.Join(u.constant(ln10), e), z)
			whole, sign = whole&^0xF|(whole+1)&0xF, (sign+8)&0xF
		}
		u.words += 4
		var finite bool
		if result, finite = u.plusOverMinus(u.continuedFraction(hyperbolicCotangent, u.divide(two, z))); !finite {
			u.fail(Lost)
		}
		if sign >= 4 {
			result = u.reciprocal(result)
		}
	} else {
		u.words++
	}
	if sign&7 == 0 {
		u.words++
		whole = whole.Neg()
	}
	m, e := bcd.Split(result)
	return bcd.Join(m, e.Sub(whole))
}

// wholePart shifts up to two whole digits out of |x|. For eˣ, where x is a
// quotient that was cut short, they come back in at the end as padding.
func (u *unit) wholePart(x isa.Number, padded bool) (whole bcd.Exponent, frac isa.Number) {
	m, e := bcd.Split(x)
	m &= bcd.Eight
	if e.Hundreds() != 0 {
		u.words++
	}
	for ; e.Hundreds() == 0; e = e.Sub(1) {
		if whole.Tens() != 0 {
			u.refuse(1)
			break
		}
		u.words += 3
		digit := m.Digit(7)
		whole, m = whole<<4|bcd.Exponent(digit), m.Left(1)&bcd.Eight
		if padded {
			m |= bcd.Mantissa(digit)
		}
	}
	return whole, bcd.Join(m, e)
}

// plusOverMinus returns (k+1)/(k−1), as 1 − 2/(1−k); or a zero if k is 1.
func (u *unit) plusOverMinus(k isa.Number) (_ isa.Number, finite bool) {
	difference := u.oneMinus(k)
	if isZero(difference) {
		return difference, false
	}
	m, e := bcd.Split(u.divide(two, difference))
	u.words += 4
	if m.Sign() == 0 {
		u.words++
		return u.sum(one, bcd.Join(m.Neg(), e)), true
	}
	return u.sum(one, bcd.Join(m&bcd.Eight, e)), true
}
