package arith

import (
	"math/bits"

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
	if m.HasHex() {
		return u.normalize(u.rootDigits(m), half, 0)
	}
	return u.normalize(u.decimalRoot(m), half, 0)
}

// decimalRoot is rootDigits for decimal digits, where the root is simply the true
// one. Each digit d takes d rounds, and one that fails at its first or second step.
func (u *unit) decimalRoot(m bcd.Mantissa) bcd.Mantissa {
	rest := int64(m.Int()) + int64(m.Sign())*1e8
	digits := bcd.FromInt(wholeRoot(uint64(rest) * 1e7))
	var root int64
	for place := isa.MantissaDigits - 1; place >= 0; place-- {
		digit := int64(digits.Digit(place))
		raised := root + digit*int64(powersOfTen[place])
		rest -= digit * (root + raised)
		u.words += int(3*digit + 7 + (rest-raised)>>63*4)
		root, rest = raised, rest*10
	}
	return digits
}

// wholeRoot returns ⌊√n⌋ by Newton's method, from a first guess that is too high.
func wholeRoot(n uint64) uint64 {
	if n == 0 {
		return 0
	}
	half := (bits.Len64(n) + 1) / 2
	root := (1<<half+n>>half)/2 + 1 // within 26%: three rounds make that 10⁻⁷, and one more exact
	for range 4 {
		root = (root + n/root) / 2
	}
	if root*root > n {
		root--
	}
	return root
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
