package native

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/native/internal/bcd"
)

// overflow follows the jump on the exponent's hundreds to wherever it leads.
// Only 1 leads to a routine that was meant for it.
func (m *Machine) overflow(hundreds isa.Digit, leftover bcd.Exponent) {
	e := &m.entry
	_, exponent := bcd.Split(e.x2)
	switch {
	case hundreds == 1:
		m.showError(leftover)
	case hundreds == 2: // the ЕГГ0Г routine, past its exchange of registers
		point := e.point
		m.exchange(leftover)
		m.halt(errorFace&^0xF0000000|0x30000000, point)
	case hundreds == 3: // the end of a command, which goes on to the next step
		if m.exchange(leftover); m.mode != vm.Programming {
			m.mode = vm.Running
			return
		}
		m.keyboard.shift = vm.PrefixK
		m.store(0xF0 | isa.Opcode(exponent.Tens()))
	case hundreds == 5 && !m.drift.on: // this one ends by showing X again
		m.fail(vm.ErrHung)
	case hundreds == 7: // the end of programming mode's display
		m.exchange(leftover)
		m.keyboard.shift = vm.PrefixK
		e.face = rotated(withExponent(e.face, exponent.WithHundreds(isa.Blank)))
		m.ring.work(1)
	default:
		m.unsupported("showing %s, with such an exponent, makes the machine write over its memory", e.x2.Raw())
	}
}

// showError shows ЕГГ0Г, and X keeps the number. The way out skips the putting
// away of three exponents, so each moves up one place.
func (m *Machine) showError(leftover bcd.Exponent) {
	e := &m.entry
	mantissa, exponent := bcd.Split(e.x2)
	e.shownExponent, e.x2, e.base = exponent, bcd.Join(mantissa, e.base), leftover
	e.point, e.pointCopy = noPoint, noPoint
	m.ring.work(contextWords + 1)
	m.halt(errorFace, noPoint)
}

// exchange leaves the registers of number entry in the place of those of program
// control, for good. X2 becomes the step counter and the return stack, the place
// of the point becomes the mode, and the other way round.
func (m *Machine) exchange(leftover bcd.Exponent) {
	e := &m.entry
	mantissa, exponent := bcd.Split(isa.Number(m.addresses))
	m.addresses = addresses(e.x2)
	e.shownExponent, e.x2 = exponent, bcd.Join(mantissa, leftover)
	m.mode = vm.Automatic
	if e.point < noPoint {
		m.mode = vm.Programming
	}
	e.point, e.pointCopy, e.lit = noPoint, e.lit, e.pointCopy
}

func (m *Machine) halt(face isa.Number, point isa.Digit) {
	m.entry.face, m.entry.lit = face, point
	m.mode = vm.Automatic
	m.ring.work(6)
}
