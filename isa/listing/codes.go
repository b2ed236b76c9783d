package listing

import (
	"slices"

	"pmk/isa"
)

// longestKeystroke is the most keys that one step takes.
const longestKeystroke = 3

// noKeys stands in place of the keys of a code that has none.
const noKeys = "(none)"

// codeSplitter parts a row into its command and the code printed beside it.
type codeSplitter func(phrase) (text, code phrase, ok bool)

func codeAfter(p phrase) (text, code phrase, ok bool) {
	if p.len() < 2 {
		return text, code, false
	}
	_, ok = parseByte(p.folded[p.len()-1])
	return p.first(p.len() - 1), p.from(p.len() - 1), ok
}

func codeBefore(p phrase) (text, code phrase, ok bool) {
	if p.len() < 2 {
		return text, code, false
	}
	_, ok = parseByte(p.folded[0])
	return p.from(1), p.first(1), ok
}

// codeColumn returns the splitter for rows that print each step's code, as
// books do, or nil if most rows have none that agrees.
func codeColumn(rows []*row) codeSplitter {
	for _, split := range [...]codeSplitter{codeAfter, codeBefore} {
		agreeing := 0
		for _, r := range rows {
			if text, code, ok := split(r.body); ok && !r.barred || ok && len(rows) > 1 {
				if op, _ := parseByte(code.folded[0]); text.gives(op) {
					agreeing++
				}
			}
		}
		if 2*agreeing > len(rows) {
			return split
		}
	}
	return nil
}

// gives reports whether the phrase is the code's name, or the keys that type it.
func (p phrase) gives(code isa.Opcode) bool {
	for _, isOperand := range [...]bool{false, true} {
		if op, ok := p.step(isOperand); ok && op == code {
			return true
		}
	}
	if p.len() > longestKeystroke {
		return false
	}
	var keys []isa.Key
	for _, word := range p.folded {
		key, ok := known().key(word)
		if !ok {
			return p.len() == 1 && word == fold(noKeys)
		}
		keys = append(keys, key)
	}
	return slices.Equal(keys, code.Keys()) || slices.Equal(keys, isa.Address(code).Keys())
}
