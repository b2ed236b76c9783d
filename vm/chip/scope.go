package chip

import (
	"pmk/isa"
	"pmk/vm"
)

// Page is 14 digits in each of three interleaved lanes: digit d of lane k is
// nibble 3d+k. Lane 0 of page n is register n, lane 1 of pages 10..14 is the
// stack from X1 to T, and lane 2 of page n is steps 7n..7n+6.
type Page [Ticks]isa.Digit

// View is the ring and the processors between two ticks.
type View struct {
	Word       int64 // since power-on
	Tick       int   // the next to be done, 0..41
	Ring       [Pages]Page
	Processors [chips]ProcessorView
	Display    vm.Display // what ИК1302 holds for the display
	Lit        bool       // this word shows it
	AtStep     bool       // ИК1302 takes up a byte of the program with the next tick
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
	rom *ROM
	board

	tick    int
	fetched [chips]uint8 // the addresses of this word's commands
	held    int          // words for which the key stays down
}

// Scope returns a scope that starts where the machine stands or, if a register
// has just been written during a run, at the word in which that takes effect.
func (m *Machine) Scope() *Scope {
	from := *m
	from.landEdits()
	s := &Scope{rom: m.rom, board: from.board}
	s.fetch()
	return s
}

func (s *Scope) fetch() {
	for chip := range s.fetched {
		s.fetched[chip] = s.processors[chip].address()
	}
}

func (s *Scope) command(chip int) command { return s.rom.tables[chip].command(s.fetched[chip]) }

// Press puts a key down for as many words as Machine.Press holds it.
func (s *Scope) Press(key isa.Key) error {
	if int(key) >= isa.MatrixKeys {
		return vm.ErrNoSuchKey
	}
	s.processors[controller].hold(keyContact(key))
	s.held, s.scans = vm.HoldWords, 0
	return nil
}

// Tick does one tick.
func (s *Scope) Tick() {
	for chip := range s.processors {
		s.processors[chip].tick(&s.rom.tables[chip], s.command(chip), s.tick, &s.ring[s.pageAt(chip)])
	}
	if s.tick++; s.tick == Ticks {
		s.endWord()
	}
}

func (s *Scope) endWord() {
	s.tick = 0
	s.turn(s.command(controller).isScan() && s.held == 0)
	if s.held = max(s.held-1, 0); s.held == 0 {
		s.processors[controller].release()
	}
	s.fetch()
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
	v := View{
		Word: s.words, Tick: s.tick,
		Display: s.display(s.command(controller).isScan()), Lit: s.command(controller).isScan(),
		AtStep: s.tick == 0 && s.address() == stepAddress, Waiting: s.scans >= vm.IdleWords,
	}
	for n := range v.Ring {
		v.Ring[n] = s.ring[n].view()
	}
	for chip, name := range [...]string{"ИК1302", "ИК1303", "ИК1306"} {
		p := &s.processors[chip]
		v.Processors[chip] = ProcessorView{
			Name: name, Page: s.pageAt(chip), Address: s.fetched[chip],
			R: p.r().view(), ST: p.st().view(),
			S: isa.Digit(p[cellS]), Q: isa.Digit(p[cellQ]), L: p[cellL] != 0, T: p[cellT] != 0,
		}
	}
	return v
}
