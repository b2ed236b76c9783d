package eeprom

import "pmk/isa"

// PackSteps is the number of steps that travel together, and take the room of one register.
const PackSteps = 7

const (
	packCells   = 2 * PackSteps
	numberCells = 12 // the last two cells of a register's pack are written as 0 and not read
)

// Block is the part of the calculator's memory that a transfer reaches, laid
// out as cells. A word with fewer steps names the beginning of it.
type Block [2 * MaxSteps]isa.Digit

// stepAt returns the step that travels in that place. The first step of each
// pack comes last: 01 02 03 04 05 06 00, 08 09 10 11 12 13 07, and so on.
func stepAt(place int) int {
	return place/PackSteps*PackSteps + (place+1)%PackSteps
}

// ProgramBlock lays out steps 00..97, each with its low nibble first.
func ProgramBlock(p isa.Program) (b Block) {
	for place := range MaxSteps {
		op := p[stepAt(place)]
		b[2*place], b[2*place+1] = isa.Digit(op&0xF), isa.Digit(op>>4)
	}
	return b
}

// Program returns the block as steps 00..97 of a program.
func (b Block) Program() (p isa.Program) {
	for place := range MaxSteps {
		p[stepAt(place)] = isa.Opcode(b[2*place] | b[2*place+1]<<4)
	}
	return p
}

// Data is the registers that a transfer reaches, R0..Rd.
type Data [MaxSteps / PackSteps]isa.Number

// DataBlock lays out the registers, each from the last digit of its mantissa.
func DataBlock(d Data) (b Block) {
	for r, n := range d {
		for i := range numberCells {
			b[r*packCells+i] = isa.Digit(n >> (4 * i) & 0xF)
		}
	}
	return b
}

// Data returns the block as registers.
func (b Block) Data() (d Data) {
	for r := range d {
		for i := range numberCells {
			d[r] |= isa.Number(b[r*packCells+i]) << (4 * i)
		}
	}
	return d
}

// Code returns the steps that a word names, less the steps 00 that only fill its last pack.
func (b Block) Code(w Word) []isa.Opcode {
	program, end := b.Program(), wholePacks(w.Steps)
	for least := max(end-PackSteps+1, 1); end > least && program[end-1] == 0; end-- {
		if program[end-2].Operand() == isa.AddressOperand {
			break
		}
	}
	return program[:end]
}

// Registers returns the registers that a word names.
func (b Block) Registers(w Word) []isa.Number {
	data := b.Data()
	return data[:wholePacks(w.Steps)/PackSteps]
}

// wholePacks rounds a number of steps up to the NN that loses none of them.
func wholePacks(steps int) int { return (steps + PackSteps - 1) / PackSteps * PackSteps }

// readBlock returns the cells that w names; the first cell follows the last.
func readBlock(cells []isa.Digit, w Word) (b Block) {
	for i := range w.Cells() {
		b[i] = cells[(w.Cell+i)%len(cells)]
	}
	return b
}
