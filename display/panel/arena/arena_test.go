package arena

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"pmk/programs/operator"
	"pmk/programs/snake"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

// watcher sits at an arena whose clock is the test's.
type watcher struct {
	tcell.SimulationScreen
	arena    Arena
	restored bool
	ended    chan error
}

func (w *watcher) Fini() {
	w.restored = true
	w.SimulationScreen.Fini()
}

func watch(ctx context.Context, t *testing.T, width, height int) *watcher {
	t.Helper()
	w := &watcher{SimulationScreen: tcell.NewSimulationScreen(""), ended: make(chan error)}
	if err := w.Init(); err != nil {
		t.Fatal(err)
	}
	w.SetSize(width, height)
	w.arena = Arena{Config: operator.Config{Player: trace.Player{Engine: enginetest.Default(t)}}, Field: snake.Field{Width: 20, Height: 20}}
	go func() { w.ended <- w.arena.runOn(ctx, w) }()
	synctest.Wait()
	return w
}

func (w *watcher) typeAndWait(keys string, wait time.Duration) {
	for _, key := range keys {
		w.InjectKey(tcell.KeyRune, key, tcell.ModNone)
	}
	time.Sleep(wait)
	synctest.Wait()
}

func (w *watcher) mustShow(t *testing.T, wanted ...string) {
	t.Helper()
	cells, width, _ := w.GetContents()
	var text strings.Builder
	for i, cell := range cells {
		if text.WriteString(string(cell.Runes)); (i+1)%width == 0 {
			text.WriteByte('\n')
		}
	}
	for _, want := range wanted {
		if !strings.Contains(text.String(), want) {
			t.Errorf("no %q on the screen:\n%s", want, text.String())
		}
	}
}

func (w *watcher) mustEnd(t *testing.T, want error) {
	t.Helper()
	if err := <-w.ended; !errors.Is(err, want) || !w.restored {
		t.Errorf("ended with %v, want %v; terminal restored: %v", err, want, w.restored)
	}
}

func TestKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := watch(t.Context(), t, 80, 24)
		w.typeAndWait("", 3*usualPace)
		w.mustShow(t, "moves 3   seed 0", "keyed", "С/П", "━", "█"+strings.Repeat("▀", 20)+"█")
		w.typeAndWait(" ", time.Minute)
		w.mustShow(t, "moves 3 ", "Paused")
		w.typeAndWait("ss", time.Minute)
		w.mustShow(t, "moves 5 ")
		w.typeAndWait(" ++++", time.Minute)
		w.mustShow(t, "The snake has crashed.")
		w.typeAndWait("n", 0)
		w.mustShow(t, "apples  0   moves 0   seed 1")
		w.typeAndWait("q", 0)
		w.mustEnd(t, nil)
	})
}

func TestCtrlC(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := watch(t.Context(), t, 100, 24)
		w.mustShow(t, strings.Repeat("█", 44))
		w.InjectKey(tcell.KeyCtrlC, 0, tcell.ModCtrl)
		w.mustEnd(t, context.Canceled)
	})
}

func TestWaitsInASmallTerminalUntilTheContextEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		w := watch(ctx, t, 40, 10)
		w.mustShow(t, "The arena needs 74x13.")
		w.mustEnd(t, context.DeadlineExceeded)
		if moves := w.arena.Game.Moves; moves != 0 {
			t.Errorf("made %d moves unseen", moves)
		}
	})
}
