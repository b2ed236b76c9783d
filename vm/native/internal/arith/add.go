package arith

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// dropDigit shifts the last digit out, rounding half up. Hex digits that stay
// carry into their neighbours, so every result of this chip is decimal.
func dropDigit(m bcd.Mantissa) bcd.Mantissa {
	up := (m + 3) & 8 >> 3 // 5 to C round up; D to F wrap round, and do not
	return m.Right(1).Plus(isa.Digit(up)) & bcd.Eight
}

// normalize ends every operation: it shifts the first digit up into the ninth
// place, and rounds to eight. So a result is rounded only if it had nine digits.
func (u *unit) normalize(m bcd.Mantissa, e bcd.Exponent, sign isa.Digit) isa.Number {
	if m == 0 {
		u.words += 4
		return 0
	}
	shifts := m.LeadingZeros()
	u.words += 5 + 2*shifts
	return bcd.Join(dropDigit(m.Left(shifts)).WithSign(sign), e.Sub(lostPlaces[shifts]))
}

// lostPlaces is what the exponent loses by so many shifts up and the one back.
var lostPlaces = [...]bcd.Exponent{bcd.MinusOne, 0, 1, 2, 3, 4, 5, 6, 7}

func (u *unit) subtract(y, x isa.Number) isa.Number {
	u.words++
	m, e := bcd.Split(x)
	return u.add(y, bcd.Join(m.WithSign(bcd.Minus-m.Sign()), e))
}

func (u *unit) add(y, x isa.Number) isa.Number {
	u.words += 5
	return u.sum(u.complemented(y), u.complemented(x))
}

func (u *unit) complemented(n isa.Number) isa.Number {
	m, e := bcd.Split(n)
	if m.Sign() != 0 {
		u.words++
	}
	return bcd.Join(m.Signed(), e)
}

// oneMinus returns 1-n for a positive n.
func (u *unit) oneMinus(n isa.Number) isa.Number {
	m, e := bcd.Split(n)
	u.words += 2
	return u.sum(one, bcd.Join(m.Neg(), e))
}

// sum adds two numbers whose mantissas are in ten's complement.
func (u *unit) sum(a, b isa.Number) isa.Number {
	large, largeExp := bcd.Split(a)
	small, exp := bcd.Split(b)
	u.words += 2
	// The comparison sees four bits of the difference's hundreds, and so takes
	// exponents that are more than 200 apart in the wrong order.
	gap := largeExp.Int() - exp.Int()
	if gap > 800 || gap <= 0 && gap > -800 {
		large, small, largeExp, exp, gap = small, large, exp, largeExp, -gap
		u.words += 2
	}
	if gap < 0 {
		gap += 1000
	}
	switch {
	case gap == 0:
	case large == 0: // a zero does not push the other operand's digits out
		u.words++
	default:
		u.words += 4 * gap
		small, exp = align(small, gap), largeExp
	}
	total := small.Add(large)
	if total.Sign() < 8 {
		return u.normalize(total, exp, 0)
	}
	u.words++
	return u.normalize(total.Neg(), exp, bcd.Minus)
}

// align shifts a complement down. The machine rounds after every single shift,
// so 0.445 becomes 0.45, 0.5 and then 1: the same as adding 0.555 once.
func align(m bcd.Mantissa, places int) bcd.Mantissa {
	m = dropDigit(m)
	if m.Digit(7) >= 8 {
		m = m.WithSign(9)
	}
	if places == 1 {
		return m
	}
	rest := min(places-1, 9)
	m = m.Add(bcd.Mantissa(0x555555555).Right(9 - rest))
	if rest == 9 {
		return 0
	}
	return m.RightFilled(rest, m.Sign() >= 8)
}
