package listing

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pmk/internal/suggest"
	"pmk/isa"
)

// isDirective is true of a folded word such as .ORG.
func isDirective(word string) bool {
	name, ok := strings.CutPrefix(word, ".")
	letter, _ := utf8.DecodeRuneInString(name)
	return ok && len(name) > 1 && unicode.IsLetter(letter)
}

// directive carries out one of Semico's directives.
func (a *assembler) directive(p phrase) {
	arguments := p.from(1)
	switch p.folded[0] {
	case ".CHARSET": // published files name an encoding that they are not in
	case ".END":
		a.ended = true
	case ".ORG":
		a.moveTo(arguments)
	case ".DB":
		a.readBytes(arguments)
	default:
		a.fail(a.line, NoStep, "unknown directive %s%s", quote(p.words[0]),
			suggest.Hint(p.words[0], []string{".CHARSET", ".END", ".ORG", ".DB"}))
	}
}

func (a *assembler) moveTo(argument phrase) {
	step, ok := parseStepNumber(strings.Join(argument.folded, " "))
	switch {
	case !ok || step >= isa.ProgramSteps:
		a.fail(a.line, NoStep, ".ORG needs a step from 0 to 104, not %s", quote(argument.String()))
	case step < a.step:
		a.fail(a.line, NoStep, ".ORG %d goes back over steps that are already written", step)
	case a.jump != 0:
		a.fail(a.line, a.step, "%s needs an address after it", a.jump)
	default:
		a.step = step
	}
}

func (a *assembler) readBytes(arguments phrase) {
	a.jump = 0
	for _, word := range words(strings.ReplaceAll(arguments.String(), ",", " ")) {
		op, ok := parseHexLiteral(fold(word))
		if n, err := strconv.ParseUint(word, 10, 8); err == nil {
			op, ok = isa.Opcode(n), true
		}
		if !ok {
			a.fail(a.line, a.step, "cannot read the byte %s; write it as 0FFh, 0xFF or 255", quote(word))
		}
		a.emit(op)
	}
}
