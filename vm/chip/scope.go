package chip

import (
	"pmk/isa"
	"pmk/vm"
)

// Pages is the number of pages in the ring.
const Pages = 15

// Page is 14 digits in each of three interleaved lanes: digit d of lane k is
// nibble 3d+k. Lane 0 of page n is register n, lane 1 of pages 10..14 is the
// stack from X1 to T, and lane 2 of page n is steps 7n..7n+6.
type Page [Ticks]isa.Digit

// View is the ring and the processors between two ticks.
type View struct {
	Word       int64 // since power-on
	Tick       int   // the next to be done, 0..41
	Ring       [Pages]Page
	Processors [3]ProcessorView
	Display    vm.Display // what ИК1302 holds for the display
	Lit        bool       // this word shows it
	AtStep     bool       // a program step begins with the next tick
	Waiting    bool       // the machine waits for a key
}

// ProcessorView is one processor between two ticks.
type ProcessorView struct {
	Name    string // ИК1302, ИК1303 or ИК1306
	Page    int    // the page of the ring that it holds
	Address uint8  // of this word's command
	R, ST   Page
	S, Q    isa.Digit
	L, T    bool // the carry and the key flag
}

// Scope is a copy of a machine that goes on a tick or a word at a time. The
// machine itself stays where it was, between two steps or two keys.
type Scope struct {
	m       Machine
	tick    int
	fetched [3]uint8
	held    int // words for which the key stays down
}

// Scope returns a scope that starts where the machine stands.
func (m *Machine) Scope() *Scope { return &Scope{m: *m} }

// Press puts a key down for as many words as Machine.Press holds it.
func (s *Scope) Press(key isa.Key) error {
	if int(key) >= isa.MatrixKeys {
		return vm.ErrNoSuchKey
	}
	s.m.processors[0].hold(keyContact(key))
	s.held = holdWords
	return nil
}

// Tick does one tick.
func (s *Scope) Tick() {
	m := &s.m
	for i := range m.processors {
		if s.tick == 0 {
			s.fetched[i] = m.processors[i].address()
		}
		m.processors[i].tick(&m.rom.tables[i], command(m.rom.tables[i].commands[s.fetched[i]]), s.tick, &m.ring[(m.position+Pages-i)%Pages])
	}
	if s.tick++; s.tick < Ticks {
		return
	}
	s.tick, m.position = 0, (m.position+1)%Pages
	m.words++
	if m.scans++; !command(m.rom.tables[0].commands[s.fetched[0]]).isScan() || s.held > 0 {
		m.scans = 0
	}
	if s.held = max(s.held-1, 0); s.held == 0 {
		m.processors[0].release()
	}
}

// Word goes on to the start of the next word.
func (s *Scope) Word() {
	for s.Tick(); s.tick != 0; {
		s.Tick()
	}
}

func (p *page) view() (v Page) {
	for i, nibble := range p {
		v[i] = isa.Digit(nibble)
	}
	return v
}

// View returns all that the chips hold.
func (s *Scope) View() View {
	m := &s.m
	v := View{Word: m.words, Tick: s.tick, Display: m.Display(), AtStep: s.tick == 0 && m.atStep(), Waiting: m.scans >= idleScans}
	for i := range v.Ring {
		v.Ring[i] = m.ring[i].view()
	}
	for i, name := range [...]string{"ИК1302", "ИК1303", "ИК1306"} {
		p := &m.processors[i]
		v.Processors[i] = ProcessorView{
			Name: name, Page: (m.position + Pages - i) % Pages, Address: s.fetched[i],
			R: p.r().view(), ST: p.st().view(), S: isa.Digit(p[cellS]), Q: isa.Digit(p[cellQ]), L: p[cellL] != 0, T: p[cellT] != 0,
		}
		if s.tick == 0 {
			v.Processors[i].Address = p.address()
		}
	}
	v.Lit = command(m.rom.tables[0].commands[v.Processors[0].Address]).isScan()
	return v
}
