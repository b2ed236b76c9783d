package listing

import (
	"slices"
	"testing"
)

func TestCheck(t *testing.T) {
	for text, want := range map[string]string{
		"x^2 С/П БП 00":                   "",
		"22 50 00 00 00 FF":               "",
		"ПП 04 С/П С/П 1 В/О":             "",
		"x=0 03 БП 00":                    "f:1: step 00: F x=0 03 jumps into the operand of БП at 02, and runs it as 0",
		"x=0 20 С/П":                      "f:1: step 00: F x=0 20 jumps past the end: the last step is 02",
		"x=0 A7 С/П":                      "f:1: step 00: F x=0 A7 jumps past the end of memory, which the machine takes for step 02",
		"00 x=0\n01 02\n03 С/П":           "f:1: step 00: F x=0 02 jumps to a step that the listing skips",
		"С/П БП":                          "f:1: step 01: БП is the last step, and has no address",
		"БП 04\n1 2 С/П":                  "f:2: step 02: nothing reaches steps 02..03, unless you start there",
		"ПП 04 БП 00 В/О 1":               "f:1: step 05: nothing reaches step 05, unless you start there",
		"В/О 1 С/П":                       "",
		"П7 КБП7 1 2":                     "",
		"ИП1 ИП2 П2 L0 00 КИПА":           "f: read but never written, so set before the start: R0 R1 Ra",
		"П0 ИП1 КП0":                      "f: read but never written, except perhaps by К x→П, so set before the start: R1",
		"hin 0000 6150\nR1= 5":            "",
		"hin 0000 4150\nrun\nhin 0000 61": "",
		"[x] ПE [x]":                      "f: a B3-34 lacks К [x], register e",
		numbered(98):                      "",
		numbered(99):                      "f: a B3-34 lacks room for 99 steps (it has 98)",
	} {
		if got := joined(mustRead(t, text).Check()); got != want {
			t.Errorf("%.40q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestCompare(t *testing.T) {
	got := mustRead(t, "00 Cx\n02 БП\n03 00").Compare(mustRead(t, "Cx ↔ БП 01 С/П 0"))
	want := []Difference{{1, "a skipped address", "↔ (14)"}, {3, "address 00", "address 01"}, {4, "nothing", "С/П (50)"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
