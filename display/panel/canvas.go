package panel

import (
	"image"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// A canvas is a part of the screen with its own origin. Nothing drawn on it
// leaves it, so a pane need not check that it fits.
type canvas struct {
	*frame
	origin image.Point
	clip   image.Rectangle
	w, h   int
}

// A span is text in one style.
type span struct {
	text  string
	style tcell.Style
}

func (c canvas) sub(x, y, w, h int) canvas {
	c.origin = c.origin.Add(image.Pt(x, y))
	c.w, c.h = max(w, 0), max(h, 0)
	c.clip = c.clip.Intersect(image.Rectangle{Min: c.origin, Max: c.origin.Add(image.Pt(c.w, c.h))})
	return c
}

func (c canvas) row(y int) canvas   { return c.sub(0, y, c.w, 1) }
func (c canvas) below(y int) canvas { return c.sub(0, y, c.w, c.h-y) }
func (c canvas) after(x int) canvas { return c.sub(x, 0, c.w-x, c.h) }

func (c canvas) inset(x, y int) canvas { return c.sub(x, y, c.w-2*x, c.h-2*y) }

func (c canvas) centred(w, h int) canvas {
	w, h = min(w, c.w), min(h, c.h)
	return c.sub((c.w-w)/2, (c.h-h)/2, w, h)
}

func (c canvas) fill(glyph string, style tcell.Style) {
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		for x := c.clip.Min.X; x < c.clip.Max.X; x++ {
			c.set(x, y, glyph, style)
		}
	}
}

// put writes text, and returns the column after it. All text reaches the
// screen through here, so none of it can be a control sequence.
func (c canvas) put(x, y int, text string, style tcell.Style) int {
	text = printable(text)
	for state := -1; text != "" && x < c.w; {
		var glyph string
		var cells int
		glyph, text, cells, state = uniseg.FirstGraphemeClusterInString(text, state)
		at := c.origin.Add(image.Pt(x, y))
		if cells > 0 && at.In(c.clip) && at.X+cells <= c.clip.Max.X {
			c.set(at.X, at.Y, glyph, style)
			for covered := 1; covered < cells; covered++ {
				c.set(at.X+covered, at.Y, "", style)
			}
		}
		x += cells
	}
	return x
}

func (c canvas) spans(x, y int, spans ...span) {
	for _, s := range spans {
		x = c.put(x, y, s.text, s.style)
	}
}

func (c canvas) putRight(y int, text string, style tcell.Style) {
	c.put(c.w-width(text), y, text, style)
}

// paragraph writes text in as many rows as there are, and reports whether all of it went in.
func (c canvas) paragraph(text string, style tcell.Style) bool {
	lines := wrap(text, c.w)
	for y, line := range lines[:min(len(lines), c.h)] {
		if y == c.h-1 && len(lines) > c.h {
			line = shorten(line+" "+lines[y+1], c.w)
		}
		c.put(0, y, line, style)
	}
	return len(lines) <= c.h
}

// box draws a border, and returns what lies inside it.
func (c canvas) box(style tcell.Style) canvas {
	c.fill(" ", style)
	rule := strings.Repeat("─", max(c.w-2, 0))
	c.put(0, 0, "╭"+rule+"╮", style)
	c.put(0, c.h-1, "╰"+rule+"╯", style)
	c.sub(0, 1, 1, c.h-2).fill("│", style)
	c.sub(c.w-1, 1, 1, c.h-2).fill("│", style)
	return c.inset(1, 1)
}

func (c canvas) onClick(do func())          { c.spots = append(c.spots, spot{area: c.clip, click: do}) }
func (c canvas) onWheel(do func(lines int)) { c.spots = append(c.spots, spot{area: c.clip, wheel: do}) }

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
