package snake

import (
	"context"
	"iter"

	"pmk/internal/parallel"
	"pmk/programs/operator"
)

// Greedy is the robot to beat, and no part of the calculator's: it takes the
// first free way that leads toward the apple, or else the first free way.
type Greedy struct{}

// Choose never fails.
func (Greedy) Choose(_ context.Context, v View) (Way, error) {
	for _, anyWay := range []bool{false, true} {
		for way := range ways {
			if !v.Blocked[way] && (anyWay || v.leadsToApple(way)) {
				return way, nil
			}
		}
	}
	return Up, nil
}

func (v View) leadsToApple(way Way) bool {
	return way.Offset().Y*v.Apple.Y+way.Offset().X*v.Apple.X > 0
}

// Contest is a series of games, with seeds that count up from Seed.
type Contest struct {
	Field Field
	Seed  uint64
	Games int
	// Progress, if set, is called after each game.
	Progress func(played int)
}

// Score is the mean number of apples in a game.
type Score struct {
	Calculator float64 `json:"calculator"`
	Greedy     float64 `json:"greedy"`
}

// Run has the calculator and Greedy each play every game.
func (c Contest) Run(ctx context.Context, config operator.Config) (total Score, _ error) {
	type result struct {
		Score
		err error
	}
	played := 0
	for game := range parallel.Map(c.seeds(), func(seed uint64) (r result) {
		r.Score, r.err = c.play(ctx, config, seed)
		return r
	}) {
		if game.err != nil {
			return Score{}, game.err
		}
		total = Score{total.Calculator + game.Calculator, total.Greedy + game.Greedy}
		if played++; c.Progress != nil {
			c.Progress(played)
		}
	}
	return Score{total.Calculator / float64(played), total.Greedy / float64(played)}, nil
}

func (c Contest) seeds() iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for game := range uint64(c.Games) {
			if !yield(c.Seed + game) {
				return
			}
		}
	}
}

func (c Contest) play(ctx context.Context, config operator.Config, seed uint64) (Score, error) {
	robot, err := Start(ctx, config)
	if err != nil {
		return Score{}, err
	}
	ours, theirs := NewGame(c.Field, seed), NewGame(c.Field, seed)
	if err = ours.Play(ctx, robot); err == nil {
		err = theirs.Play(ctx, Greedy{})
	}
	return Score{float64(ours.Apples), float64(theirs.Apples)}, err
}
