package eeprom

import (
	"fmt"
	"strconv"

	"pmk/isa"
)

// MaxSteps is the most that one transfer moves: steps 00..97, or R0..Rd.
const MaxSteps = 98

const wordDigits = 7

// Word is an address word, d AAAA NN, without the digit d, which means nothing.
type Word struct {
	Cell  int // the first cell
	Steps int // 0..MaxSteps; a step takes two cells, and a register counts as seven steps
}

// WordOf reads a word from the mantissa of a number, as A↑ does. A hexadecimal
// digit counts at its value.
func WordOf(n isa.Number) Word {
	digits := func(from, count int) (value int) {
		for i := from; i < from+count; i++ {
			value = value*10 + int(n.Mantissa()>>(4*(isa.MantissaDigits-1-i))&0xF)
		}
		return value
	}
	return Word{Cell: digits(1, 4) % 10000, Steps: min(digits(5, 2), MaxSteps)}
}

// ParseWord reads the seven digits that a user would key.
func ParseWord(text string) (Word, error) {
	n, err := strconv.ParseUint(text, 10, 32)
	if err != nil || len(text) != wordDigits || text[0] == '0' {
		return Word{}, fmt.Errorf("%q is not an address word: want 7 digits, such as 1000098 (1, cell 0000, 98 steps)", text)
	}
	if n%100 > MaxSteps {
		return Word{}, fmt.Errorf("the address word %s asks for %d steps, but %d is the most", text, n%100, MaxSteps)
	}
	return Word{Cell: int(n / 100 % 10000), Steps: int(n % 100)}, nil
}

// String returns the seven digits to key, such as 1000098.
func (w Word) String() string { return fmt.Sprintf("1%04d%02d", w.Cell, w.Steps) }

// Cells returns the number of cells that the word names.
func (w Word) Cells() int { return 2 * w.Steps }
