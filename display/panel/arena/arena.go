// Package arena shows the calculator playing Snake on a terminal, with its
// display beside the field.
package arena

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"

	"pmk/display/panel"
	"pmk/programs/operator"
	"pmk/programs/snake"
)

// The time that a move is shown for.
const (
	usualPace   = 80 * time.Millisecond
	fastestPace = usualPace / 16
	slowestPace = usualPace * 16
)

// Arena is a run of games, one on show.
type Arena struct {
	Config operator.Config
	Field  snake.Field
	Seed   uint64      // of the game on show; the next game takes the next
	Game   *snake.Game // set by Run

	robot  *snake.Robot
	asked  string // the keys of the last question
	way    snake.Way
	moved  time.Time
	pace   time.Duration
	paused bool
}

// Run takes over the terminal until the user quits or the context ends. Ctrl-C
// gives context.Canceled.
func (a *Arena) Run(ctx context.Context) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	screen, err := panel.OpenScreen()
	if err != nil {
		return err
	}
	return a.runOn(ctx, screen)
}

func (a *Arena) runOn(ctx context.Context, screen tcell.Screen) error {
	events := make(chan tcell.Event, 1)
	go screen.ChannelEvents(events, nil)
	defer screen.Fini() // also after a panic
	defer panel.Drain(events)

	a.pace = usualPace
	err := a.begin(ctx)
	for quit := false; err == nil && !quit; {
		var alarm <-chan time.Time
		if fits := a.draw(screen); fits && !a.paused && a.Game.Ending == snake.Unfinished {
			alarm = time.After(time.Until(a.moved.Add(a.pace)))
		}
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case <-alarm:
			err = a.move(ctx)
		case event := <-events:
			quit, err = a.handle(ctx, event)
		}
	}
	return err
}

func (a *Arena) begin(ctx context.Context) (err error) {
	a.Game, a.asked, a.moved = snake.NewGame(a.Field, a.Seed), "", time.Now()
	a.robot, err = snake.Start(ctx, a.Config)
	return err
}

func (a *Arena) move(ctx context.Context) (err error) {
	if a.Game.Ending != snake.Unfinished {
		return nil
	}
	view := a.Game.View()
	if a.way, err = a.robot.Choose(ctx, view); err == nil {
		a.asked, a.moved = view.Keys(), time.Now()
		a.Game.Move(a.way)
	}
	return err
}

func (a *Arena) handle(ctx context.Context, event tcell.Event) (quit bool, err error) {
	switch event := event.(type) {
	case nil, *tcell.EventError: // the terminal has gone away
		return true, nil
	case *tcell.EventKey:
		if event.Key() == tcell.KeyCtrlC {
			return true, context.Canceled
		}
		if event.Key() == tcell.KeyRune {
			return a.obey(ctx, event.Rune())
		}
		return event.Key() == tcell.KeyEscape, nil
	}
	return false, nil
}

// obey takes each letter in the Russian layout too.
func (a *Arena) obey(ctx context.Context, key rune) (quit bool, err error) {
	switch key {
	case 'q', 'Q', 'й', 'Й':
		return true, nil
	case 'n', 'N', 'т', 'Т':
		a.Seed++
		return false, a.begin(ctx)
	case 's', 'S', 'ы', 'Ы':
		a.paused = true
		return false, a.move(ctx)
	case ' ':
		a.paused = !a.paused
	case '+', '=':
		a.pace = max(a.pace/2, fastestPace)
	case '-', '_':
		a.pace = min(a.pace*2, slowestPace)
	}
	return false, nil
}
