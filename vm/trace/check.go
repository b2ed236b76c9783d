package trace

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"pmk/internal/yamldoc"
	"pmk/isa"
	"pmk/vm"
)

// Aspect is a kind of thing that a step can check.
type Aspect uint8

// The aspects.
const (
	Display Aspect = iota // all twelve cells
	Shows                 // the display as a magazine prints it
	PC                    // the program counter
	Value                 // a register, by value
	Raw                   // a register, as stored
	Words                 // the time that the step's runs took
)

// Field is one thing that a step can check.
type Field struct {
	Aspect   Aspect
	Register isa.Register // for Value and Raw
}

// String returns the field's name in a trace, such as pc, r4 or raw.x.
func (f Field) String() string {
	switch f.Aspect {
	case Value:
		return f.Register.String()
	case Raw:
		return "raw." + f.Register.String()
	default:
		return [...]string{Display: "display", Shows: "shows", PC: "pc", Words: "words"}[f.Aspect]
	}
}

// Check is what a field must hold.
type Check struct {
	Field
	Want string // spelled as Outcome.Read spells it
	Line int

	node yamldoc.Node // where it was read
}

// ParseCheck reads the value that a trace gives for a field.
func ParseCheck(field Field, text string) (Check, error) {
	want, err := field.canonical(text)
	return Check{Field: field, Want: want}, err
}

// canonical brings a value to the one spelling in which it is compared.
func (f Field) canonical(text string) (string, error) {
	switch f.Aspect {
	case Display:
		return strings.TrimRight(strings.Map(foldGlyph, text), " "), nil
	case Shows:
		return asPrinted(text), nil
	case PC:
		address, err := ParseAddress(text)
		return address.String(), err
	case Value:
		number, err := parseDecimal(text)
		return number.String(), err
	case Raw:
		number, err := isa.ParseRaw(strings.Map(foldHex, text))
		return number.Raw(), err
	default:
		words, err := strconv.ParseUint(text, 10, 63)
		if err != nil {
			return "", fmt.Errorf("%q is not a number of machine words", text)
		}
		return strconv.FormatUint(words, 10), nil
	}
}

// Outcome is a machine at the end of a step.
type Outcome struct {
	Display vm.Display
	State   vm.State
	Words   int64 // spent in the step
}

// Observe returns the outcome of what a machine has done since its clock stood at since.
func Observe(m vm.Machine, since vm.Clock) Outcome {
	return Outcome{m.Display(), m.State(), m.Clock().Words - since.Words}
}

// Read returns what a field holds.
func (o *Outcome) Read(f Field) string {
	switch f.Aspect {
	case Display:
		return o.Display.String()
	case Shows:
		return asPrinted(o.Display.String())
	case PC:
		return o.State.PC.String()
	case Value:
		return valueText(o.State.Registers[f.Register])
	case Raw:
		return o.State.Registers[f.Register].Raw()
	default:
		return strconv.FormatInt(o.Words, 10)
	}
}

// Meets reports whether the check holds.
func (o *Outcome) Meets(c Check) bool { return o.Read(c.Field) == c.Want }

// Check returns a check that the outcome meets. A register that holds no decimal
// number is checked as stored.
func (o *Outcome) Check(f Field) Check {
	if f.Aspect == Value {
		if _, ok := decimalOf(o.State.Registers[f.Register]); !ok {
			f.Aspect = Raw
		}
	}
	return Check{Field: f, Want: o.Read(f)}
}

// Record returns checks that pin the outcome down: the display, the program
// counter, the stack, each register that is not 0, and the time if any passed.
func (o *Outcome) Record() []Check {
	fields := []Field{{Aspect: Display}, {Aspect: PC}}
	for _, r := range Registers() {
		if r >= isa.X1 || o.State.Registers[r] != 0 {
			fields = append(fields, Field{Raw, r})
		}
	}
	if o.Words > 0 {
		fields = append(fields, Field{Aspect: Words})
	}
	checks := make([]Check, len(fields))
	for i, field := range fields {
		checks[i] = o.Check(field)
	}
	return checks
}

// Registers returns all registers in the order of a trace: x1, the stack, r0..re.
func Registers() (registers [isa.Registers]isa.Register) {
	for i := range registers {
		registers[i] = isa.Register((i + isa.MemoryRegisters) % isa.Registers)
	}
	return registers
}

// foldGlyph turns what looks like a sign of the display into that sign.
func foldGlyph(r rune) rune {
	switch r = unicode.ToUpper(r); r {
	case 'С':
		return 'C'
	case 'Е':
		return 'E'
	case 'O', 'О':
		return '0'
	case 'Γ':
		return 'Г'
	case '−', '–', '—':
		return '-'
	case '\u00a0':
		return ' '
	}
	return r
}

// foldHex turns a Cyrillic letter that looks like a hex digit into that digit.
func foldHex(r rune) rune {
	switch r = foldGlyph(r); r {
	case 'А':
		return 'A'
	case 'В':
		return 'B'
	}
	return r
}

func asPrinted(display string) string {
	cells := strings.Join(strings.Fields(strings.Map(foldGlyph, display)), "")
	return strings.TrimSuffix(strings.ReplaceAll(cells, ",", "."), ".")
}

// ParseAddress reads two hex digits, or the number of a step: 7 and 104 are 07 and A4.
func ParseAddress(text string) (isa.Address, error) {
	if step, err := strconv.ParseUint(text, 10, 8); err == nil && step < isa.ProgramSteps {
		return isa.AddressOf(int(step)), nil
	}
	digits := strings.Map(foldHex, text)
	address, err := strconv.ParseUint(digits, 16, 8)
	if err != nil || len(digits) != 2 {
		return 0, fmt.Errorf("%q is not an address: want two digits, such as 07 or A4", text)
	}
	return isa.Address(address), nil
}
