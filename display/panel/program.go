package panel

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/explain"
	"pmk/vm/trace"
)

// stepWidth is the width of a column of the listing.
const stepWidth = 19

// addressSteps tells which steps are the addresses of jumps. The next step to
// run is a command, even where a program jumps into the middle of one.
func (p *Panel) addressSteps() (is [isa.ProgramSteps]bool) {
	for step := 1; step < isa.ProgramSteps; step++ {
		entered := step == p.state.PC.Step() && p.state.Mode != vm.Programming
		is[step] = !is[step-1] && p.state.Program[step-1].Operand() == isa.AddressOperand && !entered
	}
	return is
}

// drawProgram lists the program in as many columns as fit, with the selected step in sight.
func (p *Panel) drawProgram(c canvas) {
	const context = 3
	c = p.titled(c, "Program")
	if c.h == 0 {
		return
	}
	s := &p.selection
	columns := min(max(c.w/stepWidth, 1), (isa.ProgramSteps+c.h-1)/c.h)
	room, w := columns*c.h, min(c.w/columns, 2*stepWidth)
	around := min(context, (room-1)/2)
	s.listing.top = min(max(s.listing.top, s.step+around+1-room), s.step-around)
	s.listing.top = max(min(s.listing.top, isa.ProgramSteps-room), 0)
	c.onWheel(func(rows int) {
		s.inRegisters = false
		s.move(rows)
	})
	addresses := p.addressSteps()
	for i := range min(room, isa.ProgramSteps-s.listing.top) {
		step := s.listing.top + i
		p.drawStep(c.sub(i/c.h*w, i%c.h, w, 1), step, addresses[step])
	}
}

func (p *Panel) drawStep(c canvas, step int, isAddress bool) {
	const latinColumn = 18
	op, last := p.state.Program[step], p.last()
	name, latin, mark := op.String(), op.ASCII(), " "
	if isAddress {
		name, latin = "  → "+isa.Address(op).String(), ""
	}
	faint, style := p.theme.faint, p.theme.text
	if last.Before.Program[step] != last.After.Program[step] {
		style, mark = p.theme.changed, "*"
	} else if step >= len(trace.CodeOf(p.state.Program)) {
		style = faint
	}
	if step == p.state.PC.Step() {
		faint, style, mark = p.theme.good, p.theme.good.Bold(true), "▶"
	}
	selected := p.view == debuggerView && !p.selection.inRegisters && p.selection.step == step
	if selected {
		faint, style = p.theme.selected, p.theme.selected.Bold(true)
		c.fill(" ", style)
	}
	if p.session.Breakpoints.Steps[step] {
		c.put(0, 0, "●", p.theme.bad)
	}
	c.spans(1, 0, span{mark, style}, span{isa.AddressOf(step).String() + " " + op.Hex() + " ", faint}, span{name, style})
	if latin != name && latinColumn+width(latin) <= c.w && c.w >= latinColumn+len("K x!=0 0") {
		c.put(latinColumn, 0, latin, faint)
	}
	p.selectable(c, selected, func() { p.selection.inRegisters, p.selection.step = false, step })
}

// drawProgramAndNote draws the listing over a few words on whatever is selected.
func (p *Panel) drawProgramAndNote(c canvas) {
	rows := 5
	if c.w > 2*paneWidth {
		rows = 3
	}
	p.drawProgram(c.sub(0, 0, c.w, c.h-rows))
	title, text := p.selectedNote()
	c = p.titled(c.below(c.h-rows), title)
	c.onClick(func() { p.run("explain") })
	c.paragraph(text, p.theme.faint)
}

func (p *Panel) selectedNote() (title, text string) {
	if p.selection.inRegisters {
		r := registerOrder()[p.selection.register]
		raw := p.state.Registers[r].Raw()
		return r.Name(), raw[:1] + " " + raw[1:9] + " " + raw[9:] + " is its sign, mantissa and exponent, as stored."
	}
	step := p.selection.step
	if p.addressSteps()[step] {
		return isa.AddressOf(step).String(), "is the address that " + p.state.Program[step-1].String() + " jumps to."
	}
	op := p.state.Program[step]
	return isa.AddressOf(step).String() + " " + op.String(), explain.Command(op).Summary + "."
}
