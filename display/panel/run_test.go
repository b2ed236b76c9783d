package panel

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"pmk/vm/engine"
)

// watchedScreen knows whether the terminal has been given back.
type watchedScreen struct {
	tcell.SimulationScreen
	onShow   func()
	restored bool
}

func (s *watchedScreen) Show() { s.onShow() }

func (s *watchedScreen) Fini() {
	s.restored = true
	s.SimulationScreen.Fini()
}

func TestTerminalIsRestored(t *testing.T) {
	for name, test := range map[string]struct {
		end  func(u *user, cancel func())
		want any
	}{
		"q":        {func(u *user, _ func()) { u.screen.InjectKey(tcell.KeyRune, 'q', 0) }, nil},
		"Ctrl-C":   {func(u *user, _ func()) { u.screen.InjectKey(tcell.KeyCtrlC, 0, 0) }, nil},
		"a signal": {func(_ *user, cancel func()) { cancel() }, context.Canceled},
		"a panic":  {func(*user, func()) { panic("bug") }, "bug"},
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t, 80, 24).types("7")
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			screen := &watchedScreen{SimulationScreen: u.screen, onShow: func() { test.end(u, cancel) }}
			u.panel.ctx, u.panel.clock = ctx, time.Now
			if got := outcome(func() error { return u.panel.runOn(screen) }); got != test.want || !screen.restored {
				t.Errorf("ended with %v, want %v; restored: %v", got, test.want, screen.restored)
			}
			if test.want != "bug" {
				u.screen = newUser(t, 80, 24).screen
				u.starts(u.panel.config.Player.Engine, engine.MK61).reads(" 7.")
			}
		})
	}
}

// outcome returns what a function panics with, or else the cause of its error.
func outcome(run func() error) (got any) {
	defer func() {
		if r := recover(); r != nil {
			got = r
		}
	}()
	err := run()
	if errors.Is(err, context.Canceled) {
		return context.Canceled
	}
	return err
}
