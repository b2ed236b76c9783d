package listing

import (
	"slices"
	"strings"
	"unicode"

	"pmk/isa"
)

// command reads the command that the phrase starts with, and returns how many
// words it took, or 0.
func (p phrase) command() (isa.Opcode, int) {
	// A lone Cyrillic Е is a blank to fill in; only the Latin one can be ВП.
	if p.len() == 0 || p.words[0] == "Е" || p.words[0] == "е" {
		return 0, 0
	}
	if op, length := known().match(p.folded); length > 0 {
		return op, length
	}
	if op, ok := parseHexLiteral(p.folded[0]); ok {
		return op, 1
	}
	return 0, 0
}

// step reads a phrase that stands for exactly one step. Two hex digits are a
// code, but outside an operand the names EE and Fe come first.
func (p phrase) step(isOperand bool) (isa.Opcode, bool) {
	name := strings.Join(p.folded, "")
	if address, ok := parseAddress(name); ok && isOperand && p.len() == 1 {
		return isa.Opcode(address), true
	}
	if op, length := p.command(); length > 0 && length == p.len() {
		return op, true
	}
	if p.len() <= 1 {
		return parseByte(name)
	}
	// "F x < 0" is one command, but "x 2" and "1 / x" may be several.
	op, ok := known().command(name)
	return op, ok && slices.ContainsFunc(p.cells(), func(cell phrase) bool { return !cell.isStep() })
}

// isStep reports whether the phrase is a step in either role.
func (p phrase) isStep() bool {
	if p.len() > 1 {
		_, length := p.command()
		return length == p.len()
	}
	_, ok := p.step(true)
	return ok
}

// cellLength returns the number of words in the first step, readable or not.
func (p phrase) cellLength() int {
	if p.len() <= 1 {
		return p.len()
	}
	if _, length := p.command(); length > 0 {
		return length
	}
	if isPrefix(p.folded[0]) {
		return 2
	}
	return 1
}

// cells splits a row of steps.
func (p phrase) cells() []phrase {
	var cells []phrase
	for p.len() > 0 {
		length := p.cellLength()
		cells, p = append(cells, p.first(length)), p.from(length)
	}
	return cells
}

// width counts the cells.
func (p phrase) width() (cells int) {
	for ; p.len() > 0; p = p.from(p.cellLength()) {
		cells++
	}
	return cells
}

// census sorts a line's words, to tell steps from the text around them.
type census struct {
	commands, numbers int
	unknown           []string // folded
}

func (p phrase) census() census {
	var c census
	for p.len() > 0 {
		length := p.cellLength()
		_, isNumber := parseDecimal(p.folded[0])
		switch {
		case isNumber:
			c.numbers++
		case isLabel(p.folded[0]) && c.commands+len(c.unknown) == 0: // or "Title:"
		case p.first(length).isStep() || isDirective(p.folded[0]):
			c.commands++
		default:
			c.unknown = append(c.unknown, strings.Join(p.folded[:length], ""))
		}
		p = p.from(length)
	}
	return c
}

// isProse reports whether a line is mostly words of a human language.
func (p phrase) isProse() bool {
	c := p.census()
	if !slices.ContainsFunc(c.unknown, isLongWord) {
		return false
	}
	return len(c.unknown) > c.commands+c.numbers || c.commands == 0 && c.unknown[0] == p.folded[0]
}

func isLongWord(word string) bool {
	const shortest = 3
	letters := 0
	for _, r := range word {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters >= shortest || strings.HasPrefix(word, "MK-") || word == "Б3-34"
}

// doubt returns a warning about a spelling that may not mean what its code does.
func (p phrase) doubt(op isa.Opcode) string {
	switch name := strings.Join(p.folded, ""); {
	case op.Operand() == isa.RegisterOperand && strings.HasSuffix(name, "↑") && !strings.HasSuffix(name, "B↑"):
		return "on a B3-34 this goes through R0, but here the same code goes through Re"
	case name == "K↑":
		return "these keys give К СЧ; if К ∧ is meant, write that"
	case name == "E":
		return "if it is a blank to fill in, write the value"
	}
	return ""
}
