// Package plain keeps users' text from acting on a terminal.
package plain

import (
	"io"
	"strings"
	"unicode"
)

// Text replaces every control character but the line feed and the tab, every
// mark that reverses the direction of writing, and every byte that is not
// UTF-8, with U+FFFD.
func Text(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Line is Text on one line: each run of white space becomes one blank.
func Line(text string) string { return Text(strings.Join(strings.Fields(text), " ")) }

// NewWriter returns a writer that passes all it is given through Text. Each
// write must hold whole characters, so a buffer belongs under it, not over it.
func NewWriter(w io.Writer) io.Writer { return writer{w} }

type writer struct{ to io.Writer }

func (w writer) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.to, Text(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}
