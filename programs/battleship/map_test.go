package battleship

import (
	"strings"
	"testing"
)

func TestParseTakesMapsAsPeopleSaveThem(t *testing.T) {
	clean := " X  *     \n" + strings.Repeat("          \n", 8) + "*        X\n"
	trimmed := " X  *\n" + strings.Repeat("\n", 8) + "*        X\n"
	for _, text := range []string{
		clean, trimmed,
		strings.TrimSuffix(trimmed, "\n"),
		strings.ReplaceAll(trimmed, "\n", "\r\n"),
		strings.ReplaceAll(clean, "X", "x"),
		strings.ReplaceAll(clean, "X", "Х"),
		strings.ReplaceAll(trimmed, "X", "х"),
	} {
		m, err := Parse("map", []byte(text))
		if got := strings.Join(m.Lines(), "\n") + "\n"; err != nil || got != clean {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
}

func TestParseNamesTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "map:1: the line is missing",
		strings.Repeat("*\n", 9): "map:10: the line is missing",
		strings.Repeat("\n", 11): "map:11: a map has 10 lines",
		"\n**********Х\n":        "map:2: the line has 11 cells",
		"\n\nХ @":                "map:3: column 3 holds '@'",
		"\t*":                    `map:1: column 1 holds '\t'`,
	} {
		if _, err := Parse("map", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(" X  *\r\n\n\n\nх\n\n\n\n\n*        x"))
	f.Fuzz(func(t *testing.T, text []byte) {
		if m, err := Parse("map", text); err == nil {
			checkedShots(t, m)
		}
	})
}
