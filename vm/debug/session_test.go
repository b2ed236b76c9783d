package debug_test

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/debug"
	"pmk/vm/eeprom"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

// counter counts in R4 for ever, by way of a subroutine at 05.
const counter = "КП→x4  ПП 05  БП 00  x→П1  В/О"

func card(tb testing.TB, listing string) *trace.Case {
	tb.Helper()
	if listing == "" {
		return &trace.Case{}
	}
	c, err := trace.FromListing("test", []byte(listing))
	must(tb, err)
	return c
}

func load(tb testing.TB, listing string) *debug.Session {
	tb.Helper()
	m := enginetest.New(tb)
	m.SetProgram(card(tb, listing).Program())
	return debug.New(m)
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func keysOf(tb testing.TB, text string) []isa.Key {
	tb.Helper()
	keys, err := trace.ParseKeys(text)
	must(tb, err)
	return keys.Presses
}

// press presses keys, and after each lets the program make up to 1000 steps.
func press(tb testing.TB, s *debug.Session, text string) {
	tb.Helper()
	for _, key := range keysOf(tb, text) {
		must(tb, s.Press(key))
		must(tb, s.Run(1000))
	}
}

func wantAt(t *testing.T, s *debug.Session, pc isa.Address, r isa.Register, value string) {
	t.Helper()
	if state := s.State(); state.PC != pc || state.Registers[r].Text() != value {
		t.Fatalf("at %s with %s = %s, want %s and %s", state.PC, r.Name(), state.Registers[r].Text(), pc, value)
	}
}

func TestStepKeepsX2(t *testing.T) {
	s := load(t, "Fx²  .  С/П")
	press(t, s, "3 В/О")
	must(t, s.Step())
	wantAt(t, s, 0x01, isa.X, "9")
	if !s.Held() || s.Running() {
		t.Fatal("the program is not held after a step")
	}
	must(t, s.Step())
	wantAt(t, s, 0x02, isa.X, "3") // ПП would have left 9
}

func TestStepRefusesInProgrammingMode(t *testing.T) {
	s := load(t, counter)
	press(t, s, "F ПРГ")
	if before := s.State(); !errors.Is(s.Step(), debug.ErrNotReady) || s.State() != before {
		t.Error("a step in programming mode was not refused, or stored С/П")
	}
}

func TestStepOverAndRunTo(t *testing.T) {
	s := load(t, "ПП 03  С/П  ПП 05  Fx²  В/О")
	press(t, s, "3 В/О")
	must(t, s.StepOver())
	must(t, s.Run(1000))
	wantAt(t, s, 0x02, isa.X, "81")

	must(t, s.UndoMove())
	press(t, s, "2 В/О")
	must(t, s.RunTo(6))
	must(t, s.Run(1000))
	wantAt(t, s, 0x06, isa.X, "4")
}

func TestBreakpoints(t *testing.T) {
	s := load(t, counter)
	s.Breakpoints.Steps[0] = true
	press(t, s, "В/О С/П")
	wantAt(t, s, 0x00, 4, "0")
	press(t, s, "С/П С/П")
	wantAt(t, s, 0x00, 4, "2")
	if got := s.Halt().String(); got != "breakpoint at 00" {
		t.Errorf("halted for %q", got)
	}

	s.Breakpoints = debug.Breakpoints{}
	s.Breakpoints.Registers[4] = true
	press(t, s, "С/П")
	wantAt(t, s, 0x01, 4, "3")
	if got := s.Halt().String(); got != "step 00 changed R4" {
		t.Errorf("halted for %q", got)
	}
}

func TestBreakOnError(t *testing.T) {
	for _, wanted := range []bool{false, true} {
		s := load(t, "F1/x  КНОП  С/П")
		s.Breakpoints.Error = wanted
		press(t, s, "0 В/О С/П")
		if got := s.Halt().Reason == debug.ErrorShown; got != wanted {
			t.Errorf("with the breakpoint %v, the halt is %q", wanted, s.Halt())
		}
	}
}

func TestKeyOnAHeldProgramIsNotLost(t *testing.T) {
	s := load(t, counter)
	must(t, s.Step())
	press(t, s, "7")
	if got := s.Display().String(); got != " 7." || s.Held() {
		t.Errorf("the display is %q", got)
	}
}

func TestUndoAndRedoMoves(t *testing.T) {
	s := load(t, "П→x1  +  x→П1  С/П  БП 00")
	press(t, s, "5 С/П 10 С/П")
	s.SetRegister(1, 0)
	press(t, s, "7")
	for _, want := range []string{"0", "15", "5", "0"} {
		must(t, s.UndoMove())
		if got := s.State().Registers[1].Text(); got != want {
			t.Fatalf("after an undo R1 is %s, want %s", got, want)
		}
	}
	if err := s.UndoMove(); !errors.Is(err, debug.ErrNoHistory) {
		t.Errorf("an undo at the start gives %v", err)
	}
	must(t, s.RedoMove())
	must(t, s.RedoMove())
	wantAt(t, s, 0x04, 1, "15")

	press(t, s, "1 С/П")
	wantAt(t, s, 0x04, 1, "16")
	if err := s.RedoMove(); !errors.Is(err, debug.ErrNothingAhead) {
		t.Errorf("a redo after a new move gives %v", err)
	}
}

func TestBackToWrite(t *testing.T) {
	s := load(t, "x→П2  x→П2  Кx→П7  КНОП  FL0 03  С/П")
	press(t, s, "300 x→П0 2 x→П7 9 В/О С/П")
	for _, pc := range []isa.Address{0x03, 0x02, 0x01} {
		must(t, s.BackToWrite(t.Context(), 2))
		wantAt(t, s, pc, 2, "9")
	}
	if at := s.Moment(); s.BackToWrite(t.Context(), 2) == nil || s.Moment() != at {
		t.Error("a write before the first was found, or the search moved the machine")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := s.BackToWrite(ctx, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gives %v", err)
	}
}

func TestChange(t *testing.T) {
	s := load(t, "")
	press(t, s, "5 x→П1")
	refusal := errors.New("no")
	err := s.Change("Spoiled", func(m vm.Machine) error {
		m.SetRegister(1, 0)
		return refusal
	})
	if !errors.Is(err, refusal) {
		t.Fatal(err)
	}
	wantAt(t, s, 0, 1, "5")

	must(t, s.Change("Switched off and on", func(m vm.Machine) error {
		m.CopyFrom(enginetest.New(t))
		return nil
	}))
	wantAt(t, s, 0, 1, "0")
	must(t, s.UndoMove())
	wantAt(t, s, 0, 1, "5")
}

func TestMK61HasNoEEPROMKeys(t *testing.T) {
	s := load(t, "")
	if err := s.Press(isa.KeyTransfer); !errors.Is(err, vm.ErrNoSuchKey) || s.Moment() != 0 {
		t.Errorf("got %v at moment %d", err, s.Moment())
	}
}

func heapMB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

// The MK-52 has the largest snapshots, and a key for each step is the most that a history can hold.
func TestAMillionStepsBack(t *testing.T) {
	const million, limitMB = 1_000_000, 100
	for name, advance := range map[string]func(*debug.Session){
		"in one run": func(s *debug.Session) {
			must(t, s.Continue())
			must(t, s.Run(million))
			s.Pause()
		},
		"by ПП": func(s *debug.Session) {
			for range million {
				must(t, s.Press(isa.KeyCall))
			}
		},
	} {
		m := eeprom.New(enginetest.New(t))
		m.SetProgram(card(t, counter).Program())
		s := debug.New(m)
		advance(s)
		then, moment := m.Clone(), s.Moment()
		advance(s)
		must(t, debug.Travel(s, moment+1))
		must(t, s.StepBack())
		if m.State().Registers != then.State().Registers || m.Clock() != then.Clock() {
			t.Errorf("%s: a million steps back, the machine is not what it was", name)
		}
		advance(s)
		if used := heapMB(); used > limitMB {
			t.Errorf("%s: the history takes %.0f MB", name, used)
		} else {
			t.Logf("%s: %.0f MB", name, used)
		}
		runtime.KeepAlive(s)
	}
}

func TestUndoAfterARunTooLongToReplay(t *testing.T) {
	s := load(t, "БП 00")
	press(t, s, "7")
	must(t, s.Continue())
	must(t, s.Run(6_000_000))
	press(t, s, "С/П")
	if err := debug.Travel(s, 4_500_000); !errors.Is(err, debug.ErrNoHistory) {
		t.Errorf("a moment far from any snapshot gives %v", err)
	}
	must(t, s.UndoMove())
	if s.Moment() != 0 {
		t.Errorf("the undo led to moment %d", s.Moment())
	}
}

func BenchmarkRun(b *testing.B) {
	const steps = 10_000
	b.Run("engine alone", func(b *testing.B) {
		m := load(b, counter).Machine().Clone()
		must(b, m.Press(isa.KeyRun))
		for b.Loop() {
			must(b, m.Run(steps))
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N)/steps, "ns/step")
	})
	for _, name := range []string{"recorded", "with a breakpoint"} {
		b.Run(name, func(b *testing.B) {
			s := load(b, counter)
			s.Breakpoints.Steps[50] = name != "recorded"
			must(b, s.Continue())
			for b.Loop() {
				must(b, s.Run(steps))
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/steps, "ns/step")
		})
	}
}

func BenchmarkStepBack(b *testing.B) {
	s := load(b, counter)
	for b.Loop() {
		if s.Moment() < 2 {
			must(b, s.Continue())
			must(b, s.Run(100_000))
		}
		must(b, s.StepBack())
		_ = s.Last().String()
	}
}
