package native

import (
	"encoding/binary"
	"fmt"
	"strconv"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/native/internal/bcd"
)

// A field is one named part of the inner state. The names are a stored format.
type field struct {
	name   string
	digits int
	value  uint64
}

// fields lists what a save needs besides vm.State. The last three are time.
func (m *Machine) fields() [14]field {
	e, k, r := &m.entry, &m.keyboard, &m.ring
	// Only the place within the turn matters, and the distances from it.
	var answer, counted int64
	if m.mode == vm.Running {
		answer = min(max(r.answerTurn-r.turn, 0), noAnswer)
		if r.counted != 0 {
			counted = r.now() - r.counted
		}
	}
	return [...]field{
		{"display", 12, uint64(e.face)},
		{"display-exponent", 3, uint64(e.shownExponent)},
		{"display-point", 1, uint64(e.lit)},
		{"entry-exponent", 3, uint64(e.base)},
		{"entry-digits", 1, uint64(e.typed)},
		{"entry-point", 1, uint64(e.point)},
		{"entry-lifts", 1, bit(e.lift)},
		{"keys-due", 1, uint64(k.due)},
		{"keys-digit", 1, uint64(k.high)},
		{"random", 12, uint64(m.seed)},
		{"refused", 1, bit(answer == noAnswer)},
		{"ring-word", 2, uint64(r.word) * bit(m.mode == vm.Running)},
		{"ring-answer", 2, uint64(answer)},
		{"ring-uncounted", 4, uint64(counted)},
	}
}

const (
	timeFields = 3
	noAnswer   = 0xFF
)

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// AppendIdentity implements vm.Machine.
func (m *Machine) AppendIdentity(b []byte) []byte {
	for _, n := range m.registers {
		b = binary.LittleEndian.AppendUint64(b, uint64(n))
	}
	for _, op := range m.program {
		b = append(b, byte(op))
	}
	b = binary.LittleEndian.AppendUint64(b, uint64(m.addresses))
	b = binary.LittleEndian.AppendUint64(b, uint64(m.entry.x2))
	fields := m.fields()
	for _, f := range fields[:len(fields)-timeFields] {
		b = binary.AppendUvarint(b, f.value)
	}
	return append(b, byte(m.angle), byte(m.mode), byte(m.keyboard.prefix()), byte(bit(m.fault != nil)))
}

// Inner implements vm.Machine.
func (m *Machine) Inner() vm.Inner {
	inner := vm.Inner{}
	for _, f := range m.fields() {
		inner[f.name] = fmt.Sprintf("%0*X", f.digits, f.value)
	}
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
	for r, n := range s.Registers {
		resumed.SetRegister(isa.Register(r), n)
	}
	if inner == nil {
		resumed.refresh()
	} else if err := resumed.resumeInner(s, inner); err != nil {
		return err
	}
	if resumed.fault != nil {
		return resumed.fault
	}
	*m = *resumed
	return nil
}

func (m *Machine) resumeInner(s vm.State, inner vm.Inner) error {
	fields := m.fields()
	value := make(map[string]uint64, len(fields))
	for _, f := range fields {
		n, err := strconv.ParseUint(inner[f.name], 16, 64)
		if err != nil || len(inner[f.name]) != f.digits {
			return fmt.Errorf("the native engine needs %q as %d hex digits, not %q", f.name, f.digits, inner[f.name])
		}
		value[f.name] = n
	}
	if len(inner) != len(fields) {
		return fmt.Errorf("the native engine has %d inner fields, not %d", len(fields), len(inner))
	}
	m.mode, m.seed = s.Mode, isa.Number(value["random"])
	m.entry = entry{
		x2:            s.X2,
		face:          isa.Number(value["display"]),
		shownExponent: bcd.Exponent(value["display-exponent"]),
		lit:           isa.Digit(value["display-point"]),
		base:          bcd.Exponent(value["entry-exponent"]),
		typed:         isa.Digit(value["entry-digits"]),
		point:         isa.Digit(value["entry-point"]),
		lift:          value["entry-lifts"] != 0,
	}
	m.keyboard = keyboard{
		due:     uint8(value["keys-due"]),
		high:    isa.Digit(value["keys-digit"]),
		address: s.Prefix == vm.PrefixAddress,
	}
	if s.Prefix == vm.PrefixF || s.Prefix == vm.PrefixK {
		m.keyboard.shift = s.Prefix
	}
	if m.keyboard.prefix() != s.Prefix || m.keyboard.due > 2 {
		return fmt.Errorf("keys-due, %d, does not agree with the unfinished command", m.keyboard.due)
	}
	if typed := m.entry.typed; typed > isa.MantissaDigits && typed != inExponent {
		return fmt.Errorf("entry-digits is %X, and a mantissa has 8", uint8(typed))
	}
	m.resumeRing(value)
	return nil
}

func (m *Machine) resumeRing(value map[string]uint64) {
	const turn = 1 << 16 // late enough for the uncounted words to lie after time 0
	m.ring = ring{turn: turn, word: int64(value["ring-word"]), answerTurn: turn + int64(value["ring-answer"])}
	if value["refused"] != 0 {
		m.ring.answerTurn = never
	}
	if uncounted := int64(value["ring-uncounted"]); uncounted != 0 {
		m.ring.counted = m.ring.now() - uncounted
		m.ring.lastStep = m.ring.counted
	}
}
