package panel

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"pmk/programs"
	"pmk/vm/engine"
	"pmk/vm/engine/enginetest"
	"pmk/vm/store"
	"pmk/vm/trace"
)

// A user sits at a panel on tcell's simulation screen, in a time of their own.
type user struct {
	tb     testing.TB
	panel  *Panel
	screen tcell.SimulationScreen
	folder store.Folder
	now    time.Time
}

func newUser(tb testing.TB, w, h int) *user {
	tb.Helper()
	u := &user{tb: tb, screen: tcell.NewSimulationScreen(""), folder: store.Folder(tb.TempDir()), now: time.Unix(1e9, 0)}
	if err := u.screen.Init(); err != nil {
		tb.Fatal(err)
	}
	u.screen.SetSize(w, h)
	return u.starts(enginetest.Default(tb), engine.MK61)
}

// starts opens a new panel on the same stored files.
func (u *user) starts(e engine.Engine, model engine.Model) *user {
	u.panel = New(u.tb.Context(), Config{Player: trace.Player{Engine: e, Model: model}, Desk: store.NewDesk(u.folder)})
	u.panel.theme = themeFor(256)
	u.panel.clock = func() time.Time {
		u.now = u.now.Add(50 * time.Microsecond)
		return u.now
	}
	return u.did(u.panel.Open(Opening{Card: &programs.Card{}}))
}

// restarts quits, and starts again.
func (u *user) restarts(model engine.Model) *user {
	u.types("q").did(u.panel.keep())
	return u.starts(enginetest.Default(u.tb), model)
}

func (u *user) did(err error) *user {
	u.tb.Helper()
	if err != nil {
		u.tb.Fatal(err)
	}
	u.panel.draw(u.screen)
	return u
}

func (u *user) opensGame() *user { return u.did(u.panel.open("dangerous-loading")) }

// waits lets the panel work as its loop would.
func (u *user) waits(d time.Duration) *user {
	for end := u.now.Add(d); u.now.Before(end); {
		u.panel.advance()
		if at, ok := u.panel.wakeAt(); !ok || at.After(end) {
			u.now = end
		} else if at.After(u.now) {
			u.now = at
		}
	}
	u.panel.advance()
	return u.did(nil)
}

func eventFor(name string) *tcell.EventKey {
	for key, known := range tcell.KeyNames {
		if known == name {
			return tcell.NewEventKey(key, 0, tcell.ModNone)
		}
	}
	if name == "Space" {
		name = " "
	}
	return tcell.NewEventKey(tcell.KeyRune, []rune(name)[0], tcell.ModNone)
}

// types presses PC keys, by their names, at a human pace.
func (u *user) types(keys string) *user {
	for name := range strings.FieldsSeq(keys) {
		u.panel.handle(eventFor(name))
		u.waits(100 * time.Millisecond)
	}
	return u
}

// bursts presses PC keys all at once.
func (u *user) bursts(keys string) *user {
	for name := range strings.FieldsSeq(keys) {
		u.panel.handle(eventFor(name))
	}
	return u.did(nil)
}

func (u *user) writes(text string) *user {
	for _, r := range text {
		u.panel.handle(tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
	}
	return u
}

func (u *user) enters(text string) *user { return u.writes(text).types("Enter") }
func (u *user) line(text string) *user   { return u.types(":").enters(text) }

func (u *user) pastes(text string) *user {
	u.panel.handle(tcell.NewEventPaste(true))
	u.writes(strings.ReplaceAll(text, "\n", "\r"))
	u.panel.handle(tcell.NewEventPaste(false))
	return u.waits(100 * time.Millisecond)
}

func (u *user) mouse(x, y int, button tcell.ButtonMask) *user {
	u.panel.handle(tcell.NewEventMouse(x, y, button, tcell.ModNone))
	u.panel.handle(tcell.NewEventMouse(x, y, tcell.ButtonNone, tcell.ModNone))
	return u.waits(100 * time.Millisecond)
}

func (u *user) clicks(text string) *user {
	u.tb.Helper()
	x, y := u.find(text)
	return u.mouse(x, y, tcell.ButtonPrimary)
}

func (u *user) rows() []string {
	w, h := u.screen.Size()
	rows := make([]string, h)
	for y := range h {
		var row strings.Builder
		for x := 0; x < w; {
			glyph, _, cells := u.screen.Get(x, y)
			row.WriteString(glyph)
			x += cells
		}
		rows[y] = strings.TrimRight(row.String(), " ")
	}
	return rows
}

func (u *user) String() string { return strings.Join(u.rows(), "\n") }

// find returns where some text first stands on the screen.
func (u *user) find(text string) (x, y int) {
	u.tb.Helper()
	for y, row := range u.rows() {
		if before, _, found := strings.Cut(row, text); found {
			return width(before), y
		}
	}
	u.tb.Fatalf("%q is not on the screen:\n%v", text, u)
	return 0, 0
}

func (u *user) sees(texts ...string) *user {
	u.tb.Helper()
	for _, text := range texts {
		u.find(text)
	}
	return u
}

func (u *user) misses(text string) *user {
	u.tb.Helper()
	if strings.Contains(u.String(), text) {
		u.tb.Fatalf("%q is on the screen:\n%v", text, u)
	}
	return u
}

func (u *user) styleOf(text string) tcell.Style {
	u.tb.Helper()
	_, style, _ := u.screen.Get(u.find(text))
	return style
}

// reads checks the display.
func (u *user) reads(want string) *user {
	u.tb.Helper()
	if got := u.panel.reading(); got != want {
		u.tb.Fatalf("the display reads %q, want %q:\n%v", got, want, u)
	}
	return u
}

// register returns a row of a pane of registers.
func register(name, value string) string { return fmt.Sprintf(" %-4s%s", name, value) }
