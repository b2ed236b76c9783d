package listing

import (
	"strings"
	"sync"
	"unicode/utf8"

	"pmk/isa"
)

// lexicon holds every spelling, folded and without spaces.
type lexicon struct {
	commands map[string]isa.Opcode
	families map[string]isa.Opcode // the part before the register
	keys     map[string][]isa.Key  // keystrokes that are not commands
}

var known = sync.OnceValue(newLexicon)

func newLexicon() *lexicon {
	l := &lexicon{
		commands: make(map[string]isa.Opcode, 512),
		families: make(map[string]isa.Opcode, 64),
		keys:     map[string][]isa.Key{},
	}
	// In the order of the codes, so that "-" is taken before К - offers it.
	for code := range commandSpellings {
		if op := isa.Opcode(code); op.Operand() != isa.RegisterOperand {
			l.addCommand(op)
		}
	}
	l.addFamily("", isa.OpStore, isa.OpStore)
	l.addFamily("", isa.OpRecall, isa.OpRecall)
	for _, pair := range indirect {
		l.addFamily("K", pair.direct, pair.family)
	}
	for _, entry := range keySpellings {
		for _, spelling := range words(fold(entry.spellings)) {
			l.keys[strings.ReplaceAll(spelling, "_", "")] = entry.keys
		}
	}
	return l
}

func (l *lexicon) addCommand(op isa.Opcode) {
	add := func(spelling string) {
		if _, taken := l.commands[spelling]; !taken {
			l.commands[spelling] = op
		}
	}
	prefix := prefixOf(op)
	for _, spelling := range spellingsOf(op) {
		name, needsPrefix := strings.CutPrefix(spelling, prefix+"_")
		add(prefix + name)
		if !needsPrefix {
			add(name)
		}
	}
	if prefix == "K" {
		add(prefix + fold(op.Keys()[1].String()))
	}
}

func (l *lexicon) addFamily(prefix string, spelledLike, family isa.Opcode) {
	for _, spelling := range spellingsOf(spelledLike) {
		l.families[prefix+spelling] = family
	}
}

// prefixOf returns the folded F or К that the command's keys start with, if any.
func prefixOf(op isa.Opcode) string {
	if keys := op.Keys(); len(keys) > 0 && (keys[0] == isa.KeyF || keys[0] == isa.KeyK) {
		return fold(keys[0].String())
	}
	return ""
}

// spellingsOf returns a command's folded names, without prefix or register.
func spellingsOf(op isa.Opcode) []string {
	spellings := words(fold(commandSpellings[op]))
	if op.Keys() == nil {
		return spellings
	}
	for _, name := range [...]string{op.String(), op.ASCII()} {
		name = strings.TrimSuffix(fold(name), " 0")
		spellings = append(spellings, strings.TrimPrefix(name, prefixOf(op)+" "))
	}
	for _, name := range spellings {
		// The letter o stands for a test's zero more often than the digit does.
		if test, ok := strings.CutSuffix(name, "0"); ok && strings.HasPrefix(name, "X") {
			spellings = append(spellings, test+"O")
		}
	}
	return spellings
}

// command looks up a folded command, its register included.
func (l *lexicon) command(name string) (isa.Opcode, bool) {
	if op, ok := l.commands[name]; ok {
		return op, true
	}
	last, size := utf8.DecodeLastRuneInString(name)
	register, isRegister := registerDigit(last)
	family, isFamily := l.families[name[:len(name)-size]]
	return family | isa.Opcode(register), isRegister && isFamily
}

// registerDigit reads a folded register name. ↑ is the B3-34's name for the key of register e.
func registerDigit(r rune) (isa.Digit, bool) {
	switch {
	case r >= '0' && r <= '9':
		return isa.Digit(r - '0'), true
	case r >= 'A' && r <= 'E':
		return isa.Digit(r-'A') + 0xA, true
	case r == 'Б':
		return 0xB, true
	case r == 'Д':
		return 0xD, true
	case r == '↑':
		return 0xE, true
	}
	return 0, false
}

func isPrefix(folded string) bool { return folded == "F" || folded == "K" }

// match reads the command that the folded words start with, and returns how
// many it took, or 0. Only a prefix and a register may stand apart from the
// name: "x 2" is two commands, though "x2" is one.
func (l *lexicon) match(folded []string) (op isa.Opcode, length int) {
	name, length := folded[0], 1
	if isPrefix(name) && len(folded) > 1 {
		name, length = name+folded[1], 2
	}
	// "Kx=0 0" and "Kx=00" are the same, so the spaced register is tried first.
	if _, ok := l.families[name]; ok && len(folded) > length {
		if op, ok := l.command(name + folded[length]); ok && utf8.RuneCountInString(folded[length]) == 1 {
			return op, length + 1
		}
	}
	if op, ok := l.command(name); ok {
		return op, length
	}
	return 0, 0
}

// gluedJump reads a folded jump with its two-digit address attached, such as БП60.
func (l *lexicon) gluedJump(word string) (isa.Opcode, isa.Address, bool) {
	cut := max(0, len(word)-2)
	jump, isCommand := l.commands[word[:cut]]
	address, isAddress := parseAddress(word[cut:])
	return jump, address, isCommand && isAddress && jump.Operand() == isa.AddressOperand
}

// key looks up a folded name of one key.
func (l *lexicon) key(name string) (isa.Key, bool) {
	keys := l.keys[name]
	if op, ok := l.commands[name]; ok {
		keys = op.Keys()
	} else if family, ok := l.families[name]; ok {
		keys = family.Keys()[:len(family.Keys())-1]
	}
	if len(keys) != 1 {
		return 0, false
	}
	return keys[0], true
}
