package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pmk/internal/suggest"
	"pmk/isa"
	"pmk/isa/listing"
	"pmk/vm"
	"pmk/vm/trace"
)

// maxQuestion is more bytes than a whole program's commands take.
const maxQuestion = 4096

// Lookup answers a question: an opcode of two hex digits, a topic, what the
// display shows, or keys and commands in any spelling, with an article for each.
// Times are measured on copies of fresh, a machine that has just been switched on.
func Lookup(question string, fresh vm.Machine) ([]Article, error) {
	if len(question) > maxQuestion {
		return nil, fmt.Errorf("the question is longer than %d bytes", maxQuestion)
	}
	if op, ok := parseCode(question); ok {
		return []Article{Describe(op, fresh)}, nil
	}
	if t, ok := topicNamed(question); ok {
		return []Article{t.article()}, nil
	}
	if article, ok := readDisplay(question); ok {
		return []Article{article}, nil
	}
	keys, err := listing.ParseKeys(question)
	if err != nil || len(keys) == 0 {
		return nil, fmt.Errorf("%q is no command, opcode, display or topic%s", question,
			cmp.Or(suggest.Hint(question, Subjects()), `; "pmk explain" alone lists them`))
	}
	return describeKeys(keys, fresh), nil
}

// Subjects returns the names of all topics and commands.
func Subjects() (names []string) {
	for _, t := range topics {
		names = append(names, t.names[0])
	}
	for code := range 256 {
		if op := isa.Opcode(code); op.Keys() != nil {
			names = append(names, op.String(), op.ASCII())
		}
	}
	return slices.Compact(names)
}

// folded brings look-alike letters together, as traces do for a display.
func folded(aspect trace.Aspect, text string) string {
	check, _ := trace.ParseCheck(trace.Field{Aspect: aspect}, text) // any text will do for a display
	return check.Want
}

func parseCode(text string) (isa.Opcode, bool) {
	text = strings.TrimPrefix(strings.TrimSpace(text), "0x")
	code, err := trace.ParseAddress(text) // an address too is two hex digits
	return isa.Opcode(code), err == nil && len([]rune(text)) == 2
}

func topicNamed(name string) (topic, bool) {
	asked := folded(trace.Shows, strings.ReplaceAll(strings.ToUpper(name), "Х", "X"))
	for _, t := range topics {
		for _, known := range t.names {
			if folded(trace.Shows, known) == asked {
				return t, true
			}
		}
	}
	return topic{}, false
}

func (t topic) article() Article {
	return Article{Title: t.names[0], Summary: t.Summary, Quirks: t.Quirks}
}

// describeKeys returns an article for each different command among some keys.
func describeKeys(keys []isa.Key, fresh vm.Machine) (articles []Article) {
	for len(keys) > 0 {
		article, length := describeFirst(keys, fresh)
		keys = keys[length:]
		if !slices.ContainsFunc(articles, func(a Article) bool { return a.Title == article.Title }) {
			articles = append(articles, article)
		}
	}
	return articles
}

// describeFirst describes what the first few keys do, and says how many they are.
func describeFirst(keys []isa.Key, fresh vm.Machine) (Article, int) {
	if op, length := FirstCommand(keys); length > 0 {
		if op < isa.OpPoint {
			return describe(members(0), fresh), length
		}
		return Describe(op, fresh), length
	}
	// A command that lacks its register stands for the whole family.
	for length := min(len(keys), 2); length > 0; length-- {
		whole := slices.Concat(keys[:length], []isa.Key{isa.Key0})
		if op, used := FirstCommand(whole); used == len(whole) && op.Operand() == isa.RegisterOperand {
			return describe(members(op), fresh), length
		}
		for _, t := range topics {
			if own, err := listing.ParseKeys(t.names[0]); err == nil && slices.Equal(own, keys[:length]) {
				return t.article(), length
			}
		}
	}
	return Article{Title: keys[0].String(), Summary: "does nothing here"}, 1
}

// FirstCommand returns the command that some keys begin with, and the number of
// keys that it takes with its address. That number is 0 if they begin with none.
func FirstCommand(keys []isa.Key) (isa.Opcode, int) {
	const addressKeys = 2
	for code := range 256 {
		op := isa.Opcode(code)
		length := len(op.Keys())
		if length == 0 || length > len(keys) || !slices.Equal(op.Keys(), keys[:length]) {
			continue
		}
		if op.Operand() == isa.AddressOperand {
			length = min(length+addressKeys, len(keys))
		}
		return op, length
	}
	return 0, 0
}
