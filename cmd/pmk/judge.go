package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"pmk/programs/adventure"
	"pmk/programs/operator"
)

type judgeFlags struct {
	explain, play bool
}

func (a *app) judgeCommand() *cobra.Command {
	var flags judgeFlags
	cmd := &cobra.Command{
		Use:   "judge ROOM0 .. ROOM9 N RECIPE... CAPACITY COMMAND...",
		Short: "Have the calculator referee a text adventure",
		Long: `Judge keys a level and a player's commands into the calculator, which decides
whether the player ever enters room 9. It exits 0 for a win and 1 for a loss.

Each ROOM is the items A..Z that lie there, or '' for none. A..J are the keys to
rooms 0..9. N recipes follow, 10 at most: YZJ makes J of Y and Z. CAPACITY is how
many items the player can carry, 0..26. The commands are PJ (pick up J), DJ (drop
J), CYZ (combine Y and Z) and G9 (go to room 9). An impossible one does nothing.`,
		Example: `  pmk judge YZ '' '' '' '' '' '' '' '' '' 1 YZJ 2 PY PZ CYZ G9
  pmk judge --play C '' X YZ '' '' '' '' '' '' 2 CXD YZJ 2`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	cmd.Flags().BoolVar(&flags.explain, "explain", false, "say what each command did")
	cmd.Flags().BoolVar(&flags.play, "play", false, "take further commands from standard input, one at a time")
	a.worksPuzzle(cmd, func(ctx context.Context, config operator.Config, args []string) error {
		return a.judge(ctx, config, args, flags)
	})
	cmd.MarkFlagsMutuallyExclusive("play", "json")
	return cmd
}

type judgeResult struct {
	adventure.Verdict
	Turns []adventure.Turn `json:"turns"`
}

func (a *app) judge(ctx context.Context, config operator.Config, args []string, flags judgeFlags) error {
	level, commands, err := adventure.Parse(args)
	if err != nil {
		return err
	}
	judge, err := adventure.Start(ctx, config, level)
	if err != nil {
		return err
	}
	result := judgeResult{Turns: make([]adventure.Turn, len(commands))}
	for i, command := range commands {
		if result.Turns[i], err = judge.Do(ctx, command); err != nil {
			return err
		}
		if (flags.explain || flags.play) && !a.flags.json {
			fmt.Fprintf(a.stdout, "%-3v  %v\n", command, result.Turns[i])
		}
	}
	if flags.play {
		dialogue := adventure.Dialogue{In: a.stdin, Out: a.stdout, Recipes: level.Recipes}
		if term.IsTerminal(int(os.Stdin.Fd())) {
			dialogue.Prompt = "> "
		}
		if err := judge.Play(ctx, dialogue); err != nil {
			return err
		}
	}
	if result.Verdict, err = judge.Verdict(ctx); err != nil {
		return err
	}
	return a.printVerdict(result)
}

func (a *app) printVerdict(result judgeResult) (err error) {
	if a.flags.json {
		err = a.printJSON(result)
	} else {
		_, err = fmt.Fprintln(a.stdout, result.Verdict.String())
	}
	if err == nil && !result.Won {
		return errFailed
	}
	return err
}
