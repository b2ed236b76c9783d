package isa

import "fmt"

// Opcode is the content of one program step.
type Opcode uint8

// The opcodes that stand alone. 00..09 are the digits.
const (
	OpPoint Opcode = 0x0A + iota
	OpSign
	OpExponent
	OpClear
	OpEnter
	OpLastX
	OpAdd
	OpSub
	OpMul
	OpDiv
	OpSwap
	OpPow10
	OpExp
	OpLg
	OpLn
	OpAsin
	OpAcos
	OpAtan
	OpSin
	OpCos
	OpTan
	_
	OpPi
	OpSqrt
	OpSquare
	OpReciprocal
	OpPower
	OpRotate
	OpFromMinutes
	OpErrorSub
	OpErrorMul
	OpErrorDiv
	OpFromSeconds
)

// The K functions.
const (
	OpToSeconds Opcode = 0x30 + iota
	OpAbs
	OpSignum
	OpToMinutes
	OpInt
	OpFrac
	OpMax
	OpAnd
	OpOr
	OpXor
	OpNot
	OpRandom
)

// Program control. A test goes on when it holds, and jumps when it does not.
const (
	OpStop Opcode = 0x50 + iota
	OpGoto
	OpReturn
	OpCall
	OpNop
	OpNop1
	OpNop2
	OpIfNonZero
	OpLoop2
	OpIfNotNegative
	OpLoop3
	OpLoop1
	OpIfNegative
	OpLoop0
	OpIfZero
)

// The families whose low nibble names a register.
const (
	OpStore                 Opcode = 0x40
	OpRecall                Opcode = 0x60
	OpIndirectIfNonZero     Opcode = 0x70
	OpIndirectGoto          Opcode = 0x80
	OpIndirectIfNotNegative Opcode = 0x90
	OpIndirectCall          Opcode = 0xA0
	OpIndirectStore         Opcode = 0xB0
	OpIndirectIfNegative    Opcode = 0xC0
	OpIndirectRecall        Opcode = 0xD0
	OpIndirectIfZero        Opcode = 0xE0
)

// Operand says what a command acts on.
type Operand uint8

// The kinds of operand.
const (
	NoOperand       Operand = iota
	RegisterOperand         // in the opcode's low nibble
	AddressOperand          // in the next step
)

// Hex returns the opcode's two digits.
func (op Opcode) Hex() string { return fmt.Sprintf("%02X", uint8(op)) }

// String returns the command's name; a code without keys is named by its digits.
func (op Opcode) String() string { return commands[op].name }

// ASCII returns the command's name in Latin letters.
func (op Opcode) ASCII() string { return commands[op].ascii }

// Keys returns the keys that give the command, or nil if none do. The caller
// must not change them.
func (op Opcode) Keys() []Key { return commands[op].keys }

// Operand returns the kind of operand that the command takes.
func (op Opcode) Operand() Operand { return commands[op].operand }

// Family returns the opcode without its register: OpStore for x→П 3.
func (op Opcode) Family() Opcode {
	if op.Operand() == RegisterOperand {
		return op & 0xF0
	}
	return op
}

// Register returns the register of a command with a RegisterOperand. There is
// no register F: those codes reach R0.
func (op Opcode) Register() Register { return Register(op&0xF) % MemoryRegisters }
