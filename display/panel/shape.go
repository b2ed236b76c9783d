package panel

import (
	"image"

	"pmk/display"
	"pmk/isa"
)

// A scale is one of the sizes in which a calculator can be drawn.
type scale struct {
	dots     bool // large digits, with their segments apart
	keyWidth int
	keyRows  int // 2: legends and face; 3 adds a shadow; 4 makes the face taller
	gap      int // between two keys
	margin   int
	wide     bool // the keys are beside the display, as on a real MK-52
}

// The scales of each model, the largest first.
var (
	mk61Scales = []scale{
		{dots: true, keyWidth: 13, keyRows: 4, gap: 2, margin: 3},
		{dots: true, keyWidth: 13, keyRows: 3, gap: 2, margin: 3},
		{keyWidth: 9, keyRows: 4, gap: 2, margin: 2},
		{keyWidth: 9, keyRows: 3, gap: 2, margin: 2},
		{keyWidth: 9, keyRows: 2, gap: 1, margin: 1},
	}
	mk52Scales = []scale{
		{dots: true, keyWidth: 9, keyRows: 4, gap: 1, margin: 2, wide: true},
		{keyWidth: 8, keyRows: 4, gap: 1, margin: 2, wide: true},
		{dots: true, keyWidth: 9, keyRows: 4, gap: 1, margin: 2},
		{keyWidth: 8, keyRows: 3, gap: 1, margin: 2},
		{keyWidth: 8, keyRows: 2, gap: 1, margin: 4},
	}
)

// A shape says where the parts of a calculator lie. The brand is just above the glass.
type shape struct {
	scale
	rows            [][]isa.Key
	size, keypad    image.Point
	glass, switches image.Rectangle
}

// shapes returns a model in every scale. Tall keys need a theme with shadows.
func shapes(mk52, shaded bool) []shape {
	scales, rows := mk61Scales, mk61Keys
	if mk52 {
		scales, rows = mk52Scales, mk52Keys
	}
	var all []shape
	for _, s := range scales {
		if !shaded {
			s.keyRows = min(s.keyRows, 3)
		}
		all = append(all, s.shape(rows, mk52))
	}
	return all
}

// glassSize returns the size of the display's window.
func glassSize(dots bool) image.Point {
	if dots {
		return image.Pt(display.DotsWidth+3, display.DotsHeight/2+2)
	}
	return image.Pt(display.LinesWidth+1, display.LinesHeight+2)
}

func (s scale) shape(rows [][]isa.Key, mk52 bool) shape {
	keypad := image.Pt(len(rows[0])*(s.keyWidth+s.gap)-s.gap, len(rows)*s.keyRows)
	glass, top := glassSize(s.dots), 1+s.keyRows/4
	beside := mk52 && !s.wide && !s.dots
	if !s.wide && !beside {
		glass.X = max(glass.X, keypad.X)
	}
	sh := shape{scale: s, rows: rows, glass: rect(s.margin, top, glass.X, glass.Y)}
	sh.switches = rect(s.margin, sh.glass.Max.Y, glass.X, 2)
	sh.keypad = image.Pt(s.margin+(glass.X-keypad.X)/2, sh.switches.Max.Y)
	switch {
	case s.wide:
		sh.switches = rect(s.margin, sh.glass.Max.Y+1, glass.X, keypad.Y-glass.Y-1)
		sh.keypad = image.Pt(sh.glass.Max.X+s.margin+1, top-1)
	case beside:
		sh.switches = rect(sh.glass.Max.X+1, top, keypad.X-glass.X+s.margin-1, glass.Y)
		sh.keypad = image.Pt(s.margin, sh.glass.Max.Y)
	case mk52:
		sh.switches.Max.Y += 2
		sh.keypad.Y += 2
	}
	sh.size = image.Pt(max(sh.keypad.X+keypad.X, sh.glass.Max.X)+s.margin, sh.keypad.Y+keypad.Y+1)
	return sh
}

func rect(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

func (c canvas) within(r image.Rectangle) canvas { return c.sub(r.Min.X, r.Min.Y, r.Dx(), r.Dy()) }
