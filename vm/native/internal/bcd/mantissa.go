package bcd

import (
	"math/bits"

	"pmk/isa"
)

// Mantissa is nine digits: the eight of a number, and above them the place that
// holds its sign or, during a calculation, an overflow or a complement's 9.
type Mantissa uint64

const (
	mantissaOnes = 0x111111111
	mantissaBits = 36

	// Full covers all nine digits.
	Full Mantissa = mantissaOnes * 0xF
	// Eight covers the digits below the sign.
	Eight Mantissa = Full >> 4
	// One is 1.0000000.
	One Mantissa = 0x10000000
	// Minus is the sign of a negative number.
	Minus isa.Digit = 9
)

// Split takes a number apart.
func Split(n isa.Number) (Mantissa, Exponent) {
	return Mantissa(n) & Full, Exponent(n >> mantissaBits)
}

// Join puts a number together.
func Join(m Mantissa, e Exponent) isa.Number {
	return isa.Number(m) | isa.Number(e)<<mantissaBits
}

// Digit returns one digit: 0 is the last, 7 the first, 8 the sign.
func (m Mantissa) Digit(place int) isa.Digit { return isa.Digit(m >> (4 * place & 63) & 0xF) }

// Sign returns the ninth digit.
func (m Mantissa) Sign() isa.Digit { return isa.Digit(m >> 32) }

// WithSign replaces the ninth digit.
func (m Mantissa) WithSign(sign isa.Digit) Mantissa { return m&Eight | Mantissa(sign&0xF)<<32 }

// AddCarry returns m+a and the carry out of the ninth digit. With hex digits
// the order of the operands matters.
func (m Mantissa) AddCarry(a Mantissa) (Mantissa, isa.Digit) {
	sum := chain(uint64(m), plusSix(uint64(a), mantissaOnes), 0, mantissaOnes)
	return Mantissa(sum) & Full, isa.Digit(sum >> mantissaBits)
}

// Add returns m+a.
func (m Mantissa) Add(a Mantissa) Mantissa {
	return Mantissa(chain(uint64(m), plusSix(uint64(a), mantissaOnes), 0, mantissaOnes)) & Full
}

// Plus returns m+d for a decimal digit d.
func (m Mantissa) Plus(d isa.Digit) Mantissa {
	return Mantissa(chain(uint64(m), 6*mantissaOnes+uint64(d), 0, mantissaOnes)) & Full
}

// SubBorrow returns m-a, and whether it had to borrow.
func (m Mantissa) SubBorrow(a Mantissa) (Mantissa, bool) {
	sum := chain(uint64(m), uint64(a^Full), 1, mantissaOnes)
	return Mantissa(sum) & Full, sum>>mantissaBits == 0
}

// Sub returns m-a.
func (m Mantissa) Sub(a Mantissa) Mantissa {
	return Mantissa(chain(uint64(m), uint64(a^Full), 1, mantissaOnes)) & Full
}

// Neg returns the ten's complement.
func (m Mantissa) Neg() Mantissa { return Mantissa(0).Sub(m) }

// Signed turns sign and magnitude into ten's complement. Any sign but 0 is a minus.
func (m Mantissa) Signed() Mantissa {
	if m > Eight {
		return (m & Eight).Neg()
	}
	return m
}

// Left shifts all nine digits up; zeros come in.
func (m Mantissa) Left(places int) Mantissa { return m << (4 * places & 63) & Full }

// Right shifts all nine digits down; zeros come in.
func (m Mantissa) Right(places int) Mantissa { return m >> (4 * places & 63) }

// RightFilled shifts the digits down by at most nine places, and fills in 9s if
// m is a negative complement.
func (m Mantissa) RightFilled(places int, negative bool) Mantissa {
	if negative {
		return m.Right(places) | Mantissa(mantissaOnes*9).Left(9-places)
	}
	return m.Right(places)
}

// LeadingZeros counts the zeros above the first other digit: 9 for zero.
func (m Mantissa) LeadingZeros() int { return (mantissaBits - bits.Len64(uint64(m))) >> 2 }

// TrailingZeros counts the zeros below the last other digit: 16 for zero.
func (m Mantissa) TrailingZeros() int { return bits.TrailingZeros64(uint64(m)) >> 2 }

// DigitSum adds up the eight digits.
func (m Mantissa) DigitSum() int {
	pairs := uint32(m)&0x0F0F0F0F + uint32(m)>>4&0x0F0F0F0F
	return int(pairs * 0x01010101 >> 24)
}

// HasHex reports whether any digit is above 9.
func (m Mantissa) HasHex() bool { return hasHex(uint64(m)) }

// Ordinary reports whether m is eight decimal digits, of which the first is not 0.
func (m Mantissa) Ordinary() bool { return m >= One && m <= Eight && !m.HasHex() }

// Int returns the value of the eight digits, which must be decimal.
func (m Mantissa) Int() uint64 {
	x := uint64(m & Eight)
	x -= x >> 4 & 0x0F0F0F0F * (0x10 - 10)
	x -= x >> 8 & 0x00FF00FF * (0x100 - 100)
	return x - x>>16*(0x10000-10000)
}

// FromInt returns the digits of a value below 10⁸. Each line splits every group
// of digits in two, dividing by means of a multiplication.
func FromInt(value uint64) Mantissa {
	x := value + value*109951163>>40*(1<<32-10000)
	x += x * 10486 >> 20 & 0x7F0000007F * (0x100 - 100)
	x += (x&0xFF000000FF*103>>10&0xF0000000F | x&0xFF000000FF00*103>>10&0xF0000000F00) * (0x10 - 10)
	return Mantissa(x&0xFFFF | x>>16&0xFFFF0000)
}
