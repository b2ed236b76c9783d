package programs_test

import (
	"testing"

	"pmk/programs"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

func TestEveryCardIsComplete(t *testing.T) {
	cards, err := programs.Shelf()
	if err != nil {
		t.Fatal(err)
	}
	for i, name := range programs.Names() {
		card := cards[i]
		if card.Name != name || card.Title == "" || card.Summary == "" || card.Help == "" || len(card.Code) == 0 {
			t.Errorf("%s needs its file's name, a title, a summary, help and a program", name)
		}
		if len(card.Warnings) > 0 {
			t.Errorf("%s: %q", name, card.Warnings)
		}
	}
}

func TestEveryCardProvesItself(t *testing.T) {
	verify := func(t *testing.T, player trace.Player) {
		t.Helper()
		player.Timing = true
		for result := range (programs.Opener{}).Suite(player).Verify(t.Context(), programs.Names()...) {
			if result.Err != nil {
				t.Error(result.Err)
			}
		}
	}
	t.Run("native", func(t *testing.T) { verify(t, trace.Player{Engine: enginetest.Default(t)}) })
	t.Run("chip", func(t *testing.T) { verify(t, trace.Player{Engine: enginetest.Chip(t)}) })
}

func BenchmarkOpenBundled(b *testing.B) {
	for b.Loop() {
		if _, err := programs.Open("dangerous-loading"); err != nil {
			b.Fatal(err)
		}
	}
}
