package store

import (
	"fmt"
	"strings"

	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
)

// Save is the whole state of a machine.
type Save struct {
	Program string // the name of what was loaded, or nothing
	Panel   string // which front panel wrote it, if one did
	Engine  engine.Kind
	Display string
	State   vm.State
	Clock   vm.Clock
	Inner   vm.Inner // of use to that engine alone
	MK52    *MK52    // nil for an MK-61
}

// MK52 is what a save of an MK-52 adds.
type MK52 struct {
	Switches eeprom.Switches
	Latch    eeprom.Word
	Memory   eeprom.Memory
	Module   *string // the title of the module that was plugged in, if one was
}

// Capture returns the state of a machine that is running the named program.
func Capture(program string, m vm.Machine) *Save {
	s := &Save{
		Program: program,
		Engine:  engine.KindOf(m),
		Display: m.Display().String(),
		State:   m.State(),
		Clock:   m.Clock(),
		Inner:   m.Inner(),
	}
	if mk52, ok := m.(*eeprom.Machine); ok {
		s.MK52 = &MK52{Switches: mk52.Switches, Latch: mk52.Latch, Memory: mk52.Memory}
		if mk52.Module != nil {
			s.MK52.Module = &mk52.Module.Title
		}
	}
	return s
}

// Restore puts the machine in the saved state, and tells in notes whatever it
// could not carry over. An EEPROM that is attached to a file stays as it is,
// since it may hold later work. After an error the machine is unchanged.
func (s *Save) Restore(m vm.Machine) (notes []string, err error) {
	inner, kind := s.Inner, engine.KindOf(m)
	if kind != s.Engine {
		inner = nil
	}
	if err := m.Resume(s.State, s.Clock, inner); err != nil {
		return nil, err
	}
	if kind != s.Engine {
		notes = append(notes, fmt.Sprintf("the %v engine made this save, and only --engine %[1]v carries over %s",
			s.Engine, strings.Join(s.lostIn(m), ", ")))
	}
	return append(notes, s.restoreMK52(m)...), nil
}

// lostIn lists what a machine lacks that has taken the visible state alone.
func (s *Save) lostIn(m vm.Machine) (lost []string) {
	now := m.State()
	for _, part := range []struct {
		name    string
		differs bool
	}{
		{"the run (С/П goes on with it)", s.State.Mode == vm.Running && now.Mode != vm.Running},
		{"programming mode", s.State.Mode == vm.Programming && now.Mode != vm.Programming},
		{"the unfinished command", now.Prefix != s.State.Prefix},
		{"the display", s.State.Mode == vm.Automatic && m.Display().String() != s.Display},
		{"X2", now.X2 != s.State.X2},
		{"the random generator", true},
		{"any number being typed", true},
	} {
		if part.differs {
			lost = append(lost, part.name)
		}
	}
	return lost
}

func (s *Save) restoreMK52(m vm.Machine) (notes []string) {
	saved := s.MK52
	mk52, ok := m.(*eeprom.Machine)
	switch {
	case saved == nil:
		return nil
	case !ok:
		return []string{"this is a save of an MK-52, and only --model mk52 carries over its EEPROM and switches"}
	}
	bank := mk52.Switches.Bank
	mk52.Switches, mk52.Latch = saved.Switches, saved.Latch
	if saved.Module == nil {
		mk52.Switches.Bank = bank
	} else if mk52.Module == nil && saved.Switches.Bank != eeprom.ModuleOff {
		notes = append(notes, fmt.Sprintf("the module %q was switched in when this was saved; --module plugs it in again", *saved.Module))
	}
	if mk52.Origin == nil {
		mk52.Memory = saved.Memory
	}
	return notes
}
