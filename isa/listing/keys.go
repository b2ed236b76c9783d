package listing

import (
	"fmt"
	"strings"

	"pmk/isa"
)

// ParseKeys reads keystrokes: the faces of the keys, and also numbers, whole
// commands and jumps in any spelling that a listing may use, as in
// "9,81 хП1; 40 /-/ хП2; БП 60 С/П". A key's own face always means just that key.
func ParseKeys(text string) ([]isa.Key, error) {
	if keys, ok := parseFaces(text); ok {
		return keys, nil
	}
	p := keyParser{words: keyWords(text)}
	for _, word := range p.words {
		p.folded = append(p.folded, fold(word))
	}
	for p.next < len(p.words) {
		if !p.parseNext() {
			word := p.words[p.next]
			return nil, fmt.Errorf("unknown key %s (word %d)%s", quote(word), p.next+1, hint(word))
		}
	}
	return p.keys, nil
}

// FormatKeys writes keystrokes as traces do.
func FormatKeys(keys []isa.Key) string {
	faces := make([]string, len(keys))
	for i, key := range keys {
		faces[i] = key.String()
	}
	return strings.Join(faces, " ")
}

// parseFaces is the fast path for recorded traces, which hold nothing but faces.
func parseFaces(text string) ([]isa.Key, bool) {
	keys := make([]isa.Key, 0, len(text)/2+1)
	for start := 0; start < len(text); {
		end := start
		for end < len(text) && text[end] != ' ' {
			end++
		}
		key, ok := keyWithFace(text[start:end])
		if !ok {
			return nil, false
		}
		keys, start = append(keys, key), end+1
	}
	return keys, true
}

func keyWithFace(word string) (isa.Key, bool) {
	if len(word) == 1 && word[0] >= '0' && word[0] <= '9' {
		return isa.Key(word[0] - '0'), true
	}
	for key := isa.KeyAdd; key <= isa.KeyTransfer; key++ {
		if key.String() == word {
			return key, true
		}
	}
	return 0, false
}

// keyWords splits keystrokes, and drops the punctuation of the sentence around them.
func keyWords(text string) []string {
	list := words(strings.ReplaceAll(withoutRemarks(text), ";", " "))
	for i, word := range list {
		if bare := strings.TrimSuffix(word, ","); bare != "" {
			word = bare
		}
		// A point after digits or a prefix is a key; after a command it ends the sentence.
		if bare, ok := strings.CutSuffix(word, "."); ok && !allDigits(bare) {
			if _, isCommand := known().command(fold(bare)); isCommand {
				word = bare
			}
		}
		list[i] = word
	}
	return list
}

// withoutRemarks drops words in brackets, as in "400 хП2 (fuel, kg)".
func withoutRemarks(text string) string {
	var kept strings.Builder
	for {
		before, rest, _ := strings.Cut(text, " (")
		remark, after, closed := strings.Cut(rest, ")")
		if !closed {
			return kept.String() + text
		}
		kept.WriteString(before + " ")
		if !newPhrase(words(remark)).isProse() {
			kept.WriteString("(" + remark + ")")
		}
		text = after
	}
}

type keyParser struct {
	words, folded []string
	next          int
	keys          []isa.Key
}

func (p *keyParser) take(words int, keys ...isa.Key) {
	p.next += words
	p.keys = append(p.keys, keys...)
}

func (p *keyParser) isFace(word int) bool {
	if word >= len(p.words) {
		return false
	}
	_, ok := keyWithFace(p.words[word])
	return ok
}

func (p *keyParser) parseNext() bool {
	key, isFace := keyWithFace(p.words[p.next])
	if isFace && p.isFace(p.next+1) {
		p.take(1, key)
		return true
	}
	return p.parseCommand() || p.parseKeyName() || p.parseNumber() || p.parseGluedJump()
}

func (p *keyParser) parseCommand() bool {
	op, length := known().match(p.folded[p.next:])
	if length == 0 || op.Keys() == nil {
		return false
	}
	p.take(length, op.Keys()...)
	if op.Operand() == isa.AddressOperand && p.next < len(p.words) {
		p.parseAddress(op)
	}
	return true
}

// parseAddress takes the address after a jump, unless it is typed key by key.
func (p *keyParser) parseAddress(jump isa.Opcode) {
	word := p.folded[p.next]
	if runes := []rune(word); len(runes) == 1 {
		digit, ok := registerDigit(runes[0])
		key, _ := digit.Key()
		following := p.folded[p.next+1:]
		switch {
		case ok && digit > 9: // К БП a, or БП A 0
			p.take(1, key)
		case ok && jump != isa.OpCall && !p.afterK(jump) && (len(following) == 0 || len(following[0]) > 1 || !allDigits(following[0])):
			p.take(1, isa.Key0, key)
		}
		return
	}
	// Outside a program ПП makes one step, and a number after it is only a number.
	if _, isNumber := parseDecimal(word); isNumber && jump == isa.OpCall {
		return
	}
	if address, ok := parseAddress(word); ok && address.Keys() != nil {
		p.take(1, address.Keys()...)
	}
}

// afterK reports whether К stands before the jump just taken, and makes it indirect.
func (p *keyParser) afterK(jump isa.Opcode) bool {
	before := len(p.keys) - len(jump.Keys()) - 1
	return before >= 0 && p.keys[before] == isa.KeyK
}

// parseKeyName takes keystrokes that are no whole command, such as F ПРГ or a lone STO.
func (p *keyParser) parseKeyName() bool {
	name := p.folded[p.next]
	if p.next+1 < len(p.folded) && name == "F" {
		if keys, ok := known().keys[name+p.folded[p.next+1]]; ok {
			p.take(2, keys...)
			return true
		}
	}
	keys, ok := known().keys[name]
	if family, isFamily := known().families[name]; isFamily && p.registerKeyFollows() {
		keys, ok = family.Keys()[:len(family.Keys())-1], true
	}
	if ok {
		p.take(1, keys...)
	}
	return ok
}

// registerKeyFollows lets "STO ." and a final "STO" pass, but not "STO 12".
func (p *keyParser) registerKeyFollows() bool {
	if p.next+1 == len(p.words) {
		return true
	}
	op, length := known().match(p.folded[p.next+1:])
	return length == 1 && len(op.Keys()) == 1
}

func (p *keyParser) parseNumber() bool {
	number, ok := parseDecimal(p.folded[p.next])
	if !ok {
		return false
	}
	for _, op := range number.opcodes() {
		p.take(0, op.Keys()...)
	}
	p.next++
	return true
}

func (p *keyParser) parseGluedJump() bool {
	jump, address, ok := known().gluedJump(p.folded[p.next])
	if !ok || address.Keys() == nil {
		return false
	}
	p.take(1, jump.Keys()...)
	p.take(0, address.Keys()...)
	return true
}
