package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"pmk/internal/yamldoc"
	"pmk/isa"
)

const hexDigits = "0123456789ABCDEF"

// cellsNode writes rows of that many cells, each under the number of its first
// cell. Erased rows are left out.
func cellsNode(cells []isa.Digit, width int) *yaml.Node {
	node := mapping()
	for first := 0; first < len(cells); first += width {
		if row := cells[first:][:width]; slices.Max(row) != 0 {
			digits := make([]byte, width)
			for i, cell := range row {
				digits[i] = hexDigits[cell]
			}
			node.Content = append(node.Content, quoted(fmt.Sprintf("%04d", first)), quoted(string(digits)))
		}
	}
	return node
}

// readCells returns the reader of what cellsNode writes.
func readCells(cells []isa.Digit, width int) func(yamldoc.Node) error {
	return func(n yamldoc.Node) error {
		return n.Pairs(func(name string, key, value yamldoc.Node) error {
			first, err := strconv.Atoi(name)
			if err != nil || first < 0 || first >= len(cells) || first%width != 0 {
				return key.Errorf("%q is not the first cell of a row: want a multiple of %d below %d", name, width, len(cells))
			}
			digits, err := value.Text()
			if err != nil {
				return err
			}
			if digits = strings.ToUpper(digits); len(digits) != width || strings.Trim(digits, hexDigits) != "" {
				return value.Errorf("a row has %d hex digits; found %q", width, digits)
			}
			for i := range width {
				cells[first+i] = isa.Digit(strings.IndexByte(hexDigits, digits[i]))
			}
			return nil
		})
	}
}
