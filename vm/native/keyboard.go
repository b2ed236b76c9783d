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
		released := m.ring.now() + vm.HoldWords
		m.press(key, released)
		if m.mode != vm.Running {
			m.rest(released)
		}
	}
	return m.fault
}

func (m *Machine) press(key isa.Key, released int64) {
	before := m.keyboard
	m.keyboard = keyboard{}
	m.ring.work(before.decodingWords(key))
	if before.shift == vm.PrefixK && key < isa.KeyRun {
		m.entry.lit = noPoint // decoding such a key uses the point's digit for scratch
	}
	switch {
	case key == isa.KeyF:
		m.keyboard.shift = vm.PrefixF
	case key == isa.KeyK:
		m.keyboard.shift = vm.PrefixK
	case before.due > 0 && key < isa.KeyRun: // a black key drops the command instead
		m.operandKey(before, isa.Digit(keyCodes[vm.NoPrefix][key]&0xF))
	case !m.modeKey(before.shift, key, released):
		m.commandKey(keyCodes[before.shift][key], released)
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
		m.finish(3)
	default:
		m.executeKeyed(code)
	}
}

// modeKey acts on the keys that have no opcode, and reports whether this was one.
func (m *Machine) modeKey(shift vm.Prefix, key isa.Key, released int64) bool {
	switch {
	case shift == vm.NoPrefix && key == isa.KeyBack:
		m.addresses.back(2)
		m.ring.work(1)
		fallthrough
	case shift == vm.NoPrefix && key == isa.KeyForward:
		m.addresses.advance()
		if m.mode == vm.Programming {
			m.ring.work(2)
			m.showProgram(released)
		} else {
			m.ring.work(4)
			m.showX()
		}
	case shift == vm.PrefixF && key == isa.KeyExponent: // ПРГ
		m.mode, m.entry.lit = vm.Programming, noPoint
		m.showProgram(released)
	case shift == vm.PrefixF && key == isa.KeySign: // АВТ
		m.mode, m.entry.lit = vm.Automatic, noPoint
		m.showXOnStop()
	case shift == vm.PrefixF && key == isa.KeyClear: // CF
	default:
		return false
	}
	return true
}

func (m *Machine) commandKey(op isa.Opcode, released int64) {
	awaitAddress := keyboard{due: 2, address: true}
	switch {
	case op.Operand() == isa.RegisterOperand:
		m.keyboard = keyboard{due: 1, high: isa.Digit(op >> 4)}
	case m.mode == vm.Programming:
		m.store(op)
		if op.Operand() == isa.AddressOperand {
			m.keyboard = awaitAddress
		}
	case op == isa.OpStop: // these two wait until the key is let go
		m.ring.setNow(released + 1)
		m.mode = vm.Running
	case op == isa.OpCall:
		m.ring.setNow(released + 1)
		m.step()
	case op == isa.OpGoto:
		m.keyboard = awaitAddress
	case op == isa.OpReturn:
		m.addresses.jump(0)
	case op.Operand() == isa.AddressOperand: // tests and loops do nothing by hand
	default:
		m.executeKeyed(op)
	}
}

func (m *Machine) executeKeyed(op isa.Opcode) {
	m.ring.work(1)
	if m.drift.on {
		m.drift.polls = int(op & 0xF)
	}
	m.execute(op)
}

// decodingWords is the time in which ИК1302 makes a code of a key. It starts
// from the key's column, and adds to the code's two digits, a word for each addition.
func (k keyboard) decodingWords(key isa.Key) int {
	digit, black := key <= isa.Key9, key >= isa.KeyRun
	switch {
	case k.shift == vm.PrefixF && key >= isa.KeySign && key <= isa.KeyClear:
		return 4
	case k.shift == vm.PrefixF && black:
		return 17
	case black && (key == isa.KeyGoto || key == isa.KeyCall):
		return 17
	case black && (key == isa.KeyForward || key == isa.KeyBack):
		return 15
	case black:
		return 16
	case k.shift == vm.PrefixF && digit:
		return 10
	case k.shift == vm.PrefixF:
		return 11
	}
	words := 8
	if !digit {
		words += 2
	}
	switch {
	case k.due > 0:
		return words + 1
	case k.shift != vm.PrefixK:
		return words
	case key <= isa.Key2:
		return words + 4
	case key >= isa.KeyAdd && key <= isa.KeySwap:
		return words + 8
	}
	return words + 11
}
