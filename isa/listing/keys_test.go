package listing

import (
	"slices"
	"strings"
	"testing"

	"pmk/isa"
)

func TestParseKeys(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "",
		"9,81 хП1; 40 /-/ хП2; В/О С/П":  "9 . 8 1 x→П 1 4 0 /-/ x→П 2 В/О С/П",
		"1.5 ENT 2 * STO a":              "1 . 5 В↑ 2 × x→П .",
		"F sin cos Fx^2 f ln":            "F 7 F 8 F × F 3",
		"4051 Кинв К{x} ВП 3 хП7":        "4 0 5 1 К Cx К 8 ВП 3 x→П 7",
		"-1.5e-3 .5 2E+10":               "1 . 5 /-/ ВП 3 /-/ 0 . 5 2 ВП 1 0",
		"1, В^, 1, ВО, С/П.":             "1 В↑ 1 В/О С/П",
		"БП 60 С/П БП60 GOTO 5 R/S":      "БП 6 0 С/П БП 6 0 БП 0 5 С/П",
		"БП 3 1 R/S GOTO 3 1":            "БП 3 1 С/П БП 3 1",
		"БП A0 БП -1 БП 104 БП 2C":       "БП . 0 БП . 1 БП . 4 БП 2 ВП",
		"БП 5 С/П":                       "БП 5 С/П",
		"ПП 100 GSB 5":                   "ПП 1 0 0 ПП 5",
		"К БП a K GOTO 7 КПП3 K x=0 0":   "К БП . К БП 7 К ПП 3 К ШГ← 0",
		"К П→x 4 П→x Д x→П . STO ВП":     "К П→x 4 П→x Cx x→П . x→П ВП",
		"F ПРГ Fx=o 12 ШГ-> <-ШГ F АВТ":  "F ВП F ШГ← 1 2 ШГ→ ШГ← F /-/",
		"400 хП2 (топливо, кг); 1 К (x)": "4 0 0 x→П 2 1 К 8",
		"15000001. B↑ 88. КV /-/ x→Пd.":  "1 5 0 0 0 0 0 1 . В↑ 8 8 . К /-/ /-/ x→П Cx",
		"x 2 x2":                         "× 2 F ×",
		"1000098 А↑ ↑↓":                  "1 0 0 0 0 9 8 A↑ ↑↓",
		"\uFEFF1\t2\r\n+":                "1 2 +",
		"F * k 7 F":                      "F × К 7 F",
	} {
		keys, err := ParseKeys(text)
		if got := FormatKeys(keys); err != nil || got != want {
			t.Errorf("ParseKeys(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestParseKeysNamesTheUnknownKey(t *testing.T) {
	for text, want := range map[string]string{
		"1 2 sinn":  `unknown key "sinn" (word 3); did you mean "F sin"?`,
		"STO 12":    `unknown key "STO" (word 1); it needs a register, as in "x→П 1"`,
		"\x1b[2J$$": `unknown key "\x1b[2J$$" (word 1)`,
	} {
		if _, err := ParseKeys(text); err == nil || err.Error() != want {
			t.Errorf("ParseKeys(%q): %v; want %s", text, err, want)
		}
	}
}

func TestEveryNameGivesItsKeys(t *testing.T) {
	for code := range 256 {
		op := isa.Opcode(code)
		for _, name := range []string{op.String(), op.ASCII()} {
			if keys, err := ParseKeys(name); op.Keys() != nil && !slices.Equal(keys, op.Keys()) {
				t.Errorf("ParseKeys(%q) = %v, %v; want %v", name, keys, err, op.Keys())
			}
		}
	}
}

func FuzzParseKeys(f *testing.F) {
	f.Add("9,81 хП1 (g); F x=0 12 К БП a -1.5e-3 В/О, С/П.")
	f.Fuzz(func(t *testing.T, text string) {
		keys, err := ParseKeys(text)
		if err != nil {
			return
		}
		if again, err := ParseKeys(FormatKeys(keys)); err != nil || !slices.Equal(again, keys) {
			t.Errorf("%q gives %v, which reads back as %v, %v", text, keys, again, err)
		}
	})
}

func BenchmarkParseKeys(b *testing.B) {
	text := strings.Repeat("Cx 6 . 6 В↑ 1 . 9 4 /-/ ВП 3 F 0 x→П 7 В/О С/П ", 10) + "К"
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := ParseKeys(text); err != nil {
			b.Fatal(err)
		}
	}
}
