// Package arith is what ИК1303 does: + − × ÷ and the F functions, with the
// machine's own methods, so with its own last digits.
//
// Every method also counts the machine words that the chip would spend: one for
// each addition, shift or test of a whole register, plus a fixed number around them.
package arith

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/native/internal/bcd"
)

// Fault is the reason why a calculation gives no result.
type Fault uint8

// The faults.
const (
	NoFault Fault = iota
	// Refused is an argument out of range. The chip falls silent, and ИК1302
	// shows ЕГГ0Г when it tires of waiting.
	Refused
	// Endless is a loop that has not ended after the words that are reported.
	Endless
	// Lost is an argument whose way through the chip is not modelled.
	Lost
)

// endless bounds the loops. It is a quarter of an hour on a real machine.
const endless = 500_000

// unit counts words, and keeps the first fault. After a fault the arithmetic
// goes on harmlessly, so that no step has to check the one before.
type unit struct {
	words    int
	fault    Fault
	failedAt int // the count of words at the fault
}

func (u *unit) fail(fault Fault) {
	if u.fault == NoFault {
		u.fault, u.failedAt = fault, u.words
	}
}

// refuse gives up after a few more words.
func (u *unit) refuse(words int) {
	u.words += words
	u.fail(Refused)
}

// Handles reports whether the command is one of this chip's.
func Handles(op isa.Opcode) bool {
	return op >= isa.OpAdd && op <= isa.OpRotate && op != isa.OpPi-1
}

// Compute returns the new X, and the words from the command's arrival until the
// result is ready. Moving the stack is left to the caller.
func Compute(op isa.Opcode, x, y isa.Number, angle vm.Angle) (result isa.Number, words int, fault Fault) {
	u := unit{words: 10} // taking the command and the operands, handing back
	if op >= isa.OpPi && op != isa.OpRotate {
		u.words++
	}
	switch op {
	case isa.OpAdd:
		result = u.add(y, x)
	case isa.OpSub:
		result = u.subtract(y, x)
	case isa.OpMul:
		result = u.multiply(y, x)
	case isa.OpDiv:
		result = u.ratio(y, x)
	case isa.OpSwap, isa.OpRotate:
		return y, u.words, NoFault
	case isa.OpSquare:
		u.words++
		result = u.multiply(x, x)
	case isa.OpReciprocal:
		result = u.reciprocal(x)
	case isa.OpSqrt:
		result = u.squareRoot(x)
	case isa.OpPi:
		half := u.constant(halfPi)
		u.words++
		return bcd.Join(half.Add(half), 0), u.words, NoFault
	default:
		result = u.function(op, x, y, angle)
	}
	if hexExponent(x) || hexExponent(y) && (op <= isa.OpDiv || op == isa.OpPower) {
		return 0, u.words, Lost
	}
	if u.fault != NoFault {
		return 0, u.failedAt, u.fault
	}
	return result, u.words, NoFault
}

// hexExponent finds what only a drift can leave in the stack. It is not modelled.
func hexExponent(n isa.Number) bool {
	_, e := bcd.Split(n)
	return e.HasHex()
}

func (u *unit) function(op isa.Opcode, x, y isa.Number, angle vm.Angle) isa.Number {
	switch op {
	case isa.OpPow10:
		return u.pow10(x)
	case isa.OpExp:
		return u.exp(x)
	case isa.OpLn:
		log := u.ln(x)
		u.words += 4
		return log
	case isa.OpLg:
		log := u.ln(x)
		u.words += 6
		return u.divide(log, isa.Number(ln10))
	case isa.OpPower:
		u.words++
		log := u.ln(x)
		u.words += 3
		return u.exp(u.multiply(y, log))
	case isa.OpSin, isa.OpCos, isa.OpTan:
		return u.circular(op, x, angle)
	default:
		return u.inverseCircular(op, x, angle)
	}
}

// The only constants that the chip knows.
const (
	ln10      bcd.Mantissa = 0x23025851
	halfPi    bcd.Mantissa = 0x15707963
	radianDeg bcd.Mantissa = 0x57295780 // a radian, in tens of degrees
	rightDeg  bcd.Mantissa = 0x90000000 // a right angle, in tens of degrees

	one = isa.Number(bcd.One)
	two = 2 * one
)

// isZero tests the mantissa with its sign, as the chip does.
func isZero(n isa.Number) bool { return bcd.Mantissa(n)&bcd.Full == 0 }

// constant charges for building a constant, which the chip does a digit at a time.
func (u *unit) constant(c bcd.Mantissa) bcd.Mantissa {
	u.words += 11
	if c == ln10 {
		u.words--
	}
	return c
}
