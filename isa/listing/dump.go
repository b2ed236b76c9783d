package listing

import (
	"slices"
	"strings"
)

// isDump reports whether the lines are opcodes in hex. A dump with a few bad
// bytes is still a dump: as bare steps it would be read as digit keys.
func isDump(lines []line) bool {
	codes, others := 0, 0
	for _, l := range lines {
		if l.barred {
			return false
		}
		for i, word := range l.folded {
			_, isByte := parseByte(word)
			_, length := l.from(i).command()
			switch {
			case isByte:
				codes++
			case length > 0 && !allDigits(word) || strings.ContainsAny(word, ".:)"):
				return false
			default:
				others++
			}
		}
	}
	return codes > 2*others && !hasAddressColumn(lines)
}

// hasAddressColumn reports whether the first bytes of the rows count their
// steps, one or ten to a row.
func hasAddressColumn(lines []line) bool {
	if len(lines) > 1 && isHeader(lines[0].phrase) && lines[1].len() == tableColumns+1 {
		lines = lines[1:]
	}
	if len(lines) < 2 || !slices.Contains([]int{1, tableColumns}, lines[0].len()-1) {
		return false
	}
	first, _ := parseStepNumber(lines[0].folded[0])
	second, ok := parseStepNumber(lines[1].folded[0])
	return ok && second == first+lines[0].len()-1
}

// areAddresses reports whether the lines hold nothing but their own numbers.
func areAddresses(lines []line) bool {
	for i, l := range lines {
		if step, ok := parseStepNumber(l.folded[0]); !ok || step != i || l.len() > 1 {
			return false
		}
	}
	return len(lines) > 1
}

func (b *builder) readDump(lines []line) {
	step := 0
	for _, l := range lines {
		for i, word := range l.folded {
			op, ok := parseByte(word)
			if !ok {
				b.fail(l.number, step, "cannot read %s; a hex dump has two digits a step", quote(l.words[i]))
			}
			b.put(l.number, step, op)
			step++
		}
	}
}
