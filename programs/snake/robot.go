// Package snake has the calculator steer a snake. The card snake chooses every
// move: Robot keys a view and reads the answer. Game is the world that a robot
// plays in, of which it is told nothing but the view.
package snake

import (
	"context"
	"fmt"
	"io"

	"pmk/internal/textfile"
	"pmk/programs/operator"
	"pmk/vm"
)

// Robot is a calculator that plays one game.
type Robot struct {
	calculator *operator.Operator
}

// Start loads the robot into a fresh calculator.
func Start(ctx context.Context, config operator.Config) (*Robot, error) {
	calculator, err := operator.Start(ctx, config, "snake")
	if err != nil {
		return nil, err
	}
	return &Robot{calculator}, nil
}

// Choose returns the calculator's move.
func (r *Robot) Choose(ctx context.Context, v View) (Way, error) {
	answer, err := r.calculator.Ask(ctx, v.Keys(), 2, 8)
	if err != nil {
		return 0, err
	}
	for way, digit := range [ways]int{Up: 8, Right: 6, Down: 2, Left: 4} {
		if digit == answer {
			return Way(way), nil
		}
	}
	return 0, fmt.Errorf("snake shows %d, which is no move", answer)
}

// Display returns what the calculator shows.
func (r *Robot) Display() vm.Display { return r.calculator.Display() }

// Effort returns what the moves so far would cost on a real calculator.
func (r *Robot) Effort() operator.Effort { return r.calculator.Effort() }

// Serve answers each line of the protocol as it arrives, until the input ends.
func (r *Robot) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	return textfile.EachLine("standard input", in, func(line string) (bool, error) {
		if line == "" {
			return true, nil
		}
		view, err := ParseView(line)
		if err != nil {
			return false, err
		}
		way, err := r.Choose(ctx, view)
		if err == nil {
			_, err = fmt.Fprintln(out, way.Offset())
		}
		return true, err
	})
}
