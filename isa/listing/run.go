package listing

import "slices"

// run is a stretch of rows with rising addresses: a program within a text.
type run struct {
	rows   []*row
	links  int    // rows that come right after the one before them
	steps  int    // rows that start like a step
	strays []*row // lines among the rows that look like steps, but do not fit in
	after  []*row // such lines right after the last row
	before *row   // the line above the first row, if any
	end    int    // the index of the row after the last
}

const (
	// sureLinks in a run cannot be numbers that happen to start lines.
	sureLinks = 7
	// longestAside is the most lines of text between two parts of one program.
	longestAside = 40
	// longestRemark is the most lines of text above a last step that stands alone.
	longestRemark = 2
)

// findRuns returns the program of a text with addresses, and the next one if
// there is another. It returns nothing if the steps have no addresses.
func findRuns(lines []line) []*run {
	rows := splitRows(lines)
	var runs []*run
	var short *run
	code := false // has a line above looked like steps?
	for i := 0; i < len(rows) && len(runs) < 2; i++ {
		r := startRun(rows, i)
		switch {
		case r == nil:
			code = code || !rows[i].isText
			continue
		case r.isSure():
			runs = append(runs, r)
		case short == nil && !code && r.isLikely():
			short = r
		}
		code = code || r.holdsSteps()
		i = r.end - 1
	}
	if len(runs) == 0 && short != nil {
		runs = append(runs, short)
	}
	if len(runs) > 0 && runs[0].hasOptionalAddresses() {
		return nil
	}
	return runs
}

func startRun(rows []row, start int) *run {
	first := &rows[start]
	if first.address == "" || first.mark == ":" && !allDigits(first.address) { // A0: is a label
		return nil
	}
	if !first.leadsTo(first.follower) && !first.isPlainAddress() && (!first.holdsStep || first.isSetUp()) {
		return nil
	}
	r := &run{end: start + 1}
	r.add(first)
	if start > 0 {
		r.before = &rows[start-1]
	}
	var passed []*row // since the last row of the run, up to the first prose
	afterProse := false
	for i := start + 1; i < min(len(rows), r.end+longestAside); i++ {
		next := &rows[i]
		switch {
		case r.isRestart(next, afterProse):
			r.after = passed
			return r
		case r.takes(next, afterProse, i-r.end):
			r.catchUp(passed, next)
			r.add(next)
			r.end, passed, afterProse = i+1, nil, false
		case next.isText:
			afterProse = true
		case !afterProse:
			passed = append(passed, next)
		}
	}
	r.after = passed
	return r
}

func (r *run) last() *row { return r.rows[len(r.rows)-1] }

// catchUp sorts the lines that were passed over, now that the program goes on after them.
func (r *run) catchUp(passed []*row, next *row) {
	for _, p := range passed {
		if r.sharesStyle(p) && p.holdsStep && r.last().step < p.step && p.step < next.step {
			r.add(p)
		} else {
			r.strays = append(r.strays, p)
		}
	}
}

func (r *run) add(next *row) {
	if len(r.rows) > 0 && r.last().leadsTo(next) {
		r.links++
	}
	if next.holdsStep {
		r.steps++
	}
	r.rows = append(r.rows, next)
}

// sharesStyle reports whether the row's address is written like the run's.
func (r *run) sharesStyle(next *row) bool {
	first := r.rows[0]
	return next.address != "" && next.mark == first.mark &&
		(next.mark != "" || len(next.address) > 1 || len(first.address) == 1)
}

// isRestart reports whether another program starts at the row.
func (r *run) isRestart(next *row, afterProse bool) bool {
	first := r.rows[0]
	if next.address == "" || !next.leadsTo(next.follower) || !next.holdsStep {
		return false
	}
	if r.links == 0 || !r.holdsSteps() {
		return next.step <= r.last().step && (afterProse || !first.holdsStep || !r.sharesStyle(next))
	}
	return r.sharesStyle(next) && next.step <= first.step
}

// takes reports whether the row goes on with the program. Set-ups ("50 хП6")
// and tables of patches look like steps, but nothing follows on from them.
func (r *run) takes(next *row, afterProse bool, aside int) bool {
	if !r.sharesStyle(next) {
		return false
	}
	isFollowed := next.leadsTo(next.follower) && (!next.isSetUp() || !next.follower.isSetUp())
	switch last := r.last(); {
	case last.leadsTo(next):
		return !afterProse || isFollowed || aside <= longestRemark && next.holdsStep && !next.isSetUp()
	case next.step <= last.step:
		return false
	case afterProse:
		return isFollowed && next.holdsStep
	}
	return isFollowed || next.body.len() > 0 && !next.isSetUp() && !next.isText
}

// holdsSteps tells a program from a numbered list.
func (r *run) holdsSteps() bool { return 2*r.steps >= len(r.rows) }

// isUnpadded reports whether the addresses are written as 0, 1, 2, just as a
// program would type those numbers.
func (r *run) isUnpadded() bool {
	first := r.rows[0]
	return len(first.address) == 1 && first.mark == "" && !first.barred
}

// isSure reports whether the run is a program whatever stands around it.
func (r *run) isSure() bool {
	first := r.rows[0]
	startsAtZero := first.step == 0 && first.isPlainAddress()
	switch {
	case !r.holdsSteps():
		return false
	case r.isUnpadded():
		return r.links >= 2*sureLinks
	case startsAtZero && (r.links >= 2 || first.barred):
		return true
	case r.isTable() && first.width >= tableColumns:
		return r.links >= 2 || startsAtZero && r.links > 0
	}
	return r.links >= sureLinks
}

// isLikely reports whether the run is a program, given that no steps stand above it.
func (r *run) isLikely() bool {
	first := r.rows[0]
	if first.isPlainAddress() {
		return r.holdsSteps() || first.step == 0
	}
	if r.isUnpadded() && (first.step > 0 || r.links < 3) {
		return false
	}
	return r.holdsSteps() && r.links > 0 && len(r.strays)+len(r.after) == 0 &&
		slices.ContainsFunc(r.rows[1:], func(other *row) bool { return !other.isSetUp() })
}

// isTable reports whether the rows hold several steps each.
func (r *run) isTable() bool {
	first := r.rows[0]
	if first.shared || first.width < 2 || len(r.rows) > 1 && r.rows[1].step == first.step+1 {
		return false
	}
	_, isOneStep := first.body.step(false)
	return !isOneStep
}

// hasOptionalAddresses reports whether the addresses are labels that only some
// lines of a source carry.
func (r *run) hasOptionalAddresses() bool {
	first := r.rows[0]
	if first.mark == "" || first.shared {
		return false
	}
	isBare := func(other *row) bool { return other.mark == "" && !other.isText }
	if first.step > 0 && r.before != nil && isBare(r.before) {
		return true
	}
	if len(r.after) > 0 && isBare(r.after[0]) && (r.links < 2 || r.after[0].isStep() || isLabel(r.after[0].folded[0])) {
		return true
	}
	return slices.ContainsFunc(r.strays, isBare)
}
