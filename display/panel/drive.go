package panel

import (
	"time"

	"pmk/isa"
)

const (
	// turnTime is how long the machine may work before input is looked at again.
	turnTime  = 2 * time.Millisecond
	frameTime = 33 * time.Millisecond
	// A real flash lasts one word, but the eye holds it longer than a terminal would.
	flashTime = 80 * time.Millisecond
	glowTime  = 150 * time.Millisecond // of a pressed key
)

// drive is the state of the machine's work in time.
type drive struct {
	pace      Pace
	due       time.Time // of the next step
	stride    int64     // the steps to make between two looks at the clock
	flashEnd  time.Time
	busyUntil time.Time // the EEPROM takes no key before
	glowEnd   [isa.KeyTransfer + 1]time.Time

	keys []isa.Key // the rest of the move or the line being played
	jobs []job     // what was typed after it
}

// advance lets the machine work for one turn.
func (p *Panel) advance() {
	p.now = p.clock()
	for end := p.now.Add(turnTime); p.now.Before(end) && p.work(); {
		p.now = p.clock()
		p.changed()
	}
	if p.keepIsDue() {
		p.unsaved = p.keep() != nil
	}
}

// work does the next thing that is due, and reports whether there was one.
func (p *Panel) work() bool {
	switch {
	case !p.busy() || p.now.Before(p.readyAt()):
		return false
	case p.session.Running():
		p.runSteps()
	case len(p.keys) > 0:
		key := p.keys[0]
		p.keys = p.keys[1:]
		p.press(key)
	default:
		next := p.jobs[0]
		p.jobs = p.jobs[1:]
		next.do()
	}
	p.settle()
	return true
}

// busy reports whether there is work that new input would have to wait for.
func (p *Panel) busy() bool { return p.session.Running() || p.backlog() > 0 }

// readyAt returns when the machine can do its next piece of work.
func (p *Panel) readyAt() time.Time {
	if p.session.Running() {
		return p.due
	}
	return p.busyUntil
}

// hurried reports whether work goes on without a pause.
func (p *Panel) hurried() bool { return p.busy() && !p.now.Before(p.readyAt()) }

func (p *Panel) runSteps() {
	tempo, machine := p.pace.tempo(), p.session.Machine()
	p.stride = min(max(p.stride, 1), tempo.stride)
	before := machine.Clock()
	p.fail(p.session.Run(p.stride))
	after := machine.Clock()

	// Keep a stride well within a turn, whichever the engine.
	if took := p.clock().Sub(p.now); took > turnTime/4 {
		p.stride /= 2
	} else if took < turnTime/16 && after.Steps-before.Steps == p.stride {
		p.stride *= 2
	}
	if earliest := p.now.Add(-tempo.credit); p.due.Before(earliest) {
		p.due = earliest
	}
	p.due = p.due.Add(time.Duration(after.Words-before.Words) * tempo.word)
	p.flashEnd = p.now.Add(flashTime)
	p.checkHalt()
}

func (p *Panel) press(key isa.Key) {
	if p.off {
		p.warn("The calculator is off: Ctrl-P switches it on, and z brings back what it held.")
		return
	}
	p.glowEnd[key] = p.now.Add(glowTime)
	if key == isa.KeyTransfer && p.lesson == nil && p.config.Desk.Stale(p.session.Machine()) {
		p.fail(p.session.Change("Took in what another pmk wrote to the EEPROM", p.config.Desk.Refresh))
	}
	p.fail(p.session.Press(key))
	if p.mk52 != nil && p.mk52.Busy() > 0 {
		p.busyUntil = p.now.Add(p.pace.busyTime(p.mk52.Busy()))
	}
	p.checkHalt()
}

// busyTime returns how long the EEPROM is shown at work: but for the true pace, just enough to see.
func (p Pace) busyTime(actual time.Duration) time.Duration {
	if p == TruePace {
		return actual
	}
	return min(actual, glowTime)
}

func (p *Panel) flashing() bool         { return p.now.Before(p.flashEnd) }
func (p *Panel) isLit(key isa.Key) bool { return p.now.Before(p.glowEnd[key]) }

// wakeAt returns when the panel next has something to do or to show.
func (p *Panel) wakeAt() (at time.Time, ok bool) {
	if p.hurried() || p.keepIsDue() {
		return p.now, true
	}
	times := append([]time.Time{p.keepAt, p.busyUntil}, p.glowEnd[:]...)
	switch {
	case p.session.Running() && p.pace == TruePace:
		times = append(times, p.due, p.flashEnd)
	case p.session.Running():
		times = append(times, p.now.Add(frameTime))
	}
	for _, t := range times {
		if t.After(p.now) && (!ok || t.Before(at)) {
			at, ok = t, true
		}
	}
	return at, ok
}
