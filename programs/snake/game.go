package snake

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Field is the size of the ground inside the walls.
type Field struct{ Width, Height int }

// The shortest and the longest side of a field.
const (
	MinSide = 5
	MaxSide = 100
)

// ParseField reads a size such as 20x20.
func ParseField(text string) (Field, error) {
	across, down, _ := strings.Cut(strings.ToLower(text), "x")
	width, errWidth := strconv.Atoi(across)
	height, errHeight := strconv.Atoi(down)
	if errWidth != nil || errHeight != nil || min(width, height) < MinSide || max(width, height) > MaxSide {
		return Field{}, fmt.Errorf("want WIDTHxHEIGHT, each from %d to %d, such as 20x20", MinSide, MaxSide)
	}
	return Field{width, height}, nil
}

func (f Field) String() string { return fmt.Sprintf("%dx%d", f.Width, f.Height) }

func (f Field) area() int { return f.Width * f.Height }

// Thing is what a cell holds.
type Thing uint8

// The things.
const (
	Ground Thing = iota
	Apple
	Wall
	Body
	Head
)

// Ending is how a game ended.
type Ending string

// The endings.
const (
	Unfinished Ending = ""
	Crashed    Ending = "crashed"
	Starved    Ending = "starved" // it made as many moves without an apple as there are cells
	Filled     Ending = "filled the field"
)

// Chooser makes the moves of one game.
type Chooser interface {
	Choose(context.Context, View) (Way, error)
}

// Game is a snake in a walled field, with one apple at a time.
type Game struct {
	Field         Field
	Apples, Moves int
	Ending        Ending

	cells  []Thing
	body   []Point // from the tail to the head
	apple  Point
	hunger int
	random *rand.Rand
}

// NewGame puts a snake of three cells in the middle of the field, facing right.
// The seed decides where the apples fall.
func NewGame(field Field, seed uint64) *Game {
	g := &Game{Field: field, cells: make([]Thing, field.area()), random: rand.New(rand.NewPCG(seed, 0))}
	for x := field.Width/2 - 2; x <= field.Width/2; x++ {
		g.grow(Point{field.Height / 2, x})
	}
	g.dropApple()
	return g
}

// At returns what a cell holds. All outside the field is Wall.
func (g *Game) At(p Point) Thing {
	switch {
	case p.Y < 0 || p.Y >= g.Field.Height || p.X < 0 || p.X >= g.Field.Width:
		return Wall
	case p == g.head():
		return Head
	}
	return *g.cell(p)
}

func (g *Game) cell(p Point) *Thing { return &g.cells[p.Y*g.Field.Width+p.X] }

func (g *Game) head() Point { return g.body[len(g.body)-1] }

func (g *Game) beside(way Way) Point {
	return Point{g.head().Y + way.Offset().Y, g.head().X + way.Offset().X}
}

// View returns what the snake can see.
func (g *Game) View() View {
	v := View{Apple: Point{g.apple.Y - g.head().Y, g.apple.X - g.head().X}}
	for way := range ways {
		v.Blocked[way] = g.At(g.beside(way)) >= Wall
	}
	return v
}

// Move moves the snake. Its tail is an obstacle too.
func (g *Game) Move(way Way) {
	g.Moves++
	switch next := g.beside(way); g.At(next) {
	case Apple:
		g.Apples++
		g.grow(next)
		g.dropApple()
	case Ground:
		g.grow(next)
		*g.cell(g.body[0]), g.body = Ground, g.body[1:]
		if g.hunger++; g.hunger == g.Field.area() {
			g.Ending = Starved
		}
	default:
		g.Ending = Crashed
	}
}

func (g *Game) grow(head Point) {
	*g.cell(head), g.body = Body, append(g.body, head)
}

func (g *Game) dropApple() {
	if len(g.body) == g.Field.area() {
		g.Ending = Filled
		return
	}
	for {
		g.apple = Point{g.random.IntN(g.Field.Height), g.random.IntN(g.Field.Width)}
		if g.At(g.apple) == Ground {
			*g.cell(g.apple), g.hunger = Apple, 0
			return
		}
	}
}

// Play lets a robot move until the game ends.
func (g *Game) Play(ctx context.Context, robot Chooser) error {
	for g.Ending == Unfinished {
		way, err := robot.Choose(ctx, g.View())
		if err != nil {
			return err
		}
		g.Move(way)
	}
	return nil
}
