package isa

import "fmt"

// Register names a place that holds a number: R0..Re are 0..14, and the stack follows.
type Register uint8

// MemoryRegisters is the number of addressable registers, R0..Re.
const MemoryRegisters = 15

// The stack, and X1, which keeps the last X.
const (
	X1 Register = MemoryRegisters + iota
	X
	Y
	Z
	T
)

// Registers is the number of registers, the stack included.
const Registers = int(T) + 1

// String returns the name that traces use: r0..re, x1, x, y, z or t.
func (r Register) String() string {
	if r < X1 || r > T {
		return fmt.Sprintf("r%x", uint8(r))
	}
	return [...]string{"x1", "x", "y", "z", "t"}[r-X1]
}
