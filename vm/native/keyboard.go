package native

import (
	"pmk/isa"
	"pmk/vm"
)

// keyboard is the command that is being keyed.
type keyboard struct {
	shift   vm.Prefix // NoPrefix, PrefixF or PrefixK
	due     uint8     // digits still to come: of a register or of an address
	high    isa.Digit // the first half of the byte that they make
	address bool      // they make an address
}

func (k keyboard) prefix() vm.Prefix {
	switch {
	case k.due == 0:
		return k.shift
	case k.address:
		return vm.PrefixAddress
	}
	return vm.PrefixRegister
}

// keyCodes gives the opcode of a key, alone and after F or К. For a key that
// begins a register command, it is the opcode of the family.
var keyCodes = func() (codes [vm.PrefixK + 1][isa.MatrixKeys]isa.Opcode) {
	for code := range 256 {
		op := isa.Opcode(code)
		keys, shift := op.Keys(), vm.NoPrefix
		switch {
		case len(keys) == 0:
			continue
		case keys[0] == isa.KeyF:
			keys, shift = keys[1:], vm.PrefixF
		case keys[0] == isa.KeyK:
			keys, shift = keys[1:], vm.PrefixK
		}
		codes[shift][keys[0]] = op.Family()
	}
	return codes
}()

// Press implements vm.Machine.
func (m *Machine) Press(key isa.Key) error {
	switch {
	case int(key) >= isa.MatrixKeys:
		return vm.ErrNoSuchKey
	case m.fault != nil:
	case m.mode == vm.Running:
		m.interrupt()
	default:
		m.ring = ring{}
		m.press(key)
	}
	return m.fault
}

func (m *Machine) press(key isa.Key) {
	before := m.keyboard
	m.keyboard = keyboard{}
	switch {
	case key == isa.KeyF:
		m.keyboard.shift = vm.PrefixF
	case key == isa.KeyK:
		m.keyboard.shift = vm.PrefixK
	case before.due > 0 && key < isa.KeyRun: // a black key drops the command instead
		m.operandKey(before, isa.Digit(keyCodes[vm.NoPrefix][key]&0xF))
	case !m.modeKey(before.shift, key):
		m.commandKey(keyCodes[before.shift][key])
	}
}

// operandKey takes any light key for a digit: + − × ÷ ↔ count as 0 to 4.
func (m *Machine) operandKey(k keyboard, digit isa.Digit) {
	code := isa.Opcode(k.high<<4 | digit)
	switch {
	case k.due == 2:
		m.keyboard = keyboard{due: 1, high: digit, address: true}
	case m.mode == vm.Programming:
		m.store(code)
	case k.address:
		m.addresses.jump(isa.Address(code))
		m.refresh()
	default:
		m.execute(code)
	}
}

// modeKey acts on the keys that have no opcode, and reports whether this was one.
func (m *Machine) modeKey(shift vm.Prefix, key isa.Key) bool {
	switch {
	case shift == vm.NoPrefix && key == isa.KeyBack:
		m.addresses.back(2)
		fallthrough
	case shift == vm.NoPrefix && key == isa.KeyForward:
		m.addresses.advance()
		if m.mode == vm.Programming {
			m.showProgram()
		} else {
			m.showX()
		}
	case shift == vm.PrefixF && key == isa.KeyExponent: // ПРГ
		m.mode = vm.Programming
		m.showProgram()
	case shift == vm.PrefixF && key == isa.KeySign: // АВТ
		m.mode = vm.Automatic
		m.showXOnStop()
	case shift == vm.PrefixF && key == isa.KeyClear: // CF
	default:
		return false
	}
	return true
}

func (m *Machine) commandKey(op isa.Opcode) {
	awaitAddress := keyboard{due: 2, address: true}
	switch {
	case op.Operand() == isa.RegisterOperand:
		m.keyboard = keyboard{due: 1, high: isa.Digit(op >> 4)}
	case m.mode == vm.Programming:
		m.store(op)
		if op.Operand() == isa.AddressOperand {
			m.keyboard = awaitAddress
		}
	case op == isa.OpStop:
		m.mode = vm.Running
	case op == isa.OpCall:
		m.step()
		m.countToLastStep()
	case op == isa.OpGoto:
		m.keyboard = awaitAddress
	case op == isa.OpReturn:
		m.addresses.jump(0)
	case op.Operand() == isa.AddressOperand: // tests and loops do nothing by hand
	default:
		m.execute(op)
	}
}
