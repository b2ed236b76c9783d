package panel

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pmk/isa"
	"pmk/vm"
)

const (
	stackRows   = 8
	machineRows = 16
	// readingWidth is the twelve cells and a point.
	readingWidth = vm.DisplayCells + 1
	valueColumn  = 5
)

// drawStack draws the stack, X2 and the display's text, as far as there is room.
func (p *Panel) drawStack(c canvas) {
	c = p.titled(c.sub(0, 0, c.w, min(c.h, stackRows)), "Stack")
	stack := registerOrder()[:isa.Registers-isa.MemoryRegisters]
	for y, r := range stack {
		p.drawRegister(c.row(y), r)
	}
	last := p.last()
	p.drawValue(c.row(len(stack)), "X2", p.state.X2, last.Before.X2 != last.After.X2, false)
	c.spans(1, len(stack)+1, span{"shows ", p.theme.faint}, span{p.reading(), p.theme.good})
}

func (p *Panel) drawRegisters(c canvas) {
	c = p.titled(c, "Registers")
	for r := range isa.Register(isa.MemoryRegisters) {
		p.drawRegister(c.row(int(r)), r)
	}
}

func (p *Panel) drawRegister(c canvas, r isa.Register) {
	index := slices.Index(registerOrder(), r)
	selected := p.view == debuggerView && p.selection.inRegisters && p.selection.register == index
	p.drawValue(c, r.Name(), p.state.Registers[r], p.last().Changed(r), selected)
	if p.session.Breakpoints.Registers[r] {
		c.put(0, 0, "●", p.theme.bad)
	}
	p.selectable(c, selected, func() { p.selection.inRegisters, p.selection.register = true, index })
}

// selectable makes a click select a row, and a second click edit it. A click in
// its first column sets a breakpoint.
func (p *Panel) selectable(c canvas, selected bool, choose func()) {
	c.onClick(func() {
		if choose(); selected {
			p.edit()
		}
		p.show(debuggerView)
	})
	c.sub(0, 0, 1, 1).onClick(func() {
		choose()
		p.run("break")
	})
}

func (p *Panel) drawValue(c canvas, name string, value isa.Number, changed, selected bool) {
	label, style, mark := p.theme.faint, p.theme.text, ""
	if value == 0 {
		style = p.theme.faint
	}
	if changed {
		label, style, mark = p.theme.changed, p.theme.changed, "*"
	}
	if selected {
		label, style = p.theme.selected, p.theme.selected
		c.fill(" ", style)
	}
	c.put(1, 0, name+mark, label)
	c.put(valueColumn, 0, value.Text(), style)
}

// drawMachine draws the stack, the return stack and the machine's work so far.
func (p *Panel) drawMachine(c canvas) {
	p.drawStack(c)
	returns := p.titled(c.below(stackRows), "Return stack")
	last, style := p.last(), p.theme.text
	var addresses []string
	for _, address := range p.state.Returns {
		addresses = append(addresses, address.String())
	}
	if last.Before.Returns != last.After.Returns {
		style, addresses = p.theme.changed, append(addresses, "*")
	}
	returns.put(1, 0, strings.Join(addresses, " "), style)

	c = p.titled(returns.below(1), "Machine")
	clock := p.session.Machine().Clock()
	worked := time.Duration(float64(clock.Words) * float64(vm.WordTime))
	c.put(1, 0, p.mode()+" · "+p.pace.String(), p.theme.text)
	c.put(1, 1, fmt.Sprintf("%d steps · %v", clock.Steps, p.state.Angle), p.theme.text)
	c.put(1, 2, fmt.Sprintf("%v of real time", worked.Round(time.Second)), p.theme.faint)
	if ahead := p.session.Ahead(); ahead > 0 {
		c.put(1, 3, fmt.Sprintf("%d taken back", ahead), p.theme.changed)
	}
	mark := span{"○", p.theme.faint}
	if p.session.Breakpoints.Error {
		mark = span{"●", p.theme.bad}
	}
	c.spans(0, 4, mark, span{" break on ЕГГ0Г ", p.theme.faint}, span{"!", p.theme.hotkey})
	c.row(4).onClick(p.toggleCatch)
}
