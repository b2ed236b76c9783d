package chip

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pmk/isa"
	"pmk/vm"
)

// A sum of sines with a loop, a call, a test and an indirect store.
const busyProgram = "03 40 0D 60 1C 10 53 14 5D 03 B4 34 50 00 22 57 18 21 52"

func TestPowerOn(t *testing.T) {
	m := New(factoryROM(t))
	wantDisplay(t, m, " 0.")
	if diff := cmp.Diff(vm.State{}, m.State()); diff != "" {
		t.Error(diff)
	}
	if err := m.Press(isa.KeyAddress); !errors.Is(err, vm.ErrNoSuchKey) {
		t.Errorf("A↑ gave %v", err)
	}
}

func TestRunStopsOnlyBetweenCommands(t *testing.T) {
	m := start(t, "53 04 51 07 5E 06 52 50", "В/О С/П")
	var got []isa.Address
	for ; m.Running(); run(t, m, 1) {
		got = append(got, m.State().PC)
	}
	if diff := cmp.Diff([]isa.Address{0, 4, 6, 2, 7}, got); diff != "" {
		t.Error(diff)
	}
	if steps := m.Clock().Steps; steps != 5 {
		t.Errorf("%d steps, want 5", steps)
	}
}

func TestSingleStepDoesAWholeCommand(t *testing.T) {
	m := start(t, "53 04 00 00 52", "В/О")
	for _, want := range []isa.Address{4, 2} {
		if press(t, m, "ПП"); m.Running() || m.State().PC != want {
			t.Errorf("running %v at %v, want a stop at %v", m.Running(), m.State().PC, want)
		}
	}
}

func TestProgrammingIsNotARun(t *testing.T) {
	m := start(t, "", "F ПРГ В↑ 1 +")
	wantDisplay(t, m, " 10 01 0E 03")
	if mode, steps := m.State().Mode, m.Clock().Steps; mode != vm.Programming || steps != 0 {
		t.Errorf("mode %v after %d steps", mode, steps)
	}
}

func TestALongNumberIsNotProgrammingMode(t *testing.T) {
	for _, keys := range []string{"1234567", "12345678 В↑", "F ПРГ F АВТ"} {
		if mode := start(t, "", keys).State().Mode; mode != vm.Automatic {
			t.Errorf("%s: mode %v", keys, mode)
		}
	}
}

// ИК1303 may write its result as late as the turn of the ring in which ИК1302
// takes up the next step. That depends on the operands.
func TestStateHoldsTheResultOfTheStepBefore(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 61))
	for range 100 {
		operands := fmt.Sprintf("%d В↑ %d", random.IntN(1e8), 1+random.IntN(1e7))
		code := fmt.Sprintf("1%d 50", random.IntN(4))
		m := start(t, code, operands+" В/О С/П")
		run(t, m, 1)
		got := m.State().Registers
		if finish(t, m); got != m.State().Registers {
			t.Fatalf("%s on %s: %X before С/П, and %X after", code, operands, got, m.State().Registers)
		}
	}
}

func TestPrefix(t *testing.T) {
	for keys, want := range map[string]vm.Prefix{
		"1": vm.NoPrefix, "F": vm.PrefixF, "К": vm.PrefixK, "x→П": vm.PrefixRegister, "К П→x": vm.PrefixRegister,
		"БП": vm.PrefixAddress, "БП 1": vm.PrefixAddress, "БП 1 2": vm.NoPrefix,
	} {
		for _, mode := range []string{"", "F ПРГ "} {
			if got := start(t, "", mode+keys).State().Prefix; got != want {
				t.Errorf("%s%s: prefix %v, want %v", mode, keys, got, want)
			}
		}
	}
}

func TestAKeyStopsBetweenSteps(t *testing.T) {
	const code = "61 1C 41 53 08 5D 00 50 62 10 42 57 14 21 52"
	const setup = "3 x→П 0 x→П 1 В/О С/П"
	straight := start(t, code, setup)
	finish(t, straight)
	for steps := range straight.Clock().Steps {
		m := start(t, code, setup)
		run(t, m, steps)
		want, clock := m.State(), m.Clock()
		press(t, m, "7")
		want.Mode, want.X2 = vm.Automatic, m.State().X2
		if diff := cmp.Diff(want, m.State()); diff != "" || m.Clock() != clock {
			t.Fatalf("stopped after %d steps: clock %v, want %v\n%s", steps, m.Clock(), clock, diff)
		}
		press(t, m, "С/П")
		finish(t, m)
		if diff := cmp.Diff(straight.State(), m.State()); diff != "" || m.Clock().Steps != straight.Clock().Steps {
			t.Fatalf("went on after %d steps: clock %v\n%s", steps, m.Clock(), diff)
		}
	}
}

func TestAKeyDoesNotHideAnError(t *testing.T) {
	m := start(t, "0D 23 54 54 50", "В/О С/П")
	run(t, m, 2)
	press(t, m, "С/П")
	wantDisplay(t, m, " EГГ0Г")
}

func TestSetRegisterWhileASineIsWorkedOut(t *testing.T) {
	m := start(t, "1C 61 10 50", "1 В/О С/П")
	run(t, m, 1)
	m.SetRegister(isa.X, whole(2))
	m.SetRegister(1, whole(3))
	if s := m.State(); s.Registers[isa.X] != whole(2) || s.Registers[isa.X1] != whole(1) {
		t.Errorf("X = %s and X1 = %s, want 2 and 1", s.Registers[isa.X].Raw(), s.Registers[isa.X1].Raw())
	}
	stopped := *m
	press(t, &stopped, "С/П")
	wantDisplay(t, &stopped, " 2.")
	finish(t, m)
	wantDisplay(t, m, " 5.")
}

func TestWritingWhatIsThereChangesNothing(t *testing.T) {
	straight, m := start(t, busyProgram, "В/О С/П"), start(t, busyProgram, "В/О С/П")
	for m.Running() {
		s := m.State()
		for r, n := range s.Registers {
			m.SetRegister(isa.Register(r), n)
		}
		m.SetProgram(s.Program)
		run(t, m, 1)
	}
	finish(t, straight)
	if diff := cmp.Diff(straight.State(), m.State()); diff != "" || m.Clock() != straight.Clock() {
		t.Errorf("clock %v, want %v\n%s", m.Clock(), straight.Clock(), diff)
	}
}

func TestSetProgramReplacesTheFetchedStep(t *testing.T) {
	m := start(t, "06 0E 03 10 50", "В/О С/П")
	run(t, m, 3)
	m.SetProgram(programOf(t, "06 0E 03 12 50"))
	finish(t, m)
	wantDisplay(t, m, " 18.")
}

func TestAngleSwitchMovesDuringARun(t *testing.T) {
	m := start(t, "54 1C 50", "90 В/О С/П")
	run(t, m, 1)
	m.SetAngle(vm.Degrees)
	finish(t, m)
	wantDisplay(t, m, " 1.")
}

func TestALockedUpMachineSaysSo(t *testing.T) {
	m := New(factoryROM(t))
	m.ring[8] = page{} // the marker that ИК1302 waits for
	err := m.Press(isa.KeyEnter)
	if !errors.Is(err, vm.ErrHung) || m.Running() {
		t.Errorf("got %v, running %v", err, m.Running())
	}
}

func TestCopiesAreIndependentAndFree(t *testing.T) {
	m := start(t, "", "1")
	clone := m.Clone()
	press(t, m, "2")
	if allocations := testing.AllocsPerRun(10, func() { m.CopyFrom(clone) }); allocations != 0 {
		t.Errorf("CopyFrom allocates %v times", allocations)
	}
	wantDisplay(t, m, " 1.")
}

func TestMachinesShareAROMWhileItIsCompiled(t *testing.T) {
	rom, program := &ROM{tables: factoryROM(t).tables}, programOf(t, busyProgram)
	want := start(t, busyProgram, "С/П")
	finish(t, want)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			m := New(rom)
			m.SetProgram(program)
			if err := errors.Join(m.Press(isa.KeyRun), m.Run(1000)); err != nil || m.State() != want.State() {
				t.Errorf("the display is %q, want %q; error %v", m.Display(), want.Display(), err)
			}
		})
	}
	group.Wait()
}
