package eeprom

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pmk/isa"
)

// What follows manages an EEPROM or builds a module from outside, with no keys.

// Parcel is a program or a run of registers, ready to be stored.
type Parcel struct {
	Name  string
	Area  Area
	Steps int // in whole packs
	Block Block
}

// filler is what dumps of modules have after a program's last step.
const filler isa.Opcode = 0xFF

// PackProgram packs the code from step 00, less any filler FF at its end.
func PackProgram(name string, code []isa.Opcode) (Parcel, error) {
	end := len(code)
	for end > 0 && (code[end-1] == filler || code[end-1] == 0 && end > MaxSteps) {
		end--
	}
	if end > 0 && end < len(code) && code[end-1].Operand() == isa.AddressOperand {
		end++ // that was no filler, but the address of a jump
	}
	switch {
	case end == 0:
		return Parcel{}, errors.New("the program has no steps")
	case end > MaxSteps:
		return Parcel{}, fmt.Errorf("the program has %d steps, and an MK-52 transfers %d at most", end, MaxSteps)
	}
	var program isa.Program
	copy(program[:], code[:end])
	return Parcel{name, ProgramArea, wholePacks(end), ProgramBlock(program)}, nil
}

// PackData packs the registers from R0 to the last that is not zero.
func PackData(name string, data Data) Parcel {
	count := len(data)
	for count > 1 && data[count-1] == 0 {
		count--
	}
	return Parcel{name, DataArea, count * PackSteps, DataBlock(data)}
}

// Add writes a parcel at the start of the first free rows, so that erasing it
// spares all else, and returns its word.
func (m *Memory) Add(p Parcel) (Word, error) {
	used := m.UsedRows()
	for w := (Word{Steps: p.Steps}); w.Cell+w.Cells() <= Cells; w.Cell += RowCells {
		if w.Rows()&used == 0 {
			return w, m.AddAt(w, p)
		}
	}
	return Word{}, fmt.Errorf("the EEPROM has no room for %d steps in one piece", p.Steps)
}

// AddAt writes a parcel where the word says, if those cells are free.
func (m *Memory) AddAt(w Word, p Parcel) error {
	if w.Steps < p.Steps {
		return fmt.Errorf("the word %v holds %d steps, and %d are needed", w, w.Steps, p.Steps)
	}
	wanted := w.cells()
	for _, item := range m.Entries() {
		for cell, taken := range item.Word.cells() {
			if taken && wanted[cell] {
				return fmt.Errorf("the cells of %v are not free: %v lies there", w, item.Word)
			}
		}
	}
	m.Write(Item{Word: w, Area: p.Area, Name: p.Name}, p.Block)
	return nil
}

// Remove clears an item's cells, and unlike Erase, no others.
func (m *Memory) Remove(item Item) {
	before := *m
	for cell, named := range item.Word.cells() {
		if named {
			m.Cells[cell] = 0
		}
	}
	m.review(&before, func(old Item) bool { return old == item })
}

// Entries returns the items, and a spoiled one for each row that holds
// something that no item accounts for.
func (m *Memory) Entries() (entries []Entry) {
	items, rest := slices.Clone(m.Items), Memory{Cells: m.Cells}
	for _, item := range m.Items {
		rest.Remove(item)
	}
	for row := range Rows {
		cells := rest.Row(row)
		if first := slices.IndexFunc(cells, func(d isa.Digit) bool { return d != 0 }); first >= 0 {
			w := Word{Cell: row*RowCells + first&^1, Steps: (RowCells - first + 1) / 2}
			items = append(items, Item{Word: w, Spoiled: true})
		}
	}
	for _, item := range sortItems(items) {
		entries = append(entries, Entry{Item: item})
	}
	return entries
}

// ErrNoEntry means that no entry has the word or the name.
var ErrNoEntry = errors.New("nothing is listed")

// Find returns the one entry that has an address word or a name.
func Find(entries []Entry, key string) (Entry, error) {
	w, err := ParseWord(key)
	found := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool {
		return (err != nil || e.Word != w) && (key == "" || !strings.EqualFold(e.Name, key))
	})
	switch {
	case len(found) == 0:
		return Entry{}, fmt.Errorf("%w under %q: want an address word or a name from \"pmk eeprom list\"", ErrNoEntry, key)
	case len(found) > 1 && found[0].Bank != found[len(found)-1].Bank:
		return Entry{}, fmt.Errorf("%q is in both banks: choose with --bank", key)
	case len(found) > 1:
		return Entry{}, fmt.Errorf("%d items have the name %q: give the address word", len(found), key)
	}
	return found[0], nil
}

// UsedRows returns the rows that hold something.
func (m *Memory) UsedRows() (rows RowSet) {
	for _, item := range m.Entries() {
		rows |= item.Word.Rows()
	}
	return rows
}

// cells marks the cells of the EEPROM that the word names.
func (w Word) cells() (named [Cells]bool) {
	for i := range w.Cells() {
		named[(w.Cell+i)%Cells] = true
	}
	return named
}

// Add puts a program after the last one in the first bank that has room.
func (m *Module) Add(p Parcel) error {
	for _, bank := range [...]Bank{Bank1, Bank2} {
		w := Word{Steps: p.Steps}
		for _, entry := range m.Booklet {
			if entry.Bank == bank {
				w.Cell = max(w.Cell, entry.Word.Cell+entry.Word.Cells())
			}
		}
		if w.Cell+w.Cells() <= BankCells {
			copy(m.Banks[bank-Bank1][w.Cell:], p.Block[:w.Cells()])
			m.Booklet = append(m.Booklet, Entry{bank, Item{Word: w, Name: p.Name}})
			return nil
		}
	}
	return fmt.Errorf("the module is full: each of its two banks holds %d steps", BankCells/2)
}
