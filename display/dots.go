package display

// The size of the picture that Tube.Dot draws, in square dots.
const (
	DotsWidth  = len(cellDots[0]) * len(Tube{})
	DotsHeight = len(cellDots)
)

// cellDots names the segment, a..h, that each dot of a cell belongs to.
var cellDots = [...][6]byte{
	{0, 'a', 'a', 'a', 0, 0},
	{'f', 0, 0, 0, 'b', 0},
	{'f', 0, 0, 0, 'b', 0},
	{'f', 0, 0, 0, 'b', 0},
	{0, 'g', 'g', 'g', 0, 0},
	{'e', 0, 0, 0, 'c', 0},
	{'e', 0, 0, 0, 'c', 0},
	{'e', 0, 0, 0, 'c', 0},
	{0, 'd', 'd', 'd', 0, 0},
	{0, 0, 0, 0, 0, 'h'},
}

// Dot is the state of one dot of the picture.
type Dot uint8

// The states of a dot.
const (
	Glass Dot = iota // no segment is there
	Unlit
	Lit
)

// Dot returns one dot of a picture of the tube in which the segments stand
// apart. Outside the picture all is Glass.
func (t Tube) Dot(x, y int) Dot {
	if x < 0 || x >= DotsWidth || y < 0 || y >= DotsHeight {
		return Glass
	}
	width := len(cellDots[0])
	switch name := cellDots[y][x%width]; {
	case name == 0:
		return Glass
	case t[x/width]&(1<<(name-'a')) == 0:
		return Unlit
	}
	return Lit
}
