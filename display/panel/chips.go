package panel

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"pmk/isa"
	"pmk/vm/chip"
)

// A page of the ring, or a processor's register, is three lanes of 14 digits.
const (
	lanes      = 3
	laneDigits = chip.Ticks / lanes
)

// A scope is a copy of the chips, and how they looked before their last move.
type scope struct {
	chips       *chip.Scope
	now, before chip.View
}

func newScope(m *chip.Machine) *scope {
	chips := m.Scope()
	view := chips.View()
	return &scope{chips, view, view}
}

func (s *scope) move(by func()) {
	by()
	s.before, s.now = s.now, s.chips.View()
}

func (s *scope) tick() { s.move(s.chips.Tick) }
func (s *scope) word() { s.move(s.chips.Word) }

func (s *scope) step() {
	const longest = 5000 // words; chips that have locked up reach neither goal
	s.move(func() {
		for range longest {
			s.chips.Word()
			if view := s.chips.View(); view.AtStep || view.Waiting {
				return
			}
		}
	})
}

func (s *scope) press(key isa.Key) error { return s.chips.Press(key) }

func (s *scope) status() string {
	doing := "The chips are at work."
	switch {
	case s.now.AtStep:
		doing = "A step of the program begins."
	case s.now.Waiting:
		doing = "The chips wait for a key: press one, and watch it word by word."
	}
	return doing + " This is a copy: the calculator stays where it was."
}

func (p *Panel) drawChips(c canvas) {
	const ringWidth, processorRows = 3 + lanes*(laneDigits+1) + 3, 7
	now := &p.scope.now
	p.drawRing(c.sub(0, 0, ringWidth, c.h))
	for i := range now.Processors {
		p.drawProcessor(c.sub(ringWidth+2, i*processorRows, paneWidth, processorRows), i)
	}
	c = p.titled(c.sub(0, chip.Pages+2, ringWidth, c.h), fmt.Sprintf("Word %d, tick %d", now.Word, now.Tick))
	shown := span{now.Display.String(), p.theme.good}
	if !now.Lit {
		shown = span{"dark", p.theme.faint}
	}
	c.spans(0, 0, span{"display ", p.theme.faint}, shown)
	c.spans(0, 1, span{"just changed", p.theme.changed.Underline(true)}, span{"  ", p.theme.text}, span{"the next tick's digit", p.theme.selected})
}

func (p *Panel) drawRing(c canvas) {
	now, before := &p.scope.now, &p.scope.before
	c = p.titled(c, "Ring")
	for lane, holds := range [lanes]string{"registers", "stack, X1", "program"} {
		c.put(3+lane*(laneDigits+1), 0, holds, p.theme.faint)
	}
	for page := range chip.Pages {
		row, label, held := c.row(page+1), p.theme.faint, false
		for _, processor := range now.Processors {
			if processor.Page == page {
				label, held = p.theme.good, true
				name := []rune(processor.Name)
				row.putRight(0, "◀"+string(name[len(name)-2:]), label)
			}
		}
		row.put(0, 0, fmt.Sprintf("%2d", page), label)
		for lane := range lanes {
			p.drawLane(row.after(3+lane*(laneDigits+1)), &now.Ring[page], &before.Ring[page], lane, held)
		}
	}
}

func (p *Panel) drawProcessor(c canvas, index int) {
	now, before := &p.scope.now.Processors[index], &p.scope.before.Processors[index]
	c = p.titled(c, fmt.Sprintf("%s command %02X", now.Name, now.Address))
	c.put(0, 0, "R", p.theme.faint)
	c.put(0, lanes, "ST", p.theme.faint)
	for lane := range lanes {
		p.drawLane(c.row(lane).after(3), &now.R, &before.R, lane, true)
		p.drawLane(c.row(lanes+lane).after(3), &now.ST, &before.ST, lane, true)
	}
	bit := map[bool]isa.Digit{true: 1}
	for y, flag := range []struct {
		name        string
		now, before isa.Digit
	}{{"S", now.S, before.S}, {"Q", now.Q, before.Q}, {"L", bit[now.L], bit[before.L]}, {"T", bit[now.T], bit[before.T]}} {
		c.spans(laneDigits+6, y, span{flag.name + " ", p.theme.faint}, span{fmt.Sprintf("%X", flag.now), p.digitStyle(flag.now, flag.before)})
	}
}

// drawLane writes a lane from its highest digit, so that a mantissa reads from the left.
func (p *Panel) drawLane(c canvas, now, before *chip.Page, lane int, inWork bool) {
	for digit := range laneDigits {
		i := lanes*digit + lane
		style := p.digitStyle(now[i], before[i])
		if inWork && i == p.scope.now.Tick {
			style = p.theme.selected
		}
		c.put(laneDigits-1-digit, 0, fmt.Sprintf("%X", now[i]), style)
	}
}

func (p *Panel) digitStyle(now, before isa.Digit) tcell.Style {
	switch {
	case now != before:
		return p.theme.changed.Underline(true)
	case now == 0:
		return p.theme.faint
	}
	return p.theme.text
}
