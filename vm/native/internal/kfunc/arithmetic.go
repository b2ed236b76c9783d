package kfunc

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// add returns b+a for two signed mantissas, and whether it overflowed.
func (u *unit) add(b, a bcd.Mantissa) (_ bcd.Mantissa, overflow bool) {
	if a.Sign() != 0 {
		u.Words++
	}
	return u.addComplement(b, a.Signed())
}

// subtract returns b−a for two signed mantissas.
func (u *unit) subtract(b, a bcd.Mantissa) bcd.Mantissa {
	if a.Sign() == 0 {
		a = a.Neg()
	} else {
		a &= bcd.Eight
	}
	difference, _ := u.addComplement(b, a)
	return difference
}

func (u *unit) addComplement(b, a bcd.Mantissa) (_ bcd.Mantissa, overflow bool) {
	u.Words += 10
	if b.Sign() != 0 {
		u.Words++
	}
	sum := b.Signed().Add(a)
	overflow = sum.Sign() != 0 && sum.Sign() != 9
	if overflow {
		u.Words++
	}
	if sum.Sign() >= 8 {
		u.Words += 2
		return (sum & bcd.Eight).Neg(), overflow
	}
	return sum & bcd.Eight, overflow
}

// addExponent returns e+a, and whether it left the range −100..99. A sum from
// 100 to 799 loses its hundreds.
func (u *unit) addExponent(e, a bcd.Exponent) (_ bcd.Exponent, overflow bool) {
	u.Words += 8
	sum := e.Add(a)
	switch hundreds := sum.Hundreds(); {
	case hundreds < 8:
		return sum.Short(), hundreds != 0
	case hundreds != 9:
		u.Words++
		return sum, true
	}
	return sum, false
}

func (u *unit) subtractExponent(e, a bcd.Exponent) (_ bcd.Exponent, overflow bool) {
	u.Words++
	return u.addExponent(e, a.Neg())
}

// normalize shifts leading zeros out, at most seven. Its result is left over.
func (u *unit) normalize(n isa.Number) isa.Number {
	m, e := bcd.Split(n)
	shifts := leadingZeros(m)
	u.Words += 4 + 5*shifts
	if shifts == 7 {
		u.Words--
	}
	for range shifts {
		e, _ = u.subtractExponent(e, 1)
	}
	u.Leftover = bcd.Join(m.Left(shifts).WithSign(m.Sign()), e)
	return u.Leftover
}

func leadingZeros(m bcd.Mantissa) int { return min((m&bcd.Eight).LeadingZeros()-1, 7) }

// third divides eight digits by 3, one subtraction at a time.
func (u *unit) third(rest bcd.Mantissa) (quotient bcd.Mantissa) {
	u.Words += 8
	if rest &= bcd.Eight; !rest.HasHex() {
		quotient = bcd.FromInt(rest.Int() / 3)
		u.Words += 10*isa.MantissaDigits + 2*quotient.DigitSum()
		return quotient
	}
	for divisor := 3 * bcd.One; divisor != 0; divisor = divisor.Right(1) {
		u.Words += 10
		quotient = quotient.Left(1)
		minus := divisor.Neg()
		for rest = minus.Add(rest); rest.Sign() != 9; rest = minus.Add(rest) {
			u.Words += 2
			quotient = quotient.Add(1)
		}
		rest = rest.Add(divisor)
	}
	return quotient & bcd.Eight
}
