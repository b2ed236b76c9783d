package chip

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pmk/isa"
	"pmk/vm"
)

// AppendIdentity implements vm.Machine. It takes all that the chips hold, what
// they will never read again too, so machines that answer alike may differ in it.
func (m *Machine) AppendIdentity(id []byte) []byte {
	for chip := range m.processors {
		id = append(id, m.processors[chip][:cellPoints]...)
	}
	id = append(id, m.processors[controller][cellPoints:stateCells]...)
	for n := range m.ring {
		id = append(id, m.ring[n][:]...)
	}
	id = append(id, uint8(m.position), when(m.running, 1), when(m.inAddress, 1))
	id = binary.LittleEndian.AppendUint32(id, m.edits.written)
	if m.edits.written != 0 {
		for _, n := range m.edits.values {
			id = binary.LittleEndian.AppendUint64(id, uint64(n))
		}
	}
	return id
}

// savedCells is a run of cells, which a save writes as a hex digit each.
type savedCells struct {
	name   string
	cells  []uint8
	values int // each cell is less than this
}

// savedCells returns the board's cells under the names that saves give them.
func (b *board) savedCells() (runs []savedCells) {
	for chip, name := range fileNames() {
		p := &b.processors[chip]
		part := func(suffix string, from, to int) savedCells {
			return savedCells{name + "-" + suffix, p[from:to], cellValues(from)}
		}
		runs = append(runs, part("r", cellR, cellST), part("st", cellST, cellS), part("sq", cellS, cellL), part("lt", cellL, cellKey))
	}
	runs = append(runs, savedCells{"points", b.processors[controller][cellPoints:stateCells], 2})
	for n := range b.ring {
		runs = append(runs, savedCells{fmt.Sprintf("page-%x", n), b.ring[n][:], 16})
	}
	return runs
}

// The counters in a save, each a number in hex.
const (
	savedWords   = "words"
	savedCounted = "counted"
)

const hexDigits = "0123456789ABCDEF"

// Inner implements vm.Machine.
func (m *Machine) Inner() vm.Inner {
	inner := vm.Inner{savedWords: fmt.Sprintf("%X", m.words), savedCounted: fmt.Sprintf("%X", m.counted)}
	for _, run := range m.savedCells() {
		text := make([]byte, len(run.cells))
		for i, cell := range run.cells {
			text[i] = hexDigits[cell]
		}
		inner[run.name] = string(text)
	}
	return inner
}

// Resume implements vm.Machine. Inner repeats the registers, the program and
// the addresses; where a save has been edited and the two differ, State holds.
func (m *Machine) Resume(s vm.State, clock vm.Clock, inner vm.Inner) error {
	if s.Angle > vm.Grads {
		return fmt.Errorf("the angle switch has no position %d", s.Angle)
	}
	resumed := New(m.rom)
	if inner == nil {
		resumed.show(s.Registers[isa.X])
	} else if err := resumed.readInner(s, inner); err != nil {
		return fmt.Errorf("the chip engine's inner state: %w", err)
	}
	resumed.takeVisible(s)
	resumed.clock = clock
	*m = *resumed
	return nil
}

// show brings a number to the display of a machine just switched on, unless
// the number is so wild that the machine would not come back.
func (m *Machine) show(x isa.Number) {
	shown := *m
	shown.SetRegister(isa.X, x)
	for _, key := range isa.OpNop.Keys() {
		if shown.Press(key) != nil || shown.running {
			return
		}
	}
	if shown.mode() == vm.Automatic && shown.prefix() == vm.NoPrefix {
		*m = shown
	}
}

func (m *Machine) takeVisible(s vm.State) {
	m.SetAngle(s.Angle)
	for r, n := range m.State().Registers {
		if n != s.Registers[r] {
			m.SetRegister(isa.Register(r), s.Registers[r])
		}
	}
	for depth, address := range s.Returns {
		m.controlR().setByte(returnPlace(depth), uint8(address))
	}
	m.SetProgram(s.Program)
	if s.PC != m.counter() {
		m.setCounter(s.PC)
		m.fetchAgain()
	}
}

func (m *Machine) readInner(s vm.State, inner vm.Inner) error {
	known := m.Inner()
	for _, name := range slices.Sorted(maps.Keys(known)) {
		if _, ok := inner[name]; !ok {
			return fmt.Errorf("%s is missing", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(inner)) {
		if _, ok := known[name]; !ok {
			return fmt.Errorf("%q is no part of it", name)
		}
	}
	for _, run := range m.savedCells() {
		if err := run.read(inner[run.name]); err != nil {
			return err
		}
	}
	if err := m.readCounters(inner); err != nil {
		return err
	}
	m.setX2(s.X2)
	m.running, m.inAddress = s.Mode == vm.Running, s.Prefix == vm.PrefixAddress
	if m.running {
		m.scans = 0
	}
	if m.running && !m.beginsStep() || m.mode() != s.Mode || m.prefix() != s.Prefix {
		return errors.New("it does not agree with the saved mode and unfinished command")
	}
	return nil
}

func (run savedCells) read(text string) error {
	if len(text) != len(run.cells) {
		return fmt.Errorf("%s has %d digits, and should have %d", run.name, len(text), len(run.cells))
	}
	for i, digit := range []byte(strings.ToUpper(text)) {
		value := strings.IndexByte(hexDigits[:run.values], digit)
		if value < 0 {
			return fmt.Errorf("digit %d of %s is not one of 0..%X", i+1, run.name, run.values-1)
		}
		run.cells[i] = uint8(value)
	}
	return nil
}

func (m *Machine) readCounters(inner vm.Inner) error {
	const bits = 62 // leaves room to count on
	words, err := strconv.ParseUint(inner[savedWords], 16, bits)
	if err != nil {
		return fmt.Errorf("%s is not a hex number of up to %d bits", savedWords, bits)
	}
	counted, err := strconv.ParseUint(inner[savedCounted], 16, bits)
	if err != nil || counted > words {
		return fmt.Errorf("%s is not a hex number of at most %X", savedCounted, words)
	}
	m.words, m.counted, m.position = int64(words), int64(counted), int((words+firstPage)%Pages)
	return nil
}
