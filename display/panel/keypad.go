package panel

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"pmk/isa"
	"pmk/vm"
)

// drawCalculator draws the whole machine.
func (p *Panel) drawCalculator(c canvas, sh shape) {
	c = c.sub(0, 0, sh.size.X, sh.size.Y)
	c.fill(" ", p.theme.body)
	p.drawBrand(c.sub(sh.glass.Min.X, sh.glass.Min.Y-1, sh.glass.Dx(), 1), p.theme.body, p.theme.label)
	p.drawGlass(c.within(sh.glass), sh.dots, p.theme.body)
	p.drawSwitches(c.within(sh.switches))
	for row, keys := range sh.rows {
		for column, key := range keys {
			place := c.sub(sh.keypad.X+column*(sh.keyWidth+sh.gap), sh.keypad.Y+row*sh.keyRows, sh.keyWidth+2, sh.keyRows+1)
			p.drawLetter(place, key, sh.scale)
			p.drawKey(place.sub(0, 0, sh.keyWidth, sh.keyRows), key)
		}
	}
}

func (p *Panel) drawBrand(c canvas, name, status tcell.Style) {
	model := "МК 61"
	if p.mk52 != nil {
		model = "МК 52"
	}
	c.put(0, 0, "ЭЛЕКТРОНИКА "+model, name.Bold(true))
	c.putRight(0, p.mode()+" · "+p.pace.String(), status)
}

// mode says what the real machine has no lamp for.
func (p *Panel) mode() string {
	switch {
	case p.off:
		return "off"
	case p.now.Before(p.busyUntil):
		return "EEPROM busy"
	case p.session.Held():
		return "held at " + p.state.PC.String()
	case p.session.Running():
		return "running"
	}
	mode := "ready"
	if p.state.Mode == vm.Programming {
		mode = "programming"
	}
	return [...]string{
		vm.NoPrefix: mode, vm.PrefixF: "F …", vm.PrefixK: "К …",
		vm.PrefixRegister: "which register?", vm.PrefixAddress: "which address?",
	}[p.state.Prefix]
}

func faceRow(keyRows int) int { return keyRows / 2 }

func (p *Panel) drawKey(c canvas, key isa.Key) {
	style := p.theme.keys[colourOf(key)]
	if p.isLit(key) {
		style = p.theme.keys[pressedKey]
	}
	p.drawLegends(c.row(0), key)
	face := c.row(faceRow(c.h))
	if p.theme.shaded {
		c.sub(0, 1, c.w, faceRow(c.h)-1).fill("▄", p.theme.body.Foreground(style.colour))
		c.below(faceRow(c.h)+1).fill("▀", p.theme.body.Foreground(style.shadow))
		if c.h == 4 {
			c.row(3).fill("▀", p.theme.body.Foreground(style.colour))
		}
	}
	face.fill(" ", style.hint)
	name, hint := key.String(), p.hintOn(key)
	hintAt := c.w - 1 - width(hint)
	face.put(hintAt, 0, hint, style.hint)
	face.put(min((c.w-width(name))/2, hintAt-1-width(name)), 0, name, style.face)
	c.onClick(func() { p.submit(p.keyJob(key)) })
}

// hintOn returns the PC key to show on a key, unless its face says it.
func (p *Panel) hintOn(key isa.Key) string {
	if letter := letterOf(key); letter != "" && p.registerDue() {
		return letter
	}
	if hint := strokeFor(key).brief(); hint != key.String() {
		return hint
	}
	return ""
}

// letterOf returns the letter of the register that a key names, a..e, if any.
func letterOf(key isa.Key) string {
	if digit, ok := key.Digit(); ok && key > isa.Key9 {
		return fmt.Sprintf("%x", digit)
	}
	return ""
}

// drawLetter draws a register's letter under its key; e has to go beside it.
func (p *Panel) drawLetter(c canvas, key isa.Key, s scale) {
	style := p.theme.label
	if p.registerDue() {
		style = p.theme.knob
	}
	if key == isa.KeyEnter {
		c.put(s.keyWidth+min(s.margin-1, 1), faceRow(s.keyRows), letterOf(key), style)
	} else {
		c.put(s.keyWidth/2, s.keyRows, letterOf(key), style)
	}
}

// drawLegends shows both legends, and after F or К only those that apply.
func (p *Panel) drawLegends(c canvas, key isa.Key) {
	l, f, k := p.legends[key], p.theme.legendF, p.theme.legendK
	switch p.state.Prefix {
	case vm.PrefixF:
		f, k = f.Reverse(true).Bold(true), p.theme.faded
	case vm.PrefixK:
		f, k = p.theme.faded, k.Reverse(true).Bold(true)
		if l.indirect != "" {
			l = legends{k: l.indirect}
		}
	}
	c.put(0, 0, l.f, f)
	c.putRight(0, l.k, k)
}
