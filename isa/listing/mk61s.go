package listing

import (
	"strconv"
	"strings"

	"pmk/isa"
)

// scanCode returns what a key of the MK61s mini does: move the switch, or press a key.
func scanCode(code int) (angle string, keys []isa.Key) {
	// Each column of its matrix has four keys of the calculator, and then one of its own.
	columns := [...]string{
		"Cx В↑ × ÷", "ВП ↔ + -", "/-/ 3 6 9", ". 2 5 8", "0 1 4 7", "ПП БП x→П П→x", "С/П В/О ШГ→ ШГ←", "none none К F",
	}
	const height = 5
	column, position := code/height, code%height
	if angles := [...]string{"deg", "grad", "rad"}; position == height-1 && column < len(angles) {
		return angles[column], nil
	}
	if column < len(columns) && position < height-1 {
		keys, _ = parseFaces(words(columns[column])[position])
	}
	return "", keys
}

// scriptMnemonics are the names in which the firmware's assembler departs from
// everyone else. It names a test for the case in which the jump is taken.
var scriptMnemonics = [...]struct{ name, usual string }{
	{"DOT", "."}, {"POW10", "EE"}, {"CLR", "CX"}, {"PUSH", "ENT"}, {"PREX", "ANS"},
	{"ADD", "+"}, {"SUB", "-"}, {"MUL", "*"}, {"DIV", "/"}, {"E10", "10^X"}, {"ATG", "ATAN"},
	{"REC", "1/X"}, {"POW", "X^Y"}, {"TOM", "M->D"}, {"TOMS", "MS->D"}, {"INMS", "D->MS"},
	{"INM", "D->M"}, {"MOD", "ABS"}, {"FRC", "FRAC"}, {"HLT", "R/S"}, {"JMP", "GOTO"},
	{"JZ", "X!=0"}, {"JL", "X>=0"}, {"JLZ", "X>=0"}, {"JME", "X<0"}, {"JNZ", "X=0"},
	{"RPT0", "L0"}, {"RPT1", "L1"}, {"RPT2", "L2"}, {"RPT3", "L3"}, {"LD", "RCL"},
}

// scriptMnemonic reads a folded word of an asm line: add, ld3, or jz[3] for an indirect command.
func scriptMnemonic(word string) (isa.Opcode, bool) {
	prefix, register := "", ""
	if name, rest, ok := strings.Cut(word, "["); ok {
		prefix, word, register = "K", name, strings.TrimSuffix(rest, "]")
	} else if rest, ok := strings.CutPrefix(word, "LD"); ok {
		word, register = "LD", rest
	}
	for _, mnemonic := range scriptMnemonics {
		if word == mnemonic.name {
			word = mnemonic.usual
		}
	}
	return known().command(prefix + word + register)
}

func isScriptMnemonic(word string) bool {
	_, ok := scriptMnemonic(word)
	return ok
}

func (s *script) asm(p phrase) {
	p = p.from(1)
	if p.len() > 0 && len(p.folded[0]) == len("0104") && allDigits(p.folded[0]) {
		s.asmStep, _ = strconv.Atoi(p.folded[0])
		p = p.from(1)
	}
	isOperand := false
	for i, word := range p.folded {
		op, ok := scriptMnemonic(word)
		if address, isAddress := parseAddress(word); isOperand && isAddress {
			op, ok = isa.Opcode(address), true
		}
		if !ok {
			s.fail(s.line, s.asmStep, "cannot read %s", quote(p.words[i]))
		}
		s.store(s.asmStep, op)
		s.asmStep++
		isOperand = !isOperand && op.Operand() == isa.AddressOperand
	}
}
