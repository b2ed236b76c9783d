package panel

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"pmk/vm/engine"
)

// FuzzInput plays any keys, clicks and sizes: the panel must not panic, and Esc
// must always bring it to rest. Nothing here reaches outside the test's folders.
func FuzzInput(f *testing.F) {
	strokes := strings.Fields(`0 1 4 9 + - * . a b c d e f g h j k m n o p r s t u v w x y z [ ] < > = ! ? :
		Space Enter Esc Tab Backtab Left Right Up Down PgDn Backspace Ctrl-P Ctrl-N Ctrl-S Ctrl-L`)
	for seed := range byte(4) {
		input := make([]byte, 300)
		_, _ = rand.NewChaCha8([32]byte{seed}).Read(input)
		f.Add(seed%2 == 0, input)
	}
	f.Fuzz(func(t *testing.T, mk52 bool, input []byte) {
		u := newUser(t, 80, 24)
		if mk52 {
			u.restarts(engine.MK52)
		}
		u.opensGame()
		for ; len(input) >= 3; input = input[3:] {
			_, h := u.screen.Size()
			switch what, x, y := input[0]%16, int(input[1]), int(input[2]); what {
			case 0:
				u.screen.SetSize(x%180, y%50)
			case 1, 2:
				// The bar is left out: it leads to the files.
				u.panel.handle(tcell.NewEventMouse(x%80, min(y%24, h-2), tcell.ButtonPrimary, tcell.ModNone))
				u.panel.handle(tcell.NewEventMouse(0, 0, tcell.WheelDown, tcell.ModNone))
			default:
				u.panel.handle(eventFor(strokes[x%len(strokes)]))
			}
			u.waits(time.Millisecond)
			u.now = u.now.Add(time.Duration(input[2]) * time.Millisecond)
		}
		if u.bursts("Esc Esc Esc").panel.busy() {
			t.Errorf("the panel is still busy:\n%v", u)
		}
	})
}
