package vm

import (
	"strings"

	"pmk/isa"
)

// DisplayCells is the number of positions on the display.
const DisplayCells = 12

// Cell is one position of the display.
type Cell struct {
	Digit isa.Digit
	Point bool // the point after it is lit
}

// Display is the twelve cells from the left: sign, mantissa, the exponent's
// sign, exponent.
type Display [DisplayCells]Cell

// CellDigits returns, for each cell, which digit of the display register it
// shows: they are counted as in an isa.Number.
func CellDigits() [DisplayCells]int { return [...]int{8, 7, 6, 5, 4, 3, 2, 1, 0, 11, 10, 9} }

// String returns the display as traces write it: each cell, followed by its
// point if that is lit, with trailing blanks dropped.
func (d Display) String() string {
	var text strings.Builder
	for _, cell := range d {
		text.WriteRune(cell.Digit.Glyph())
		if cell.Point {
			text.WriteByte('.')
		}
	}
	return strings.TrimRight(text.String(), " ")
}

// IsError reports whether the display reads ЕГГ0Г.
func (d Display) IsError() bool {
	for i, digit := range [...]isa.Digit{0xE, 0xD, 0xD, 0, 0xD} {
		if d[i+1].Digit != digit {
			return false
		}
	}
	return true
}
