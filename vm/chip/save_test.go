package chip

import (
	"bytes"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pmk/isa"
	"pmk/vm"
)

// act does one thing that a user might, which the number picks.
func act(m *Machine, n uint32) error {
	switch choice, operand := n%16, n/16; {
	case choice == 0:
		m.SetRegister(isa.Register(operand%uint32(isa.Registers)), whole(operand/32%10))
	case choice == 1:
		m.SetAngle(vm.Angle(operand % 3))
	case m.Running() && choice > 2:
		return m.Run(1)
	case choice < 5:
		return m.Press(isa.KeyRun)
	default:
		return m.Press(isa.Key(operand % uint32(isa.MatrixKeys)))
	}
	return nil
}

func TestASaveAnywhereGoesOnAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 61))
	for round := range 30 {
		m, resumed := start(t, busyProgram, ""), New(factoryROM(t))
		for action := range 60 {
			if err := resumed.Resume(m.State(), m.Clock(), m.Inner()); err != nil {
				t.Fatalf("round %d, action %d: %v", round, action, err)
			}
			n := random.Uint32()
			if (act(m, n) == nil) != (act(resumed, n) == nil) {
				t.Fatalf("round %d, action %d: only one failed", round, action)
			}
			diff := cmp.Diff(m.State(), resumed.State()) + cmp.Diff(m.Clock(), resumed.Clock()) + cmp.Diff(m.Inner(), resumed.Inner())
			if diff != "" {
				t.Fatalf("round %d, action %d:\n%s", round, action, diff)
			}
		}
	}
}

func TestResumeTakesTheVisibleStateAlone(t *testing.T) {
	from := start(t, "53 04 10 50 02 0B 12 52", "7 x→П 9 В↑ 3 В/О С/П")
	from.SetAngle(vm.Grads)
	run(t, from, 4)
	m := start(t, "", "F ПРГ 1 К")
	if err := m.Resume(from.State(), from.Clock(), nil); err != nil {
		t.Fatal(err)
	}
	want := from.State()
	want.Mode, want.X2 = vm.Automatic, m.State().X2
	if diff := cmp.Diff(want, m.State()); diff != "" || m.Clock() != from.Clock() {
		t.Errorf("clock %v, want %v\n%s", m.Clock(), from.Clock(), diff)
	}
	finish(t, from)
	shown := m.Display()
	press(t, m, "С/П")
	finish(t, m)
	wantDisplay(t, m, from.Display().String())
	if got := shown.String(); got != "-6." {
		t.Errorf("the display was %q, want X", got)
	}
}

func TestResumeKeepsAnyNumberInX(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 61))
	m := New(factoryROM(t))
	for range 100 {
		want := vm.State{Program: programOf(t, busyProgram), PC: 0x12}
		want.Registers[isa.X] = isa.Number(random.Uint64() >> 16)
		if err := m.Resume(want, vm.Clock{}, nil); err != nil {
			t.Fatal(err)
		}
		got := m.State()
		got.X2 = 0
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatal(diff)
		}
		press(t, m, "Cx 2 В↑ 3 +")
		wantDisplay(t, m, " 5.")
	}
}

func TestAnEditedSaveHolds(t *testing.T) {
	from := start(t, "1C 50 61 50", "1 В/О С/П")
	run(t, from, 1)
	s := from.State()
	s.PC, s.Registers[1] = 2, whole(8)
	m := New(factoryROM(t))
	if err := m.Resume(s, from.Clock(), from.Inner()); err != nil {
		t.Fatal(err)
	}
	finish(t, m)
	wantDisplay(t, m, " 8.")
}

func TestResumeRefusesADamagedSave(t *testing.T) {
	from := start(t, "", "1 2")
	for want, damage := range map[string]func(*vm.State, vm.Inner){
		"ik1302-r is missing":         func(_ *vm.State, in vm.Inner) { delete(in, "ik1302-r") },
		"counted is missing":          func(_ *vm.State, in vm.Inner) { clear(in) },
		`"seed" is no part`:           func(_ *vm.State, in vm.Inner) { in["seed"] = "1" },
		"page-3 has 2 digits":         func(_ *vm.State, in vm.Inner) { in["page-3"] = "00" },
		"digit 2 of ik1303-sq is not": func(_ *vm.State, in vm.Inner) { in["ik1303-sq"] = "0G" },
		"is not one of 0..1":          func(_ *vm.State, in vm.Inner) { in["ik1306-lt"] = "20" },
		"words is not":                func(_ *vm.State, in vm.Inner) { in["words"] = "-1" },
		"counted is not":              func(_ *vm.State, in vm.Inner) { in["counted"] = "FFFFFF" },
		"does not agree":              func(s *vm.State, _ vm.Inner) { s.Mode = vm.Running },
		"no position 3":               func(s *vm.State, _ vm.Inner) { s.Angle = 3 },
	} {
		m := start(t, "", "5")
		before, s, inner := *m, from.State(), maps.Clone(from.Inner())
		damage(&s, inner)
		if err := m.Resume(s, from.Clock(), inner); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if *m != before {
			t.Errorf("%s: the machine has changed", want)
		}
	}
}

func TestIdentity(t *testing.T) {
	identity := func(keys string) []byte { return start(t, "", keys).AppendIdentity(nil) }
	if !bytes.Equal(identity("Cx Cx Cx"), identity("Cx Cx Cx Cx Cx")) {
		t.Error("time alone tells two machines apart")
	}
	// Each pair has the same registers and display, and answers the next key differently.
	for _, pair := range [][2]string{{"1", "1 F"}, {"1", "1 ."}, {"1", "1 К НОП"}, {"БП 1", "БП 2"}} {
		if bytes.Equal(identity(pair[0]), identity(pair[1])) {
			t.Errorf("%q and %q have one identity", pair[0], pair[1])
		}
	}
	m := start(t, busyProgram, "С/П")
	before := m.AppendIdentity(nil)
	if m.SetRegister(isa.Y, whole(1)); bytes.Equal(before, m.AppendIdentity(nil)) {
		t.Error("a register written during a run is left out")
	}
}

// FuzzResume checks that no inner state, however damaged, makes a machine panic.
func FuzzResume(f *testing.F) {
	f.Add(uint8(0), strings.Repeat("F", Ticks), false)
	f.Add(uint8(20), strings.Repeat("9", Ticks), true)
	f.Fuzz(func(t *testing.T, part uint8, digits string, running bool) {
		m := start(t, busyProgram, map[bool]string{false: "1", true: "С/П"}[running])
		before, inner := *m, m.Inner()
		names := slices.Sorted(maps.Keys(inner))
		inner[names[int(part)%len(names)]] = digits
		if err := m.Resume(m.State(), m.Clock(), inner); err != nil && *m != before {
			t.Fatalf("%v, yet the machine has changed", err)
		}
		if err := errors.Join(m.Run(3), m.Press(isa.KeyAdd)); err != nil && !errors.Is(err, vm.ErrHung) {
			t.Fatal(err)
		}
	})
}
