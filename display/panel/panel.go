// Package panel is the calculator's front panel in a terminal, with the
// debugger's panes, the cards' guides and the lessons around it.
//
// One goroutine does everything, in turns: it takes input, lets the machine work
// for a millisecond or two, and draws the whole screen from the state. Drawing
// also says what the mouse can do where. The machine is changed only through a
// debug.Session, so all that is done can be undone.
package panel

import (
	"context"
	"time"

	"pmk/isa"
	"pmk/programs"
	"pmk/vm"
	"pmk/vm/debug"
	"pmk/vm/engine"
	"pmk/vm/store"
	"pmk/vm/trace"
)

// Config is what a panel is made from.
type Config struct {
	Player trace.Player
	Opener programs.Opener
	Desk   *store.Desk
	// Model and Angle, if set, overrule every card.
	Model *engine.Model
	Angle *vm.Angle
	Pace  Pace
}

// Panel is a front panel. Open a program on it, and then Run it.
type Panel struct {
	config Config
	ctx    context.Context
	clock  func() time.Time
	now    time.Time // of this turn

	*sitting
	earlier []*sitting // what undo goes back to, the latest last
	drive
	state     vm.State     // as of the last drawing
	event     *debug.Event // nil until it is asked for again
	ifStopped *vm.Display  // likewise
	keepAt    time.Time    // when to store the state; zero if it is stored
	unsaved   bool         // the last try failed

	frame     frame
	theme     theme
	legends   [isa.KeyTransfer + 1]legends
	view      view
	selection selection
	scope     *scope // nil outside the view of the chips
	dialog    dialog
	notice    notice
	typing    typing
	quitting  bool

	askedToQuit bool // once already, when the state could not be stored
}

// New returns a panel with nothing on it yet. It lives until ctx ends.
func New(ctx context.Context, config Config) *Panel {
	p := &Panel{config: config, ctx: ctx, clock: time.Now, drive: drive{pace: config.Pace}}
	for key := range p.legends {
		p.legends[key] = legendsOf(isa.Key(key))
	}
	return p
}

// last returns what happened in the moment before the present.
func (p *Panel) last() *debug.Event {
	if p.session.Running() && p.pace != TruePace {
		return &debug.Event{} // too quick to read, and costly to find out
	}
	if p.event == nil {
		p.event = new(p.session.Last())
	}
	return p.event
}

// changed notes that the machine is not what it was.
func (p *Panel) changed() {
	const keepDelay = 500 * time.Millisecond
	p.event, p.ifStopped = nil, nil
	if p.keepAt.IsZero() {
		p.keepAt = p.now.Add(keepDelay)
	}
}

func (p *Panel) registerDue() bool {
	prefix := p.session.State().Prefix
	return prefix == vm.PrefixRegister || prefix == vm.PrefixAddress
}
