package trace_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/trace"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "61"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

type fataler interface {
	Helper()
	Fatal(...any)
}

func read(t fataler, text string) *trace.Case {
	t.Helper()
	cases, err := trace.Reader{}.Read("f.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return cases[0]
}

func TestBadCases(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "f.yaml: the file holds no case",
		"# only\n---\n---\n":                  "f.yaml: the file holds no case",
		"name: a\n---\nstep: []":              `f.yaml:3: unknown field "step"; did you mean "steps"?`,
		"steps:\n- dispaly: x":                `f.yaml:2: unknown field "dispaly"; did you mean "display"?`,
		"steps:\n- raw: {rf: 0}":              `f.yaml:2: unknown register "rf"`,
		"steps:\n- raw: {}":                   "f.yaml:2: raw names no register",
		"steps:\n- raw: {x: 144}":             `f.yaml:2: raw.x: "144" is not a stored number`,
		"steps:\n- display:":                  "f.yaml:2: display has no value",
		"steps:\n- x: 8.C":                    `f.yaml:2: x: "8.C" is not a decimal number`,
		"steps:\n- pc: 123":                   `f.yaml:2: pc: "123" is not an address`,
		"steps:\n- words: -1":                 `f.yaml:2: words: "-1" is not a number of machine words`,
		"steps:\n- keys: 1 sinn":              "f.yaml:2: ",
		"steps:\n- keys: [1, 2]":              "f.yaml:2: want text; found a list",
		"steps: 1 2":                          "f.yaml:1: want a list",
		"angle: gon":                          `f.yaml:1: unknown angle "gon"`,
		"model: b3-34":                        `f.yaml:1: unknown model "b3-34"`,
		"code: 22 5":                          `f.yaml:1: code: step 01: "5" is not an opcode`,
		"code: " + strings.Repeat("00 ", 106): "f.yaml:1: the program has 106 steps; the calculator holds 105",
		"code: '50'\nlisting: С/П":            "f.yaml:2: code and listing both give the program",
		"name: a\nlisting: |\n  1\n  huh\n":   "f.yaml:4: ",
		"moves:\n- name: pass":                "f.yaml:2: a move needs keys",
		"moves:\n- {keys: 1, shortcut: lfet}": `f.yaml:2: unknown PC key "lfet"; did you mean "left"?`,
	} {
		if _, err := (trace.Reader{}).Read("f.yaml", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestInlineListing(t *testing.T) {
	got := read(t, "listing: |\n  00. F x²\n  01. С/П\n").Code
	if want := []isa.Opcode{isa.OpSquare, isa.OpStop}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func drawCase(t *rapid.T) *trace.Case {
	keys := rapid.Map(rapid.SliceOfN(rapid.Uint8Range(0, uint8(isa.KeyF)), 1, 9), func(codes []uint8) trace.Keys {
		presses := make([]isa.Key, len(codes))
		for i, code := range codes {
			presses[i] = isa.Key(code)
		}
		return trace.KeysOf(presses...)
	})
	text := rapid.OneOf(rapid.StringN(1, 20, -1), rapid.SampledFrom([]string{"null", "~", "a: b", "- x", "#", "---", "two\nlines\n"}))
	c := &trace.Case{Name: text.Draw(t, "name"), Angle: new(vm.Grads), Setup: keys.Draw(t, "setup")}
	c.Help = text.Draw(t, "help")
	c.Code = rapid.SliceOfN(rapid.Make[isa.Opcode](), 1, isa.ProgramSteps).Draw(t, "code")
	c.Moves = []trace.Move{{Name: text.Draw(t, "move"), Keys: keys.Draw(t, "move's keys"), Shortcuts: []string{"left", ":"}}}
	c.Legend = []trace.Sign{{Sign: text.Draw(t, "sign"), Meaning: text.Draw(t, "meaning")}}
	outcome := trace.Outcome{Words: rapid.Int64Min(0).Draw(t, "words")}
	outcome.State.Registers[rapid.IntRange(0, isa.Registers-1).Draw(t, "register")] = isa.Number(rapid.Uint64Max(1<<48-1).Draw(t, "number"))
	c.Steps = []trace.Step{{Keys: keys.Draw(t, "keys"), Checks: outcome.Record()}}
	return c
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	sameCheck := cmp.Comparer(func(a, b trace.Check) bool { return a.Field == b.Field && a.Want == b.Want })
	parts := func(c *trace.Case) []any {
		return []any{c.Name, c.Guide, c.Angle, c.Code, c.Setup, c.Steps[0].Keys, c.Steps[0].Checks}
	}
	rapid.Check(t, func(t *rapid.T) {
		c := drawCase(t)
		if diff := cmp.Diff(parts(c), parts(read(t, string(c.Marshal()))), sameCheck); diff != "" {
			t.Fatalf("%s\n%s", c.Marshal(), diff)
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add("name: a\nangle: deg\ncode: 22 50\nsteps:\n- {keys: 1 2 В/О С/П, x: 144, pc: 2, shows: 144, raw: {y: '000000000000'}}\n")
	f.Add("listing: |\n  x²\nmoves:\n- &m {keys: 1, shortcut: up}\n- *m\nlegend: {a: b}\n---\nmodel: mk52\nsteps: [{eeprom: read}]")
	f.Fuzz(func(t *testing.T, text string) {
		cases, err := trace.Reader{}.Read("f.yaml", []byte(text))
		if err != nil && !strings.HasPrefix(err.Error(), "f.yaml") {
			t.Fatalf("the error names no place: %v", err)
		}
		for _, c := range cases {
			if again := read(t, string(c.Marshal())); len(again.Steps) != len(c.Steps) || !slices.Equal(again.Code, c.Code) {
				t.Fatalf("it reads back differently:\n%s", c.Marshal())
			}
		}
	})
}
