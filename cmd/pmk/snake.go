package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"pmk/display/panel"
	"pmk/display/panel/arena"
	"pmk/programs/operator"
	"pmk/programs/snake"
)

type snakeFlags struct {
	robot bool
	games int
	seed  uint64
	field choice[snake.Field]
}

func (a *app) snakeCommand() *cobra.Command {
	flags := snakeFlags{field: choice[snake.Field]{value: snake.Field{Width: 20, Height: 20}}}
	cmd := &cobra.Command{
		Use:   "snake",
		Short: "Have the calculator play Snake",
		Long: `Snake shows the calculator playing in an arena, with its display beside the field.

With --robot it answers lines instead, each as it arrives. A line is "above right
below left dy dx": the four cells round the head (0 free, # an obstacle, @ the
apple) and the offset to the apple. The answer is "dy dx"; -1 0 is up.`,
		Example: `  pmk snake
  echo '0 0 # 0 -10 2' | pmk snake --robot
  pmk snake --games 200`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	cmd.Flags().BoolVar(&flags.robot, "robot", false, "answer the lines of standard input")
	cmd.Flags().IntVar(&flags.games, "games", 0, "play `N` games unseen, and print the mean score beside a greedy robot's")
	cmd.Flags().Uint64Var(&flags.seed, "seed", 0, "the `number` that decides where apples fall (default: any in the arena, 0 with --games)")
	flags.field.add(cmd, "field", snake.ParseField, "the field's `size`")
	a.worksPuzzle(cmd, func(ctx context.Context, config operator.Config, _ []string) error {
		switch {
		case cmd.Flags().Changed("games"):
			return a.snakeContest(ctx, config, flags)
		case a.flags.json:
			return errors.New("--json goes with --games")
		case flags.robot:
			return a.snakeRobot(ctx, config)
		case !cmd.Flags().Changed("seed"):
			flags.seed = rand.Uint64N(100_000)
		}
		return a.snakeArena(ctx, config, flags)
	})
	for _, other := range []string{"games", "seed", "field"} {
		cmd.MarkFlagsMutuallyExclusive("robot", other)
	}
	cmd.MarkFlagsMutuallyExclusive("games", "show-keys")
	return cmd
}

func (a *app) snakeRobot(ctx context.Context, config operator.Config) error {
	robot, err := snake.Start(ctx, config)
	if err != nil {
		return err
	}
	return robot.Serve(ctx, a.stdin, a.stdout)
}

func (a *app) snakeContest(ctx context.Context, config operator.Config, flags snakeFlags) error {
	if flags.games < 1 {
		return errors.New("--games: want a whole number from 1, such as 200")
	}
	progress := newProgress()
	score, err := snake.Contest{
		Field: flags.field.value, Seed: flags.seed, Games: flags.games,
		Progress: func(played int) { progress.show("%d of %d games; Ctrl-C stops", played, flags.games) },
	}.Run(ctx, config)
	progress.clear()
	if err != nil {
		return err
	}
	if a.flags.json {
		return a.printJSON(score)
	}
	_, err = fmt.Fprintf(a.stdout, "apples a game on %v, mean of %d: calculator %.1f, greedy robot %.1f\n",
		flags.field.value, flags.games, score.Calculator, score.Greedy)
	return err
}

func (a *app) snakeArena(ctx context.Context, config operator.Config, flags snakeFlags) error {
	if panel.CheckTerminal() != nil {
		return errors.New("the arena needs a terminal; --robot and --games work without one")
	}
	show := arena.Arena{Config: config, Field: flags.field.value, Seed: flags.seed}
	err := show.Run(ctx)
	if game := show.Game; game != nil {
		fmt.Fprintf(a.stdout, "seed %d, moves %d, apples %d\n", show.Seed, game.Moves, game.Apples)
	}
	return err
}
