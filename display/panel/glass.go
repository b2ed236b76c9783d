package panel

import (
	"github.com/gdamore/tcell/v2"

	"pmk/display"
	"pmk/vm"
)

// tube returns what the display shows at this instant, and how brightly.
func (p *Panel) tube() (display.Tube, phosphor) {
	tube := display.Light(p.session.Display())
	switch {
	case p.off, p.session.Running() && !p.flashing():
		return display.Tube{}, p.theme.lit
	case p.session.Running(), p.session.Held():
		return tube, p.theme.flash
	case p.now.Before(p.busyUntil):
		return tube.Busy(), p.theme.lit
	}
	return tube, p.theme.lit
}

// drawGlass draws the display's window, which lies on a surface of the given style.
func (p *Panel) drawGlass(c canvas, dots bool, surface tcell.Style) {
	tube, glow := p.tube()
	if p.theme.shaded {
		edge := surface.Foreground(glow.dots[display.Glass])
		c.fill(" ", glow.text)
		c.row(0).fill("▄", edge)
		c.row(c.h-1).fill("▀", edge)
	} else {
		c.box(p.theme.rule)
	}
	size := glassSize(dots)
	c = c.centred(size.X, size.Y)
	if dots {
		drawDots(c.inset(2, 1), tube, glow)
		return
	}
	for y, line := range tube.Lines() {
		c.inset(1, 1).put(0, y, line, glow.text)
	}
}

// drawDots draws two dots in each cell of the terminal. The first row of dots is blank.
func drawDots(c canvas, tube display.Tube, glow phosphor) {
	for y := range c.h {
		for x := range c.w {
			upper, lower := tube.Dot(x, 2*y-1), tube.Dot(x, 2*y)
			glyph, front, back := "▀", upper, lower
			switch {
			case upper == display.Lit && lower == display.Lit:
				glyph = "█"
			case lower == display.Lit:
				glyph, front, back = "▄", lower, upper
			case upper != display.Lit && (glow.dots[upper] == glow.dots[lower]):
				glyph = " "
			}
			c.put(x, y, glyph, glow.text.Foreground(glow.dots[front]).Background(glow.dots[back]))
		}
	}
}

// reading returns the display as text, or nothing while it holds no number.
func (p *Panel) reading() string {
	if p.off || p.state.Mode == vm.Running {
		return ""
	}
	return p.session.Display().String()
}
