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
		u.fail(Refused)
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
	return u.normalize(u.longDivide(rest, by, digits).digits, e, sign)
}

// quotient is the outcome of a long division.
type quotient struct {
	digits bcd.Mantissa // the last eight
	// distance is from the dividend to the multiple of the divisor at which the
	// division stopped; over says that this multiple is the one above.
	distance bcd.Mantissa
	over     bool
}

// longDivide is division without restoring. It subtracts until the remainder is
// negative or under about half the divisor, then shifts; a negative remainder
// is worked off by adding. A remainder that begins 00 or 99 is only shifted.
func (u *unit) longDivide(rest, by bcd.Mantissa, digits int) quotient {
	u.words += 1 + digits
	half := (by.Digit(7) + 1) / 2
	if half == 0 {
		u.fail(Lost)
		return quotient{}
	}
	if !rest.HasHex() && !by.HasHex() {
		return u.decimalDivide(rest.Int(), by.Int(), uint64(half)*1e7, digits)
	}
	var q quotient
	for skip := false; digits > 0; digits-- {
		var digit isa.Digit
		switch {
		case skip && q.over:
			digit = 9
		case skip:
		case q.over:
			rest, digit, q.over = u.addBack(rest, by, half)
		default:
			rest, digit, q.over = u.takeAway(rest, by, half)
		}
		skip = rest&0xFF000000 == 0
		if q.over {
			skip = rest.Digit(7) > 9 || rest.Digit(7) == 9 && rest.Digit(6) >= 9
		}
		rest = rest.Left(1)
		q.digits = (q.digits.Left(1) | bcd.Mantissa(digit&0xF)) & bcd.Eight
	}
	if q.over {
		rest = rest.Neg()
	}
	q.distance = rest.Right(1)
	return q
}

func (u *unit) takeAway(rest, by bcd.Mantissa, half isa.Digit) (_ bcd.Mantissa, digit isa.Digit, over bool) {
	for ; u.words < endless; digit++ {
		u.words++
		switch rest = rest.Sub(by); {
		case rest.Sign() >= 8:
			return rest, digit, true
		case rest.Sign() == 0 && rest.Digit(7) < half:
			return rest, digit + 1, false
		}
	}
	u.fail(Lost)
	return 0, 0, false
}

func (u *unit) addBack(rest, by bcd.Mantissa, half isa.Digit) (_ bcd.Mantissa, digit isa.Digit, over bool) {
	for digit = 9; u.words < endless; digit-- {
		u.words++
		rest = rest.Add(by)
		lead := rest.Digit(7) + half
		switch near := lead&0xF+lead>>4 >= 10; {
		case rest.Sign() == 0:
			return rest, digit, false
		case rest.Sign() > 9 || rest.Sign() == 9 && near:
			return rest, digit - 1, true
		}
	}
	u.fail(Lost)
	return 0, 0, false
}

var powersOfTen = [...]uint64{1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9}

// decimalDivide is longDivide for decimal digits, with each run of subtractions
// done as one. A negative remainder r is held as -r-1, which makes the two
// directions alike.
func (u *unit) decimalDivide(dividend, by, half uint64, digits int) quotient {
	rest, divisor := int64(dividend), int64(by)
	var flip, passes int64 // flip is -1 while the remainder is negative
	skip := false
	for range digits {
		count := int64(uint32(max(rest-int64(half), 0))/uint32(by)) + 1
		if skip {
			count = 0
		}
		passes += count
		rest -= count * divisor
		crossed := rest >> 63
		rest, flip = rest^crossed, flip^crossed
		skip = rest < 1e6
		rest = rest*10 + flip&9
	}
	u.words += int(passes)
	return quotient{
		digits:   bcd.FromInt(dividend * powersOfTen[digits-1] / by % 1e8),
		distance: bcd.FromInt(uint64(rest-flip) / 10),
		over:     flip != 0,
	}
}
