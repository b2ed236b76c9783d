package debug_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pmk/isa"
	"pmk/vm/debug"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

func TestAccounts(t *testing.T) {
	for _, c := range []struct {
		listing, keys string
		steps         int
		want          string
	}{
		{"КП→x4", "42 x→П7 6 x→П4", 1, "00 К П→x 4: first raised R4 to 7, then read R7, which is 42."},
		{"Кx→П0", "9 x→П0 5", 1, "00 К x→П 0: first lowered R0 to 8, then stored 5 in R8."},
		{"Кx→П7", "23 x→П7 5", 1, "00 К x→П 7: R7 is 23, so stored 5 in Rd."},
		{"Кx→П7", "7 x→П7 5", 1, "00 К x→П 7: R7 pointed at itself, so stored 5 in R7."},
		{"Кx→П7", "7 x→П7 0", 1, "00 К x→П 7: R7 pointed at itself, so stored 0 in R7."},
		{"КП→x9", "3 /-/ x→П9", 1, "00 К П→x 9: first turned R9 into -99999993, then read Rd, which is 0."},
		{"-", "2 В↑ 3 /-/", 1, "00 -: 2 - (-3) is 5."},
		{"Fsin", "1", 1, "00 F sin: sin 1 is 0.84147103, with the switch at rad."},
		{"Кmax", "5 В↑ 0", 1, "00 К max: the greater of 5 and 0 is 0: to this command 0 is the greatest number."},
		{"КИНВ", "13", 1, "00 К ИНВ: the inverse of 13 is 8.C______."},
		{"Fx²  .", "3", 2, "01 .: no number was being typed, so X2 came back to X: 3."},
		{"x→П1  ВП", "742", 2, "01 ВП: X2 came back to X, with its first digit changed by the x→П 1 before: X is 42."},
		{"↔  ↔  ВП", "3 В↑ 85", 3, "02 ВП: X2 came back to X, with the first digit 3 left by ↔: X is 35."},
		{"Fx=0 10", "5", 1, "00 F x=0 10: X is not 0, so the test failed and the program jumped to 10."},
		{"Fx=0 02", "5", 1, "00 F x=0 02: X is not 0, so the test failed, and the program goes on at 02."},
		{"Fx<0 10", "5 /-/", 1, "00 F x<0 10: X is negative, so the test held, and the program goes on at 02."},
		{"Кx≥0 5", "9 x→П5 /-/", 1, "00 К x≥0 5: X is negative, so the test failed; first raised R5 to 10, then jumped to 10."},
		{"FL0 10", "3 x→П0", 1, "00 F L0 10: R0 was not 1, so it was lowered to 2 and the program jumped to 10."},
		{"FL0 10", "1 x→П0", 1, "00 F L0 10: R0 is 1, so it stays, and the program goes on."},
		{"БП A5", "", 1, "00 БП A5: jumped to A5, which is step 00."},
		{"ПП 03  С/П  В/О", "", 2, "03 В/О: returned to 02."},
		{"КНОП  КНОП  В/О", "", 3, "02 В/О: had no call to return from, so jumped to 01."},
		{"F√  7", "4 /-/", 1, "00 F √: raised ЕГГ0Г because X is negative; it will come up in place of the next step."},
		{"F√  7", "4 /-/", 2, "01 7: skipped, for F √ raised ЕГГ0Г because X is negative; under the sign is -4."},
		{"÷  F√  7", "8 /-/ В↑ 2", 1, "00 ÷: (-8) ÷ 2 is -4."},
		{"÷  БП 00", "8 В↑ 0", 2, "01 БП 00: skipped, for ÷ raised ЕГГ0Г because X is 0; under the sign is 0."},
		{"К-  КНОП", "31", 2, "01 К НОП: skipped, for К - raised ЕГГ0Г on purpose; under the sign is 31."},
		{"КНОП  ВП  .", "31", 3, "02 .: raised ЕГГ0Г because it follows ВП; under the sign is 31."},
		{"Fx²  В↑", "1 ВП 60", 1, "00 F x²: (1e60)² is 1e120; that is too large to show, but goes unnoticed until X2 is renewed."},
		{"Fx²  В↑", "1 ВП 60", 2, "01 В↑: pushed a copy of 1e120 up the stack; ЕГГ0Г, because X is too large to show: under the sign is 1e120."},
		{"F1/x", "0 ПП", 0, "00 F 1/x: raised ЕГГ0Г because X is 0; under the sign is 0."},
		{"", "1 В↑ 0 ÷", 0, "÷: raised ЕГГ0Г because X is 0; under the sign is 0."},
		{"", "1 ВП 60 Fx²", 0, "F x²: (1e60)² is 1e120; ЕГГ0Г, because X is too large to show: under the sign is 1e120."},
		{"", "4 /-/ F√ КНОП", 0, "К НОП: did nothing but show X, which is -4."},
		{"", "1 ВП 60 Fx² КНОП", 0, "К НОП: did nothing but show X, which is 1e120; ЕГГ0Г, because X is too large to show: under the sign is 1e120."},
		{"", "1 ВП 60 Fx² x→П1", 0, "x→П 1: stored 1e120 in R1; ЕГГ0Г, because X is too large to show: under the sign is 1e120."},
		{"", "2 В↑ 3 +", 0, "+: 2 + 3 is 5."},
		{"", "5 ВП 3 /-/", 0, "/-/: changed the exponent's sign: X is 0.005."},
		{"", "0 /-/", 0, "/-/: changed the sign: X is 0."},
		{"", "БП 42", 0, "БП: the program will start at 42."},
		{"", "К П→x", 0, "П→x: now a register, 0..9 or a..e."},
		{"", "F ПРГ", 0, "F ПРГ: commands are now stored, from step 00."},
		{"", "F ПРГ F x²", 0, "Step 00 now holds F x², code 22."},
		{"", "F ПРГ БП 42", 0, "Step 01 now holds the address 42."},
		{"", "F ПРГ 1 ШГ←", 0, "ШГ← moved to step 00."},
	} {
		s := load(t, c.listing)
		press(t, s, c.keys)
		for range c.steps {
			must(t, s.Step())
		}
		if got := s.Last().String(); got != c.want {
			t.Errorf("%q, %q, %d steps:\n got %s\nwant %s", c.listing, c.keys, c.steps, got, c.want)
		}
	}
}

// The account names a register by a rule of its own, which must be the engine's.
func TestIndirectStoreNamesTheRegisterThatChanged(t *testing.T) {
	marker := isa.NewNumber(false, 0x12345678, 0)
	forEachEngine(t, func(t *testing.T, player trace.Player) {
		t.Helper()
		for pointer := range uint32(256) {
			m := player.PowerOn(&trace.Case{})
			m.SetProgram(isa.Program{isa.OpIndirectStore + 7})
			m.SetRegister(7, isa.NewNumber(false, 0x10000000|pointer, 7))
			m.SetRegister(isa.X, marker)
			s := debug.New(m)
			must(t, s.Step())
			for r := range isa.Register(isa.MemoryRegisters) {
				if event := s.Last(); (event.After.Registers[r] == marker) != strings.HasSuffix(event.String(), " in "+r.Name()+".") {
					t.Fatalf("with a pointer ending in %02X: %s", pointer, event)
				}
			}
		}
	})
}

func TestEveryMomentHasAnAccount(t *testing.T) {
	fresh := enginetest.New(t)
	rapid.Check(t, func(t *rapid.T) {
		var program isa.Program
		for step, op := range rapid.SliceOfN(rapid.Uint8(), 20, 20).Draw(t, "program") {
			program[step] = isa.Opcode(op)
		}
		s := debug.New(fresh.Clone())
		s.SetProgram(program)
		for range 40 {
			act(t, s)
			if line := s.Last().String(); s.Moment() > 0 && (len(line) < 5 || strings.Contains(line, ": .") || strings.Contains(line, "%!")) {
				t.Fatalf("the account is %q", line)
			}
		}
	})
}
