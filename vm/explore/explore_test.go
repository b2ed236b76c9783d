package explore_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"pmk/programs"
	"pmk/vm/engine/enginetest"
	"pmk/vm/explore"
	"pmk/vm/trace"
)

// Each move takes R0, changes it, and leaves nothing else behind.
const puzzle = `
setup: 1 x→П 0
moves:
  - {name: add, keys: П→x 0 1 + x→П 0 Cx В↑ В↑ В↑ +}
  - {name: double, keys: П→x 0 2 × x→П 0 Cx В↑ В↑ В↑ +}
`

func newSearch(tb testing.TB, program, until, avoid string) (explore.Search, *programs.Card) {
	tb.Helper()
	card, err := programs.Opener{}.Parse("puzzle.yaml", []byte(program))
	if err != nil {
		tb.Fatal(err)
	}
	conditions := func(texts string) (list []trace.Condition) {
		for text := range strings.FieldsSeq(texts) {
			condition, err := trace.ParseCondition(text)
			if err != nil {
				tb.Fatal(err)
			}
			list = append(list, condition)
		}
		return list
	}
	player := trace.Player{Engine: enginetest.Default(tb), MaxSteps: 200}
	return explore.Search{Player: player, Moves: card.Moves, Until: conditions(until), Avoid: conditions(avoid)}, card
}

func run(ctx context.Context, search explore.Search, card *programs.Card) (string, explore.Stats, error) {
	m, err := search.Player.Start(ctx, card)
	if err != nil {
		return "", explore.Stats{}, err
	}
	play, stats, err := search.Run(ctx, m)
	names := make([]string, len(play))
	for i, move := range play {
		names[i] = move.Name
	}
	return strings.Join(names, " "), stats, err
}

func TestShortestPlay(t *testing.T) {
	for _, test := range []struct{ until, avoid, want string }{
		{"r0=1", "", ""},
		{"r0=21", "", "add double add double double add"}, // 10101 in binary
		{"r0>9 r0<12", "", "add double add double"},
		{"r0=8", "r0=4", "add add double add add"},
		{"r0=4", "r0=4", "add double"},
	} {
		search, card := newSearch(t, puzzle, test.until, test.avoid)
		if got, _, err := run(t.Context(), search, card); got != test.want || err != nil {
			t.Errorf("until %s: got %q, %v; want %q", test.until, got, err, test.want)
		}
	}
}

func TestSeenStatesAreSkipped(t *testing.T) {
	search, card := newSearch(t, puzzle, "r0=0", "r0>30")
	if _, stats, err := run(t.Context(), search, card); !errors.Is(err, explore.ErrExhausted) || stats.States != 30 {
		t.Errorf("got %v after %d states; want all 30", err, stats.States)
	}
}

func TestStatesToldApartByChosenFields(t *testing.T) {
	search, card := newSearch(t, "moves: [{keys: 1 x→П 0}, {keys: 2 x→П 0}, {keys: К П→x 4}]", "r0=3", "")
	search.By = []trace.Field{{Aspect: trace.Value, Register: 0}}
	if _, stats, err := run(t.Context(), search, card); !errors.Is(err, explore.ErrExhausted) || stats.States != 3 {
		t.Errorf("got %v after %d states; want one for each value of R0", err, stats.States)
	}
}

func TestStateLimit(t *testing.T) {
	search, card := newSearch(t, puzzle, "r0=0", "")
	search.MaxStates = 20
	if _, stats, err := run(t.Context(), search, card); !errors.Is(err, explore.ErrStateLimit) || stats.States != 20 {
		t.Errorf("got %v after %d states", err, stats.States)
	}
}

func TestMovesThatNeverStopAreCounted(t *testing.T) {
	search, card := newSearch(t, puzzle+"  - {name: spin, keys: В/О С/П}\ncode: 51 00", "r0=3", "")
	got, stats, err := run(t.Context(), search, card)
	if got != "add add" || err != nil || stats.Unfinished != 1 || !errors.Is(stats.Reason, trace.ErrStepLimit) {
		t.Errorf("got %q, %+v, %v", got, stats, err)
	}
}

func TestSearchHeedsItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	search, card := newSearch(t, puzzle, "r0=0", "")
	search.Progress = func(explore.Stats) { cancel() }
	if _, _, err := run(ctx, search, card); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkFirstCrate(b *testing.B) {
	search, card := newSearch(b, "program: dangerous-loading\nsetup: В/О С/П", "r5=1", "shows=ЕГГ0Г")
	states := 0
	for b.Loop() {
		_, stats, err := run(b.Context(), search, card)
		if err != nil {
			b.Fatal(err)
		}
		states += stats.States
	}
	b.ReportMetric(float64(states)/b.Elapsed().Seconds(), "states/s")
}
