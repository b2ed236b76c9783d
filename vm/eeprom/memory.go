package eeprom

import (
	"cmp"
	"slices"

	"pmk/isa"
)

// The size of the EEPROM. A row is the least that can be erased.
const (
	Cells    = 1024
	RowCells = 16
	Rows     = Cells / RowCells
)

// MaxItems bounds the notebook, which only writes on top of each other can fill.
const MaxItems = Cells

// Memory is the EEPROM. The zero value is an erased one, and a copy is an assignment.
type Memory struct {
	Cells [Cells]isa.Digit
	// Items is the notebook that the owner of a real MK-52 has to keep, since
	// cells carry no type. It is sorted by cell, and never changed in place.
	Items []Item
}

// Item is something that was written.
type Item struct {
	Word    Word
	Area    Area
	Name    string
	Spoiled bool // partly erased since, or mixed with another write
}

// RowSet has a bit for each row.
type RowSet uint64

// Has reports whether the row is in the set.
func (s RowSet) Has(row int) bool { return s>>row&1 != 0 }

// Rows returns the rows of the EEPROM that the word touches.
func (w Word) Rows() (rows RowSet) {
	for i := range w.Cells() {
		rows |= 1 << ((w.Cell + i) % Cells / RowCells)
	}
	return rows
}

// Row returns the cells of a row, in place.
func (m *Memory) Row(row int) []isa.Digit { return m.Cells[row*RowCells:][:RowCells] }

// Read returns the cells that the word names.
func (m *Memory) Read(w Word) Block { return readBlock(m.Cells[:], w) }

// Erase wipes every row that the word touches, whole.
func (m *Memory) Erase(w Word) {
	before, rows := *m, w.Rows()
	for row := range Rows {
		if rows.Has(row) {
			clear(m.Row(row))
		}
	}
	m.review(&before, func(item Item) bool {
		return item.Word.Rows()&rows != 0 && m.Read(item.Word) == Block{}
	})
}

// Write adds a block to what the item's cells hold. Only erasing clears a bit.
func (m *Memory) Write(item Item, b Block) {
	if item.Word.Steps == 0 {
		return
	}
	before := *m
	item.Word.Cell %= Cells
	clear(b[item.Word.Cells():])
	for i := range item.Word.Cells() {
		m.Cells[(item.Word.Cell+i)%Cells] |= b[i]
	}
	item.Spoiled = m.Read(item.Word) != b
	m.review(&before, func(old Item) bool { return old.Word == item.Word })
	m.note(item)
}

// note adds items after review, which has made the list this memory's own.
func (m *Memory) note(items ...Item) {
	m.Items = append(m.Items, items...)
	m.Items = sortItems(m.Items[max(len(m.Items)-MaxItems, 0):])
}

// review makes a new list of the items that are not gone, and marks those whose cells changed.
func (m *Memory) review(before *Memory, gone func(Item) bool) {
	m.Items = nil
	for _, item := range before.Items {
		if !gone(item) {
			item.Spoiled = item.Spoiled || m.Read(item.Word) != before.Read(item.Word)
			m.Items = append(m.Items, item)
		}
	}
}

func sortItems(items []Item) []Item {
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(a.Word.Cell, b.Word.Cell) })
	return items
}
