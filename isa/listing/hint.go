package listing

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"pmk/internal/suggest"
	"pmk/isa"
)

// candidates returns the spellings to suggest from: the usual names first, since
// the first of equals wins.
var candidates = sync.OnceValue(func() []string {
	var usual, others []string
	l := known()
	for code := range commandSpellings {
		if op := isa.Opcode(code); op.Keys() != nil {
			name := strings.Join(words(fold(op.String())), "")
			usual = append(usual, name)
			if bare := strings.TrimPrefix(name, prefixOf(op)); l.commands[bare] == op {
				usual = append(usual, bare)
			}
		}
	}
	for name := range l.commands {
		others = append(others, name)
	}
	for name := range l.families {
		for _, register := range "0123456789ABCDE" {
			others = append(others, name+string(register))
		}
	}
	slices.Sort(others)
	return append(usual, others...)
})

// hint ends a message about an unknown command with the nearest known one.
func hint(text string) string {
	name := strings.Join(words(fold(text)), "")
	if family, ok := known().families[name]; ok {
		return "; it needs a register, as in \"" + (family | 1).String() + "\""
	}
	nearest, ok := suggest.Nearest(name, candidates())
	if !ok {
		return ""
	}
	op, _ := known().command(nearest)
	return suggest.Phrase(op.String())
}

// diagnose ends a message about a step that cannot be read.
func diagnose(text phrase) string {
	name := strings.Join(text.folded, "")
	_, isNumber := parseDecimal(name)
	_, length := text.command()
	_, isKey := known().keys[name]
	switch {
	case isNumber:
		return "; an address holds one step, so each digit needs its own"
	case length > 0 && length < text.len():
		return "; an address holds one step, and a remark needs a ; before it"
	case strings.Contains(name, "...") || strings.Contains(name, "…"):
		return "; the listing leaves steps out here"
	case isKey && !isPrefix(name):
		return "; that key is not stored in a program"
	case strings.HasSuffix(name, ")") && strings.Index(name, "(") > 0:
		return "; the listing offers a choice here: write one of the two"
	case utf8.RuneCountInString(name) == 1 && strings.ContainsFunc(name, unicode.IsLetter):
		return "; a lone letter is a blank for you to fill in"
	}
	return hint(name)
}
