// Package chip is the reference engine: ИК1302, ИК1303, ИК1306 and the ring of
// memory, tick by tick, running ROM tables that the user supplies.
package chip

import (
	"pmk/isa"
	"pmk/vm"
)

const (
	bootWords = 560
	holdWords = 60 // how long a key stays down
	idleScans = 45 // this many scans in a row: the machine waits for a key
	// No command takes nearly this long; past it the machine has locked up.
	hungWords = 200_000

	stepAddress = 0x06 // ИК1302 passes it once for each program step
)

// Machine is the chip engine.
type Machine struct {
	rom        *ROM
	processors [3]processor
	ring       [Pages]page
	position   int // the page that ИК1302 holds
	scans      int // in a row
	words      int64

	angle     vm.Angle
	running   bool
	inAddress bool  // the digit that is due belongs to an address
	lastStep  int64 // the word at which the run's latest step began, or 0
	clock     vm.Clock
}

var _ vm.Machine = (*Machine)(nil)

// New switches a machine on.
func New(rom *ROM) *Machine {
	m := &Machine{rom: rom, position: 7}
	m.SetAngle(vm.Radians)
	for range bootWords {
		m.word()
	}
	return m
}

func (m *Machine) word() {
	for i := range m.processors {
		p := &m.processors[i]
		r := m.rom.routine(i, p.address())
		r.run(p, &m.ring[(m.position+Pages-i)%Pages])
		scan := r.scan
		if i == 0 {
			m.scans++
			if !scan {
				m.scans = 0
			}
		}
	}
	m.position = (m.position + 1) % Pages
	m.words++
}

func (m *Machine) atStep() bool { return m.processors[0].address() == stepAddress }

// advance runs until the next program step is about to begin, or the machine
// waits for a key.
func (m *Machine) advance() error {
	for range hungWords {
		if m.running = m.atStep(); m.running || m.scans >= idleScans {
			return nil
		}
		m.word()
	}
	return vm.ErrHung
}

// Press implements vm.Machine.
func (m *Machine) Press(key isa.Key) error {
	if int(key) >= isa.MatrixKeys {
		return vm.ErrNoSuchKey
	}
	prefix, wasRunning := m.prefix(), m.running
	if wasRunning {
		key = isa.KeyRun
	}
	p := &m.processors[0]
	p.hold(keyContact(key))
	for held := 0; held < holdWords || wasRunning && m.scans < idleScans && held < hungWords; held++ {
		m.word()
	}
	p.release()
	m.scans, m.lastStep = 0, 0
	if err := m.advance(); err != nil {
		return err
	}
	m.inAddress = p.r()[pendingDigits] == 2 || m.inAddress && p.r()[pendingDigits] == 1
	if key == isa.KeyCall && prefix == vm.NoPrefix {
		return m.Run(1)
	}
	return nil
}

// Run implements vm.Machine.
func (m *Machine) Run(steps int64) error {
	for ; steps > 0 && m.running; steps-- {
		if err := m.step(); err != nil {
			return err
		}
	}
	return nil
}

func (m *Machine) step() error {
	op := m.opcode(m.counter().Step())
	m.clock.Steps++
	m.countTo(m.words)
	m.word()
	err := m.advance()
	if err != nil || !m.running || op.Operand() != isa.AddressOperand && op != isa.OpReturn {
		return err
	}
	// A jump fetches again for its address, and В/О to pass the call's last step.
	second := m.words
	m.word()
	if err = m.advance(); !m.running {
		m.countTo(second)
	}
	return err
}

// countTo brings the clock up to a fetch of program memory.
func (m *Machine) countTo(word int64) {
	if m.lastStep != 0 {
		m.clock.Words += word - m.lastStep
	}
	m.lastStep = word
}

// Running implements vm.Machine.
func (m *Machine) Running() bool { return m.running }

// Clock implements vm.Machine.
func (m *Machine) Clock() vm.Clock { return m.clock }

// SetAngle implements vm.Machine. The switch is a key held for ever on ИК1303.
func (m *Machine) SetAngle(angle vm.Angle) {
	m.angle = angle
	m.processors[1].hold(angleContact(angle))
}

// Clone implements vm.Machine.
func (m *Machine) Clone() vm.Machine {
	clone := *m
	return &clone
}

// CopyFrom implements vm.Machine.
func (m *Machine) CopyFrom(other vm.Machine) { *m = *other.(*Machine) }
