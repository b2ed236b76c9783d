package debug

import (
	"slices"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/explain"
)

// Event is what happened in one moment.
type Event struct {
	Kind Kind
	// Op is the command, for a ProgramStep or a KeyedCommand.
	Op isa.Opcode
	// Key is the key that was pressed, for a KeyedCommand or an OtherKey.
	Key           isa.Key
	Before, After vm.State
	Display       vm.Display // after it

	action   action
	transfer string // what A↑ or ↑↓ did
	// The rest is known only to Last.
	previous    isa.Opcode // the program step before this one
	hasPrevious bool
	willFail    bool // ЕГГ0Г will come up in place of the next step
}

// Kind is a sort of event.
type Kind uint8

// The kinds of event.
const (
	Nothing      Kind = iota // no earlier moment is remembered
	ProgramStep              // the step at Before.PC was run, or made with ПП
	KeyedCommand             // a key completed a command, which was executed
	OtherKey                 // a key that begins a command, stores one, or starts or stops the program
	Edit                     // a switch, an edit or a Change
)

// Changed reports whether a register has another value than before.
func (e Event) Changed(register isa.Register) bool {
	return e.Before.Registers[register] != e.After.Registers[register]
}

// Wrote reports whether a register was changed, or stored to with the value that it had.
func (e Event) Wrote(register isa.Register) bool {
	if e.Changed(register) {
		return true
	}
	if e.Kind != ProgramStep && e.Kind != KeyedCommand {
		return false
	}
	switch e.Op.Family() {
	case isa.OpStore:
		return e.Op.Register() == register
	case isa.OpIndirectStore:
		return e.pointedAt() == register
	}
	return false
}

// Last returns what happened in the moment before the present. After a long run
// that costs up to 256 steps of the engine, so ask once for each picture shown.
func (s *Session) Last() Event {
	if s.lastAt == s.now.at {
		return s.last
	}
	previous := s.last
	if s.lastAt != s.now.at-1 {
		previous, _ = s.eventAt(s.now.at - 2) // at worst it is Nothing
	}
	event, err := s.eventAt(s.now.at - 1)
	if err != nil {
		state := s.State()
		event = Event{Before: state, After: state, Display: s.Display()}
	}
	if event.Kind == ProgramStep {
		event.previous, event.hasPrevious = previous.Op, previous.Kind == ProgramStep
		event.willFail = failsLate(event.Op, s.now.machine)
	}
	s.last, s.lastAt = event, s.now.at
	return event
}

// eventAt plays one recorded moment on the probe.
func (s *Session) eventAt(moment int64) (Event, error) {
	if err := s.history.seek(&s.probe, moment); err != nil {
		return Event{}, err
	}
	before, clock := s.probe.machine.State(), s.probe.machine.Clock()
	after := s.now.machine
	if moment+1 != s.now.at {
		s.history.replay(&s.probe, moment+1)
		after = s.probe.machine
	}
	event := stepEvent(&before, after)
	if event.action = s.history.inputAt(moment); event.action != nil {
		event.Kind, event.Op = Edit, 0
	}
	if press, ok := event.action.(keyPress); ok {
		event.keyed(press.key, s.history.commandKeys(moment), after.Clock().Steps > clock.Steps)
		if mk52, ok := after.(*eeprom.Machine); ok && mk52.Busy() > 0 {
			event.transfer = mk52Account(press.key, mk52)
		}
	}
	return event, nil
}

// stepEvent describes the program step that a machine has just made.
func stepEvent(before *vm.State, after vm.Machine) Event {
	return Event{
		Kind: ProgramStep, Op: opcodeAt(before),
		Before: *before, After: after.State(),
		Display: after.Display(),
	}
}

// keyed works out what a key did, given the keys of the command that it belongs to.
func (e *Event) keyed(key isa.Key, command []isa.Key, stepped bool) {
	e.Kind, e.Key = OtherKey, key
	if e.Before.Mode != vm.Automatic || e.After.Mode != vm.Automatic || e.After.Prefix != vm.NoPrefix {
		return
	}
	if stepped {
		e.Kind, e.Op = ProgramStep, opcodeAt(&e.Before)
	} else if op, length := explain.FirstCommand(command); length == len(command) {
		e.Kind, e.Op = KeyedCommand, op
	}
}

// commandKeys returns the key at a moment, after those that began its command.
func (h *history) commandKeys(moment int64) []isa.Key {
	const longestCommand = 4
	var keys []isa.Key
	for i := h.firstInputFrom(moment); i >= 0 && len(keys) < longestCommand; i-- {
		if press, ok := h.inputs[i].action.(keyPress); ok {
			keys = slices.Insert(keys, 0, press.key)
			if !press.continues {
				break
			}
		}
	}
	return keys
}
