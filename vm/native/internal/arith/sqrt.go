package arith

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// squareRoot makes eight digits of the root, and never rounds.
func (u *unit) squareRoot(n isa.Number) isa.Number {
	m, e := bcd.Split(n)
	if m.Sign() != 0 {
		u.refuse(5)
		return 0
	}
	u.words += 9
	// The exponent is halved as 5e/10, and any half from 50 up is taken for negative.
	twice := e.Add(e)
	fiveTimes := twice.Add(twice).Add(e)
	half := fiveTimes >> 4
	if half.Tens() >= 5 {
		half = half.WithHundreds(9)
	}
	if fiveTimes.Units() != 0 {
		u.words++
		m = m.Left(1)
	}
	return u.normalize(u.rootDigits(m), half, 0)
}

// rootDigits is the schoolbook method: raising the root r by a step d takes
// r, and then r+d, from the remainder.
func (u *unit) rootDigits(rest bcd.Mantissa) (root bcd.Mantissa) {
	var tenth isa.Digit // the remainder's digit above the nine
	take := func(a bcd.Mantissa) (fits bool) {
		var borrowed bool
		if rest, borrowed = rest.SubBorrow(a); borrowed {
			tenth--
		}
		return tenth <= 0xF
	}
	for step := bcd.One; step != 0; step = step.Right(1) {
		for u.words += 3; take(root); u.words += 3 {
			if root = root.Add(step); !take(root) {
				u.words += 4
				rest, root = rest.Add(root), root.Sub(step)
				break
			}
		}
		rest = rest.Add(root)
		tenth, rest = rest.Sign(), rest.Left(1)
	}
	return root
}
