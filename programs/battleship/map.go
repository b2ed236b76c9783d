package battleship

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Size is the number of rows in a map, and of cells in a row.
const Size = 10

// Cell is what is known of one square, as a map draws it.
type Cell byte

// The cells.
const (
	Unknown Cell = ' '
	Miss    Cell = '*'
	Hit     Cell = 'X'
	Shot    Cell = '@'
)

// Map is the enemy's waters, by row and then by column.
type Map [Size][Size]Cell

// Parse reads a map of ten lines. A line may lack its trailing blanks.
// An error names the file and the line.
func Parse(file string, text []byte) (m Map, err error) {
	rows := 0
	for line := range strings.Lines(string(text)) {
		if rows == Size {
			return m, fmt.Errorf("%s:%d: a map has %d lines, and this is one more (an empty line counts as a row)", file, rows+1, Size)
		}
		if m[rows], err = parseRow(strings.TrimRight(line, "\r\n")); err != nil {
			return m, fmt.Errorf("%s:%d: %w", file, rows+1, err)
		}
		rows++
	}
	if rows < Size {
		return m, fmt.Errorf("%s:%d: the line is missing: a map has %d lines, and this one has %d", file, rows+1, Size, rows)
	}
	return m, nil
}

func parseRow(line string) (row [Size]Cell, err error) {
	for column, sign := range []rune(fmt.Sprintf("%-*s", Size, line)) {
		if column == Size {
			return row, fmt.Errorf("the line has %d cells, not %d", utf8.RuneCountInString(line), Size)
		}
		switch sign {
		case ' ', '*':
			row[column] = Cell(sign)
		case 'X', 'x', 'Х', 'х': // Latin, and Cyrillic
			row[column] = Hit
		default:
			return row, fmt.Errorf("column %d holds %q: want a space (unknown), * (a miss) or X (a hit)", column+1, sign)
		}
	}
	return row, nil
}

// Lines returns the rows of the map, ten characters each.
func (m Map) Lines() []string {
	lines := make([]string, Size)
	for i, row := range m {
		lines[i] = string(row[:])
	}
	return lines
}

// Square is a place on the map, counted from 1 at the top left.
type Square struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// With returns the map with the shots drawn in.
func (m Map) With(shots []Square) Map {
	for _, shot := range shots {
		m[shot.Row-1][shot.Column-1] = Shot
	}
	return m
}
