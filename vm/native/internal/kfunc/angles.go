package kfunc

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// toSexagesimal turns the fraction f of x into minutes as x − 0.4f, and then
// the fraction of those minutes into seconds in the same way.
func (u *unit) toSexagesimal(x isa.Number, seconds bool) isa.Number {
	m, e := bcd.Split(x)
	u.Words += 3
	m = u.toSixtieths(m, e)
	if seconds {
		u.Words += 4
		m = u.toSixtieths(m, e.Add(2))
	}
	return bcd.Join(m, e)
}

func (u *unit) toSixtieths(m bcd.Mantissa, e bcd.Exponent) bcd.Mantissa {
	u.Words += 13
	frac, _ := bcd.Split(u.fraction(bcd.Join(m, e)))
	twice := (frac & bcd.Eight).Add(frac & bcd.Eight)
	fourTimes := twice.Add(twice)
	excess := fourTimes.Right(1).WithSign(frac.Sign())
	if fourTimes.Digit(0) >= 5 {
		excess = excess.Add(1)
	}
	return u.subtract(m, excess)
}

// fromSexagesimal turns seconds into a fraction of a minute, and minutes into
// a fraction of a degree: each time x + ⅔f.
func (u *unit) fromSexagesimal(x isa.Number, seconds bool) isa.Number {
	m, e := bcd.Split(x)
	u.Words += 3
	if e.Hundreds() == 0 && e.Short() >= 7 {
		return x
	}
	u.Words++
	if seconds {
		inMinutes, _ := u.addExponent(2, e)
		if m, e = u.fromSixtieths(m, e, inMinutes); u.Refused {
			return x
		}
	}
	return bcd.Join(u.fromSixtieths(m, e, e))
}

// fromSixtieths converts the digits of m that would be its fraction if its
// exponent were point.
func (u *unit) fromSixtieths(m bcd.Mantissa, e, point bcd.Exponent) (bcd.Mantissa, bcd.Exponent) {
	u.Leftover = bcd.Join(m, e)
	if u.Refused = u.sixtyOrMore(m, point); u.Refused {
		return m, e
	}
	u.Words += 11
	frac, _ := bcd.Split(u.fraction(bcd.Join(m, point)))
	third := u.third(frac).WithSign(frac.Sign())
	twoThirds, _ := u.add(third, third)
	sum, overflow := u.add(twoThirds, m)
	if !overflow {
		return sum, e
	}
	u.Words += 6
	shifted := ((sum & bcd.Eight).Right(1) | bcd.One).WithSign(m.Sign())
	if sum.Digit(0) >= 5 {
		shifted = shifted.Add(1)
	}
	e, _ = u.addExponent(e, 1)
	return shifted, e
}

// sixtyOrMore looks at the first digit after the point.
func (u *unit) sixtyOrMore(m bcd.Mantissa, e bcd.Exponent) bool {
	u.Words += 4
	switch {
	case e == bcd.MinusOne:
	case e.Hundreds() == 9 || e.Units() >= 6:
		return false
	default:
		u.Words += 2
		for ; e.Short() != bcd.MinusOne.Short(); e, _ = u.subtractExponent(e, 1) {
			u.Words += 3
			m = m.Left(1) | m&0xF
		}
	}
	u.Words++
	return m.Digit(7) >= 6
}
