package panel

import (
	"image"

	"github.com/gdamore/tcell/v2"
)

// A frame is one picture of the screen, and what the mouse can do on it. It is
// finished before tcell sees it, so that only what changed goes to the terminal.
type frame struct {
	size   image.Point
	cells  []cell
	spots  []spot
	cursor image.Point // off the screen while nothing is being typed
}

// A cell has no glyph if a wide one on its left covers it.
type cell struct {
	glyph string
	style tcell.Style
}

// A spot is a place that answers the mouse.
type spot struct {
	area  image.Rectangle
	click func()
	wheel func(lines int)
}

// begin starts a new picture, and returns all of it as a canvas.
func (f *frame) begin(w, h int) canvas {
	if size := image.Pt(w, h); size != f.size {
		f.size, f.cells = size, make([]cell, w*h)
	}
	f.spots, f.cursor = f.spots[:0], image.Pt(-1, -1)
	return canvas{frame: f, clip: image.Rect(0, 0, w, h), w: w, h: h}
}

func (f *frame) set(x, y int, glyph string, style tcell.Style) {
	f.cells[y*f.size.X+x] = cell{glyph, style}
}

// restyle puts all that has been drawn in one style, and drops its solid shapes.
func (f *frame) restyle(style tcell.Style) {
	for i, c := range f.cells {
		if c.glyph == "▀" || c.glyph == "▄" || c.glyph == "█" {
			c.glyph = " "
		}
		f.cells[i] = cell{c.glyph, style}
	}
}

func (f *frame) show(screen tcell.Screen) {
	for i, c := range f.cells {
		x, y := i%f.size.X, i/f.size.X
		if glyph, style, _ := screen.Get(x, y); c.glyph != "" && c != (cell{glyph, style}) {
			screen.Put(x, y, c.glyph, c.style)
		}
	}
	screen.ShowCursor(f.cursor.X, f.cursor.Y)
	screen.Show()
}

// at returns what the topmost spots at a point do.
func (f *frame) at(point image.Point) spot {
	found := spot{click: func() {}, wheel: func(int) {}}
	for _, s := range f.spots {
		if point.In(s.area) && s.click != nil {
			found.click = s.click
		}
		if point.In(s.area) && s.wheel != nil {
			found.wheel = s.wheel
		}
	}
	return found
}
