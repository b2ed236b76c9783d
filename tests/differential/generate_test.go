package differential

import (
	"math/rand/v2"

	"pmk/isa"
	"pmk/isa/listing"
)

// generator builds one script from a seeded source.
type generator struct {
	*rand.Rand
	script
	length int // of the program so far
}

func oneOf[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

func (g *generator) between(first, last isa.Opcode) isa.Opcode {
	return first + isa.Opcode(g.IntN(int(last-first)+1))
}

func (g *generator) press(keys ...isa.Key) { g.keys = append(g.keys, keys...) }

// command keys a command by hand; one that has no keys is passed over.
func (g *generator) command(ops ...isa.Opcode) {
	for _, op := range ops {
		g.press(op.Keys()...)
	}
}

func (g *generator) emit(ops ...isa.Opcode) {
	g.length += copy(g.program[g.length:], ops)
}

// digit favours the digits at which carries and roundings turn.
func (g *generator) digit() isa.Digit {
	if g.chance(40) {
		return oneOf[isa.Digit](g, 0, 0, 9, 9, 4, 5)
	}
	return isa.Digit(g.IntN(10))
}

func (g *generator) exponent() int {
	switch n := g.IntN(100); {
	case n < 65:
		return g.IntN(5) - 2
	case n < 88:
		return g.IntN(21) - 10
	default:
		return g.IntN(199) - 99
	}
}

// typeNumber keys a decimal number with the given exponent.
func (g *generator) typeNumber(exponent int) {
	g.press(isa.Key(1+g.IntN(9)), isa.KeyPoint)
	for range oneOf(g, 0, 1, 2, 4, 7, 7) {
		g.press(isa.Key(g.digit()))
	}
	if g.chance(30) {
		g.press(isa.KeySign)
	}
	if exponent != 0 {
		size := max(exponent, -exponent)
		g.press(isa.KeyExponent, isa.Key(size/10), isa.Key(size%10))
	}
	if exponent < 0 {
		g.press(isa.KeySign)
	}
}

// decimal returns an ordinary number, now and then a zero or a small integer.
func (g *generator) decimal() isa.Number {
	switch n := g.IntN(100); {
	case n < 5:
		return 0
	case n < 20:
		return isa.NewNumber(g.chance(20), uint32(1+g.IntN(9))<<28|uint32(g.IntN(10))<<24, g.IntN(2))
	}
	mantissa := uint32(1+g.IntN(9)) << 28
	for place := range oneOf(g, 0, 1, 2, 4, 7, 7) {
		mantissa |= uint32(g.digit()) << (24 - 4*place)
	}
	return isa.NewNumber(g.chance(30), mantissa, g.exponent())
}

// odd returns a number with hex digits, leading zeros, or a strange sign digit.
func (g *generator) odd() isa.Number {
	n := g.decimal()
	for range oneOf(g, 0, 1, 1, 2, 4, 8) {
		shift := 4 * g.IntN(isa.MantissaDigits)
		n = n&^(0xF<<shift) | isa.Number(10+g.IntN(6))<<shift
	}
	if n.Mantissa()>>28 == 0xF || g.chance(20) {
		n = n&^0xFFFFFFFF | isa.Number(n.Mantissa()>>(4+4*g.IntN(8)))
	}
	if g.chance(5) {
		n = n&^(0xF<<32) | isa.Number(g.IntN(10))<<32
	}
	return n
}

func (g *generator) mixed() isa.Number {
	if g.chance(30) {
		return g.odd()
	}
	return g.decimal()
}

// fill writes registers from R0 to last directly, which is quicker than keys.
func (g *generator) fill(last isa.Register, number func() isa.Number) {
	for r := range last + 1 {
		g.set = append(g.set, listing.Assignment{Register: r, Value: number()})
	}
}

func (g *generator) address() isa.Opcode {
	if g.chance(10) {
		return isa.Opcode(g.IntN(256))
	}
	return isa.Opcode(isa.AddressOf(g.IntN(isa.ProgramSteps)))
}

// runOrStep starts the program a few times, or steps through it.
func (g *generator) runOrStep() {
	g.press(isa.KeyReturn)
	if g.chance(25) {
		for range min(g.length+2, 30) {
			g.press(isa.KeyCall)
		}
		return
	}
	for range 3 {
		g.press(isa.KeyRun)
		if g.chance(30) {
			g.command(g.between(0, isa.OpLastX))
		}
	}
}

// perform gives the commands by hand, or as a program.
func (g *generator) perform(count int, next func() []isa.Opcode) {
	if g.chance(40) {
		for range count {
			g.command(next()...)
		}
		return
	}
	for range count {
		g.emit(next()...)
	}
	g.runOrStep()
}
