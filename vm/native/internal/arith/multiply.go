package arith

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// productSign adds the sign digits and looks at one bit, so 9+9 is a plus.
func productSign(a, b bcd.Mantissa) isa.Digit {
	return (a.Sign() + b.Sign()) >> 3 & 1 * bcd.Minus
}

// multiply returns a×b. Only nine digits of the product are kept, and the rest
// are cut off, so a product of mantissas below 10 is never rounded up.
func (u *unit) multiply(a, b isa.Number) isa.Number {
	am, ae := bcd.Split(a)
	bm, be := bcd.Split(b)
	sign := productSign(am, bm)
	am, bm = am&bcd.Eight, bm&bcd.Eight
	u.words += 2 + isa.MantissaDigits
	var product bcd.Mantissa
	if am == 0 || am.HasHex() || bm.HasHex() {
		product = u.shiftAndAdd(am, bm)
	} else {
		product = u.decimalProduct(am, bm)
	}
	return u.normalize(product, be.Add(ae), sign)
}

// shiftAndAdd takes the multiplier from its last digit. For 1..4 it adds; for
// 5..9 it subtracts 5..1 times, and carries one into the next digit.
func (u *unit) shiftAndAdd(a, multiplier bcd.Mantissa) (product bcd.Mantissa) {
	var carry isa.Digit
	for place := range isa.MantissaDigits {
		product = product.RightFilled(1, carry != 0)
		digit := (multiplier.Digit(place) + carry) & 0xF
		carry = 0
		switch {
		case digit <= 4:
			for range digit {
				u.words++
				product = product.Add(a)
			}
		case digit <= 9:
			for carry = 1; digit <= 9 && carry != 0; digit++ {
				u.words++
				if product = product.Sub(a); product.Sign() == 0 {
					carry = 0
				}
			}
		case digit <= 0xD: // taken for ten; E and F are taken for zero
			carry = 1
		}
	}
	if carry != 0 {
		u.words += 2
		product = product.Add(a.Left(1))
	}
	return product
}

// decimalProduct is shiftAndAdd in closed form, for decimal digits and a≠0.
func (u *unit) decimalProduct(a, multiplier bcd.Mantissa) bcd.Mantissa {
	// Adding 5 to each digit makes the same carries; each digit of the sum is
	// then as far from 5 as there are additions or subtractions.
	biased := multiplier.Add(0x55555555)
	high := (biased&bcd.Eight + 0x33333333) & 0x88888888 >> 3 * 0xF // F where the digit is 5 or more
	above, below := biased&high-0x55555555&high, 0x55555555&^high-biased&bcd.Eight&^high
	u.words += (above | below).DigitSum() + 2*int(biased.Sign())
	product := a.Int() * multiplier.Int()
	return bcd.FromInt(product / 1e7 % 1e8).WithSign(isa.Digit(product / 1e15))
}
