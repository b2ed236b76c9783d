package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"pmk/programs/operator"
	"pmk/vm/trace"
)

// worksPuzzle gives a command the flags that the three puzzles share, and runs
// it with the calculator that they ask for.
func (a *app) worksPuzzle(cmd *cobra.Command, work func(context.Context, operator.Config, []string) error) {
	showKeys := cmd.Flags().Bool("show-keys", false, "print the whole exchange as a trace, and the usual output as its comments")
	a.machineFlags(cmd)
	a.jsonFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("show-keys", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		player, err := a.player()
		if err != nil {
			return err
		}
		if !*showKeys {
			return work(cmd.Context(), operator.Config{Player: player}, args)
		}
		record, comments := &trace.Case{}, trace.NewComments(a.stdout)
		a.stdout = comments
		err = work(cmd.Context(), operator.Config{Player: player, Record: record}, args)
		return errors.Join(err, comments.Finish(record))
	}
}
