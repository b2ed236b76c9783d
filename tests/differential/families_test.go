package differential

import "pmk/isa"

// families has one generator for each file of tests/traces, and three that are wilder.
var families = map[string]func(*generator){
	"arithmetic":  func(g *generator) { g.calculations(g.decimal, g.arithmetic) },
	"functions":   func(g *generator) { g.calculations(g.decimal, g.function) },
	"k-functions": func(g *generator) { g.calculations(g.decimal, g.kFunction) },
	"hex":         func(g *generator) { g.calculations(g.odd, g.anyCalculation) },
	"random":      (*generator).random,
	"entry":       (*generator).entry,
	"x2":          (*generator).x2,
	"errors":      (*generator).errors,
	"overflow":    (*generator).overflow,
	"indirect":    (*generator).indirect,
	"flow":        (*generator).flow,
	"editing":     (*generator).editing,
	"programs":    (*generator).programs,
	"opcodes":     (*generator).opcodes,
	"keys":        (*generator).anyKeys,
	"decoys":      (*generator).decoys,
}

func (g *generator) arithmetic() isa.Opcode {
	return oneOf(g, isa.OpAdd, isa.OpSub, isa.OpMul, isa.OpDiv, isa.OpSquare, isa.OpReciprocal, isa.OpSqrt)
}

func (g *generator) function() isa.Opcode {
	if g.chance(10) {
		return isa.OpPower
	}
	return g.between(isa.OpPow10, isa.OpTan)
}

func (g *generator) kFunction() isa.Opcode {
	return oneOf(g, g.between(isa.OpToSeconds, isa.OpRandom), g.between(isa.OpToSeconds, isa.OpRandom),
		g.between(isa.OpToSeconds, isa.OpRandom), oneOf(g, isa.OpFromMinutes, isa.OpFromSeconds, 0x3D, 0x3E))
}

func (g *generator) anyCalculation() isa.Opcode {
	return oneOf(g, g.arithmetic(), g.arithmetic(), g.kFunction(), g.kFunction(), g.function(),
		oneOf(g, isa.OpSwap, isa.OpRotate, isa.OpPi))
}

func (g *generator) recall() isa.Opcode { return g.between(isa.OpRecall, isa.OpRecall+0xE) }
func (g *generator) store() isa.Opcode  { return g.between(isa.OpStore, isa.OpStore+0xE) }

// calculations works on the stack as it was filled, and then on recalled numbers.
func (g *generator) calculations(number func() isa.Number, operation func() isa.Opcode) {
	g.fill(isa.T, number)
	first := true
	g.perform(6, func() []isa.Opcode {
		if first || g.chance(20) {
			first = false
			return []isa.Opcode{operation()}
		}
		return []isa.Opcode{g.recall(), g.recall(), operation()}
	})
}

func (g *generator) random() {
	g.fill(isa.T, g.mixed)
	g.perform(12, func() []isa.Opcode {
		return oneOf(g, []isa.Opcode{isa.OpRandom}, []isa.Opcode{g.recall(), g.kFunction(), isa.OpRandom})
	})
}

func (g *generator) entryCommand() isa.Opcode {
	return oneOf(g, isa.Opcode(g.digit()), isa.Opcode(g.digit()), g.between(isa.OpPoint, isa.OpLastX),
		g.between(isa.OpPoint, isa.OpExponent))
}

func (g *generator) entry() {
	g.perform(30, func() []isa.Opcode {
		if g.chance(8) {
			return []isa.Opcode{oneOf(g, g.store(), g.recall(), g.arithmetic(), isa.OpNop)}
		}
		return []isa.Opcode{g.entryCommand()}
	})
}

func (g *generator) x2() {
	g.fill(isa.T, g.mixed)
	for range 4 + g.IntN(12) {
		g.emit(oneOf(g, g.entryCommand(), g.between(isa.OpPoint, isa.OpExponent), g.anyCalculation(),
			oneOf(g, g.store(), g.recall(), isa.OpNop, g.between(0xF0, 0xFF), g.between(0xB0, 0xBE))))
	}
	g.runOrStep()
}

func (g *generator) errors() {
	g.fill(isa.T, g.decimal)
	g.perform(12, func() []isa.Opcode {
		if g.chance(30) {
			return oneOf(g, []isa.Opcode{isa.OpClear, oneOf(g, isa.OpDiv, isa.OpLn, isa.OpReciprocal, isa.OpPower)},
				[]isa.Opcode{2, isa.OpSign, oneOf(g, isa.OpSqrt, isa.OpAsin, isa.OpLg)},
				[]isa.Opcode{g.between(isa.OpErrorSub, 0x2F)}, []isa.Opcode{2, 3, 1, isa.OpExp})
		}
		return []isa.Opcode{oneOf(g, g.entryCommand(), g.entryCommand(), g.anyCalculation(), g.store(), isa.OpNop)}
	})
}

func (g *generator) overflow() {
	g.typeNumber(g.exponent())
	g.press(isa.KeyEnter)
	g.typeNumber(oneOf(g, 1, 1, 1, -1) * (20 + g.IntN(80)))
	for range oneOf(g, 1, 1, 2, 3) {
		g.emit(isa.OpSquare)
	}
	for range g.IntN(3) {
		g.emit(oneOf(g, g.arithmetic(), g.anyCalculation(), g.store()))
	}
	g.press(isa.KeyReturn, isa.KeyRun)
	for range 6 {
		if g.chance(10) {
			g.press(isa.KeyF, isa.KeySign)
		}
		g.command(oneOf(g, g.entryCommand(), g.anyCalculation(), g.store(), g.recall(), isa.OpStop))
	}
}

func (g *generator) indirect() {
	g.fill(isa.T, g.mixed)
	for g.length < 12 {
		g.emit(oneOf(g, g.between(0x70, 0xEF), g.between(0xB0, 0xDF)))
		if g.chance(25) {
			g.emit(oneOf(g, isa.OpLoop0, isa.OpLoop1, isa.OpLoop2, isa.OpLoop3), g.address())
		}
	}
	g.press(isa.KeyForward)
	for range g.IntN(3) {
		g.command(g.between(0x70, 0xEE))
	}
	g.runOrStep()
}

func (g *generator) flow() {
	g.fill(isa.T, g.decimal)
	for g.length < isa.ProgramSteps {
		op := oneOf(g, isa.OpStop, isa.OpReturn, isa.OpCall, g.between(isa.OpStop, isa.OpIfZero),
			g.between(0, 9), g.between(0x70, 0xEF))
		if g.emit(op); op.Operand() == isa.AddressOperand {
			g.emit(g.address())
		}
	}
	g.runOrStep()
	g.runOrStep()
}

func (g *generator) editing() {
	g.press(isa.KeyGoto)
	g.press(isa.Address(g.address()).Keys()...)
	g.press(isa.KeyF, isa.KeyExponent)
	for range 25 {
		if g.chance(50) {
			g.command(isa.Opcode(g.IntN(256)))
		} else {
			g.press(oneOf(g, isa.KeyBack, isa.KeyForward, isa.Key(g.IntN(isa.MatrixKeys))))
		}
	}
	g.press(isa.KeyF, isa.KeySign, isa.Key(g.digit()))
}

func (g *generator) programs() {
	g.fill(isa.T, g.decimal)
	for g.length < 40 {
		if g.chance(12) {
			g.emit(g.between(isa.OpIfNonZero, isa.OpIfZero), isa.Opcode(isa.AddressOf(g.IntN(42))))
		}
		g.emit(oneOf(g, g.recall(), g.recall(), g.store(), g.entryCommand(), g.arithmetic(), g.anyCalculation()))
	}
	g.runOrStep()
}

func (g *generator) opcodes() {
	g.fill(isa.T, g.mixed)
	for g.length < isa.ProgramSteps {
		g.emit(oneOf(g, isa.Opcode(g.IntN(256)), g.between(0, 0x6F)))
	}
	g.runOrStep()
}

func (g *generator) anyKeys() {
	g.fill(isa.X1-1, g.mixed)
	for range 60 {
		g.press(isa.Key(g.IntN(isa.MatrixKeys)))
	}
}

// decoys puts a number that begins with F in the stack, and goes on in every mode.
func (g *generator) decoys() {
	g.fill(isa.X1-1, g.decimal)
	g.fill(0, func() isa.Number { return g.decimal() | 0xF0000000 })
	g.command(isa.OpRecall)
	g.perform(8, func() []isa.Opcode {
		return []isa.Opcode{oneOf(g, g.entryCommand(), g.anyCalculation(), g.store(), g.recall())}
	})
	if g.chance(30) {
		g.editing()
	}
}

// play sets a published program's registers to likely values, and makes some moves.
func (g *generator) play() {
	g.fill(isa.X1-1, func() isa.Number {
		fraction := isa.NewNumber(false, uint32(1+g.IntN(9))<<28|uint32(g.IntN(10))<<24|uint32(g.IntN(10))<<16, -1)
		return oneOf(g, 0, fraction, isa.NewNumber(false, fraction.Mantissa()&0xFF000000, g.IntN(2)), g.decimal())
	})
	g.press(isa.KeyReturn, isa.KeyRun)
	for range 8 {
		for range g.IntN(3) {
			g.press(isa.Key(g.digit()))
		}
		g.press(oneOf(g, nil, nil, nil, []isa.Key{isa.KeySign}, []isa.Key{isa.KeyEnter, isa.Key(g.digit())})...)
		g.press(isa.KeyRun)
	}
}
