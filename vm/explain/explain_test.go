package explain

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/engine"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

var update = flag.Bool("update", false, "rewrite the reference page")

// play loads code into a new calculator, and presses keys. Where there is a ROM,
// the claims are tried on the chips themselves.
func play(t *testing.T, code []isa.Opcode, text string) (vm.Machine, error) {
	t.Helper()
	keys, err := trace.ParseKeys(text)
	if err != nil {
		t.Fatal(err)
	}
	e := enginetest.Default(t)
	if os.Getenv(engine.ROMVariable) != "" {
		e = enginetest.Chip(t)
	}
	return trace.Player{Engine: e, MaxSteps: 100}.Start(t.Context(), &trace.Case{Code: code, Setup: keys})
}

func TestExamples(t *testing.T) {
	var quirks []Quirk
	for _, section := range sections() {
		for _, row := range section.rows {
			quirks = append(quirks, row.Quirks...)
		}
	}
	for _, topic := range topics {
		quirks = append(quirks, topic.Quirks...)
	}
	for _, quirk := range quirks {
		card := &trace.Case{}
		if quirk.Listing != "" {
			var err error
			if card, err = trace.FromListing("example", []byte(quirk.Listing)); err != nil {
				t.Fatal(err)
			}
		}
		m, err := play(t, card.Code, quirk.Keys)
		want := folded(trace.Shows, quirk.Shows)
		if got := folded(trace.Shows, m.Display().String()); got != want || err != nil {
			t.Errorf("%s\n%+v: the display is %q (%v)", quirk.Text, quirk.Example, m.Display(), err)
		}
	}
}

// Each command runs between a function, which makes X differ from X2, and the
// point, which tells whether X2 has been renewed.
func TestStackPicturesAndX2(t *testing.T) {
	const operands = "9 x→П0 5 В↑ 4 В↑ 3 В↑ 0.6 КНОП В/О С/П"
	for code := range 256 {
		op := isa.Opcode(code)
		entry := Command(op)
		if entry.Summary == "" {
			t.Errorf("%s has no entry", op.Hex())
		}
		leadsAway := op.Operand() == isa.AddressOperand || op.Operand() == isa.RegisterOperand && entry.Stack == stays && op.Family() != isa.OpStore
		if entry.Stack == "" || leadsAway || op == isa.OpReturn {
			continue
		}
		before, _ := play(t, []isa.Opcode{isa.OpSquare, isa.OpStop}, operands)
		after, err := play(t, []isa.Opcode{isa.OpSquare, op, isa.OpStop}, operands)
		if err != nil {
			continue // the native engine may decline a code that no key gives
		}
		for i, r := range StackOrder() {
			if from, isOld := entry.Stack.Source(i); isOld && after.State().Registers[r] != before.State().Registers[from] {
				t.Errorf("%s (%s): %s is %s, not the old %s", op, op.Hex(), r.Name(), after.State().Registers[r].Text(), from.Name())
			}
		}
		if after.State().PC != 3 || after.Display().IsError() {
			continue
		}
		restored, _ := play(t, []isa.Opcode{isa.OpSquare, op, isa.OpNop, isa.OpPoint, isa.OpStop}, operands)
		want := map[X2]string{LeavesX2: "0.6", RenewsX2: after.State().Registers[isa.X].Text()}[entry.X2]
		if restored.State().Registers[isa.X].Text() != want {
			t.Errorf("%s (%s): X2 %s, yet the point brings back %s", op, op.Hex(), entry.X2, restored.Display())
		}
	}
}

func TestJumpsAndX2(t *testing.T) {
	for _, c := range []struct {
		code    []isa.Opcode
		jumps   bool
		example string
	}{
		{[]isa.Opcode{isa.OpGoto, 0x03}, true, "БП"},
		{[]isa.Opcode{isa.OpCall, 0x03}, true, "ПП"},
		{[]isa.Opcode{isa.OpIfZero, 0x03}, true, "a test that fails"},
		{[]isa.Opcode{isa.OpIfNonZero, 0x03}, false, "a test that holds"},
		{[]isa.Opcode{isa.OpLoop0, 0x03}, false, "a loop that ends"},
		{[]isa.Opcode{isa.OpLoop1, 0x03}, true, "a loop that goes round"},
		{[]isa.Opcode{isa.OpIndirectIfNonZero + 7, isa.OpNop}, false, "an indirect test that holds"},
		{[]isa.Opcode{isa.OpIndirectGoto + 7, isa.OpNop}, true, "К БП"},
	} {
		code := slices.Concat([]isa.Opcode{isa.OpSquare}, c.code, []isa.Opcode{isa.OpNop, isa.OpPoint, isa.OpStop})
		m, err := play(t, code, "1 x→П0 3 x→П1 x→П7 5 КНОП В/О С/П")
		x2 := Command(c.code[0]).X2
		want := map[bool]string{true: "25", false: "5"}[x2 == RenewsX2 || x2 == RenewsX2OnWay && !c.jumps]
		if got := m.State().Registers[isa.X].Text(); got != want || err != nil {
			t.Errorf("%s: X2 %s, yet the point brings back %s (%v)", c.example, x2, got, err)
		}
	}
}

func TestFailures(t *testing.T) {
	for keys, fails := range map[string]bool{
		"1 В↑ 0 ÷": true, "0 F1/x": true, "1 /-/ F√": true, "0 F√": false,
		"0 Flg": true, "1 /-/ Fln": true, "2 В↑ 0 Fxʸ": true, "200 В↑ 10 Fxʸ": true,
		"100 F10ˣ": true, "99.9 F10ˣ": false, "231 Feˣ": true, "230 Feˣ": false,
		"1 ВП 10 Fsin": true, "1 ВП 10 Fcos": true, "1 ВП 10 Ftg": true, "9 ВП 9 Fsin": false, "Fπ 2 ÷ Ftg": true,
		"1.1 F 4": true, "1.1 /-/ F 5": true, "1 F 4": false,
		"1.6 К +": true, "1.59 К +": false, "1.6 К ↔": true, "1.306 К ↔": true, "1.3059 К ↔": false,
	} {
		if m, err := play(t, nil, keys); err != nil || m.Display().IsError() != fails {
			t.Errorf("%s shows %q (%v)", keys, m.Display(), err)
		}
	}
}

func TestLookup(t *testing.T) {
	fresh := enginetest.New(t)
	for question, want := range map[string]string{
		"К П→x 4": "К П→x 4", "КИП4": "К П→x 4", "K RCL 4": "К П→x 4", "D4": "К П→x 4", " d4 ": "К П→x 4",
		"К П→x": "К П→x R", "x→П": "x→П R", "БП": "БП", "БП 42": "БП", "10": "+", "-": "-", "7": "0..9", "3E": "Code 3E",
		"ЕГГ0Г": "ЕГГ0Г", "еггог": "ЕГГ0Г", " EГГ0Г": "ЕГГ0Г", "error": "ЕГГ0Г", "ЗГГОГ": "3ГГ0Г", "х2": "X2",
		"F ПРГ": "F ПРГ", "Fпрг": "F ПРГ", "F": "F", "K": "К", "ШГ←": "ШГ←", "A↑": "A↑",
		"2 ENT 3 * ENT": "0..9|В↑|×",
	} {
		articles, err := Lookup(question, fresh)
		var titles []string
		for _, a := range articles {
			titles = append(titles, a.Title)
		}
		if got := strings.Join(titles, "|"); got != want || err != nil {
			t.Errorf("%q is answered with %q (%v), want %q", question, got, err, want)
		}
	}
}

func TestDisplays(t *testing.T) {
	for display, want := range map[string]string{
		" 5.       -01": "is the number 0.5",
		"1,0000001 08":  "is the number 1.0000001e8",
		"-144.":         "is the number -144",
		"00000007.":     "used as a counter",
		"-9.C   L  -03": "9CFFFB: the display draws",
		"-Г0000009.":    "D0000009",
		"10 01 0E 03":   "0E is В↑",
		"22 01":         "22 is F x²",
	} {
		articles, err := Lookup(display, nil)
		if err != nil || !strings.Contains(articles[0].Text(1000), want) {
			t.Errorf("%q: want %q in %v (%v)", display, want, articles, err)
		}
	}
}

func TestEveryKeyedCommandIsTimed(t *testing.T) {
	fresh := enginetest.New(t)
	for code := range 256 {
		op := isa.Opcode(code)
		if entry := Command(op); op.Keys() != nil && entry.Fails != Always && op != isa.OpStop && timeFact(op, entry, fresh) == "" {
			t.Errorf("%s has no time", op)
		}
	}
}

func TestPage(t *testing.T) {
	const path = "../../docs/commands.md"
	page := Page(enginetest.New(t))
	if *update {
		if err := os.WriteFile(path, []byte(page), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	stored, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(stored), "\r\n", "\n"), page); diff != "" {
		t.Errorf("the page is out of date: run go generate ./vm/explain\n%s", diff)
	}
}

func FuzzLookup(f *testing.F) {
	for _, seed := range []string{"К П→x 4", "D4", "ЕГГ0Г", "-9.C   L  -03", "10 01 0E 03", "F F К", "..", "- -"} {
		f.Add(seed)
	}
	fresh := enginetest.New(f)
	f.Fuzz(func(t *testing.T, question string) {
		if articles, err := Lookup(question, fresh); (err == nil) == (len(articles) == 0) {
			t.Errorf("%q: %d articles, and the error %v", question, len(articles), err)
		}
	})
}
