package battleship

import (
	"math/rand/v2"
	"strings"
	"testing"

	"pmk/programs/operator"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

const decks = 4

func fire(tb testing.TB, m Map) []Square {
	tb.Helper()
	salvo, err := Fire(tb.Context(), operator.Config{Player: trace.Player{Engine: enginetest.Default(tb)}}, m)
	if err != nil {
		tb.Fatal(err)
	}
	return salvo.Shots
}

// open reports whether a deck could be at a cell.
func (m *Map) open(row, column int) bool {
	for r := max(row-1, 0); r < min(row+2, Size); r++ {
		for c := max(column-1, 0); c < min(column+2, Size); c++ {
			if m[r][c] == Hit {
				return false
			}
		}
	}
	return m[row][column] == Unknown
}

// articleShots sweeps the rows and then the columns, firing at the last of four
// open cells. So it fires nothing only where no ship can hide.
func articleShots(m Map) (shots int) {
	for line := range 2 * Size {
		run := 0
		for i := range Size {
			row, column := line, i
			if line >= Size {
				row, column = i, line-Size
			}
			if run++; !m.open(row, column) {
				run = 0
			} else if run == decks {
				m[row][column], run = Shot, 0
				shots++
			}
		}
	}
	return shots
}

// randomMap has been fired at in that share of its cells; one shot in eight hit.
func randomMap(random *rand.Rand, share float64) (m Map) {
	for i := range Size * Size {
		cell := Unknown
		if x := random.Float64(); x < share/8 {
			cell = Hit
		} else if x < share {
			cell = Miss
		}
		m[i/Size][i%Size] = cell
	}
	return m
}

func checkedShots(t *testing.T, m Map) int {
	t.Helper()
	shots := fire(t, m)
	for _, shot := range shots {
		if !m.open(shot.Row-1, shot.Column-1) {
			t.Fatalf("no ship can be at %v:\n%s", shot, strings.Join(m.Lines(), "\n"))
		}
		m = m.With([]Square{shot})
	}
	if articleShots(m) != 0 {
		t.Fatalf("a ship can still hide:\n%s", strings.Join(m.Lines(), "\n"))
	}
	return len(shots)
}

func TestFewerShotsThanTheArticle(t *testing.T) {
	for _, percent := range []uint64{10, 20, 30, 40, 50, 60} {
		random := rand.New(rand.NewPCG(percent, 0))
		var ours, theirs int
		for range 100 {
			m := randomMap(random, float64(percent)/100)
			ours, theirs = ours+checkedShots(t, m), theirs+articleShots(m)
		}
		t.Logf("%d%% known: %d shots against %d", percent, ours, theirs)
		if ours > theirs {
			t.Error("that is more")
		}
	}
}

func TestEmptyMapTakesTheFewestShotsPossible(t *testing.T) {
	// 24 ships fit side by side, and each needs a shot of its own.
	if shots := checkedShots(t, randomMap(rand.New(rand.NewPCG(0, 0)), 0)); shots != 24 {
		t.Errorf("%d shots, want 24", shots)
	}
}

func TestOneHitAnywhere(t *testing.T) {
	for i := range Size * Size {
		m := randomMap(rand.New(rand.NewPCG(0, 0)), 0)
		m[i/Size][i%Size] = Hit
		checkedShots(t, m)
	}
}

func BenchmarkFire(b *testing.B) {
	m := randomMap(rand.New(rand.NewPCG(0, 0)), 0.3)
	for b.Loop() {
		fire(b, m)
	}
}
