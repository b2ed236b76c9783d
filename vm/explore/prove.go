package explore

import (
	"context"
	"slices"

	"pmk/vm/trace"
)

// Solve plays a case to its end, searches on from there, and adds the shortest
// play to it as steps. The case then checks the display after each move, and
// at the end all that the goal speaks of. It returns the number of moves.
func (s Search) Solve(ctx context.Context, c *trace.Case) (int, Stats, error) {
	m, err := s.Player.Start(ctx, c)
	if err != nil {
		return 0, Stats{}, err
	}
	var outcome trace.Outcome
	record := func(steps []trace.Step) (err error) {
		for i := range steps {
			if outcome, err = s.Player.Play(ctx, m, &steps[i]); err != nil {
				return err
			}
			steps[i].Checks = []trace.Check{outcome.Check(trace.Field{Aspect: trace.Display})}
		}
		return nil
	}
	if err := record(c.Steps); err != nil {
		return 0, Stats{}, err
	}
	play, stats, err := s.Run(ctx, m)
	if err != nil {
		return 0, stats, err
	}
	opening := len(c.Steps)
	for _, move := range play {
		c.Steps = append(c.Steps, trace.Step{Keys: move.Keys})
	}
	if err := record(c.Steps[opening:]); err != nil {
		return 0, stats, err
	}
	if len(c.Steps) > 0 {
		s.checkGoal(&c.Steps[len(c.Steps)-1], &outcome)
	}
	return len(play), stats, nil
}

func (s Search) checkGoal(last *trace.Step, outcome *trace.Outcome) {
	for _, condition := range s.Until {
		check := outcome.Check(condition.Field)
		if !slices.ContainsFunc(last.Checks, func(c trace.Check) bool { return c.Field == check.Field }) {
			last.Checks = append(last.Checks, check)
		}
	}
}
