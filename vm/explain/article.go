package explain

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"pmk/isa"
	"pmk/isa/listing"
	"pmk/vm"
)

// Article is an entry made ready to be read.
type Article struct {
	Title   string  `json:"title"`
	Summary string  `json:"summary"`
	Facts   []Fact  `json:"facts,omitempty"`
	Quirks  []Quirk `json:"quirks,omitempty"`
}

// Fact is a labelled line of an article.
type Fact struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

func (a *Article) add(label, text string) {
	if text != "" {
		a.Facts = append(a.Facts, Fact{label, text})
	}
}

// Describe returns the article on a command. Its time is measured on a copy of
// fresh, a machine that has just been switched on.
func Describe(op isa.Opcode, fresh vm.Machine) Article {
	return describe([]isa.Opcode{op}, fresh)
}

// describe returns one article on commands that share an entry.
func describe(ops []isa.Opcode, fresh vm.Machine) Article {
	op, entry := ops[0], Command(ops[0])
	a := Article{Title: title(ops), Summary: entry.Summary, Quirks: entry.Quirks}
	a.add("Keys", keysOf(ops))
	a.add("Code", codesOf(ops))
	if len(ops) == 1 && op.ASCII() != op.String() {
		a.add("In Latin", op.ASCII())
	}
	if len(ops) == 1 && op.Operand() == isa.RegisterOperand {
		a.add("Register", registerFact(op))
	}
	a.add("Stack", entry.picture())
	a.add("X2", entry.X2.String())
	if entry.Fails != Always && entry.Fails != "" {
		a.add("ЕГГ0Г", "when "+entry.Fails)
	}
	a.add("Time", timeFact(op, entry, fresh))
	return a
}

func isFamily(ops []isa.Opcode) bool { return len(ops) > 1 && ops[0].Operand() == isa.RegisterOperand }

func title(ops []isa.Opcode) string {
	switch {
	case isFamily(ops):
		return strings.TrimSuffix(ops[0].String(), "0") + "R"
	case ops[0] < isa.OpPoint && len(ops) > 1:
		return "0..9"
	case ops[0].Keys() == nil:
		return "Code " + codesOf(ops)
	}
	names := make([]string, len(ops))
	for i, op := range ops {
		names[i] = op.String()
	}
	return strings.Join(names, ", ")
}

func keysOf(ops []isa.Opcode) string {
	keys := ops[0].Keys()
	switch {
	case keys == nil:
		return "none: it can come only from a listing in hex, the EEPROM or a module"
	case isFamily(ops):
		return listing.FormatKeys(keys[:len(keys)-1]) + ", then the register; a..e are the keys . /-/ ВП Cx В↑"
	case ops[0] < isa.OpPoint && len(ops) > 1:
		return ""
	}
	each := make([]string, len(ops))
	for i, op := range ops {
		each[i] = listing.FormatKeys(op.Keys())
	}
	if ops[0].Operand() == isa.AddressOperand {
		return strings.Join(each, ", ") + ", then two digits of an address, which take a second step"
	}
	return strings.Join(each, ", ")
}

// codesOf lists codes, and writes a run of more than two as a range.
func codesOf(ops []isa.Opcode) string {
	var parts []string
	for len(ops) > 0 {
		run := 1
		for run < len(ops) && ops[run] == ops[run-1]+1 {
			run++
		}
		if run > 2 {
			parts, ops = append(parts, ops[0].Hex()+".."+ops[run-1].Hex()), ops[run:]
		} else {
			parts, ops = append(parts, ops[0].Hex()), ops[1:]
		}
	}
	return strings.Join(parts, ", ")
}

func registerFact(op isa.Opcode) string {
	r := op.Register()
	fact := r.Name()
	if op.Keys() == nil {
		fact += ", for there is no register F"
	}
	if op.Family() == isa.OpStore || op.Family() == isa.OpRecall {
		return fact
	}
	return "R is " + fact + [...]string{", lowered by 1 before it is used", ", which does not count", ", raised by 1 before it is used"}[Counts(r)+1]
}

// Counts returns what an indirect command adds to its register before using it.
func Counts(r isa.Register) int {
	const lastFalling, lastRising = 3, 6
	switch {
	case r <= lastFalling:
		return -1
	case r <= lastRising:
		return 1
	}
	return 0
}

// picture says what moves in the stack.
func (e Entry) picture() string {
	if e.Stack == "" {
		return ""
	}
	var moves []string
	for i, r := range StackOrder() {
		switch from, isOld := e.Stack.Source(i); {
		case !isOld && e.Formula != "":
			moves = append(moves, r.Name()+" ← "+e.Apply("X", "Y"))
		case !isOld:
			moves = append(moves, r.Name()+" ← the new number")
		case from != r:
			moves = append(moves, r.Name()+" ← "+from.Name())
		}
	}
	if moves == nil {
		return "stays as it is"
	}
	return strings.Join(moves, "; ")
}

// Width is the width for which articles are laid out on a terminal.
const Width = 79

// Text lays the article out for a terminal of some width.
func (a Article) Text(width int) string {
	const labelWidth = 10
	var text strings.Builder
	text.WriteString(wrap(a.Title+"  ", a.Summary+".", width))
	if len(a.Facts) > 0 {
		text.WriteString("\n")
	}
	for _, fact := range a.Facts {
		text.WriteString(wrap(fmt.Sprintf("  %-*s", labelWidth, fact.Label), fact.Text, width))
	}
	for _, quirk := range a.Quirks {
		text.WriteString("\n" + wrap("  * ", quirk.Text, width))
		if quirk.Listing != "" {
			fmt.Fprintf(&text, "      program  %s\n", quirk.Listing)
		}
		fmt.Fprintf(&text, "      keys     %s\n      shows    %s\n", quirk.Keys, quirk.Shows)
	}
	return text.String()
}

// wrap puts text after a lead, and indents its further lines as far.
func wrap(lead, text string, width int) string {
	indent := utf8.RuneCountInString(lead)
	wrapped, column := lead, indent
	for i, word := range strings.Split(text, " ") {
		length := utf8.RuneCountInString(word)
		if i > 0 && column+1+length > width {
			wrapped, column = wrapped+"\n"+strings.Repeat(" ", indent), indent
		} else if i > 0 {
			wrapped, column = wrapped+" ", column+1
		}
		wrapped, column = wrapped+word, column+length
	}
	return wrapped + "\n"
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
