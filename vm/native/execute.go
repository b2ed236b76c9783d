package native

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/native/internal/bcd"
)

// Run implements vm.Machine.
func (m *Machine) Run(steps int64) error {
	if m.mode != vm.Running {
		return m.fault
	}
	for ; steps > 0 && m.mode == vm.Running; steps-- {
		m.step()
	}
	if m.mode != vm.Running {
		m.rest(0)
	}
	return m.fault
}

func (m *Machine) step() {
	op := m.fetch()
	m.clock.Steps++
	m.countToLastStep()
	m.execute(op)
}

func (m *Machine) countToLastStep() {
	if m.ring.counted != 0 {
		m.clock.Words += m.ring.lastStep - m.ring.counted
	}
	m.ring.counted = m.ring.lastStep
}

// interrupt stops a running program between two steps, as if С/П stood there.
func (m *Machine) interrupt() {
	trial := *m
	if trial.fetch(); !trial.awaitAnswer() { // the last step has failed
		m.step()
		m.rest(0)
		return
	}
	m.reachStep(m.addresses.pc(), 0) // which in a drift can change the counter
	pc, clock := m.addresses.pc(), m.clock
	m.moveCounter(following(pc))
	if m.execute(isa.OpStop); m.Running() { // showing an exponent of 300 can start it again
		return
	}
	m.rest(0)
	m.addresses.jump(pc)
	m.clock = clock
}

// execute carries out a command, from the keyboard or from the program.
func (m *Machine) execute(op isa.Opcode) {
	if !m.awaitAnswer() {
		return
	}
	if op < isa.OpAdd {
		m.enter(op)
		return
	}
	m.entry.lift = true
	if op >= 0xF0 {
		m.ring.work(2)
		m.showX()
		return
	}
	// Every other command begins by reading X into the display register.
	m.await(2, 3)
	m.entry.face = *m.stack(isa.X)
	switch r := op & 0xF; op & 0xF0 {
	case isa.OpStore:
		m.storeX(r)
	case isa.OpRecall:
		m.recall(1, r)
	case isa.OpStop & 0xF0:
		m.control(op)
	case 0x10, 0x20, 0x30:
		m.calculate(op)
	default:
		m.indirect(op)
	}
}

// finish ends a command that leaves the display alone. In a running program X2
// then keeps its old value; otherwise the machine goes on to show X.
func (m *Machine) finish(words int) {
	m.ring.work(words + 1)
	if m.mode != vm.Running {
		m.ring.work(1)
		m.refresh()
	}
}

// refresh is the command F0: it waits for the last result, and shows it.
func (m *Machine) refresh() { m.execute(0xFF) }

// storeX is x→П. A page is written from the display register shifted by one
// digit, and so a ВП that follows finds the sign in place of the first digit.
func (m *Machine) storeX(page isa.Opcode) {
	m.write(3, page, m.entry.face)
	m.finish(3)
}

// write stores a number in a memory register. Register F is R0, a turn later.
func (m *Machine) write(words int, page isa.Opcode, n isa.Number) {
	m.registers[m.reach(words, int(page))] = n
	m.entry.face = rotated(n)
}

func rotated(n isa.Number) isa.Number { return n>>4 | n&0xF<<44 }

func (m *Machine) read(words int, page isa.Opcode) isa.Number {
	return m.registers[m.reach(words, int(page))]
}

func (m *Machine) recall(words int, page isa.Opcode) {
	m.push(0, m.read(words+2, page))
	m.showXLeaving(bcd.Exponent(page)*0x110 | bcd.Exponent(page+1)&0xF)
}

// push lifts the stack.
func (m *Machine) push(words int, n isa.Number) {
	m.await(words+1, 7)
	m.lift(n)
}

func (m *Machine) lift(n isa.Number) {
	m.notice(n)
	x, y, z, t := m.stack(isa.X), m.stack(isa.Y), m.stack(isa.Z), m.stack(isa.T)
	*x, *y, *z, *t = n, *x, *y, *z
}
