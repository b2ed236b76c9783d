package display

import "strings"

// The size of the picture that Tube.Lines draws.
const (
	LinesWidth  = 4 * len(Tube{})
	LinesHeight = 3
)

// Lines draws the tube with box-drawing characters, four columns to a cell.
func (t Tube) Lines() [LinesHeight]string {
	// Each row is a bar, with the uprights that meet its two ends.
	rows := [LinesHeight]struct{ bar, above, below, point Segments }{
		{bar: top, below: upperLeft | upperRight},
		{bar: middle, above: upperLeft | upperRight, below: lowerLeft | lowerRight},
		{bar: bottom, above: lowerLeft | lowerRight, point: point},
	}
	var lines [LinesHeight]string
	for y, row := range rows {
		var line strings.Builder
		for _, lit := range t {
			line.WriteRune(pick(" ╹╻┃╺┗┏┣", lit&row.above&left, lit&row.below&left, lit&row.bar))
			line.WriteRune(pick(" ━", lit&row.bar))
			line.WriteRune(pick(" ╹╻┃╸┛┓┫", lit&row.above&right, lit&row.below&right, lit&row.bar))
			line.WriteRune(pick(" ▪", lit&row.point))
		}
		lines[y] = line.String()
	}
	return lines
}

// pick indexes shapes by which of the arms are lit, the first arm being the lowest bit.
func pick(shapes string, arms ...Segments) rune {
	index := 0
	for bit, arm := range arms {
		if arm != 0 {
			index |= 1 << bit
		}
	}
	return []rune(shapes)[index]
}
