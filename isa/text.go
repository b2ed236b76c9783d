package isa

import (
	"strconv"
	"strings"
)

// Text returns the number for use in a sentence: 144, -0.05, 1.5e12. Leading
// zeros, which indirect addressing leaves, are dropped. Hex digits appear as on
// the display, but for the blank F, which is an underscore: 8.C___L__.
func (n Number) Text() string {
	digits, exponent := n.significant()
	sign := ""
	if n.Negative() {
		sign = "-"
	}
	switch whole := exponent + 1; {
	case len(digits) == 0:
		return "0"
	case whole > MantissaDigits || whole <= -MantissaDigits || whole <= 0 && n.HasHex():
		return sign + withPoint(digits, 1) + "e" + strconv.Itoa(exponent)
	case whole <= 0:
		return sign + "0." + strings.Repeat("0", -whole) + string(digits)
	default:
		return sign + withPoint(digits, whole)
	}
}

// HasHex reports whether a digit of the mantissa is past 9.
func (n Number) HasHex() bool {
	for m := n.Mantissa(); m != 0; m >>= 4 {
		if m&0xF > 9 {
			return true
		}
	}
	return false
}

// significant returns the mantissa without leading and trailing zeros, and the
// power of ten of its first digit.
func (n Number) significant() (digits []rune, exponent int) {
	exponent = n.Exponent()
	for m := n.Mantissa(); m != 0; m <<= 4 {
		switch digit := Digit(m >> 28); {
		case digit == 0 && digits == nil:
			exponent--
		case digit == Blank:
			digits = append(digits, '_')
		default:
			digits = append(digits, digit.Glyph())
		}
	}
	return digits, exponent
}

func withPoint(digits []rune, whole int) string {
	if whole >= len(digits) {
		return string(digits) + strings.Repeat("0", whole-len(digits))
	}
	return string(digits[:whole]) + "." + string(digits[whole:])
}

// Name returns the register as a manual writes it: R0..Re, X1, X, Y, Z or T.
func (r Register) Name() string {
	if r < MemoryRegisters {
		return "R" + r.String()[1:]
	}
	return strings.ToUpper(r.String())
}
