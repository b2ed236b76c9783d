package eeprom

import (
	"slices"
	"strings"
	"testing"

	"pmk/isa"
)

func TestWordOf(t *testing.T) {
	for mantissa, want := range map[uint32]Word{
		0x10000980: {0, 98},
		0x31415926: {1415, 92},
		0x42520980: {2520, 98},
		0x10000990: {0, 98},
		0x1001A0E0: {20, 14},
		0x00000000: {},
	} {
		if got := WordOf(isa.NewNumber(true, mantissa, -7)); got != want {
			t.Errorf("%08X gives %+v, want %+v", mantissa, got, want)
		}
	}
}

func FuzzParseWord(f *testing.F) {
	for _, text := range []string{"1000098", "4252098", "1000099", "0000007", "+100007", "100007", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if w, err := ParseWord(text); err == nil && (w.String()[1:] != text[1:] || w.Steps > MaxSteps) {
			t.Errorf("%q reads as %v", text, w)
		}
	})
}

func full() (m Memory) {
	for cell := range m.Cells {
		m.Cells[cell] = 0xF
	}
	return m
}

func TestEraseWipesWholeRows(t *testing.T) {
	for w, wiped := range map[Word]func(cell int) bool{
		{0, 98}:    func(cell int) bool { return cell <= 207 },
		{208, 7}:   func(cell int) bool { return 208 <= cell && cell <= 223 },
		{15, 1}:    func(cell int) bool { return cell <= 31 },
		{840, 98}:  func(cell int) bool { return cell >= 832 || cell <= 15 },
		{1415, 92}: func(cell int) bool { return 384 <= cell && cell <= 575 },
		{100, 0}:   func(int) bool { return false },
	} {
		m := full()
		m.Erase(w)
		for cell, digit := range m.Cells {
			if digit == 0 != wiped(cell) {
				t.Errorf("after erasing %v, cell %d holds %X", w, cell, digit)
				break
			}
		}
	}
}

func parcel(t *testing.T, op isa.Opcode, steps int) Parcel {
	t.Helper()
	p, err := PackProgram("", slices.Repeat([]isa.Opcode{op}, steps))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func write(t *testing.T, m *Memory, w Word, op isa.Opcode) {
	t.Helper()
	m.Write(Item{Word: w}, parcel(t, op, w.Steps).Block)
}

func wantItems(t *testing.T, m *Memory, want ...Item) {
	t.Helper()
	if got := m.Entries(); !slices.EqualFunc(got, want, func(e Entry, item Item) bool { return e.Item == item }) {
		t.Errorf("the items are %+v, want %+v", got, want)
	}
}

func TestWritingTwiceMixes(t *testing.T) {
	var m Memory
	w := Word{0, 7}
	write(t, &m, w, 0x12)
	write(t, &m, w, 0x12)
	wantItems(t, &m, Item{Word: w})
	write(t, &m, w, 0x21)
	wantItems(t, &m, Item{Word: w, Spoiled: true})
	if got := m.Read(w).Program()[0]; got != 0x33 {
		t.Errorf("12 and 21 mix to %X", got)
	}
}

func TestErasingSpoilsTheNeighbourInTheRow(t *testing.T) {
	var m Memory
	write(t, &m, Word{0, 7}, 0x11)
	write(t, &m, Word{14, 7}, 0x22)
	copied := m
	m.Erase(Word{0, 7})
	wantItems(t, &m, Item{Word: Word{14, 7}, Spoiled: true})
	wantItems(t, &copied, Item{Word: Word{0, 7}}, Item{Word: Word{14, 7}})
	copied.Remove(copied.Items[0])
	wantItems(t, &copied, Item{Word: Word{14, 7}})
}

func TestAddTakesTheFirstFreeRows(t *testing.T) {
	var m Memory
	m.Cells[19] = 1 // no item accounts for it, and yet it is not free
	var got []string
	for _, steps := range []int{8, 1, 98, 98, 98, 98, 98} {
		w, err := m.Add(parcel(t, 0x11, steps))
		if err != nil {
			got = append(got, err.Error())
			break
		}
		got = append(got, w.String())
	}
	want := "1003214 1000007 1006498 1027298 1048098 1068898 the EEPROM has no room for 98 steps in one piece"
	if strings.Join(got, " ") != want {
		t.Errorf("got %v", got)
	}
	if err := m.AddAt(Word{10, 7}, parcel(t, 1, 1)); err == nil {
		t.Error("AddAt wrote over an item")
	}
}

func TestPackProgram(t *testing.T) {
	ones := func(n int, tail ...isa.Opcode) []isa.Opcode {
		return append(slices.Repeat([]isa.Opcode{1}, n), tail...)
	}
	for name, c := range map[string]struct {
		code  []isa.Opcode
		steps int // 0 for a refusal
	}{
		"a last step 00 counts":         {ones(7, 0), 14},
		"filler does not":               {ones(7, 0xFF, 0xFF), 7},
		"an address FF is no filler":    {ones(6, isa.OpGoto, 0xFF), 14},
		"a dump of all memory":          {ones(98, 0, 0, 0, 0, 0, 0, 0), 98},
		"one step too many":             {ones(99), 0},
		"an address 00 past the reach":  {ones(97, isa.OpGoto, 0), 0},
		"nothing but filler is nothing": {ones(0, 0xFF), 0},
	} {
		if p, err := PackProgram("", c.code); p.Steps != c.steps || (err != nil) != (c.steps == 0) {
			t.Errorf("%s: %d steps, error %v", name, p.Steps, err)
		}
	}
}

func TestModuleFillsOneBankAndThenTheOther(t *testing.T) {
	var m Module
	for i := range 40 {
		if err := m.Add(parcel(t, isa.Opcode(i+1), 98)); err != nil {
			t.Fatal(err)
		}
	}
	for i, entry := range m.Booklet {
		want := Entry{Bank1 + Bank(i/20), Item{Word: Word{i % 20 * 196, 98}}}
		if got := m.Read(entry.Bank, entry.Word).Program(); entry != want || got[0] != isa.Opcode(i+1) || got[97] != got[0] {
			t.Errorf("program %d is at %+v, and reads %X", i, entry, got)
		}
	}
	if m.Add(parcel(t, 1, 98)) == nil {
		t.Error("a full module took another program")
	}
}

func TestMerge(t *testing.T) {
	var base Memory
	write(t, &base, Word{512, 7}, 0x55)

	theirs, mine := base, base
	write(t, &theirs, Word{0, 7}, 0x11)
	write(t, &mine, Word{14, 7}, 0x22)
	mine.Erase(Word{512, 7})
	if theirs.Merge(&base, &mine) {
		t.Error("neighbours in a row clash")
	}
	wantItems(t, &theirs, Item{Word: Word{0, 7}}, Item{Word: Word{14, 7}})

	// Here no cell is changed by both: each has zeros where the other has none.
	theirs, mine = base, base
	write(t, &theirs, Word{0, 7}, 0x10)
	write(t, &mine, Word{0, 7}, 0x01)
	if !theirs.Merge(&base, &mine) || !theirs.Equal(&mine) {
		t.Errorf("two writes to one place gave %X", theirs.Cells[:14])
	}
}
