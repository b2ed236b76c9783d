package listing

import (
	"strconv"
	"strings"
	"unicode"

	"pmk/internal/suggest"
	"pmk/isa"
)

// assembler reads steps that have no address column: bare tokens, and sources
// with labels and directives.
type assembler struct {
	*builder
	labels   map[string]*label // by folded name
	isSource bool              // it has labels or directives, so its numbers are meant as numbers
	isSemico bool              // its labels are named for their steps: A0 is not step 100
	names    []string          // of the labels, as written
	uses     []labelUse

	line, step  int
	jump        isa.Opcode // that waits for its address, or 0
	afterNumber bool       // the last word was a number of several digits
	ended       bool
}

type label struct {
	name       string
	line, step int // line is 0 until the label is reached
}

type labelUse struct {
	*label
	at int
}

func (b *builder) assemble(lines []line) {
	a := assembler{builder: b, labels: map[string]*label{}}
	for i := range lines {
		lines[i].phrase = detachLabel(lines[i].phrase)
		a.declareLabels(lines[i].phrase)
	}
	for _, l := range lines {
		if a.line = l.number; !a.ended && !a.givenUp() {
			a.readLine(l.phrase)
		}
	}
	if a.jump != 0 {
		a.warn(a.lines[min(a.step, isa.ProgramSteps)-1], a.step-1, "%s has no address after it", a.jump)
	}
	a.resolveLabels()
	if many := tableColumns; len(a.errors) > many && 2*len(a.errors) > a.step {
		a.errors, a.overflow = a.errors[:many], Problem{}
		a.fail(0, NoStep, "this does not look like a listing: it has no column of addresses, and most of its words are not commands")
	}
}

// isLabel is true of a folded "name:" or "104:".
func isLabel(word string) bool {
	name, ok := strings.CutSuffix(word, ":")
	isOdd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' }
	return ok && name != "" && name != "K" && name != "-" && !strings.ContainsFunc(name, isOdd)
}

// detachLabel parts "loop:Cx" at the start of a line.
func detachLabel(p phrase) phrase {
	name, rest, _ := strings.Cut(p.words[0], ":")
	if rest == "" || !isLabel(fold(name)+":") {
		return p
	}
	return newPhrase(append([]string{name + ":", rest}, p.words[1:]...))
}

func (a *assembler) declareLabels(p phrase) {
	a.isSource = a.isSource || isDirective(p.folded[0])
	for i, word := range p.folded {
		if name := strings.TrimSuffix(word, ":"); isLabel(word) && !allDigits(name) {
			a.labels[name] = &label{name: strings.TrimSuffix(p.words[i], ":")}
			a.names = append(a.names, a.labels[name].name)
			_, isNumbered := semicoStep(name)
			a.isSource, a.isSemico = true, a.isSemico || isNumbered
		}
	}
}

func (a *assembler) readLine(p phrase) {
	if isAddressColumn(p) {
		a.assertAddress(p.folded[0][:len(p.folded[0])-1])
		p = p.from(1)
	} else if word := p.folded[0]; a.jump == 0 && len(word) == 2 && word[0] == '0' && allDigits(word) && p.len() > 1 {
		a.fail(a.line, a.step, "%s looks like an address, but other steps have none", quote(p.words[0]))
	}
	for p.len() > 0 && !a.givenUp() {
		switch word := p.folded[0]; {
		case isLabel(word):
			a.define(strings.TrimSuffix(word, ":"))
			p = p.from(1)
		case isDirective(word):
			a.directive(p)
			return
		case a.jump != 0:
			p = p.from(a.readOperand(p))
		default:
			p = p.from(a.readCommand(p))
		}
	}
}

// isAddressColumn is true of the "04." that some lines may start with.
func isAddressColumn(p phrase) bool {
	address, mark, rest := cutAddress(p.words[0])
	return (mark == "." && len(address) > 1 || mark == ")") && rest == "" && p.len() > 1
}

func (a *assembler) assertAddress(address string) {
	if step, ok := parseStepNumber(address); !ok || step != a.step {
		a.fail(a.line, a.step, "the line is marked as step %s", address)
	}
}

func (a *assembler) define(name string) {
	l := a.labels[name]
	switch {
	case l == nil:
		a.assertAddress(name)
		return
	case l.line != 0:
		a.fail(a.line, NoStep, "the label %s is already on line %d", quote(l.name), l.line)
		return
	}
	l.line, l.step = a.line, a.step
	if step, ok := semicoStep(name); ok && step != a.step {
		a.warn(a.line, a.step, "the label %s is not at step %d: a step above may be lost or added", l.name, step)
	}
}

// semicoStep reads a label such as A39, which Semico's tools name for its step.
func semicoStep(name string) (int, bool) {
	digits, ok := strings.CutPrefix(name, "A")
	step, err := strconv.Atoi(digits)
	return step, ok && allDigits(digits) && err == nil
}

func (a *assembler) emit(ops ...isa.Opcode) {
	for _, op := range ops {
		a.put(a.line, a.step, op)
		a.step++
	}
}

// readCommand reads one command or number, and returns its length in words.
func (a *assembler) readCommand(p phrase) int {
	word, afterNumber := p.folded[0], a.afterNumber
	a.afterNumber = false
	text := p.first(p.cellLength())
	op, isStep := text.step(false)
	number, isNumber := parseDecimal(word)
	jump, address, isGlued := known().gluedJump(word)
	switch {
	case isNumber && len(word) > 1:
		a.readNumber(number, p.words[0], afterNumber)
	case isStep:
		a.putSpelled(a.line, a.step, op, text)
		a.step++
		if op.Operand() == isa.AddressOperand {
			a.jump = op
		}
	case isGlued:
		a.emit(jump, isa.Opcode(address))
	default:
		a.unreadable(a.line, a.step, text)
		a.step++
	}
	return text.len()
}

func (a *assembler) readNumber(number decimal, text string, afterNumber bool) {
	ops := number.opcodes()
	switch {
	case !a.isSource && allDigits(text) && len(text) > isa.MantissaDigits:
		a.fail(a.line, a.step, "%s has more digits than a number holds; if they are codes, put spaces between them", quote(text))
	case afterNumber:
		a.warn(a.line, a.step, "%s runs on from the number before it; put В↑ between two numbers", quote(text))
	case !a.isSource:
		a.warn(a.line, a.step, "%s is read as a number, typed in %d steps, and not as a code", quote(text), len(ops))
	}
	a.emit(ops...)
	a.afterNumber = true
}

// readOperand reads the address of a jump, and returns its length in words.
func (a *assembler) readOperand(p phrase) int {
	jump, name := a.jump, p.folded[0]
	a.jump = 0
	if l, ok := a.labels[name]; ok {
		a.uses = append(a.uses, labelUse{l, a.step})
		a.emit(0)
		return 1
	}
	text := p.first(p.cellLength())
	op, ok := text.step(true)
	_, isAddress := parseAddress(name)
	_, isNumbered := semicoStep(name)
	switch {
	case !ok || isNumbered && a.isSemico:
		a.fail(a.line, a.step, "%s is neither a label nor an address%s", quote(text.String()), suggest.Hint(text.String(), a.names[:min(len(a.names), mostProblems)]))
	case !isAddress && a.isSource:
		a.warn(a.line, a.step, "%s has no address after it, so the code of %s is taken for one", jump, quote(text.String()))
	}
	a.emit(op)
	return text.len()
}

func (a *assembler) resolveLabels() {
	for _, use := range a.uses {
		switch {
		case use.at >= isa.ProgramSteps || a.givenUp():
		case use.line == 0:
			a.fail(a.lines[use.at], use.at, "the label %s stands after .END", quote(use.name))
		default:
			a.Program[use.at] = isa.Opcode(isa.AddressOf(use.step))
		}
	}
}
