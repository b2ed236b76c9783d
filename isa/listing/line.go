package listing

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// phrase is a run of words, both as written and folded.
type phrase struct {
	words, folded []string
}

func newPhrase(list []string) phrase {
	p := phrase{list, make([]string, len(list))}
	for i, word := range list {
		p.folded[i] = fold(word)
	}
	return p
}

func (p phrase) len() int           { return len(p.words) }
func (p phrase) first(n int) phrase { return phrase{p.words[:n], p.folded[:n]} }
func (p phrase) from(n int) phrase  { return phrase{p.words[n:], p.folded[n:]} }
func (p phrase) String() string     { return strings.Join(p.words, " ") }

// line is a line of a file that says something.
type line struct {
	phrase
	number int
	barred bool // it has the bars of a table
}

// emptyCell stands for a cell of a Markdown table that holds nothing.
const emptyCell = "||"

// splitLines leaves out comments, bars, rules and empty lines.
func splitLines(text string) []line {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	var lines []line
	number := 0
	for text := range strings.SplitSeq(text, "\n") {
		number++
		text = withoutComment(text)
		list, barred := cellWords(text)
		if len(list) > 0 && !isRule(text, barred) {
			lines = append(lines, line{newPhrase(list), number, barred})
		}
	}
	return lines
}

func withoutComment(text string) string {
	text, _, _ = strings.Cut(text, ";")
	afterBlank := true
	for i, r := range text {
		if afterBlank && (r == '#' && !isSpacedTest(text[:i], text[i+1:]) || strings.HasPrefix(text[i:], "//")) {
			return text[:i]
		}
		afterBlank = isBlank(r)
	}
	return text
}

// isSpacedTest tells the sign in "x # 0" from the start of a comment.
func isSpacedTest(before, after string) bool {
	letter, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(before, isBlank))
	return isLetter(letter, 'X') && strings.HasPrefix(strings.TrimLeftFunc(after, isBlank), "0")
}

func isLetter(r, latinCapital rune) bool { return latinTwin(unicode.ToUpper(r)) == latinCapital }

// isRule is true of underlines, code fences and the rules of a table.
func isRule(text string, barred bool) bool {
	text = strings.TrimFunc(text, isBlank)
	if strings.HasPrefix(text, "```") {
		return true
	}
	if barred {
		return strings.Trim(text, "|-+=: \t") == ""
	}
	return len(text) >= 3 && strings.Trim(text, "-+=~_*─═") == ""
}

// cellWords splits a line at blanks and at the bars of a table, but not at those of К|x|.
func cellWords(text string) (list []string, barred bool) {
	if !strings.Contains(text, "|") {
		return words(text), false
	}
	text = strings.ReplaceAll(text, `\|`, "|")
	start, empty := 0, 0
	endCell := func(end int) {
		cell := words(text[start:end])
		start = end + 1
		if len(cell) == 0 {
			empty++
			return
		}
		for ; empty > 0 && len(list) > 0; empty-- {
			list = append(list, emptyCell)
		}
		list, empty = append(list, cell...), 0
	}
	for i := 0; i < len(text); i++ {
		if size := absLength(text[start:i], text[i:]); size > 0 {
			i += size - 1
		} else if text[i] == '|' {
			barred = true
			endCell(i)
		}
	}
	endCell(len(text))
	return list, barred
}

// absLength returns the length of the |x| that text starts with, if that is the
// command and not a cell with a multiplication in it.
func absLength(before, text string) int {
	if text[0] != '|' {
		return 0
	}
	letter, size := utf8.DecodeRuneInString(text[1:])
	after, closed := strings.CutPrefix(text[1+size:], "|")
	if !closed || !isLetter(letter, 'X') {
		return 0
	}
	trimmed := strings.TrimRightFunc(before, isBlank)
	prefix, _ := utf8.DecodeLastRuneInString(trimmed)
	next, _ := utf8.DecodeRuneInString(after)
	standsAlone := (before == "" || trimmed != before) && (after == "" || isBlank(next))
	if standsAlone || isLetter(prefix, 'K') {
		return size + 2
	}
	return 0
}
