// Package kfunc is what ИК1306 does: the К functions. It is a simpler chip than
// ИК1303, and does not tidy its results, so they may hold hex digits or leading
// zeros. As in package arith, every method counts its machine words.
package kfunc

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// Outcome is what a command leaves.
type Outcome struct {
	Result isa.Number
	// Leftover stays on top of the chip's own stack. К СЧ has no other seed,
	// so every К function disturbs the random sequence.
	Leftover isa.Number
	Words    int  // from the command's arrival until the result is ready
	Refused  bool // there is no result, and ИК1302 will show ЕГГ0Г
}

// Two codes without keys reach this chip.
const (
	opFromSecondsToo isa.Opcode = 0x3D
	opCopyY          isa.Opcode = 0x3E
)

// Handles reports whether the command is one of this chip's.
func Handles(op isa.Opcode) bool {
	return op >= isa.OpToSeconds && op <= isa.OpRandom ||
		op == isa.OpFromMinutes || op == isa.OpFromSeconds || op == opFromSecondsToo || op == opCopyY
}

// DecodingWords is the time in which the chip finds out whether a code is its own.
func DecodingWords(op isa.Opcode) int {
	switch low := op & 0xF; {
	case low == 0xF:
		return 3
	case low == 0xC:
		return 4
	case op >= 0x40:
		return 5
	case op < 0x20:
		return 6
	case op >= 0x30:
		return 8
	case op == isa.OpFromMinutes:
		return 10
	}
	return 9
}

// OperandWords is the part of Outcome.Words that has passed when the chip has
// read Y: it lets one turn of the ring go by first.
const OperandWords = 19

type unit Outcome

// Compute carries out a command, given what the one before left over.
func Compute(op isa.Opcode, x, y, leftover isa.Number) Outcome {
	u := unit{Leftover: y, Words: OperandWords + 3}
	switch op {
	case isa.OpAnd, isa.OpOr, isa.OpXor, isa.OpNot:
		u.Result = u.bitwise(op, x, y, leftover)
		return Outcome(u)
	case isa.OpAbs:
		m, e := bcd.Split(x)
		u.Result = bcd.Join(m&bcd.Eight, e)
	case isa.OpSignum:
		u.Result = u.signum(x)
	case isa.OpInt:
		u.Result = u.integer(x)
	case isa.OpFrac:
		u.Words += 3
		u.Result = u.normalize(u.fraction(x))
	case isa.OpMax:
		u.Result = u.maximum(x, y)
	case opCopyY:
		u.Result = u.copyY(y)
	case isa.OpRandom:
		u.Result = u.random(x, y, leftover)
	case isa.OpToMinutes, isa.OpToSeconds:
		u.Leftover = leftover
		u.Result = u.toSexagesimal(x, op == isa.OpToSeconds)
	default:
		u.Result = u.fromSexagesimal(x, op != isa.OpFromMinutes)
	}
	if m, _ := bcd.Split(u.Result); m&bcd.Eight == 0 {
		u.Result = bcd.Join(m, 0)
	}
	return Outcome(u)
}

// bitwise combines the last seven digits, and puts an 8 before them.
func (u *unit) bitwise(op isa.Opcode, x, y, leftover isa.Number) isa.Number {
	result := ^x
	switch op {
	case isa.OpAnd:
		result = x & y
	case isa.OpOr:
		result = x | y
	case isa.OpXor:
		// Its scratch work pushes nine digits of the old leftover back up, one place off.
		const scratch = isa.Number(bcd.Full) << 4
		u.Words += 3
		u.Leftover = y&^scratch | leftover<<4&scratch
		result = x ^ y
	}
	return 0x80000000 | result&0x0FFFFFFF
}

func (u *unit) signum(x isa.Number) isa.Number {
	u.Words += 2
	if x.Mantissa() == 0 {
		return 0
	}
	return isa.Number(bcd.One.WithSign(x.Sign()))
}
