package panel

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"pmk/programs"
	"pmk/vm"
	"pmk/vm/debug"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
	"pmk/vm/trace"
)

// A sitting is one program, or one exercise, from when it is opened.
type sitting struct {
	card    *programs.Card
	source  string // the PROGRAM that opens it again; empty if nothing does
	session *debug.Session
	mk52    *eeprom.Machine // nil for an MK-61
	// The desk knows a program by its name and by the machine as it was set up.
	name   string
	fresh  vm.Machine
	off    bool
	lesson *study // nil outside a lesson
	guide  scroll
}

// Opening says what to put on the panel.
type Opening struct {
	Card   *programs.Card
	Source string // the PROGRAM that it came from, if any
	Fresh  bool   // do not go on from where the user left off
	State  string // a saved state to start from, if any

	// pasted programs have no file to be opened from again, so they are stored
	// as the bare calculator's, like one that was keyed in.
	pasted bool
}

// Open sets a calculator up for a card. After an error the panel is as it was.
func (p *Panel) Open(o Opening) error {
	o.Card.Model, o.Card.Angle = cmp.Or(p.config.Model, o.Card.Model), cmp.Or(p.config.Angle, o.Card.Angle)
	machine, err := p.config.Player.Start(p.ctx, o.Card)
	if err != nil && !errors.Is(err, trace.ErrStepLimit) {
		return err
	}
	next := &sitting{card: o.Card, source: o.Source, name: o.Card.Name, fresh: machine.Clone()}
	if o.pasted {
		next.name, next.fresh = "", p.config.Player.PowerOn(o.Card)
	}
	p.leave()
	resumed, err := p.resume(o, next, machine)
	if err != nil {
		return err
	}
	if p.config.Angle != nil {
		machine.SetAngle(*p.config.Angle)
	}
	next.session = debug.New(machine)
	p.sit(next)
	p.greet(resumed)
	return nil
}

// resume gives a machine what is stored for it, and tells the desk where to store it from now on.
func (p *Panel) resume(o Opening, s *sitting, machine vm.Machine) (resumed bool, err error) {
	desk := p.config.Desk
	if o.pasted {
		_, err = desk.Begin(s.name, s.fresh.Clone(), false)
		return false, cmp.Or(err, desk.Refresh(machine))
	}
	if resumed, err = desk.Begin(s.name, machine, !o.Fresh); err != nil || o.State == "" {
		return resumed, err
	}
	return true, desk.Load(o.State, machine)
}

func (p *Panel) greet(resumed bool) {
	switch {
	case resumed:
		p.say("Resumed where you left off. Ctrl-N starts afresh.")
	case len(p.card.Code) > 0:
		p.say("%s is loaded. Press b to begin (%s).", p.title(), shorten(p.card.StartKeys().Text, 30))
	default:
		p.say("Click the keys, or type what is written at their right. ? shows all keys.")
	}
	p.tellNotes()
}

func (s *sitting) title() string { return cmp.Or(s.card.Title, s.card.Name, "Calculator") }

// leave stores the sitting that is about to be replaced.
func (p *Panel) leave() {
	if p.sitting != nil {
		p.unsaved = p.keep() != nil
	}
}

func (p *Panel) sit(next *sitting) {
	const remembered = 8
	if p.sitting != nil {
		p.earlier = append(p.earlier[max(len(p.earlier)+1-remembered, 0):], p.sitting)
	}
	next.mk52, _ = next.session.Machine().(*eeprom.Machine)
	p.sitting, p.keys = next, nil
	p.selection = selection{}
	p.show(min(p.view, debuggerView))
	p.changed()
}

// goBack returns to the sitting before this one, as it was left.
func (p *Panel) goBack() error {
	last := len(p.earlier) - 1
	previous := p.earlier[last]
	p.leave()
	if previous.lesson == nil {
		if _, err := p.config.Desk.Begin(previous.name, previous.fresh.Clone(), true); err != nil {
			return err
		}
	}
	p.earlier, p.sitting = p.earlier[:last], nil
	p.sit(previous)
	p.say("Back at %s, as you left it.", p.title())
	return nil
}

// open opens a PROGRAM or, without one, offers them.
func (p *Panel) open(program string) error {
	if program == "" {
		p.OfferPrograms()
		return nil
	}
	card, err := p.config.Opener.Open(program)
	if err != nil {
		return err
	}
	return p.Open(Opening{Card: card, Source: program})
}

// reload starts the program afresh, from its file as that is now.
func (p *Panel) reload() (err error) {
	if p.lesson != nil {
		return p.turnExercise(0)
	}
	card, breakpoints := p.card, p.session.Breakpoints
	if p.source != "" {
		if card, err = p.config.Opener.Open(p.source); err != nil {
			return err
		}
		card.Model = cmp.Or(card.Model, p.card.Model)
	}
	if err := p.Open(Opening{Card: card, Source: p.source, Fresh: true, pasted: p.name != card.Name && p.source == ""}); err != nil {
		return err
	}
	p.session.Breakpoints = breakpoints
	return nil
}

// openPasted loads a listing or a card. A lone number is keyed in.
func (p *Panel) openPasted(text string) error {
	if len(text) > programs.MaxProgramSize {
		return fmt.Errorf("the paste is longer than %d bytes, which no program is", programs.MaxProgramSize)
	}
	if _, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64); err == nil {
		keys, err := trace.ParseKeys(text)
		p.keys = keys.Presses
		return err
	}
	card, err := p.config.Opener.Parse("pasted", []byte(strings.TrimPrefix(text, "\uFEFF")))
	if err != nil {
		return err
	}
	if p.mk52 != nil {
		card.Model = cmp.Or(card.Model, new(engine.MK52))
	}
	return p.Open(Opening{Card: card, pasted: true})
}

// setPower loses all but the EEPROM and the switches when it goes off.
func (p *Panel) setPower(on bool) {
	wasOff := p.off
	if p.off = !on; on || wasOff {
		return
	}
	if p.lesson == nil {
		p.config.Desk.SetAside("power-off", p.session.Machine())
	}
	blank := p.config.Player.Engine.New(engine.ModelOf(p.session.Machine()))
	blank.SetAngle(p.session.State().Angle)
	p.keys = nil
	p.fail(p.session.Change("The power was switched off, and memory is empty: z brings it back.", func(m vm.Machine) error {
		eeprom.Restart(m, blank)
		return nil
	}))
	p.tellNotes()
}
