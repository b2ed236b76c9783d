package isa

import (
	"fmt"
	"strconv"
)

// Number is a number as a register stores it: twelve digits, any of which may
// be hexadecimal. From the lowest nibble: the mantissa from its last digit to
// its first, the sign (9 for minus), and three digits of exponent in ten's
// complement. So -144 is 0x002_9_14400000.
type Number uint64

// MantissaDigits is the number of digits in a mantissa.
const MantissaDigits = 8

// NewNumber puts a number together from a packed mantissa (0x14400000 is 1.44)
// and an exponent, which is taken modulo 1000.
func NewNumber(negative bool, mantissa uint32, exponent int) Number {
	e := (exponent%1000 + 1000) % 1000
	n := Number(e/100<<8|e/10%10<<4|e%10)<<36 | Number(mantissa)
	if negative {
		n |= 9 << 32
	}
	return n
}

// Mantissa returns the eight digits, packed, the first in the highest nibble.
func (n Number) Mantissa() uint32 { return uint32(n) }

// Sign returns the sign digit: 0 or 9 in an ordinary number.
func (n Number) Sign() Digit { return Digit(n >> 32 & 0xF) }

// Negative reports whether the sign digit is the minus, 9.
func (n Number) Negative() bool { return n.Sign() == 9 }

// Exponent returns the power of ten. Stored exponents 900..999 are -100..-1.
func (n Number) Exponent() int {
	e := int(n>>44&0xF)*100 + int(n>>40&0xF)*10 + int(n>>36&0xF)
	if n>>44&0xF == 9 {
		return e - 1000
	}
	return e
}

// Raw returns the twelve digits as traces write them: sign, mantissa, exponent.
func (n Number) Raw() string {
	return fmt.Sprintf("%09X%03X", uint64(n)&(1<<36-1), uint64(n)>>36&0xFFF)
}

// ParseRaw reads what Raw writes.
func ParseRaw(text string) (Number, error) {
	digits, err := strconv.ParseUint(text, 16, 64)
	if err != nil || len(text) != 12 {
		return 0, fmt.Errorf("%q is not a stored number: want 12 hex digits (sign, 8 of mantissa, 3 of exponent)", text)
	}
	return Number(digits>>12 | digits&0xFFF<<36), nil
}
