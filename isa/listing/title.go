package listing

import (
	"slices"

	"pmk/internal/suggest"
)

// longestTitle is the most lines of prose above steps that have no addresses.
const longestTitle = 100

// splitTitle parts the prose at the top of a file from the rest. Where steps
// have no addresses nothing would show that one was lost, so a line that might
// be a mistyped command is no title.
func splitTitle(lines []line) (title, body []line) {
	n := 0
	for n < min(len(lines), longestTitle) && isTitle(lines[n].phrase) {
		n++
	}
	return lines[:n], lines[n:]
}

func isTitle(p phrase) bool {
	return p.isProse() && slices.ContainsFunc(p.census().unknown, func(word string) bool {
		return isLongWord(word) && !suggest.IsSlip(word, candidates())
	})
}

// passOver tells the user of the lines that were taken for a title.
func (b *builder) passOver(title []line) {
	switch len(title) {
	case 0:
	case 1:
		b.warn(title[0].number, NoStep, "%s is taken for a title", quote(title[0].String()))
	default:
		b.warn(title[0].number, NoStep, "the text from %s to line %d is taken for a title",
			quote(title[0].String()), title[len(title)-1].number)
	}
}
