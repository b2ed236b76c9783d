package plain_test

import (
	"strings"
	"testing"

	"pmk/internal/plain"
)

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"В/О С/П\n\tx":       "В/О С/П\n\tx",
		"\x1b]0;title\a":     "\ufffd]0;title\ufffd",
		"over\rwritten":      "over\ufffdwritten",
		"\u009b2J":           "\ufffd2J",
		"raw \x9b2J":         "raw \ufffd2J",
		"exe.\u202etxt\x7f":  "exe.\ufffdtxt\ufffd",
		"a zero \x00 inside": "a zero \ufffd inside",
	} {
		if got := plain.Text(text); got != want {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestLine(t *testing.T) {
	if got, want := plain.Line(" two\r\n lines\x1b "), "two lines\ufffd"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWriterCountsWhatItWasGiven(t *testing.T) {
	var out strings.Builder
	if n, err := plain.NewWriter(&out).Write([]byte("\x1b[m")); n != 3 || err != nil || out.String() != "\ufffd[m" {
		t.Errorf("wrote %q, and returned %d, %v", out.String(), n, err)
	}
}
