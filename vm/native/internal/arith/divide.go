package arith

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

func (u *unit) reciprocal(n isa.Number) isa.Number {
	u.words++
	return u.ratio(one, n)
}

// ratio is divide where the chip has to exchange the operands first.
func (u *unit) ratio(dividend, divisor isa.Number) isa.Number {
	u.words++
	return u.divide(dividend, divisor)
}

// divide makes eight digits of the quotient, and never rounds. It refuses any
// divisor whose first digit is 0, so also one that is merely not normalised.
func (u *unit) divide(dividend, divisor isa.Number) isa.Number {
	rest, restExp := bcd.Split(dividend)
	by, byExp := bcd.Split(divisor)
	sign, e := productSign(by, rest), restExp.Sub(byExp)
	rest, by = rest&bcd.Eight, by&bcd.Eight
	if by < bcd.One {
		u.refuse(0)
		return 0
	}
	u.words += 3
	digits := isa.MantissaDigits
	if trial, borrowed := rest.SubBorrow(by); borrowed {
		digits++ // the first is a zero
		e = e.Sub(1)
	} else {
		u.words += 2
		rest = trial.Add(by)
	}
	return u.normalize(u.quotient(rest, by, digits), e, sign)
}

// threshold is the first digit below which a remainder counts as small.
func threshold(divisor bcd.Mantissa) isa.Digit {
	if divisor < bcd.One {
		return 8
	}
	return (divisor.Digit(7) + 1) / 2
}

// quotient makes so many digits of rest/by, and returns the last eight.
func (u *unit) quotient(rest, by bcd.Mantissa, digits int) bcd.Mantissa {
	if !rest.Ordinary() || !by.Ordinary() {
		quotient, _, _ := u.longDivide(rest, by, digits)
		return quotient
	}
	divisor := by.Int()
	return bcd.FromInt(u.decimalQuotient(shareOf(rest.Int(), divisor), divisor, shareOf(1e7, divisor), digits))
}

// longDivide is division without restoring. It subtracts until the remainder is
// negative or under about half the divisor, then shifts; a negative remainder
// is worked off by adding. A remainder that begins 00 or 99 is only shifted.
// The remainder is returned as the last shift leaves it.
func (u *unit) longDivide(rest, by bcd.Mantissa, digits int) (quotient, remainder bcd.Mantissa, negative bool) {
	u.words += 1 + digits
	for skip := false; digits > 0; digits-- {
		var digit isa.Digit
		switch {
		case skip && negative:
			digit = 9
		case skip:
		case negative:
			rest, digit, negative = u.addBack(rest, by)
		default:
			rest, digit, negative = u.takeAway(rest, by)
		}
		skip = rest&0xFF000000 == 0
		if negative {
			skip = rest.Digit(7) > 9 || rest.Digit(7) == 9 && rest.Digit(6) >= 9
		}
		rest = rest.Left(1)
		quotient = (quotient.Left(1) | bcd.Mantissa(digit&0xF)) & bcd.Eight
	}
	return quotient, rest, negative
}

func (u *unit) takeAway(rest, by bcd.Mantissa) (_ bcd.Mantissa, digit isa.Digit, negative bool) {
	for ; u.words < endless; digit++ {
		u.words++
		switch rest = rest.Sub(by); {
		case rest.Sign() >= 8:
			return rest, digit, true
		case rest.Sign() == 0 && rest.Digit(7) < threshold(by):
			return rest, digit + 1, false
		}
	}
	u.fail(Endless)
	return 0, 0, false
}

func (u *unit) addBack(rest, by bcd.Mantissa) (_ bcd.Mantissa, digit isa.Digit, negative bool) {
	for digit = 9; u.words < endless; digit-- {
		u.words++
		rest = rest.Add(by)
		lead := rest.Digit(7) + threshold(by)
		switch near := lead&0xF+lead>>4 >= 10; {
		case rest.Sign() == 0:
			return rest, digit, false
		case rest.Sign() > 9 || rest.Sign() == 9 && near:
			return rest, digit - 1, true
		}
	}
	u.fail(Endless)
	return 0, 0, false
}
