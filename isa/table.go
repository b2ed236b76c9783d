package isa

import (
	"fmt"
	"slices"
)

type command struct {
	name, ascii string
	keys        []Key
	operand     Operand
}

func plain(name, ascii string, keys ...Key) command {
	return command{name, ascii, keys, NoOperand}
}

func jump(name, ascii string, keys ...Key) command {
	return command{name, ascii, keys, AddressOperand}
}

func family(name, ascii string, keys ...Key) command {
	return command{name, ascii, keys, RegisterOperand}
}

// commands is the one table of all 256 opcodes.
var commands = complete([256]command{
	OpPoint:    plain(".", ".", KeyPoint),
	OpSign:     plain("/-/", "+/-", KeySign),
	OpExponent: plain("ВП", "EE", KeyExponent),
	OpClear:    plain("Cx", "CX", KeyClear),
	OpEnter:    plain("В↑", "ENT", KeyEnter),
	OpLastX:    plain("F Вx", "LASTx", KeyF, KeyEnter),

	OpAdd:  plain("+", "+", KeyAdd),
	OpSub:  plain("-", "-", KeySub),
	OpMul:  plain("×", "*", KeyMul),
	OpDiv:  plain("÷", "/", KeyDiv),
	OpSwap: plain("↔", "<->", KeySwap),

	OpPow10:      plain("F 10ˣ", "F 10^x", KeyF, Key0),
	OpExp:        plain("F eˣ", "F e^x", KeyF, Key1),
	OpLg:         plain("F lg", "F lg", KeyF, Key2),
	OpLn:         plain("F ln", "F ln", KeyF, Key3),
	OpAsin:       plain("F sin⁻¹", "F asin", KeyF, Key4),
	OpAcos:       plain("F cos⁻¹", "F acos", KeyF, Key5),
	OpAtan:       plain("F tg⁻¹", "F atan", KeyF, Key6),
	OpSin:        plain("F sin", "F sin", KeyF, Key7),
	OpCos:        plain("F cos", "F cos", KeyF, Key8),
	OpTan:        plain("F tg", "F tg", KeyF, Key9),
	OpPi:         plain("F π", "F PI", KeyF, KeyAdd),
	OpSqrt:       plain("F √", "F SQRT", KeyF, KeySub),
	OpSquare:     plain("F x²", "F x^2", KeyF, KeyMul),
	OpReciprocal: plain("F 1/x", "F 1/x", KeyF, KeyDiv),
	OpPower:      plain("F xʸ", "F x^y", KeyF, KeySwap),
	OpRotate:     plain("F ↻", "F ROT", KeyF, KeyPoint),

	OpFromMinutes: plain("К °→′", "K M->D", KeyK, KeyAdd),
	OpErrorSub:    plain("К -", "K -", KeyK, KeySub),
	OpErrorMul:    plain("К ×", "K *", KeyK, KeyMul),
	OpErrorDiv:    plain("К ÷", "K /", KeyK, KeyDiv),
	OpFromSeconds: plain("К °→′″", "K MS->D", KeyK, KeySwap),
	OpToSeconds:   plain("К °←′″", "K D->MS", KeyK, Key3),
	OpAbs:         plain("К |x|", "K ABS", KeyK, Key4),
	OpSignum:      plain("К ЗН", "K SGN", KeyK, Key5),
	OpToMinutes:   plain("К °←′", "K D->M", KeyK, Key6),
	OpInt:         plain("К [x]", "K INT", KeyK, Key7),
	OpFrac:        plain("К {x}", "K FRAC", KeyK, Key8),
	OpMax:         plain("К max", "K max", KeyK, Key9),
	OpAnd:         plain("К ∧", "K AND", KeyK, KeyPoint),
	OpOr:          plain("К ∨", "K OR", KeyK, KeySign),
	OpXor:         plain("К ⊕", "K XOR", KeyK, KeyExponent),
	OpNot:         plain("К ИНВ", "K NOT", KeyK, KeyClear),
	OpRandom:      plain("К СЧ", "K RND", KeyK, KeyEnter),

	OpStop:          plain("С/П", "R/S", KeyRun),
	OpGoto:          jump("БП", "GOTO", KeyGoto),
	OpReturn:        plain("В/О", "RTN", KeyReturn),
	OpCall:          jump("ПП", "GSB", KeyCall),
	OpNop:           plain("К НОП", "K NOP", KeyK, Key0),
	OpNop1:          plain("К 1", "K1", KeyK, Key1),
	OpNop2:          plain("К 2", "K2", KeyK, Key2),
	OpIfNonZero:     jump("F x≠0", "F x!=0", KeyF, KeyRun),
	OpIfNotNegative: jump("F x≥0", "F x>=0", KeyF, KeyReturn),
	OpIfNegative:    jump("F x<0", "F x<0", KeyF, KeyForward),
	OpIfZero:        jump("F x=0", "F x=0", KeyF, KeyBack),
	OpLoop0:         jump("F L0", "F L0", KeyF, KeyRecall),
	OpLoop1:         jump("F L1", "F L1", KeyF, KeyStore),
	OpLoop2:         jump("F L2", "F L2", KeyF, KeyGoto),
	OpLoop3:         jump("F L3", "F L3", KeyF, KeyCall),

	OpStore:                 family("x→П", "STO", KeyStore),
	OpRecall:                family("П→x", "RCL", KeyRecall),
	OpIndirectIfNonZero:     family("К x≠0", "K x!=0", KeyK, KeyRun),
	OpIndirectGoto:          family("К БП", "K GOTO", KeyK, KeyGoto),
	OpIndirectIfNotNegative: family("К x≥0", "K x>=0", KeyK, KeyReturn),
	OpIndirectCall:          family("К ПП", "K GSB", KeyK, KeyCall),
	OpIndirectStore:         family("К x→П", "K STO", KeyK, KeyStore),
	OpIndirectIfNegative:    family("К x<0", "K x<0", KeyK, KeyForward),
	OpIndirectRecall:        family("К П→x", "K RCL", KeyK, KeyRecall),
	OpIndirectIfZero:        family("К x=0", "K x=0", KeyK, KeyBack),
})

// complete adds the digits, the members of each register family, and the codes
// that have no keys.
func complete(given [256]command) [256]command {
	table := given
	for code := range table {
		op, head := Opcode(code), given[code&0xF0]
		key, hasKey := Digit(code & 0xF).Key()
		switch {
		case op < OpPoint:
			table[code] = plain(key.String(), key.String(), key)
		case head.operand == RegisterOperand && hasKey:
			register := fmt.Sprintf(" %x", code&0xF)
			keys := slices.Concat(head.keys, []Key{key})
			table[code] = family(head.name+register, head.ascii+register, keys...)
		case given[code].keys == nil:
			table[code] = command{name: op.Hex(), ascii: op.Hex()}
			if head.operand == RegisterOperand {
				table[code].operand = RegisterOperand
			}
		}
	}
	return table
}
