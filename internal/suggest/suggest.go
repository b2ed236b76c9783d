// Package suggest finds the known word that a mistyped one was meant to be.
package suggest

import (
	"fmt"
	"strings"
)

// Nearest returns the known word with the fewest edits from word, letter case
// aside. The first of equals wins. It reports false if none is close enough to
// be worth naming.
func Nearest(word string, known []string) (string, bool) {
	typed := []rune(strings.ToLower(word))
	nearest, limit := "", (len(typed)+2)/3+1
	for _, candidate := range known {
		meant := []rune(strings.ToLower(candidate))
		if gap := len(typed) - len(meant); gap >= limit || -gap >= limit || len(typed) > 4*len(meant) {
			continue
		}
		if edits := distance(typed, meant); edits < limit && edits < max(len(typed), len(meant)) {
			nearest, limit = candidate, edits
		}
	}
	return nearest, nearest != ""
}

// Hint returns `; did you mean "nearest"?` to end a message with, or nothing.
func Hint(word string, known []string) string {
	nearest, ok := Nearest(word, known)
	if !ok {
		return ""
	}
	return Phrase(nearest)
}

// Phrase words a suggestion as Hint does.
func Phrase(meant string) string { return fmt.Sprintf("; did you mean %q?", meant) }

// IsSlip reports whether word is at most one edit from a known word.
func IsSlip(word string, known []string) bool {
	nearest, ok := Nearest(word, known)
	return ok && distance([]rune(strings.ToLower(word)), []rune(strings.ToLower(nearest))) <= 1
}

// distance counts insertions, deletions, replacements and swaps of neighbours.
func distance(a, b []rune) int {
	width := len(b) + 1
	cells := make([]int, 3*width)
	older, previous, row := cells[:width], cells[width:2*width], cells[2*width:]
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range b {
			replaced := previous[j]
			if a[i] != b[j] {
				replaced++
			}
			row[j+1] = min(replaced, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
