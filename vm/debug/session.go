package debug

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/eeprom"
)

// Session is a machine and the record of all that was done to it. It is not
// safe for use by several goroutines at once.
type Session struct {
	// Breakpoints may be changed at any time.
	Breakpoints Breakpoints

	now     cursor
	probe   cursor // looks at other moments, and leaves now alone
	history *history
	halt    Halt
	goal    goal

	last   Event // what Last returned
	lastAt int64
}

// New starts a session. From here on the machine is changed only through it.
func New(m vm.Machine) *Session {
	return &Session{
		now:     cursor{machine: m},
		probe:   cursor{machine: m.Clone()},
		lastAt:  nowhere,
		history: &history{anchors: []cursor{{machine: m.Clone()}}},
	}
}

// Machine returns the machine at the present moment, to be read or cloned. It
// is always the one that New was given.
func (s *Session) Machine() vm.Machine { return s.now.machine }

// State returns the machine's registers, program and mode.
func (s *Session) State() vm.State { return s.now.machine.State() }

// Display returns what the machine's display shows.
func (s *Session) Display() vm.Display { return s.now.machine.Display() }

// Moment returns the number of inputs and steps from the session's start to the present.
func (s *Session) Moment() int64 { return s.now.at }

// Ahead returns the number of moments that have been taken back and can be played again.
func (s *Session) Ahead() int64 { return s.history.end - s.now.at }

// Press presses a key. A program that the debugger holds looks stopped, and so
// it behaves: С/П lets it go on, and any other key stops it and is then obeyed.
func (s *Session) Press(key isa.Key) error {
	if _, isMK52 := s.now.machine.(*eeprom.Machine); int(key) >= isa.MatrixKeys && !isMK52 {
		return vm.ErrNoSuchKey
	}
	if s.Held() {
		if key == isa.KeyRun {
			return s.Continue()
		}
		if err := s.press(isa.KeyRun); err != nil {
			return err
		}
	}
	return s.press(key)
}

func (s *Session) press(key isa.Key) error {
	before := s.State()
	wasError := s.Display().IsError()
	s.halt, s.goal = Halt{}, goal{}
	if err := s.do(keyPress{key, before.Prefix != vm.NoPrefix, before.Mode == vm.Running}); err != nil {
		return s.fail(err)
	}
	if s.now.machine.Running() {
		s.halt = s.Breakpoints.atAddress(s.State().PC)
	} else if !wasError {
		s.checkError()
	}
	return nil
}

// Keys returns the keys pressed up to the present, as far back as is remembered.
func (s *Session) Keys() []isa.Key {
	var keys []isa.Key
	for _, in := range s.history.inputs[:s.history.firstInputFrom(s.now.at)] {
		if press, ok := in.action.(keyPress); ok {
			keys = append(keys, press.key)
		}
	}
	return keys
}

// SetAngle moves the angle switch, also while a program runs.
func (s *Session) SetAngle(angle vm.Angle) {
	if angle != s.State().Angle {
		s.edit(angleMove(angle))
	}
}

// SetSwitches moves the MK-52's own switches. An MK-61 has none to move.
func (s *Session) SetSwitches(switches eeprom.Switches) {
	if mk52, ok := s.now.machine.(*eeprom.Machine); ok && switches != mk52.Switches {
		s.edit(switchMove(switches))
	}
}

// SetRegister writes a register.
func (s *Session) SetRegister(register isa.Register, value isa.Number) {
	s.edit(registerEdit{register, value})
}

// SetProgram replaces program memory, and changes nothing else.
func (s *Session) SetProgram(program isa.Program) { s.edit(programEdit(program)) }

// Change makes any other change as one moment, which can be undone like the
// rest: loading a card or a save, switching the power. It is described by what,
// such as "Loaded primes". If change fails, the machine stays as it was.
func (s *Session) Change(what string, change func(vm.Machine) error) error {
	changed := s.now.machine.Clone()
	if err := change(changed); err != nil {
		return err
	}
	s.edit(replacement{what, changed})
	if !s.Held() {
		s.halt, s.goal = Halt{}, goal{}
	}
	return nil
}

// edit does an action that cannot fail.
func (s *Session) edit(a action) { _ = s.do(a) }

// do records an action in place of whatever had been taken back, and applies it.
func (s *Session) do(a action) error {
	s.cut()
	h := s.history
	h.anchor(s.now)
	h.inputs = append(h.inputs, input{s.now.at, a, s.startsMove(a)})
	err := a.apply(s.now.machine)
	h.advance(&s.now, 1)
	h.end = s.now.at
	return err
}

// cut makes the present the end of the record.
func (s *Session) cut() {
	s.history.cut(s.now.at)
	if s.probe.at > s.now.at {
		s.probe.at = nowhere
	}
	if s.lastAt > s.now.at {
		s.lastAt = nowhere
	}
}

// startsMove tells whether an action about to be done begins a move. A move is
// the keys typed while the machine waits and the run that they start, or one edit.
func (s *Session) startsMove(a action) bool {
	if isEdit(a) {
		return true
	}
	if s.now.machine.Running() {
		return false
	}
	previous := s.history.inputAt(s.now.at - 1)
	press, _ := previous.(keyPress)
	return previous == nil || isEdit(previous) || press.stops
}

func isEdit(a action) bool {
	switch a.(type) {
	case registerEdit, programEdit, replacement:
		return true
	}
	return false
}
