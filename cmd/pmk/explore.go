package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pmk/programs"
	"pmk/vm/explore"
	"pmk/vm/trace"
)

type exploreFlags struct {
	keys, moves, until, avoid, by []string
	maxStates                     choice[count]
}

func (a *app) exploreCommand() *cobra.Command {
	flags := exploreFlags{maxStates: choice[count]{value: explore.DefaultMaxStates}}
	cmd := &cobra.Command{
		Use:   "explore PROGRAM --until CONDITION",
		Short: "Find the shortest play that reaches a goal",
		Long: `Explore starts PROGRAM and tries every move from every state, breadth first,
until a state meets all the --until conditions. It prints the shortest play as a
trace that "pmk verify" passes. The moves are the card's, or those of --move.

A CONDITION is a field, a relation and a value, such as r5=9, x>=100, pc=57,
raw.x=014400000002, shows=ЕГГ0Г or display~C. The relations are = != < <= > >=,
~ for "contains", and !~.`,
		Example: `  pmk explore dangerous-loading --until r5=9 --avoid shows=ЕГГ0Г --by display,r4,r5
  pmk explore game.txt --move "1 С/П" --move "2 С/П" --until "x>=100"`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completePrograms,
		RunE:              func(cmd *cobra.Command, args []string) error { return a.explore(cmd.Context(), args, &flags) },
	}
	cmd.Flags().StringArrayVar(&flags.until, "until", nil, "a `condition` of the goal; all that are given must hold")
	cmd.Flags().StringArrayVar(&flags.avoid, "avoid", nil, "a `condition` of a state that is not played on; any will do")
	cmd.Flags().StringSliceVar(&flags.by, "by", nil, "tell states apart by these `fields` alone: quicker, but shortest only if nothing else matters")
	cmd.Flags().StringArrayVar(&flags.moves, "move", nil, "the `keys` of a move, or the name of one of the card's; give one for each move")
	cmd.Flags().StringArrayVarP(&flags.keys, "keys", "k", nil, "the `keys` that start the game (default the card's, or В/О С/П)")
	flags.maxStates.add(cmd, "max-states", parseCount, "give up after `N` states")
	a.machineFlags(cmd)
	a.encodingFlag(cmd)
	a.jsonFlag(cmd)
	return cmd
}

type exploreResult struct {
	Moves      int    `json:"moves"`
	States     int    `json:"states"`
	Unfinished int    `json:"unfinished"`
	Trace      string `json:"trace"`
}

func (a *app) explore(ctx context.Context, args []string, flags *exploreFlags) error {
	card, err := a.open(args)
	if err != nil {
		return err
	}
	search, err := flags.search(card)
	if err != nil {
		return err
	}
	if search.Player, err = a.player(); err != nil {
		return err
	}
	play, err := flags.opening(card, args[0])
	if err != nil {
		return err
	}
	progress := newProgress()
	search.Progress = func(s explore.Stats) { progress.show("move %d, %d states; Ctrl-C stops", s.Depth+1, s.States) }
	moves, stats, err := search.Solve(ctx, play)
	progress.clear()
	if stats.Unfinished > 0 {
		a.warn(fmt.Sprintf("warning: %d moves could not be followed, and may hide a play; the first: %v", stats.Unfinished, stats.Reason))
	}
	if ctx.Err() != nil {
		a.warn(fmt.Sprintf("stopped after %d states: it takes more than %d moves", stats.States, stats.Depth))
	}
	if err != nil {
		return searchError(err, stats)
	}
	if a.flags.json {
		return a.printJSON(exploreResult{moves, stats.States, stats.Unfinished, string(play.Marshal())})
	}
	_, err = fmt.Fprintf(a.stdout, "# Moves in the shortest play: %d. States searched: %d.\n%s", moves, stats.States, play.Marshal())
	return err
}

func searchError(err error, stats explore.Stats) error {
	switch {
	case errors.Is(err, explore.ErrExhausted):
		return failed(fmt.Errorf("%w: all %d states were tried", err, stats.States))
	case errors.Is(err, explore.ErrStateLimit):
		return failed(fmt.Errorf("%w, %d: it takes more than %d moves; raise --max-states, or prune with --avoid or --by", err, stats.States, stats.Depth))
	}
	return err
}

func (f *exploreFlags) search(card *programs.Card) (search explore.Search, err error) {
	if len(f.until) == 0 {
		return search, errors.New("name the goal with --until, such as --until r5=9")
	}
	search.MaxStates = int(f.maxStates.value)
	if search.Until, err = parseEach("--until", f.until, trace.ParseCondition); err != nil {
		return search, err
	}
	if search.Avoid, err = parseEach("--avoid", f.avoid, trace.ParseCondition); err != nil {
		return search, err
	}
	if search.By, err = parseEach("--by", f.by, trace.ParseField); err != nil {
		return search, err
	}
	if search.Moves, err = parseEach("--move", f.moves, card.ParseMove); err != nil {
		return search, err
	}
	if len(search.Moves) == 0 {
		search.Moves = card.Moves
	}
	if len(search.Moves) == 0 {
		return search, fmt.Errorf("%s names no moves: give each with --move, such as --move \"1 С/П\"", card.Place.File)
	}
	return search, nil
}

// opening returns the case that the play will continue.
func (f *exploreFlags) opening(card *programs.Card, program string) (*trace.Case, error) {
	if !programs.IsBundled(program) {
		program = "" // a path would tie the trace to one folder
	}
	keys, err := startKeys(card, f.keys)
	play := card.Sequel(program)
	play.Steps = append(play.Steps, trace.Step{Keys: keys})
	return play, err
}
