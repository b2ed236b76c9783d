package panel

import (
	"github.com/gdamore/tcell/v2"

	"pmk/display"
	"pmk/isa"
	"pmk/vm"
)

// shown returns the display. For a held program, whose own flash holds no
// readable number, that is what a stop would show.
func (p *Panel) shown() vm.Display {
	if !p.session.Held() {
		return p.session.Display()
	}
	if p.ifStopped == nil {
		stopped := p.session.Machine().Clone()
		_ = stopped.Press(isa.KeyRun) // if it cannot stop, the flash is all there is
		p.ifStopped = new(stopped.Display())
	}
	return *p.ifStopped
}

// tube returns what the display shows at this instant, and how brightly.
func (p *Panel) tube() (display.Tube, phosphor) {
	tube := display.Light(p.shown())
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

// drawDots draws two dots in each cell of the terminal.
func drawDots(c canvas, tube display.Tube, glow phosphor) {
	for y := range c.h {
		for x := range c.w {
			upper, lower := tube.Dot(x, 2*y), tube.Dot(x, 2*y+1)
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
	if p.off || p.session.Running() {
		return ""
	}
	return p.shown().String()
}
