package debug_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pmk/vm/debug"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

func TestTraceHasAStepForEachMove(t *testing.T) {
	player := trace.Player{Engine: enginetest.Default(t)}
	s := load(t, "Fx²  С/П  БП 00")
	if _, err := s.Trace(t.Context(), player, nil); !errors.Is(err, debug.ErrNothingPlayed) {
		t.Errorf("before any key: %v", err)
	}
	press(t, s, "12 С/П 3 С/П")
	must(t, s.UndoMove())
	press(t, s, "4 С/П")
	played, err := s.Trace(t.Context(), player, nil)
	must(t, err)
	var got []string
	for _, step := range played.Steps {
		got = append(got, step.Keys.Text+" →"+step.Checks[0].Want)
	}
	if diff := cmp.Diff([]string{"1 2 С/П → 144.", "4 С/П → 16."}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTraceOfAResumedGame(t *testing.T) {
	const sum = "П→x1  +  x→П1  С/П  БП 00"
	player := trace.Player{Engine: enginetest.Default(t)}
	earlier := load(t, sum)
	press(t, earlier, "5 С/П")
	s := debug.New(earlier.Machine().Clone())
	press(t, s, "7 С/П")
	played, err := s.Trace(t.Context(), player, card(t, sum))
	must(t, err)
	must(t, player.Verify(t.Context(), played))
	if text := string(played.Marshal()); !strings.Contains(text, `r1: "050000000000"`) || !strings.Contains(text, `" 12."`) {
		t.Errorf("the trace is\n%s", text)
	}
}

func TestTraceRefusesWhatPowerOnCannotGive(t *testing.T) {
	earlier := load(t, "")
	press(t, earlier, "8 В↑ КСЧ КСЧ")
	s := debug.New(earlier.Machine().Clone())
	press(t, s, "КСЧ")
	if _, err := s.Trace(t.Context(), trace.Player{Engine: enginetest.Default(t)}, nil); err == nil || !strings.Contains(err.Error(), "random generator") {
		t.Errorf("got %v", err)
	}
}

func TestTraceGivesUpOnARunThatGoesAstray(t *testing.T) {
	earlier := load(t, "ПП 03  С/П  С/П  В/О")
	press(t, earlier, "С/П") // stopped inside the subroutine; with no return to make, В/О leads to 01
	earlier.SetProgram(card(t, "КНОП  В/О  С/П  С/П  В/О").Program())
	s := debug.New(earlier.Machine().Clone())
	press(t, s, "С/П")
	if _, err := s.Trace(t.Context(), trace.Player{Engine: enginetest.Default(t)}, nil); err == nil || !strings.Contains(err.Error(), "return stack") {
		t.Errorf("got %v", err)
	}
}
