package arith

import (
	"math/rand/v2"
	"testing"

	"pmk/vm/native/internal/bcd"
)

// ordinary returns a normalised mantissa. Short and round ones are frequent,
// since they make the ties that a closed form is likely to get wrong.
func ordinary(random *rand.Rand) bcd.Mantissa {
	m := bcd.FromInt(1e7 + random.Uint64N(9e7))
	tail := bcd.Eight.Right(1 + random.IntN(12))
	return m&^tail | [...]bcd.Mantissa{0, 0, 0x99999999, 1, 0x55555555}[random.IntN(5)]&tail
}

// TestClosedFormsEqualTheMethods checks each shortcut for decimal digits against
// the method that it stands for: the same digits, in the same number of words.
func TestClosedFormsEqualTheMethods(t *testing.T) {
	type form func(u *unit, a, b bcd.Mantissa, n int) bcd.Mantissa
	fractions := []fraction{hyperbolicCotangent, cotangent, arctangent, areaTangent}
	for name, forms := range map[string]struct{ method, closed form }{
		"product": {
			func(u *unit, a, b bcd.Mantissa, n int) bcd.Mantissa { return u.shiftAndAdd(a.Right(n%8), b.Right(n/8)) },
			func(u *unit, a, b bcd.Mantissa, n int) bcd.Mantissa {
				return u.decimalProduct(a.Right(n%8), b.Right(n/8))
			},
		},
		"quotient": {
			func(u *unit, a, b bcd.Mantissa, n int) bcd.Mantissa {
				quotient, _, _ := u.longDivide(a, b, quotientDigits(a, b, n))
				return quotient
			},
			func(u *unit, a, b bcd.Mantissa, n int) bcd.Mantissa { return u.quotient(a, b, quotientDigits(a, b, n)) },
		},
		"root": {
			func(u *unit, a, _ bcd.Mantissa, n int) bcd.Mantissa { return u.rootDigits(a.Left(1).Right(n % 10)) },
			func(u *unit, a, _ bcd.Mantissa, n int) bcd.Mantissa { return u.decimalRoot(a.Left(1).Right(n % 10)) },
		},
		"fraction": {
			func(u *unit, a, _ bcd.Mantissa, n int) bcd.Mantissa {
				return u.levels(fractions[n%4], a, bcd.Exponent(n%7))
			},
			func(u *unit, a, _ bcd.Mantissa, n int) bcd.Mantissa {
				return u.decimalLevels(fractions[n%4], int64(a.Int()), n%7)
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			for range 100_000 {
				a, b, n := ordinary(random), ordinary(random), random.IntN(72)
				var slow, fast unit
				want, got := forms.method(&slow, a, b, n), forms.closed(&fast, a, b, n)
				if got != want || fast != slow {
					t.Fatalf("%X, %X, %d: %X in %d words, want %X in %d", a, b, n, got, fast.words, want, slow.words)
				}
			}
		})
	}
}

// quotientDigits asks for a ninth digit only where the first is a zero.
func quotientDigits(a, b bcd.Mantissa, n int) int {
	if a < b {
		return 1 + n%9
	}
	return 1 + n%8
}
