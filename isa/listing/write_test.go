package listing

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"pmk/isa"
)

type fataler interface{ Fatalf(string, ...any) }

func checkReadsBack(t fataler, code []isa.Opcode) {
	for _, w := range []Writer{{}, {ASCII: true}} {
		for _, text := range []string{w.Hex(code), w.Lines(code), w.Table(code), w.Keys(code)} {
			l, err := Read("f", []byte(text))
			switch {
			case err != nil:
				t.Fatalf("%v in\n%s", err, text)
			case !slices.Equal(l.Steps(), code) || l.Warnings != nil:
				t.Fatalf("%s reads back as %s, with warnings %v, from\n%s", hexOf(code), hexOf(l.Steps()), l.Warnings, text)
			case w.ASCII && strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }):
				t.Fatalf("not ASCII:\n%s", text)
			}
		}
	}
}

func TestAnyProgramReadsBack(t *testing.T) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == seed.DefValue {
		if err := seed.Value.Set("61"); err != nil {
			t.Fatal(err)
		}
	}
	// The codes that look like addresses, names or each other are drawn more often.
	tricky := rapid.SampledFrom([]isa.Opcode{0, 1, 2, 9, 0x0A, 0x0C, 0x10, 0x11, 0x12, 0x13, 0x1F, 0x31, 0x51, 0xA0, 0xEE, 0xFE})
	opcodes := rapid.OneOf(tricky, rapid.Map(rapid.Byte(), func(b byte) isa.Opcode { return isa.Opcode(b) }))
	rapid.Check(t, func(t *rapid.T) {
		length := rapid.IntRange(1, isa.ProgramSteps).Draw(t, "length")
		checkReadsBack(t, rapid.SliceOfN(opcodes, length, length).Draw(t, "code"))
	})
}

func TestEveryCodeReadsBack(t *testing.T) {
	for code := range 256 {
		op := isa.Opcode(code)
		for _, program := range [][]isa.Opcode{{op}, {op, op}, {isa.OpGoto, op}, {0, op, 1}, slices.Repeat([]isa.Opcode{op}, 12)} {
			checkReadsBack(t, program)
		}
	}
}

func TestKeysShowTheDisplay(t *testing.T) {
	const want = `; Press В/О F ПРГ, then the keys of each step, then F АВТ.
;    keys    code    display
00.  x→П .   4A    ; 4-       x→П a
01.  F ШГ←   5E    ; 5E       F x=0
02.  . 0     A0    ; -0       address A0
03.  (none)  1F    ; 1_       no keys give this code
04.  Cx      0D    ; 0Г
`
	if got := (Writer{}).Keys([]isa.Opcode{0x4A, 0x5E, 0xA0, 0x1F, 0x0D}); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
