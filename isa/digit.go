package isa

// Digit is one nibble: a decimal digit, or one of the six beyond.
type Digit uint8

// The digits that the display gives a meaning of their own.
const (
	Minus Digit = 0xA
	Blank Digit = 0xF
)

var glyphs = []rune("0123456789-LCГE ")

// Glyph returns the digit as the display draws it: A..F are - L C Г E and a blank.
func (d Digit) Glyph() rune { return glyphs[d&0xF] }

// Key returns the key that gives the digit as a register or in an address. F has none.
func (d Digit) Key() (Key, bool) {
	switch {
	case d <= 9:
		return Key(d), true
	case d < Blank:
		return KeyPoint + Key(d-10), true
	}
	return 0, false
}
