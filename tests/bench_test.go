package tests

import (
	"os"
	"path/filepath"
	"testing"

	"pmk/programs"
	"pmk/vm"
	"pmk/vm/engine"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

// loops are endless programs, each of one kind of work. Their operands change
// from pass to pass, so that the processor cannot learn the branches by heart.
var loops = []struct{ name, code, keys string }{
	{"mixed", "61 01 01 12 20 10 35 41 08 12 34 15 04 10 42 61 21 63 10 43 62 61 13 44 D5 0D 45 61 09 23 11 5C 00 64 17 46 51 00", "0.123 x→П 1"},
	{"arithmetic", "61 62 12 20 10 35 41 62 10 61 20 10 13 21 22 61 11 51 00", "0.123 x→П 1 11.3 x→П 2"},
	{"transcendental", "61 62 12 20 10 35 41 1C 1B 16 18 1D 61 24 51 00", "0.123 x→П 1 11.3 x→П 2"},
	{"k-functions", "61 62 12 20 10 35 41 62 12 33 26 34 31 61 36 32 3B 51 00", "0.123 x→П 1 11.3 x→П 2"},
	{"entry", "01 02 03 0A 04 05 0C 01 0B 0E 51 00", ""},
	{"hex", "61 62 12 20 10 35 41 3A 62 38 62 10 61 3A 12 62 39 51 00", "0.123 x→П 1 11.3 x→П 2"},
	{"flow", "53 04 51 00 D4 57 07 52", ""},
}

func onBothEngines(b *testing.B, bench func(*testing.B, trace.Player)) {
	b.Helper()
	b.Run("native", func(b *testing.B) { bench(b, trace.Player{Engine: enginetest.Default(b)}) })
	b.Run("chip", func(b *testing.B) { bench(b, trace.Player{Engine: enginetest.Chip(b)}) })
}

func reportPace(b *testing.B, clock vm.Clock) {
	b.Helper()
	b.ReportMetric(float64(b.Elapsed())/float64(clock.Steps), "ns/step")
	b.ReportMetric(float64(b.Elapsed())/float64(clock.Words), "ns/word")
}

func pressAll(b *testing.B, m vm.Machine, keys trace.Keys) {
	b.Helper()
	for _, key := range keys.Presses {
		if err := m.Press(key); err != nil {
			b.Fatal(err)
		}
	}
}

func keysOf(b *testing.B, text string) trace.Keys {
	b.Helper()
	keys, err := trace.ParseKeys(text)
	if err != nil {
		b.Fatal(err)
	}
	return keys
}

func BenchmarkLoop(b *testing.B) {
	for _, loop := range loops {
		b.Run(loop.name, func(b *testing.B) {
			onBothEngines(b, func(b *testing.B, player trace.Player) {
				b.Helper()
				c, err := trace.FromListing(loop.name, []byte(loop.code))
				if err != nil {
					b.Fatal(err)
				}
				m := player.PowerOn(c)
				m.SetProgram(c.Program())
				pressAll(b, m, keysOf(b, loop.keys+" В/О С/П"))
				for b.Loop() {
					if err := m.Run(100); err != nil || !m.Running() {
						b.Fatalf("stopped at %v: %v", m.State().PC, err)
					}
				}
				reportPace(b, m.Clock())
			})
		})
	}
}

// BenchmarkGames plays the recorded games of published programs.
func BenchmarkGames(b *testing.B) {
	text, err := os.ReadFile(filepath.Join(shared, "traces", "games.yaml"))
	if err != nil {
		b.Skipf("needs %s", shared)
	}
	games, err := trace.Reader{}.Read("games.yaml", text)
	if err != nil {
		b.Fatal(err)
	}
	playCases(b, games...)
}

// BenchmarkCard plays the proofs of bundled programs.
func BenchmarkCard(b *testing.B) {
	for _, name := range []string{"dangerous-loading", "adventure-judge", "snake", "battleship"} {
		b.Run(name, func(b *testing.B) {
			card, err := programs.Opener{}.Open(name)
			if err != nil {
				b.Fatal(err)
			}
			playCases(b, card)
		})
	}
}

// playCases charges the keys' time to the runs, which are all that the clock counts.
func playCases(b *testing.B, cases ...*trace.Case) {
	b.Helper()
	onBothEngines(b, func(b *testing.B, player trace.Player) {
		b.Helper()
		var total vm.Clock
		for b.Loop() {
			for _, c := range cases {
				m, err := player.Start(b.Context(), c)
				for i := 0; err == nil && i < len(c.Steps); i++ {
					_, err = player.Play(b.Context(), m, &c.Steps[i])
				}
				if err != nil {
					b.Fatal(err)
				}
				total.Steps, total.Words = total.Steps+m.Clock().Steps, total.Words+m.Clock().Words
			}
		}
		reportPace(b, total)
	})
}

func BenchmarkKeys(b *testing.B) {
	onBothEngines(b, func(b *testing.B, player trace.Player) {
		b.Helper()
		m, keys := player.Engine.New(engine.MK61), keysOf(b, "1 . 5 В↑ 3 × x→П 1")
		for b.Loop() {
			pressAll(b, m, keys)
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(keys.Presses)), "ns/key")
	})
}

func BenchmarkSnapshotAndRestore(b *testing.B) {
	onBothEngines(b, func(b *testing.B, player trace.Player) {
		b.Helper()
		m := player.Engine.New(engine.MK61)
		snapshot := m.Clone()
		b.ReportAllocs()
		for b.Loop() {
			snapshot.CopyFrom(m)
			m.CopyFrom(snapshot)
		}
	})
}
