package panel

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
)

// Run takes over the terminal until the user quits, the context ends or the
// terminal goes away. Then it stores the state, and says so if it could not.
func (p *Panel) Run() error {
	screen, err := OpenScreen()
	if err != nil {
		return err
	}
	return p.runOn(screen)
}

func (p *Panel) runOn(screen tcell.Screen) error {
	hangup := make(chan os.Signal, 1)
	signal.Notify(hangup, syscall.SIGHUP, syscall.SIGQUIT)
	defer signal.Stop(hangup)
	p.loop(screen, hangup)
	return errors.Join(p.keep(), p.ctx.Err())
}

func (p *Panel) loop(screen tcell.Screen, hangup <-chan os.Signal) {
	const backlog = 1024
	events := make(chan tcell.Event, backlog)
	go screen.ChannelEvents(events, nil)
	defer screen.Fini() // also after a panic
	defer Drain(events)
	screen.EnableMouse(tcell.MouseButtonEvents)
	screen.EnablePaste()
	p.theme = themeFor(screen.Colors())

	for p.advance(); !p.quitting; {
		p.draw(screen)
		for end := p.now.Add(frameTime); p.hurried() && len(events) == 0 && p.now.Before(end); {
			p.advance()
		}
		select {
		case <-p.ctx.Done():
			return
		case <-hangup:
			return
		case <-p.alarm(events):
			p.advance()
		case event := <-events:
			p.handleAll(event, events)
		}
	}
}

// handleAll handles an event and those that wait behind it, for a frame at most.
func (p *Panel) handleAll(event tcell.Event, events <-chan tcell.Event) {
	start := p.clock()
	for p.handle(event); len(events) > 0 && !p.quitting && p.now.Sub(start) < frameTime; {
		p.handle(<-events)
	}
}

// alarm rings when there is next something to do or to show. An idle panel has
// none, and input that is waiting goes first.
func (p *Panel) alarm(events <-chan tcell.Event) <-chan time.Time {
	if at, ok := p.wakeAt(); ok && len(events) == 0 {
		return time.After(at.Sub(p.clock()))
	}
	return nil
}

// Drain discards input that is still arriving: tcell cannot finish while its
// queue is full, and the shell should not get the rest.
func Drain(events <-chan tcell.Event) {
	const quiet, longest = 10 * time.Millisecond, 300 * time.Millisecond
	for limit := time.After(longest); ; {
		select {
		case <-events:
		case <-time.After(quiet):
			return
		case <-limit:
			return
		}
	}
}
