package native

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/native/internal/bcd"
)

// control carries out the commands 50..5F.
func (m *Machine) control(op isa.Opcode) {
	m.ring.work(4)
	switch op {
	case isa.OpStop:
		m.mode = vm.Automatic
		m.ring.work(1)
		m.showXOnStop()
	case isa.OpGoto:
		m.jumpToOperand(1)
	case isa.OpCall:
		m.call()
	case isa.OpReturn:
		m.addresses.pop()
		m.skip(2)
	case isa.OpNop, isa.OpNop1, isa.OpNop2:
		m.finish(min(int(op-isa.OpNop)+1, 2))
	case isa.OpIfNonZero, isa.OpIfNotNegative, isa.OpIfNegative, isa.OpIfZero:
		if m.holds(op & 0xF) {
			m.skip(0)
		} else {
			m.jumpToOperand(1)
		}
	case isa.OpLoop0:
		m.loop(0)
	case isa.OpLoop1:
		m.loop(1)
	case isa.OpLoop2:
		m.loop(2)
	case isa.OpLoop3:
		m.loop(3)
	default:
		m.fail(vm.ErrHung)
	}
}

func (m *Machine) jumpToOperand(words int) {
	m.ring.work(words)
	m.addresses.jump(isa.Address(m.fetch()))
	m.finish(2)
}

// skip passes over one step. It ends as F0 does, which is why В/О, and a test
// or a loop that does not jump, copy X to X2.
func (m *Machine) skip(words int) {
	m.ring.work(words + 1)
	m.moveCounter(following(m.addresses.pc()))
	m.refresh()
}

func (m *Machine) call() {
	takesAddress := m.addresses.pushKeepsFlag()
	m.addresses.push()
	if takesAddress {
		m.jumpToOperand(2)
		return
	}
	m.unsupported("ПП drops a return address that begins with F, and would execute its own address")
}

// holds tests X. The condition is the low digit of a test's opcode, and the
// high one of an indirect test's. A sign digit of 4 or 5 is both below zero and not.
func (m *Machine) holds(condition isa.Opcode) bool {
	x := m.entry.face
	switch isa.OpStop | condition {
	case isa.OpIfNonZero:
		m.ring.work(4)
		return x.Mantissa() != 0
	case isa.OpIfZero:
		m.ring.work(3)
		return x.Mantissa() == 0
	case isa.OpIfNotNegative:
		m.ring.work(3)
		return (bcd.Minus-x.Sign())&0xF >= 4
	default:
		m.ring.work(2)
		return x.Sign() >= 4
	}
}

// loop is F L0..L3. The count that would be zero is not stored.
func (m *Machine) loop(page isa.Opcode) {
	count := m.modified(int(page)+2, page)
	if mantissa, _ := bcd.Split(count); mantissa == 0 {
		m.skip(1)
		return
	}
	m.writeBack(1, page, count)
	m.jumpToOperand(1)
}

// indirect carries out the commands 70..EF.
func (m *Machine) indirect(op isa.Opcode) {
	m.ring.work(3)
	family := op & 0xF0
	switch family {
	case isa.OpIndirectRecall:
		m.ring.work(1)
	case isa.OpIndirectStore:
		m.ring.work(2)
	case isa.OpIndirectGoto:
		m.ring.work(3)
	case isa.OpIndirectCall:
		m.ring.work(4)
	default:
		if m.holds(op >> 4) {
			m.finish(1)
			return
		}
	}
	pointer := m.modified(2, op&0xF)
	m.writeBack(0, op&0xF, pointer)
	target := isa.Address(pointer)
	switch family {
	case isa.OpIndirectRecall:
		m.recall(3, pageOf(target))
	case isa.OpIndirectStore:
		m.await(3, 3)
		m.entry.face = *m.stack(isa.X)
		m.storeX(pageOf(target))
	case isa.OpIndirectCall:
		m.callTo(target)
	default:
		m.addresses.jump(target)
		m.finish(4)
	}
}

// pageOf finds the register for two digits: any tens but 0 add ten, modulo 16.
func pageOf(digits isa.Address) isa.Opcode {
	if digits > 0xF {
		digits += 10
	}
	return isa.Opcode(digits & 0xF)
}

func (m *Machine) callTo(target isa.Address) {
	if m.addresses.pc() == 0 {
		m.unsupported("К ПП at address 00 has no return address, and runs astray in ИК1302")
		return
	}
	m.addresses.back(1)
	m.addresses.push()
	m.addresses.jump(target)
	m.finish(6)
}

// modified reads a register as a pointer. The machine shifts the fraction out,
// and the sign in, until the exponent's last digit is 7 or more; then R0..R3
// count down and R4..R6 up, through the sign's place too.
func (m *Machine) modified(words int, page isa.Opcode) isa.Number {
	mantissa, e := bcd.Split(m.read(words, page))
	shifts := max(7-int(e.Units()), 0)
	if e.HasHex() {
		m.unsupported("r%x, used as a pointer, has a hex digit in its exponent", uint8(page.Register()))
	}
	signs := bcd.Mantissa(mantissa.Sign()) * 0x111111111
	mantissa = mantissa.Right(shifts) | signs.Left(9-shifts)
	m.ring.work(2*shifts + 2)
	switch r := page.Register(); {
	case r <= 3:
		m.ring.work(2)
		mantissa = mantissa.Sub(1)
	case r <= 6:
		m.ring.work(2)
		mantissa = mantissa.Add(1)
	default:
		m.ring.work(1)
	}
	return bcd.Join(mantissa, e+bcd.Exponent(shifts))
}

// writeBack stores a pointer, and turns its last two digits to the front.
func (m *Machine) writeBack(words int, page isa.Opcode, pointer isa.Number) {
	m.write(words+1, page, pointer)
	m.entry.face = rotated(m.entry.face)
	m.ring.work(2)
}
