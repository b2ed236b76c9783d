package debug

import (
	"slices"

	"pmk/isa"
	"pmk/vm"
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

	action action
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
		return e.indirectRegister() == register
	}
	return false
}

// indirectRegister returns the register that К x→П or К П→x reached.
func (e Event) indirectRegister() isa.Register {
	return isa.Register(e.After.Registers[e.Op.Register()] & 0xF % isa.MemoryRegisters)
}

// Last returns what happened in the moment before the present. After a long run
// that costs up to 256 steps of the engine, so ask once for each picture shown.
func (s *Session) Last() Event {
	event, err := s.eventAt(s.now.at - 1)
	if err != nil {
		state := s.State()
		return Event{Before: state, After: state, Display: s.Display()}
	}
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
	} else if op, ok := commandOf(command); ok {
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

// commandOf returns the command that some keys give; the keys of its address may follow.
func commandOf(keys []isa.Key) (isa.Opcode, bool) {
	const addressKeys = 2
	for code := range 256 {
		op, own := isa.Opcode(code), keys
		if op.Operand() == isa.AddressOperand {
			own = keys[:max(len(keys)-addressKeys, 0)]
		}
		if len(own) > 0 && slices.Equal(op.Keys(), own) {
			return op, true
		}
	}
	return 0, false
}
