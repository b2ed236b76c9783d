package native_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"pmk/isa"
	"pmk/isa/listing"
	"pmk/vm"
	"pmk/vm/native"
)

// press keys text, and lets each run go on for a while.
func press(tb testing.TB, m vm.Machine, text string) error {
	tb.Helper()
	keys, err := listing.ParseKeys(text)
	if err != nil {
		tb.Fatal(err)
	}
	for _, key := range keys {
		if err := errors.Join(m.Press(key), m.Run(1000)); err != nil {
			return err
		}
	}
	return nil
}

func TestItDeclinesWhatItDoesNotModel(t *testing.T) {
	for keys, reason := range map[string]string{
		"F ПРГ F x² F x² F x² С/П F АВТ 1 ВП 6 0 В/О С/П": "write over",
		"F ПРГ F x² F x² С/П F АВТ 1 ВП 6 0 В/О С/П ВП":   "scratch",
		"К ПП 7": "no return address",
	} {
		m := native.New()
		err := press(t, m, keys)
		if _, ok := errors.AsType[*vm.UnsupportedError](err); !ok || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s: got %v, want unsupported with %q", keys, err, reason)
		}
		if m.Press(isa.Key1) == nil || m.Run(1) == nil || m.Running() {
			t.Errorf("%s: the machine went on after it had declined", keys)
		}
	}
}

func TestLockUps(t *testing.T) {
	for _, keys := range []string{
		"БП 0 . F ПРГ",
		"F ПРГ F x² F x² F x² С/П F АВТ 1 ВП 7 0 В/О С/П",
	} {
		if err := press(t, native.New(), keys); !errors.Is(err, vm.ErrHung) {
			t.Errorf("%s: got %v, want a lock-up", keys, err)
		}
	}
}

func TestStepsAndSnapshotsDoNotAllocate(t *testing.T) {
	m := native.New()
	if err := press(t, m, "F ПРГ К СЧ F sin F √ x→П 1 К П→x 4 К ∨ 2 ÷ БП 0 0 F АВТ В/О С/П"); err != nil {
		t.Fatal(err)
	}
	snapshot := m.Clone()
	allocations := testing.AllocsPerRun(10, func() {
		m.CopyFrom(snapshot)
		if err := m.Run(50); err != nil || !m.Running() {
			t.Errorf("stopped: %v", err)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func resumed(m vm.Machine, inner vm.Inner) (vm.Machine, error) {
	other := native.New()
	return other, other.Resume(m.State(), m.Clock(), inner)
}

// Random keys and programs, with a decoy in R0, reach the states of a drift too.
func TestResumeRestoresEveryField(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	drifts := 0
	for range 300 {
		m := native.New()
		var program isa.Program
		for step := range program {
			program[step] = isa.Opcode(random.IntN(0x70))
		}
		m.SetProgram(program)
		m.SetRegister(0, 0xFC000000)
		for err := press(t, m, "П→x 0"); err == nil && random.IntN(30) > 0; {
			err = errors.Join(m.Press(isa.Key(random.IntN(isa.MatrixKeys))), m.Run(random.Int64N(8)))
			if err != nil {
				break
			}
			inner := m.Inner()
			if inner["drift-on"] != "" {
				drifts++
			}
			other, err := resumed(m, inner)
			if err != nil {
				t.Fatalf("%v: %v", inner, err)
			}
			same := m.Clone()
			for _, each := range []vm.Machine{same, other} {
				_ = press(t, each, "2 + С/П") // an error is compared below, as part of the identity
			}
			if string(same.AppendIdentity(nil)) != string(other.AppendIdentity(nil)) || same.Clock() != other.Clock() {
				t.Fatalf("resumed from %v\ngoes on to %v\nwant %v", inner, other.Inner(), same.Inner())
			}
		}
	}
	if drifts == 0 {
		t.Error("no state was in a drift")
	}
}

func TestResumeRefusesDamage(t *testing.T) {
	m := native.New()
	for _, damage := range []vm.Inner{
		{"display": "0"},
		{"random": "not hex here"},
		{"colour": "0"},
		{"keys-due": "1"},
		{"entry-digits": "9"},
		{"drift-1303-stage": "F"},
		{"ring-answer": "0000000FFFFFFFFF"},
		{"drift-on": "1", "ring-turn": "000000FFFFFFFF"},
	} {
		inner := m.Inner()
		maps.Copy(inner, damage)
		if _, err := resumed(m, inner); err == nil {
			t.Errorf("%v was accepted", damage)
		}
	}
}

// FuzzMachine takes any bytes as a program and then as keys. The engine may
// decline, but must not panic or hang, and what it saves must load.
func FuzzMachine(f *testing.F) {
	f.Add([]byte{0x3A, 0x35, 0x0E, 0x12, 0x50}, []byte{byte(isa.Key5), byte(isa.KeyRun)})
	f.Fuzz(func(t *testing.T, code, keys []byte) {
		m := native.New()
		var program isa.Program
		for step := range min(len(code), len(program)) {
			program[step] = isa.Opcode(code[step])
		}
		m.SetProgram(program)
		for _, key := range keys[:min(len(keys), 200)] {
			if errors.Join(m.Press(isa.Key(int(key)%isa.MatrixKeys)), m.Run(200)) != nil {
				return
			}
		}
		if other, err := resumed(m, m.Inner()); err != nil || other.Display() != m.Display() {
			t.Errorf("%q resumes as %q: %v", m.Display(), other.Display(), err)
		}
	})
}
