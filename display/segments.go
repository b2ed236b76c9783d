// Package display turns the twelve cells of the calculator's display into
// segments, and the segments into pictures made of characters. It knows no
// terminal: package panel does the drawing.
package display

import (
	"pmk/isa"
	"pmk/vm"
)

// Segments is a set of the eight lamps of one cell.
type Segments uint8

// The seven bars, in the usual order a..g, and the point.
const (
	top Segments = 1 << iota
	upperRight
	lowerRight
	bottom
	lowerLeft
	upperLeft
	middle
	point
)

const (
	left  = upperLeft | lowerLeft
	right = upperRight | lowerRight
	bars  = top | middle | bottom
)

var digitSegments = [16]Segments{
	0:         top | bottom | left | right,
	1:         right,
	2:         bars | upperRight | lowerLeft,
	3:         bars | right,
	4:         middle | upperLeft | right,
	5:         bars | upperLeft | lowerRight,
	6:         bars | left | lowerRight,
	7:         top | right,
	8:         bars | left | right,
	9:         bars | upperLeft | right,
	isa.Minus: middle,
	0xB:       left | bottom,       // L
	0xC:       left | top | bottom, // C
	0xD:       left | top,          // Г
	0xE:       left | bars,         // E
}

// Tube is what is lit in each of the twelve cells. Its zero value is dark.
type Tube [vm.DisplayCells]Segments

// Light returns the segments that show a display.
func Light(d vm.Display) Tube {
	var tube Tube
	for i, cell := range d {
		tube[i] = digitSegments[cell.Digit&0xF]
		if cell.Point {
			tube[i] |= point
		}
	}
	return tube
}

// Busy returns the tube as an MK-52 shows it while its EEPROM works: with the
// middle bar lit in every cell.
func (t Tube) Busy() Tube {
	for i := range t {
		t[i] |= middle
	}
	return t
}
