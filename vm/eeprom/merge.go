package eeprom

import "slices"

// Equal reports whether two memories have the same cells and items.
func (m *Memory) Equal(other *Memory) bool {
	return m.Cells == other.Cells && slices.Equal(m.Items, other.Items)
}

// Merge does to m what was done to base to get changed. If m has come from base
// by other changes, they stay, and clash tells whether any had to give way.
func (m *Memory) Merge(base, changed *Memory) (clash bool) {
	before, theirs := *m, m.changedFrom(base)
	for cell, mine := range changed.changedFrom(base) {
		if mine {
			clash = clash || theirs[cell] && m.Cells[cell] != changed.Cells[cell]
			m.Cells[cell] = changed.Cells[cell]
		}
	}
	added := slices.DeleteFunc(slices.Clone(changed.Items), func(item Item) bool {
		return slices.Contains(base.Items, item)
	})
	m.review(&before, func(item Item) bool {
		removed := slices.Contains(base.Items, item) && !slices.Contains(changed.Items, item)
		return removed || slices.ContainsFunc(added, func(a Item) bool { return a.Word == item.Word })
	})
	m.note(added...)
	return clash
}

// changedFrom marks the cells that differ from base, and all those of a new
// item, since the zeros in it mean something too.
func (m *Memory) changedFrom(base *Memory) (changed [Cells]bool) {
	for cell := range changed {
		changed[cell] = m.Cells[cell] != base.Cells[cell]
	}
	for _, item := range m.Items {
		if !item.Spoiled && !slices.Contains(base.Items, item) {
			for i := range item.Word.Cells() {
				changed[(item.Word.Cell+i)%Cells] = true
			}
		}
	}
	return changed
}
