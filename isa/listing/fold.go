package listing

import (
	"strings"
	"unicode"
)

// fold returns the form in which spellings are compared: capitals, Latin
// letters for the Cyrillic ones that look the same, and signs typed in ASCII.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= 'a' }) {
		return text
	}
	var folded strings.Builder
	folded.Grow(len(text))
	for _, r := range text {
		r = unicode.ToUpper(r)
		if typed := typedForm(r); typed != "" {
			folded.WriteString(typed)
		} else {
			folded.WriteRune(latinTwin(r))
		}
	}
	return folded.String()
}

func latinTwin(r rune) rune {
	const cyrillic, latin = "АВСЕКМНОРТХУ", "ABCEKMHOPTXY"
	if r >= 'А' && r <= 'Я' {
		if i := strings.IndexRune(cyrillic, r); i >= 0 {
			return rune(latin[i/len("А")])
		}
	}
	return r
}

func typedForm(r rune) string {
	switch r {
	case 'Π': // the Greek capital of π, not the Cyrillic П
		return "PI"
	case '×':
		return "X"
	case '−', '–', '—':
		return "-"
	case '→':
		return "->"
	case '←':
		return "<-"
	case '↔', '⟷':
		return "<->"
	case '≠':
		return "!="
	case '≥', '⩾':
		return ">="
	case 'ˣ':
		return "^X"
	case 'ʸ':
		return "^Y"
	case '²':
		return "^2"
	case '⁻', 'ᐨ':
		return "^-"
	case '¹':
		return "1"
	case '′', '’':
		return "'"
	case '″', '”':
		return `"`
	}
	return ""
}

// isBlank is true of white space and of the invisible marks that pasted text carries.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B'
}

func words(text string) []string { return strings.FieldsFunc(text, isBlank) }
