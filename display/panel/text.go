package panel

import (
	"strings"

	"github.com/rivo/uniseg"
)

func width(text string) int { return uniseg.StringWidth(text) }

func pad(text string, cells int) string {
	return text + strings.Repeat(" ", max(cells-width(text), 0))
}

// cut parts text after as much of it as fits.
func cut(text string, cells int) (head, tail string) {
	tail = text
	for state := -1; tail != ""; {
		_, rest, w, next := uniseg.FirstGraphemeClusterInString(tail, state)
		if cells -= w; cells < 0 {
			break
		}
		tail, state = rest, next
	}
	return text[:len(text)-len(tail)], tail
}

// shorten ends text that does not fit with an ellipsis.
func shorten(text string, cells int) string {
	if _, tail := cut(text, cells); tail == "" {
		return text
	}
	head, _ := cut(text, cells-1)
	return head + "…"
}

// wrap breaks one line of text into lines that fit, at blanks where it can.
// Runs of blanks stay, since they may be part of a display.
func wrap(text string, cells int) []string {
	const widestGlyph = 2
	cells = max(cells, widestGlyph)
	var lines []string
	for text = printable(text); ; {
		head, tail := cut(text, cells)
		if tail == "" || head == "" {
			return append(lines, text)
		}
		if blank := strings.LastIndexByte(head, ' '); blank > 0 && tail[0] != ' ' {
			head, tail = text[:blank], text[blank:]
		}
		lines = append(lines, head)
		if text = strings.TrimLeft(tail, " "); text == "" {
			return lines
		}
	}
}

// paragraphs joins the lines that an author broke to suit a file, so that they
// can be broken to suit the screen. Indented lines and list items stand alone.
func paragraphs(text string) []string {
	var joined []string
	open := false
	for line := range strings.Lines(strings.TrimRight(text, " \n")) {
		line = strings.TrimRight(line, " \r\n")
		prose := line != "" && line[0] != ' '
		if open && prose && !strings.HasPrefix(line, "- ") {
			joined[len(joined)-1] += " " + line
		} else {
			joined = append(joined, line)
		}
		open = prose
	}
	return joined
}
