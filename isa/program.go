package isa

import "fmt"

// ProgramSteps is the size of program memory.
const ProgramSteps = 105

// Program is the whole of program memory, from step 00.
type Program [ProgramSteps]Opcode

// Address is a place in a program as the machine writes it: tens in the high
// nibble and units in the low one, so step 42 is 0x42 and step 104 is 0xA4.
type Address uint8

// AddressOf returns the address of a step, 0..159.
func AddressOf(step int) Address { return Address(step/10<<4 | step%10) }

// Step returns the step, 0..104, that the machine fetches at this address.
// Past A4 lie two side branches: A5..B1 are steps 0..6, and B2 starts from 0 again.
func (a Address) Step() int {
	const secondBranch = ProgramSteps + 7
	switch n := int(a>>4)*10 + int(a&0xF); {
	case n >= secondBranch:
		return n - secondBranch
	case n >= ProgramSteps:
		return n - ProgramSteps
	default:
		return n
	}
}

// String returns the address's two digits, such as "07" or "A4".
func (a Address) String() string { return fmt.Sprintf("%02X", uint8(a)) }

// Keys returns the two keys that type the address, or nil if it has a digit F.
func (a Address) Keys() []Key {
	tens, okTens := Digit(a >> 4).Key()
	units, okUnits := Digit(a & 0xF).Key()
	if !okTens || !okUnits {
		return nil
	}
	return []Key{tens, units}
}
