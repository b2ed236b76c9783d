package kfunc

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// maximum has a famous slip: a zero is meant to get the least exponent, but the
// other operand gets it, so that zero is greater than any positive number.
func (u *unit) maximum(x, y isa.Number) isa.Number {
	u.Words += 2
	return u.greater(x, u.shrunkByZero(y, x))
}

func (u *unit) shrunkByZero(n, other isa.Number) isa.Number {
	const leastExponent = 0x901
	if other.Mantissa() != 0 {
		return n
	}
	u.Words++
	m, _ := bcd.Split(n)
	return bcd.Join(m, leastExponent)
}

// greater compares signs, exponents, then mantissas. Where y wins on the last
// two, the result is Y as the chip first stored it.
func (u *unit) greater(x, y isa.Number) isa.Number {
	x = u.shrunkByZero(x, y)
	u.Words += 4
	if x.Negative() != y.Negative() {
		if x.Negative() {
			return y
		}
		return x
	}
	xm, xe := bcd.Split(x)
	ym, ye := bcd.Split(y)
	gap, overflow := u.subtractExponent(ye, xe)
	u.Words += 6
	xWins := x.Negative() == (gap.Hundreds() == 0)
	if !overflow && gap.Short() == 0 {
		difference := u.subtract(ym, xm)
		u.Words++
		if difference&bcd.Eight == 0 {
			u.Words--
			return x
		}
		xWins = difference.Sign() == bcd.Minus
	}
	if xWins {
		return x
	}
	return u.Leftover
}

// copyY, code 3E, falls into the middle of maximum with Y on both sides; or,
// if Y had to be normalised, against the count of its shifts.
func (u *unit) copyY(y isa.Number) isa.Number {
	u.Words += 2
	other := y
	if m, _ := bcd.Split(y); leadingZeros(m) > 0 {
		other = bcd.Join(bcd.Mantissa(leadingZeros(m)), 1)
	}
	return u.greater(u.normalize(y), other)
}
