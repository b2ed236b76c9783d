package panel

import (
	"slices"
	"strings"

	"pmk/vm"
	"pmk/vm/eeprom"
)

// A slider is one of the switches on the case.
type slider struct {
	positions []string // from the left
	at        int
	meaning   string // of the present position
	// strokes is one stroke that moves it on, or one for each position.
	strokes []stroke
	move    func(to int)
}

// newSlider makes a slider whose positions stand for values.
func newSlider[T interface {
	comparable
	String() string
}](labels string, values []T, now T, set func(T), strokes ...stroke) slider {
	return slider{
		positions: strings.Fields(labels), at: slices.Index(values, now), meaning: now.String(),
		strokes: strokes, move: func(to int) { set(values[to]) },
	}
}

// sliders returns the switches from the left, as they stand.
func (p *Panel) sliders() []slider {
	power := slider{positions: []string{"○", "Вкл"}, at: 1, strokes: []stroke{"Ctrl-P"}}
	power.move = func(to int) { p.setPower(to == 1) }
	if p.off {
		power.at = 0
	}
	angle := newSlider("Р ГРД Г", []vm.Angle{vm.Radians, vm.Grads, vm.Degrees},
		p.session.State().Angle, p.session.SetAngle, "u", "i", "o")
	if p.mk52 == nil {
		return []slider{power, angle}
	}
	s := p.mk52.Switches
	all := []slider{
		power,
		newSlider("С З СЧ", []eeprom.Operation{eeprom.Erase, eeprom.Write, eeprom.Read}, s.Operation,
			func(to eeprom.Operation) { s.Operation = to; p.session.SetSwitches(s) }, "w"),
		angle,
		newSlider("Д П", []eeprom.Area{eeprom.DataArea, eeprom.ProgramArea}, s.Area,
			func(to eeprom.Area) { s.Area = to; p.session.SetSwitches(s) }, "m"),
	}
	if p.mk52.Module != nil {
		module := newSlider("○ 1 2", []eeprom.Bank{eeprom.ModuleOff, eeprom.Bank1, eeprom.Bank2}, s.Bank,
			func(to eeprom.Bank) { s.Bank = to; p.session.SetSwitches(s) }, "Ctrl-B")
		module.meaning = "БРП"
		all = append(all, module)
	}
	return all
}

// slide moves a switch in its turn. Where it will stand by then is not known
// yet, so the position is worked out late.
func (p *Panel) slide(index int, to func(slider) int) job {
	return job{name: "switch", urgent: true, do: func() {
		if sliders := p.sliders(); index < len(sliders) {
			sliders[index].move(to(sliders[index]))
		}
	}}
}

// slideJob moves the switch that a stroke belongs to, if there is one.
func (p *Panel) slideJob(key stroke) (job, bool) {
	index := slices.IndexFunc(p.sliders(), func(s slider) bool { return slices.Contains(s.strokes, key) })
	return p.slide(index, func(s slider) int {
		if len(s.strokes) == 1 {
			return (s.at + 1) % len(s.positions)
		}
		return slices.Index(s.strokes, key)
	}), index >= 0
}

// drawSwitches puts the switches in two columns where they fit, or else in one.
func (p *Panel) drawSwitches(c canvas) {
	const sliderWidth = 23
	sliders, columns := p.sliders(), min(max(c.w/sliderWidth, 1), 2)
	rows := (len(sliders) + columns - 1) / columns
	pitch := 1
	if 2*rows-1 <= c.h {
		pitch = 2
	}
	for i, s := range sliders {
		p.drawSlider(c.row(i/columns*pitch).after(i%columns*(c.w-sliderWidth)), i, s)
	}
}

func (p *Panel) drawSlider(c canvas, index int, s slider) {
	x := 0
	for position, label := range s.positions {
		style := p.theme.track
		if position == s.at {
			style = p.theme.knob
		}
		from := x
		x = c.put(x, 0, " "+label+" ", style)
		c.sub(from, 0, x-from, 1).onClick(func() { p.submit(p.slide(index, func(slider) int { return position })) })
	}
	for _, key := range s.strokes {
		x = c.put(x+1, 0, key.brief(), p.theme.body)
	}
	c.put(x+1, 0, s.meaning, p.theme.label)
}
