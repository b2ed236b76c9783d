package native

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"pmk/isa"
	"pmk/vm"
)

// A visitor is shown each named field of the inner state, and returns the value
// that the field is to have. So one list serves to save, to load and to compare.
// The names are a stored format.
type visitor func(name string, digits int, value uint64) uint64

func field[T ~uint8 | ~uint64 | ~int | ~int64](visit visitor, name string, digits int, value *T) {
	*value = T(visit(name, digits, uint64(*value)))
}

func flag(visit visitor, name string, value *bool) {
	var bit uint64
	if *value {
		bit = 1
	}
	*value = visit(name, 1, bit) != 0
}

func (m *Machine) visitKeys(visit visitor) {
	e := &m.entry
	field(visit, "display", 12, &e.face)
	field(visit, "display-exponent", 3, &e.shownExponent)
	field(visit, "display-point", 1, &e.lit)
	field(visit, "entry-exponent", 3, &e.base)
	field(visit, "entry-digits", 1, &e.typed)
	field(visit, "entry-point", 1, &e.point)
	field(visit, "entry-point-copy", 1, &e.pointCopy)
	flag(visit, "entry-lifts", &e.lift)
	field(visit, "keys-due", 1, &m.keyboard.due)
	field(visit, "keys-digit", 1, &m.keyboard.high)
	field(visit, "random", 12, &m.seed)
}

func (m *Machine) visitTime(visit visitor) {
	r := &m.ring
	field(visit, "ring-turn", 14, &r.turn)
	field(visit, "ring-word", 3, &r.word)
	field(visit, "ring-answer", 16, &r.answerTurn)
	field(visit, "ring-step", 15, &r.lastStep)
	field(visit, "ring-counted", 15, &r.counted)
}

// driftPrefix marks the fields that are left out while they are as at power-on.
const driftPrefix = "drift-"

func (m *Machine) visitDrift(visit visitor) {
	d := &m.drift
	flag(visit, "drift-on", &d.on)
	field(visit, "drift-time", 15, &d.time)
	for n := range d.below {
		field(visit, "drift-page-"+strconv.Itoa(n), 12, &d.below[n])
	}
	d.f.visit(visit, "drift-1303-")
	d.k.visit(visit, "drift-1306-")
}

func (p *partner) visit(visit visitor, prefix string) {
	field(visit, prefix+"stage", 1, &p.stage)
	field(visit, prefix+"sleep", 5, &p.sleep)
	field(visit, prefix+"command", 2, &p.op)
	field(visit, prefix+"next", 1, &p.next)
	flag(visit, prefix+"mute", &p.mute)
	for n := range p.held {
		field(visit, prefix+"held-"+strconv.Itoa(n), 12, &p.held[n])
	}
}

func (m *Machine) visitAll(visit visitor) {
	m.visitKeys(visit)
	m.visitTime(visit)
	m.visitDrift(visit)
}

// AppendIdentity implements vm.Machine.
func (m *Machine) AppendIdentity(b []byte) []byte {
	c := *m // a visit writes, and m may be shared
	for _, n := range c.registers {
		b = binary.LittleEndian.AppendUint64(b, uint64(n))
	}
	for _, op := range c.program {
		b = append(b, byte(op))
	}
	b = append(b, byte(c.angle), byte(c.mode), byte(c.keyboard.prefix()))
	add := func(_ string, _ int, value uint64) uint64 {
		b = binary.AppendUvarint(b, value)
		return value
	}
	stuck, refused := c.fault != nil, c.ring.answerTurn == never
	flag(add, "", &stuck)
	flag(add, "", &refused)
	field(add, "", 0, &c.addresses)
	field(add, "", 0, &c.entry.x2)
	c.visitKeys(add)
	if c.drift.on { // then time decides digits too
		c.visitTime(add)
		c.visitDrift(add)
	}
	return b
}

// Inner implements vm.Machine.
func (m *Machine) Inner() vm.Inner {
	inner, usual := m.allFields(), New().allFields()
	for name, value := range inner {
		if strings.HasPrefix(name, driftPrefix) && value == usual[name] {
			delete(inner, name)
		}
	}
	return inner
}

func (m *Machine) allFields() vm.Inner {
	inner, c := vm.Inner{}, *m
	c.visitAll(func(name string, digits int, value uint64) uint64 {
		inner[name] = fmt.Sprintf("%0*X", digits, value)
		return value
	})
	return inner
}

// Resume implements vm.Machine.
func (m *Machine) Resume(s vm.State, clock vm.Clock, inner vm.Inner) error {
	resumed := New()
	resumed.program, resumed.angle, resumed.clock = s.Program, s.Angle, clock
	resumed.addresses = addresses(s.PC)
	for _, address := range s.Returns {
		resumed.addresses = resumed.addresses<<8 | addresses(address)
	}
	if inner != nil {
		if err := resumed.load(s, inner); err != nil {
			return err
		}
	} else {
		for r, n := range s.Registers {
			resumed.SetRegister(isa.Register(r), n)
		}
		resumed.refresh()
		resumed.rest(0)
	}
	if resumed.fault != nil {
		return resumed.fault
	}
	*m = *resumed
	return nil
}

func (m *Machine) load(s vm.State, inner vm.Inner) error {
	m.registers, m.entry.x2, m.mode = s.Registers, s.X2, s.Mode
	m.keyboard.address = s.Prefix == vm.PrefixAddress
	if s.Prefix == vm.PrefixF || s.Prefix == vm.PrefixK {
		m.keyboard.shift = s.Prefix
	}
	var problem error
	known := 0
	m.visitAll(func(name string, digits int, usual uint64) uint64 {
		text, given := inner[name]
		if !given && strings.HasPrefix(name, driftPrefix) {
			return usual
		}
		known++
		value, err := strconv.ParseUint(text, 16, 64)
		if problem == nil && (err != nil || len(text) != digits) {
			problem = fmt.Errorf("the native engine needs %q as %d hex digits, not %q", name, digits, text)
		}
		return value
	})
	switch {
	case problem != nil:
		return problem
	case known != len(inner):
		return errors.New("the inner state has fields that the native engine does not know")
	case m.keyboard.prefix() != s.Prefix || !m.possible():
		return errors.New("the inner state is not one that a calculator can be in")
	}
	return nil
}

// possible guards the values that loops and indexes rely on.
func (m *Machine) possible() bool {
	d, now := &m.drift, m.ring.now()
	for _, p := range []partner{d.f, d.k} {
		if p.stage >= stages || p.next > len(p.held) {
			return false
		}
	}
	return m.keyboard.due <= 2 &&
		(m.entry.typed <= isa.MantissaDigits || m.entry.typed == inExponent) &&
		(m.ring.answerTurn == never || m.ring.answerTurn >= 0 && m.ring.answerTurn <= m.ring.turn+patience) &&
		m.ring.counted <= m.ring.lastStep && m.ring.lastStep <= now &&
		(!d.on || now-d.time < patience*ringPages)
}
