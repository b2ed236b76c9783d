// Package bcd is the calculator's adder, working on all the digits of a
// register at once.
//
// The machine adds in binary, a digit at a time: it adds 6 to one operand
// first, and takes the 6 back from each digit that made no carry. That is right
// for 0..9. For A..F it is the source of all "hex arithmetic", so it is kept.
package bcd

// chain adds x, y and a carry over the digits marked in ones, and corrects the
// digits that made no carry. The last carry is left in the digit above.
func chain(x, y, carry, ones uint64) uint64 {
	sum := x + y + carry
	quiet := ^(sum ^ x ^ y) >> 4 & ones
	return ((sum | ones<<3) - quiet*6) ^ (ones << 3 &^ sum)
}

// plusSix adds 6 to each digit, with no carry between them.
func plusSix(x, ones uint64) uint64 {
	return (x&(ones*7) + ones*6) ^ x&(ones<<3)
}

// hasHex reports whether any digit is above 9.
func hasHex(x uint64) bool {
	return x&(x<<1|x<<2)&0x8888888888888888 != 0
}
