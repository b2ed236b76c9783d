package debug_test

import (
	"flag"
	"maps"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/debug"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "61") // -rapid.seed overrides it
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// busy has a loop, a subroutine, a stop, the random generator and the angle switch in it.
const busy = "x→П2  9  9  x→П0  КСЧ  Fsin  ПП 14  FL0 04  П→x2  С/П  БП 00  П→x1  +  x→П1  В/О"

// sight is all that a test compares of two machines.
type sight struct {
	state    vm.State
	clock    vm.Clock
	identity string
}

func see(s *debug.Session) sight {
	return sight{s.State(), s.Machine().Clock(), string(s.Machine().AppendIdentity(nil))}
}

// act does something at random that a user of the panel could do.
func act(t *rapid.T, s *debug.Session) {
	switch rapid.IntRange(0, 11).Draw(t, "action") {
	case 0, 1, 2:
		_ = s.Press(isa.Key(rapid.IntRange(0, int(isa.KeyTransfer)).Draw(t, "key")))
	case 3:
		_ = s.Continue()
	case 4, 5:
		_ = s.Run(rapid.Int64Range(1, 700).Draw(t, "steps"))
	case 6:
		s.SetAngle(vm.Angle(rapid.IntRange(0, 2).Draw(t, "angle")))
	case 7:
		s.SetRegister(isa.Register(rapid.IntRange(1, isa.Registers-1).Draw(t, "register")), isa.NewNumber(false, 0x25000000, 0))
	case 8:
		s.SetSwitches(eeprom.Switches{Operation: eeprom.Operation(rapid.IntRange(0, 2).Draw(t, "operation")), Area: eeprom.DataArea})
	case 9:
		_ = s.Step()
	case 10:
		_ = s.UndoMove()
	case 11:
		for range rapid.IntRange(1, 20).Draw(t, "back") {
			_ = s.StepBack()
		}
	}
}

func forEachEngine(t *testing.T, test func(*testing.T, trace.Player)) {
	t.Helper()
	t.Run("default", func(t *testing.T) { test(t, trace.Player{Engine: enginetest.Default(t), Model: engine.MK52}) })
	t.Run("chip", func(t *testing.T) { test(t, trace.Player{Engine: enginetest.Chip(t), Model: engine.MK52}) })
}

// wander acts at random, and returns what it saw at the moments that are still on record.
func wander(t *rapid.T, s *debug.Session) map[int64]sight {
	seen := map[int64]sight{0: see(s)}
	for range rapid.IntRange(1, 25).Draw(t, "actions") {
		before := s.Moment()
		act(t, s)
		if s.Moment() > before && s.Ahead() == 0 { // this may be a new future
			maps.DeleteFunc(seen, func(moment int64, _ sight) bool { return moment > before })
		}
		if was, ok := seen[s.Moment()]; ok && was != see(s) {
			t.Fatalf("moment %d is not what it was", s.Moment())
		}
		seen[s.Moment()] = see(s)
	}
	return seen
}

func TestBackThenForwardGivesTheSameState(t *testing.T) {
	program := card(t, busy)
	forEachEngine(t, func(t *testing.T, player trace.Player) {
		t.Helper()
		rapid.Check(t, func(t *rapid.T) {
			m, _ := player.Start(t.Context(), program)
			s := debug.New(m)
			seen := wander(t, s)
			for _, moment := range rapid.Permutation(slices.Sorted(maps.Keys(seen))).Draw(t, "visits") {
				if err := debug.Travel(s, moment); err != nil || see(s) != seen[moment] {
					t.Fatalf("moment %d is not what it was (%v)", moment, err)
				}
			}
		})
	})
}

func TestWhatWasPlayedVerifies(t *testing.T) {
	program := card(t, busy)
	forEachEngine(t, func(t *testing.T, player trace.Player) {
		t.Helper()
		player.Timing = true
		rapid.Check(t, func(t *rapid.T) {
			m, _ := player.Start(t.Context(), program)
			s := debug.New(m)
			for range rapid.IntRange(1, 25).Draw(t, "actions") {
				act(t, s)
			}
			if s.Moment() == 0 || s.Halt().Reason == debug.Failed {
				return
			}
			played, err := s.Trace(t.Context(), player, nil)
			if err != nil {
				t.Fatal(err)
			}
			read, err := trace.Reader{}.Read("played.yaml", played.Marshal())
			if err == nil {
				err = player.Verify(t.Context(), read[0])
			}
			if err != nil {
				t.Fatalf("%v\n%s", err, played.Marshal())
			}
		})
	})
}
