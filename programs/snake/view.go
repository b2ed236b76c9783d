package snake

import (
	"fmt"
	"strconv"
	"strings"
)

// Point is a cell, or the offset from one cell to another. Y grows downward.
type Point struct{ Y, X int }

// String returns "dy dx", as the protocol writes a move.
func (p Point) String() string { return fmt.Sprint(p.Y, p.X) }

// Way is one of the four moves, in the order of the protocol.
type Way uint8

// The ways.
const (
	Up Way = iota
	Right
	Down
	Left
	ways
)

// Offset returns where the move takes the head.
func (w Way) Offset() Point { return [...]Point{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}[w] }

func (w Way) String() string { return [...]string{"up", "right", "down", "left"}[w] }

// View is all that a robot is told before a move.
type View struct {
	Blocked [ways]bool // the cells round the head
	Apple   Point      // from the head
}

// farthest is the largest whole number that the calculator's keys can type.
const farthest = 99_999_999

// ParseView reads a line of the protocol: above right below left dy dx.
func ParseView(line string) (v View, err error) {
	fields := strings.Fields(line)
	if len(fields) != int(ways)+2 {
		return v, fmt.Errorf(`want 6 fields, "above right below left dy dx", as in "0 0 # 0 -10 2"; got %d`, len(fields))
	}
	for way, cell := range fields[:ways] {
		if cell != "0" && cell != "#" && cell != "@" {
			return v, fmt.Errorf("field %d is %.20q: want 0 (free), # (an obstacle) or @ (the apple)", way+1, cell)
		}
		v.Blocked[way] = cell == "#"
	}
	if v.Apple.Y, err = parseOffset("dy", fields[ways]); err != nil {
		return v, err
	}
	v.Apple.X, err = parseOffset("dx", fields[ways+1])
	return v, err
}

func parseOffset(name, text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < -farthest || n > farthest {
		return 0, fmt.Errorf("%s is %.20q: want a whole number of at most 8 digits", name, text)
	}
	return n, nil
}

// Keys returns the keystrokes that tell the calculator the view.
func (v View) Keys() string {
	cells := []byte("0000")
	for way, blocked := range v.Blocked {
		if blocked {
			cells[way] = '1'
		}
	}
	return signed(v.Apple.Y) + " В↑ " + signed(v.Apple.X) + " В↑ " + string(cells) + " С/П"
}

func signed(n int) string {
	if n < 0 {
		return strconv.Itoa(-n) + " /-/"
	}
	return strconv.Itoa(n)
}
