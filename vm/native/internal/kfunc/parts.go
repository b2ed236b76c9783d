package kfunc

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// fraction masks the whole digits out of x, and leaves the exponent as it is.
func (u *unit) fraction(x isa.Number) isa.Number {
	m, e := bcd.Split(x)
	switch {
	case e.Hundreds() == 9:
		u.Words += 4
		return x
	case e.Short() >= 7:
		u.Words += 6
		return 0
	}
	places := 7 - int(e.Units())
	u.Words += 8 + 3*places
	return bcd.Join((m & bcd.Eight.Right(8-places)).WithSign(m.Sign()), e)
}

// integer is x less its fraction: a real subtraction, which hex digits upset.
func (u *unit) integer(x isa.Number) isa.Number {
	m, e := bcd.Split(x)
	frac, _ := bcd.Split(u.fraction(x))
	u.Words++
	u.Leftover = x
	switch {
	case e.Hundreds() == 9:
		return 0
	case e.Short() >= 7:
		return x
	}
	u.Words += 3
	return u.normalize(bcd.Join(u.subtract(m, frac), e))
}
