package chip

import (
	"cmp"

	"pmk/isa"
	"pmk/vm"
)

const (
	firstPage = 7 // the one that ИК1302 holds at power-on
	// No command takes nearly this long; past it the machine has locked up.
	hungWords = 200_000
)

// Machine is the chip engine.
type Machine struct {
	rom *ROM
	board

	angle     vm.Angle
	running   bool // it stands before a program step
	inAddress bool // the digit that is due belongs to an address
	edits     edits

	clock   vm.Clock
	counted int64 // the word up to which the clock has counted this run, or 0
}

var _ vm.Machine = (*Machine)(nil)

// New switches a machine on.
func New(rom *ROM) *Machine {
	rom.booting.Do(func() { rom.booted.boot(rom) })
	return &Machine{rom: rom, board: rom.booted}
}

func (b *board) boot(rom *ROM) {
	b.position = firstPage
	b.processors[arithmetic].hold(angleContact(vm.Radians))
	for range vm.BootWords {
		b.word(rom)
	}
}

// Press implements vm.Machine.
func (m *Machine) Press(key isa.Key) error {
	if int(key) >= isa.MatrixKeys {
		return vm.ErrNoSuchKey
	}
	if m.running {
		return m.stop()
	}
	singleStep := key == isa.KeyCall && m.prefix() != vm.PrefixF && m.prefix() != vm.PrefixK
	m.processors[controller].hold(keyContact(key))
	for range vm.HoldWords {
		m.word(m.rom)
	}
	m.processors[controller].release()
	m.scans = 0
	if err := m.advance(); err != nil {
		return err
	}
	pending := m.controlR()[pendingDigits]
	m.inAddress = pending == 2 || m.inAddress && pending == 1 && key < isa.KeyRun
	if singleStep {
		return m.Run(1)
	}
	return nil
}

// Run implements vm.Machine.
func (m *Machine) Run(steps int64) error {
	for ; steps > 0 && m.running; steps-- {
		m.clock.Steps++
		m.countTo(m.words)
		if err := m.advance(); err != nil {
			return err
		}
	}
	return nil
}

// advance runs until the next program step is about to begin, or the machine
// waits for a key.
func (m *Machine) advance() (err error) {
	lastPass := m.counted // of stepAddress
	m.landEdits()
	m.running = false
	for limit := m.words + hungWords; m.scans < vm.IdleWords; {
		if m.words == limit {
			err = vm.ErrHung
			break
		}
		address := m.address()
		if address == stepAddress {
			lastPass = m.words
			m.counted = cmp.Or(m.counted, lastPass)
		}
		m.word(m.rom)
		if address == fetchAddress && m.beginsStep() {
			m.running = true
			return nil
		}
	}
	m.countTo(lastPass)
	m.counted = 0
	return err
}

// countTo brings the clock up to a pass of stepAddress.
func (m *Machine) countTo(word int64) {
	if m.counted != 0 {
		m.clock.Words += word - m.counted
	}
	m.counted = word
}

// beginsStep reports whether ИК1302 is going to execute the byte that it has
// just fetched. A jump's address, and the codes that programming mode shows,
// pass stepAddress too.
func (m *Machine) beginsStep() bool {
	if m.address() != stepAddress {
		return false
	}
	p, unused := m.processors[controller], page{}
	for range wordsToAwait {
		m.rom.routine(controller, p.address()).run(&p, &unused)
	}
	return p.address() == awaitAddress
}

// stop ends a run between two steps. A real key would come too late for that:
// ИК1302 reads the keys only once it has counted the next step, which is then
// lost. So that step is swapped for С/П, and the counter is put back.
func (m *Machine) stop() error {
	if settled := *m; !settled.settle() {
		return m.Run(1) // the step before has failed, which ends the run anyway
	}
	counter, clock := m.counter(), m.clock
	m.controlR().setByte(fetchedOpcode, uint8(isa.OpStop))
	err := m.advance()
	if !m.running { // showing an exponent of 300 can start it again
		m.setCounter(counter)
		m.clock = clock
	}
	return err
}

// Running implements vm.Machine.
func (m *Machine) Running() bool { return m.running }

// Clock implements vm.Machine.
func (m *Machine) Clock() vm.Clock { return m.clock }

// Uptime returns the machine words since power-on, with those spent on keys.
func (m *Machine) Uptime() int64 { return m.words }

// SetAngle implements vm.Machine.
func (m *Machine) SetAngle(angle vm.Angle) {
	m.angle = angle
	m.processors[arithmetic].hold(angleContact(angle))
}

// Clone implements vm.Machine.
func (m *Machine) Clone() vm.Machine {
	clone := *m
	return &clone
}

// CopyFrom implements vm.Machine.
func (m *Machine) CopyFrom(other vm.Machine) {
	from, ok := other.(*Machine)
	if !ok {
		panic("chip: CopyFrom needs a machine of the chip engine")
	}
	*m = *from
}
