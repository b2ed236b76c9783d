package panel

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"pmk/vm/chip"
)

// A view is one of the arrangements of the screen.
type view uint8

const (
	calculatorView view = iota
	debuggerView
	chipsView
)

// footerRows is two rows for the message, and one for the bar of keys.
const footerRows = 3

// paneWidth is the least width of a pane.
const paneWidth = 25

// show changes the view. The chips are looked at in a copy, so the machine is held meanwhile.
func (p *Panel) show(v view) {
	p.view, p.scope = v, nil
	if v == chipsView {
		p.session.Pause()
		p.scope = newScope(p.chips())
	}
}

// chips returns the chip engine's machine, or nil on the native engine.
func (p *Panel) chips() *chip.Machine {
	machine := p.session.Machine()
	if p.mk52 != nil {
		machine = p.mk52.Machine
	}
	chips, _ := machine.(*chip.Machine)
	return chips
}

func (p *Panel) viewAfter() view {
	if p.view == chipsView || p.view == debuggerView && p.chips() == nil {
		return calculatorView
	}
	return p.view + 1
}

func (p *Panel) nextView() { p.show(p.viewAfter()) }

// Debug opens the debugger's view.
func (p *Panel) Debug() { p.show(debuggerView) }

func (p *Panel) draw(screen tcell.Screen) {
	p.state = p.session.State()
	p.selection.follow(p.state.PC)
	c := p.frame.begin(screen.Size())
	c.fill(" ", p.theme.text)
	stage := c.sub(0, 0, c.w, max(c.h-footerRows, 1))
	p.drawMessage(c.sub(1, stage.h, c.w-2, footerRows-1))
	p.drawBar(c.row(c.h - 1))
	switch p.view {
	case calculatorView:
		p.drawCalculatorView(stage)
	case debuggerView:
		p.drawDebuggerView(stage)
	case chipsView:
		p.drawChips(stage.inset(1, 0))
	}
	if p.dialog != nil {
		p.dialog.draw(p, c)
	}
	p.frame.show(screen)
}

// placeCalculator draws the largest calculator that leaves one of the sizes
// free beside or below it, and returns that room.
func (p *Panel) placeCalculator(c canvas, needs ...image.Point) (rest canvas, ok bool) {
	for _, sh := range shapes(p.mk52 != nil, p.theme.shaded) {
		if sh.size.X > c.w || sh.size.Y > c.h {
			continue
		}
		margin := min((c.w-sh.size.X)/(2*paneWidth), 1)
		top := min((c.h-sh.size.Y)/2, margin)
		beside := c.below(top).after(sh.size.X + 1 + 2*margin)
		beside = beside.sub(0, 0, beside.w-margin, beside.h-top)
		below := c.below(sh.size.Y)
		below = below.inset(1, min(below.h/(machineRows+2), 1))
		for _, need := range needs {
			if beside.w >= need.X && beside.h >= need.Y {
				p.drawCalculator(c.below(top).after(margin), sh)
				return beside, true
			}
			if below.w >= need.X && below.h >= need.Y {
				p.drawCalculator(c.after((c.w-sh.size.X)/2), sh)
				return below, true
			}
		}
	}
	return canvas{}, false
}

func (p *Panel) drawCalculatorView(c canvas) {
	roomy, least := []image.Point{{36, 18}, {100, 12}}, []image.Point{{paneWidth, 14}, {70, 5}}
	for _, needs := range [][]image.Point{roomy, least, {{}}} {
		if rest, ok := p.placeCalculator(c, needs...); ok {
			p.drawSide(rest)
			return
		}
	}
	p.drawCramped(c)
}

// drawCramped is for a terminal too small for the keys, which work all the same.
func (p *Panel) drawCramped(c canvas) {
	if glass := glassSize(false); c.w >= glass.X && c.h > glass.Y {
		p.drawGlass(c.sub(0, 0, glass.X, glass.Y), false, p.theme.text)
		c = c.below(glass.Y)
	}
	c.put(0, 0, pad(p.reading(), readingWidth), p.theme.lit.text)
	page := p.newPage(c.w)
	page.lines("The keys need a terminal of 80×24 to be drawn.", p.theme.faint)
	p.writeGuide(page)
	page.draw(c.below(1), &p.guide)
}

// drawDebuggerView keeps the whole calculator where there is room, and else only its display.
func (p *Panel) drawDebuggerView(c canvas) {
	const pair = 2 * (paneWidth + 1)
	rest, ok := p.placeCalculator(c, image.Pt(pair+3, 2*machineRows), image.Pt(pair+paneWidth, machineRows))
	switch {
	case ok && rest.h >= 2*machineRows && rest.w < pair+3*stepWidth:
		p.drawMachine(rest.sub(0, 0, paneWidth, machineRows))
		p.drawRegisters(rest.sub(0, machineRows+min(rest.h-2*machineRows, 1), paneWidth, machineRows))
		p.drawProgramAndNote(rest.after(paneWidth + 2))
		return
	case !ok:
		rest = c.after(1)
		glass := glassSize(false)
		p.drawGlass(rest.sub(0, 0, glass.X+1, glass.Y), false, p.theme.text)
		c = rest.below(glass.Y)
	default:
		c = rest
	}
	p.drawMachine(c.sub(0, 0, paneWidth-1, c.h))
	p.drawRegisters(c.sub(paneWidth+1, 0, paneWidth-1, c.h))
	p.drawProgramAndNote(rest.after(pair))
}

// titled draws a pane's title on a rule, and returns the room under it.
func (p *Panel) titled(c canvas, title string) canvas {
	c.row(0).fill("─", p.theme.rule)
	c.put(0, 0, title+" ", p.theme.heading)
	return c.below(1)
}
