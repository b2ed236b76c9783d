package listing

import (
	"slices"

	"pmk/isa"
)

// cell is the text of one step, with its place.
type cell struct {
	phrase
	line, step int
	code       phrase // the listing's own column of codes, if it has one
}

// readAddressed reads the first of the runs.
func (b *builder) readAddressed(runs []*run) {
	r := runs[0]
	cells := b.placeCells(r)
	if b.refuseGarbled(cells) {
		return
	}
	b.readCells(cells)
	for _, stray := range r.strays {
		b.refuseStray(stray)
	}
	b.checkAfter(r)
	for _, other := range runs[1:] {
		b.warn(other.rows[0].number, NoStep, "another listing starts here; only the first in a file is read")
	}
}

// placeCells gives each step of the run its address.
func (b *builder) placeCells(r *run) []cell {
	var cells []cell
	splitCode := codeColumn(r.rows)
	isTable := splitCode == nil && r.isTable()
	next := 0
	for i, row := range r.rows {
		if i == 0 || !r.rows[i-1].repeatsA0(row) {
			b.checkRowLength(r.rows[max(0, i-1)], next, row, isTable && i > 0)
			next = row.step
		}
		texts, code := []phrase{row.body}, phrase{}
		var parts []phrase
		if row.width > 1 {
			parts = row.body.cells()
		}
		switch {
		case splitCode != nil:
			if text, found, ok := splitCode(row.body); ok {
				texts[0], code = text, found
			}
		case isTable && len(parts) > 0, isJumpWithAddress(parts) && (i+1 == len(r.rows) || r.rows[i+1].step != next+1):
			texts = parts
		}
		for _, text := range texts {
			cells = append(cells, cell{text, row.number, next, code})
			next++
		}
	}
	return cells
}

// checkRowLength refuses a row of a table that has lost or gained a step: there
// is no telling which, so any step of the row may be in the wrong place.
func (b *builder) checkRowLength(above *row, end int, next *row, isTable bool) {
	if isTable && end != next.step && (end > next.step || end-above.step != tableColumns) {
		b.fail(above.number, NoStep, "row %s has %d steps, but the next row starts at %s",
			above.address, end-above.step, next.address)
	}
}

func isJumpWithAddress(parts []phrase) bool {
	if len(parts) != 2 {
		return false
	}
	op, _ := parts[0].command()
	_, isAddress := parseAddress(parts[1].folded[0])
	return op.Operand() == isa.AddressOperand && isAddress
}

// refuseGarbled refuses the listings in which a faulty converter has printed
// many codes in decimal. Their other steps cannot be trusted either.
func (b *builder) refuseGarbled(cells []cell) bool {
	const telling = 3
	var decimals []cell
	for _, c := range cells {
		if c.len() == 1 && len(c.folded[0]) == 3 && allDigits(c.folded[0]) && c.folded[0] > "104" && c.folded[0] <= "255" {
			decimals = append(decimals, c)
		}
	}
	if len(decimals) < telling {
		return false
	}
	b.fail(0, NoStep, "the listing is garbled: a faulty conversion has written codes in decimal (100 for 64), "+
		"so its two-digit steps cannot be trusted either; find another copy")
	for i, c := range cells {
		isOperand := i > 0 && cells[i-1].isJump()
		if _, ok := c.phrase.step(isOperand); !ok {
			b.fail(c.line, c.step, "cannot read %s", quote(c.String()))
		}
	}
	return true
}

func (c cell) isJump() bool {
	op, _ := c.command()
	return op.Operand() == isa.AddressOperand
}

func (b *builder) readCells(cells []cell) {
	isHex := !slices.ContainsFunc(cells, func(c cell) bool { return !c.isByte() })
	operandAt := NoStep
	for i, c := range cells {
		isOperand := c.step == operandAt
		op, ok := c.read(isOperand || isHex)
		switch {
		case !ok && c.code.len() > 0 && c.isStep():
			b.put(c.line, c.step, 0)
			b.fail(c.line, c.step, "%s does not have the code %s", quote(c.String()), c.code)
		case !ok:
			b.unreadable(c.line, c.step, c.phrase)
		case c.step == isa.ProgramSteps && i+1 == len(cells) && b.lines[0] != 0 && op == b.Program[0]:
			b.warn(c.line, NoStep, "there is no step A5: after A4 the machine runs step 00, which holds the same %s", op)
		default:
			b.putSpelled(c.line, c.step, op, c.phrase)
		}
		if ok && !isOperand && op.Operand() == isa.AddressOperand {
			operandAt = c.step + 1
		}
	}
}

func (c cell) isByte() bool {
	if c.len() != 1 {
		return false
	}
	_, ok := parseByte(c.folded[0])
	return ok
}

func (c cell) read(isOperand bool) (isa.Opcode, bool) {
	if c.code.len() == 0 {
		return c.phrase.step(isOperand)
	}
	op, _ := parseByte(c.code.folded[0])
	return op, c.gives(op)
}

func (b *builder) refuseStray(stray *row) {
	if stray.address == "" || stray.body.len() == 0 {
		b.fail(stray.number, NoStep, "%s stands among the steps, but has no address", quote(stray.String()))
		return
	}
	b.fail(stray.number, NoStep, "address %s is repeated or out of order, in %s", stray.address, quote(stray.String()))
}

// checkAfter deals with lines like steps right after the program. Most are its
// set-up, but a last step with a slip in its address must not be lost.
func (b *builder) checkAfter(r *run) {
	if len(r.after) == 0 {
		return
	}
	next := r.after[0]
	isStep := r.sharesStyle(next) && next.holdsStep &&
		(!next.isSetUp() || next.step == r.last().step || next.leadsTo(next.follower))
	if isStep && (next.step == r.last().step || next.leadsTo(next.follower) || !b.hasStep(next.step)) ||
		next.address == "" && next.isStep() {
		b.refuseStray(next)
		return
	}
	b.warn(next.number, NoStep, "the addresses stop rising here, so %s and what follows are not read as steps", quote(next.String()))
}

func (b *builder) hasStep(step int) bool { return step < isa.ProgramSteps && b.lines[step] != 0 }
