package listing

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"pmk/isa"
)

// Writer writes programs as text that Read turns into the same steps. The zero
// value names commands as the calculator's panel does.
type Writer struct {
	ASCII bool // use Latin names
}

const lacksKeys = "no keys give this code"

// Hex writes two digits a step, ten to a line.
func (Writer) Hex(code []isa.Opcode) string {
	var text strings.Builder
	for row := range slices.Chunk(code, tableColumns) {
		for i, op := range row {
			if i > 0 {
				text.WriteByte(' ')
			}
			text.WriteString(op.Hex())
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Lines writes one step a line, after its address.
func (w Writer) Lines(code []isa.Opcode) string {
	var text strings.Builder
	isOperand := operands(code)
	for step, name := range w.names(code) {
		fmt.Fprintf(&text, "%s\t%s", isa.AddressOf(step), name)
		if !isOperand[step] && code[step].Keys() == nil {
			text.WriteString("\t; " + lacksKeys)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Table writes ten steps a row, as magazines do.
func (w Writer) Table(code []isa.Opcode) string {
	header := []string{" # |"}
	for column := range min(len(code), tableColumns) {
		header = append(header, isa.AddressOf(column).String())
	}
	rows := [][]string{header}
	for step, name := range w.names(code) {
		if step%tableColumns == 0 {
			rows = append(rows, []string{isa.AddressOf(step).String() + " |"})
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], strings.ReplaceAll(name, " ", ""))
	}
	return aligned(rows)
}

// Keys writes what to press on a real calculator, and the code that its display
// then shows at the left.
func (w Writer) Keys(code []isa.Opcode) string {
	open, done := "В/О F ПРГ", "F АВТ"
	if w.ASCII {
		open, done = "RTN F PRG", "F AUT"
	}
	rows := [][]string{{";", "keys", "code", "  display"}}
	isOperand := operands(code)
	for step, op := range code {
		keys, remark := op.Keys(), w.name(op)
		if isOperand[step] {
			keys, remark = isa.Address(op).Keys(), "address "+op.Hex()
		}
		pressed := w.Faces(keys)
		if keys == nil {
			pressed, remark = noKeys, lacksKeys
		}
		row := []string{isa.AddressOf(step).String() + ".", pressed, op.Hex(), "; " + w.shown(op)}
		if remark != pressed {
			row = append(row, remark)
		}
		rows = append(rows, row)
	}
	return fmt.Sprintf("; Press %s, then the keys of each step, then %s.\n%s", open, done, aligned(rows))
}

// shown returns a code as the display draws it: 4A is "4-", and 0D "0Г".
func (w Writer) shown(op isa.Opcode) string {
	glyphs := string([]rune{isa.Digit(op >> 4).Glyph(), isa.Digit(op).Glyph()})
	glyphs = strings.ReplaceAll(glyphs, " ", "_")
	if w.ASCII {
		return strings.ReplaceAll(glyphs, "Г", "r")
	}
	return glyphs
}

// Faces writes keystrokes, a word for each key.
func (w Writer) Faces(keys []isa.Key) string {
	if !w.ASCII {
		return FormatKeys(keys)
	}
	faces := make([]string, len(keys))
	for i, key := range keys {
		faces[i] = latinFaces[key]
	}
	return strings.Join(faces, " ")
}

var latinFaces = [...]string{
	"0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
	"+", "-", "*", "/", "<->", ".", "+/-", "EE", "CX", "ENT",
	"R/S", "GOTO", "RTN", "GSB", "STO", "SST", "RCL", "BST", "K", "F",
	"A^", "^v",
}

func (w Writer) name(op isa.Opcode) string {
	if w.ASCII {
		return op.ASCII()
	}
	return op.String()
}

// names returns the text of each step. A code is marked as hex, as in 0FEh,
// where its bare digits would be read as something else.
func (w Writer) names(code []isa.Opcode) []string {
	names := make([]string, len(code))
	isOperand := operands(code)
	isDump := true
	for step, op := range code {
		names[step] = w.name(op)
		if isOperand[step] {
			names[step] = op.Hex()
		}
		_, isByte := parseByte(fold(names[step]))
		isDump = isDump && isByte
	}
	for step, op := range code {
		_, isName := known().command(op.Hex())
		if isDump || isName && op.Keys() == nil && !isOperand[step] {
			names[step] = "0" + op.Hex() + "h"
		}
	}
	return names
}

// operands marks the steps that hold a jump's address, counting from step 00.
func operands(code []isa.Opcode) []bool {
	isOperand := make([]bool, len(code))
	for step := 1; step < len(code); step++ {
		isOperand[step] = !isOperand[step-1] && code[step-1].Operand() == isa.AddressOperand
	}
	return isOperand
}

// aligned pads cells to the widest of their column.
func aligned(rows [][]string) string {
	var widths [tableColumns + 1]int
	for _, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], utf8.RuneCountInString(cell))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		last := len(row) - 1
		for column, cell := range row[:last] {
			fmt.Fprintf(&text, "%-*s  ", widths[column], cell)
		}
		text.WriteString(row[last] + "\n")
	}
	return text.String()
}
