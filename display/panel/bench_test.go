package panel

import (
	"fmt"
	"image"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// BenchmarkKey measures the way from a key to the finished picture.
func BenchmarkKey(b *testing.B) {
	for _, size := range []image.Point{{80, 24}, {200, 60}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			u := newUser(b, size.X, size.Y).opensGame().types("b")
			for b.Loop() {
				u.panel.handle(tcell.NewEventKey(tcell.KeyDown, 0, tcell.ModNone))
				u.panel.draw(u.screen)
			}
		})
	}
}
