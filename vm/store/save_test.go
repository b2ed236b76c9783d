package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
	"pmk/vm/engine/enginetest"
)

// move is a key, some steps of a running program, or a move of the switches.
type move struct {
	key      isa.Key
	steps    int64
	switches *eeprom.Switches
	angle    vm.Angle
}

func drawMoves(t *rapid.T) (moves []move) {
	keys := func(keys ...isa.Key) {
		for _, key := range keys {
			moves = append(moves, move{key: key})
		}
	}
	for range rapid.IntRange(1, 30).Draw(t, "moves") {
		switch rapid.IntRange(0, 9).Draw(t, "kind") {
		case 0:
			keys(isa.KeyRun)
			moves = append(moves, move{steps: rapid.Int64Range(1, 9).Draw(t, "steps")}, move{steps: 5})
		case 1:
			keys(isa.OpRandom.Keys()...)
		case 2:
			moves = append(moves, move{angle: vm.Angle(rapid.IntRange(0, 2).Draw(t, "angle")), switches: &eeprom.Switches{
				Operation: eeprom.Operation(rapid.IntRange(0, 2).Draw(t, "operation")),
				Area:      eeprom.Area(rapid.IntRange(0, 1).Draw(t, "area")),
			}})
		case 3:
			keys(slices.Concat(isa.OpPi.Keys(), []isa.Key{isa.KeyAddress, isa.KeyTransfer})...)
		case 4, 5:
			keys(rapid.SampledFrom([]isa.Key{isa.Key0, isa.Key7, isa.KeyPoint, isa.KeyExponent, isa.KeySign}).Draw(t, "entry"))
		default:
			keys(isa.Key(rapid.IntRange(0, int(isa.KeyTransfer)).Draw(t, "key")))
		}
	}
	return moves
}

// sight is all that can be seen after a move.
type sight struct {
	Display string
	State   vm.State
	Clock   vm.Clock
	Memory  eeprom.Memory
	Err     string
}

// play makes the moves from that one on, until one fails.
func play(m *eeprom.Machine, from int, moves []move) (sights []sight) {
	for _, move := range moves[from:] {
		var err error
		switch {
		case move.switches != nil:
			m.Switches = *move.switches
			m.SetAngle(move.angle)
		case move.steps > 0:
			err = m.Run(move.steps)
		default:
			err = m.Press(move.key)
		}
		if err != nil {
			return append(sights, sight{Err: fmt.Sprint(err)})
		}
		sights = append(sights, sight{m.Display().String(), m.State(), m.Clock(), m.Memory, ""})
	}
	return sights
}

// nested calls two deep, types a number, draws a random one, and leans on X2.
var nested = isa.Program{0x53, 0x05, 0x50, 0x51, 0x00, 0x01, 0x0A, 0x05, 0x53, 0x13, 0x10, 0x0C, 0x52, 0x3B, 0x41, 0x0A, 0x52}

func eachEngine(t *testing.T, test func(*testing.T, engine.Engine)) {
	t.Helper()
	t.Run("native", func(t *testing.T) { test(t, enginetest.Default(t)) })
	t.Run("chip", func(t *testing.T) { test(t, enginetest.Chip(t)) })
}

func TestCutAnywhere(t *testing.T) {
	eachEngine(t, func(t *testing.T, e engine.Engine) {
		t.Helper()
		rapid.Check(t, func(t *rapid.T) {
			moves, whole := drawMoves(t), eeprom.New(e.New(engine.MK61))
			whole.SetProgram(nested)
			for cut := range moves {
				save, err := decodeSave("save", Capture("", whole).encode())
				if err != nil {
					t.Fatal(err)
				}
				resumed := eeprom.New(e.New(engine.MK61))
				if notes, err := save.Restore(resumed); err != nil || notes != nil {
					t.Fatalf("cut %d: %v %v", cut, notes, err)
				}
				// Every cut is followed for a few moves, and some to the end.
				upTo := moves[:min(cut+3, len(moves))]
				if cut%8 == 0 {
					upTo = moves
				}
				uncut := &eeprom.Machine{Machine: whole.Machine.Clone(), Unit: whole.Unit}
				want, got := play(uncut, cut, upTo), play(resumed, cut, upTo)
				if !slices.EqualFunc(want, got, sameSight) {
					t.Fatalf("cut before move %d:\n%s", cut, cmp.Diff(want, got))
				}
				if play(whole, cut, moves[:cut+1])[0].Err != "" {
					return
				}
			}
		})
	})
}

func sameSight(a, b sight) bool {
	return a.Display == b.Display && a.State == b.State && a.Clock == b.Clock && a.Err == b.Err && a.Memory.Equal(&b.Memory)
}

func TestTheOtherEngineSaysWhatItLeavesBehind(t *testing.T) {
	engines := []engine.Engine{enginetest.Default(t), enginetest.Chip(t)}
	for i, from := range engines {
		m, other := from.New(engine.MK61), engines[1-i].New(engine.MK61)
		m.SetProgram(nested)
		press(t, m, "7 x→П 3 ПП ПП F")
		notes, err := Capture("", m).Restore(other)
		must(t, err)
		want, got := m.State(), other.State()
		if got.Registers != want.Registers || got.Program != want.Program || got.PC != want.PC || got.Returns != want.Returns {
			t.Errorf("from %v:\n%s", from.Kind(), cmp.Diff(want, got))
		}
		if len(notes) != 1 || !strings.Contains(notes[0], "the unfinished command") || !strings.Contains(notes[0], "--engine "+from.Kind().String()) {
			t.Errorf("from %v, the notes are %q", from.Kind(), notes)
		}
	}
}

func TestAnEditedSaveIsObeyed(t *testing.T) {
	eachEngine(t, func(t *testing.T, e engine.Engine) {
		t.Helper()
		m, path := e.New(engine.MK61), filepath.Join(t.TempDir(), "save.yaml")
		text := withoutCheck(string(Capture("", m).encode()))
		put(t, path, strings.Replace(text, `r5: "000000000000"`, `r5: "042000000001"`, 1))
		save, err := ReadSave(path)
		must(t, err)
		_, err = save.Restore(m)
		must(t, err)
		press(t, m, "П→x 5")
		wantDisplay(t, m, " 42.")
	})
}

func BenchmarkSaveAndLoad(b *testing.B) {
	m := newMK52(b)
	for b.Loop() {
		save, err := decodeSave("save", Capture("", m).encode())
		must(b, err)
		_, err = save.Restore(m)
		must(b, err)
	}
}
