package snake

import "testing"

func TestWallsAndTheTailAreObstacles(t *testing.T) {
	g := NewGame(Field{5, 5}, 0)
	*g.cell(g.apple), g.apple = Ground, Point{2, 3}
	*g.cell(g.apple) = Apple
	if v := g.View(); v != (View{[ways]bool{Left: true}, Point{0, 1}}) {
		t.Fatalf("sees %+v", v)
	}
	for _, way := range []Way{Right, Up, Left} {
		g.Move(way)
	}
	if g.Apples == 0 || len(g.body) != 3+g.Apples || g.Ending != Unfinished {
		t.Fatalf("%d apples, %d long, %q", g.Apples, len(g.body), g.Ending)
	}
	if g.Move(Down); g.Ending != Crashed {
		t.Errorf("ran into its tail, and the ending is %q", g.Ending)
	}

	g = NewGame(Field{5, 5}, 0)
	for g.Ending == Unfinished {
		g.Move(Up)
	}
	if g.Ending != Crashed || g.Moves != 3 {
		t.Errorf("%q after %d moves up", g.Ending, g.Moves)
	}
}

func TestCirclingStarves(t *testing.T) {
	g := NewGame(Field{20, 20}, 0)
	for way := Right; g.Ending == Unfinished; way = (way + 1) % ways {
		g.Move(way)
	}
	if g.Ending != Starved || g.Moves != 400 {
		t.Errorf("%q after %d moves", g.Ending, g.Moves)
	}
}

func TestATourFillsTheField(t *testing.T) {
	const side = 6
	g := NewGame(Field{side, side}, 0)
	for g.Ending == Unfinished {
		// Up the rows in a zigzag, and down the first column.
		switch head := g.head(); {
		case head.X == 0 && head.Y < side-1:
			g.Move(Down)
		case head.Y%2 == 1 && head.X < side-1:
			g.Move(Right)
		case head.Y%2 == 0 && (head.X > 1 || head.Y == 0):
			g.Move(Left)
		default:
			g.Move(Up)
		}
	}
	if g.Ending != Filled || g.Apples != side*side-3 {
		t.Errorf("%q with %d apples", g.Ending, g.Apples)
	}
}
