package listing

import (
	"slices"
	"strconv"
	"strings"

	"pmk/isa"
)

// tableColumns is the width of the table that magazines print.
const tableColumns = 10

// row is a line, or a part of one, that may be an address with its steps.
type row struct {
	line             // all of it
	address   string // folded; empty if the line starts with none
	mark      string // the punctuation after the address
	step      int    // that the address names
	body      phrase // what follows the address
	shared    bool   // the line holds several rows
	width     int    // the steps in the body
	holdsStep bool   // the body starts like a step
	isText    bool   // the whole is prose
	follower  *row   // the next row with the same mark
}

// splitRows turns lines into rows, in the order of their addresses where the
// steps are printed in columns.
func splitRows(lines []line) []row {
	rows := make([]row, 0, len(lines))
	for i, l := range lines {
		if i+1 == len(lines) || !isHeader(l.phrase) {
			rows = appendRows(rows, l)
		}
	}
	sortColumns(rows)
	latest := map[string]*row{}
	for i := range slices.Backward(rows) {
		if r := &rows[i]; r.address != "" {
			r.follower, latest[r.mark] = latest[r.mark], r
		}
	}
	return rows
}

// isHeader is true of a table's column numbers: 00 01 02, or 0 1 2.
func isHeader(p phrase) bool {
	numbers := p.folded
	if address, _, _ := cutAddress(p.words[0]); !allDigits(numbers[0]) {
		if _, isRow := parseStepNumber(address); isRow {
			return false
		}
		numbers = numbers[1:]
	}
	for i, word := range numbers {
		if n, err := strconv.Atoi(word); err != nil || n != i || len(word) != len(numbers[0]) {
			return false
		}
	}
	return len(numbers) >= 3
}

func appendRows(rows []row, l line) []row {
	start := len(rows)
	for l.len() > 0 {
		r, rest := newRow(l)
		rows, l.phrase = append(rows, r), rest
	}
	for i := start; i < len(rows); i++ {
		rows[i].shared = len(rows) > start+1
	}
	return rows
}

// newRow reads a line up to the next address that has the same mark as its first.
func newRow(l line) (r row, rest phrase) {
	address, mark, glued := cutAddress(l.words[0])
	step, ok := parseStepNumber(address)
	if !ok {
		return row{line: l, isText: l.isProse()}, phrase{}
	}
	end := l.len()
	for i := 1; mark != "" && i < end; i++ {
		if _, next, _ := cutAddress(l.words[i]); next == mark {
			end = i
		}
	}
	r = row{line: l, address: address, mark: mark, step: step, body: l.first(end).from(1)}
	r.phrase = l.first(end)
	if glued != "" {
		r.body = newPhrase(append([]string{glued}, r.body.words...))
	}
	r.width, r.holdsStep = r.body.width(), startsLikeStep(r.body)
	r.isText = (!r.holdsStep || r.width > 1) && r.isProse()
	return r, l.from(end)
}

// cutAddress parts "07.С/П" into a folded address, its mark and the rest. A
// word without a marked address comes back whole.
func cutAddress(word string) (address, mark, rest string) {
	if i := strings.IndexAny(word[1:], ".:)") + 1; i > 0 {
		address, mark, rest = fold(word[:i]), word[i:i+1], word[i+1:]
		isFraction := len(address) == 1 && mark == "." && rest != ""
		if _, ok := parseStepNumber(address); ok && !isFraction {
			return address, mark, rest
		}
	}
	return fold(word), "", ""
}

// parseStepNumber reads a folded address column: 4, 04, A4, -4, 104 or 0104.
func parseStepNumber(address string) (int, bool) {
	const beyondAny = 160
	if len(address) == 2 && allDigits(address[1:]) {
		if tens, ok := parseAddress(address); ok {
			return int(tens>>4)*10 + int(tens&0xF), true
		}
	}
	if len(address) > len("0104") || !allDigits(address) {
		return 0, false
	}
	step, err := strconv.Atoi(address)
	return step, err == nil && step < beyondAny
}

// sortColumns puts in order the rows of lines such as "00.Cx 15.БП 30.+".
func sortColumns(rows []row) {
	for start := 0; start+1 < len(rows); start++ {
		first, second := rows[start], rows[start+1]
		if !first.shared || second.number != first.number || second.step <= first.step+2 ||
			start > 0 && rows[start-1].shared {
			continue
		}
		end := start
		for end < len(rows) && rows[end].mark == first.mark {
			end++
		}
		slices.SortStableFunc(rows[start:end], func(a, b row) int { return a.step - b.step })
		start = end - 1
	}
}

// leadsTo reports whether the other row's address is the one after this row's steps.
func (r *row) leadsTo(other *row) bool {
	if other == nil {
		return false
	}
	distance := other.step - r.step
	return distance == 1 || distance > 1 && distance == r.width || r.repeatsA0(other)
}

// repeatsA0 is true where, as in Android's export, every step from 100 up is called A0.
func (r *row) repeatsA0(other *row) bool {
	const hundred = 100
	return r.step >= hundred && other.step == hundred && other.address == "A0"
}

func startsLikeStep(p phrase) bool {
	if p.len() == 0 {
		return false
	}
	if allDigits(p.folded[0]) || p.first(p.cellLength()).isStep() {
		return true
	}
	_, _, isCoded := codeAfter(p)
	return isCoded && p.len() <= longestKeystroke+1 && !p.isProse()
}

// isSetUp reports whether the row reads as well as "put this number in a register".
func (r *row) isSetUp() bool {
	op, _ := r.body.command()
	return r.mark == "" && allDigits(r.address) && r.address[0] != '0' && op.Family() == isa.OpStore
}

// isPlainAddress reports whether the address could not be a number that a program types.
func (r *row) isPlainAddress() bool {
	return r.barred || r.mark == ":" || r.mark == ")" || len(r.address) > 1 && r.address[0] == '0' ||
		r.mark != "" && r.leadsTo(r.follower)
}
