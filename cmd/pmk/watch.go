package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"pmk/vm"
	"pmk/vm/debug"
	"pmk/vm/trace"
)

// watchFlags are the flags of pmk run that look inside the run.
type watchFlags struct {
	log, narrate, profile bool
	only                  choice[debug.Range]
}

func (f *watchFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.log, "log", false, "print each step: its address, its command, the stack and the machine words")
	cmd.Flags().BoolVar(&f.narrate, "narrate", false, "say in plain words what each step and each keyed command does")
	f.only.add(cmd, "only", debug.ParseRange, "log or narrate only these `steps`, such as 36-45")
	cmd.Flags().BoolVar(&f.profile, "profile", false, "print the steps and a real machine's seconds spent at each address")
	cmd.MarkFlagsMutuallyExclusive("log", "narrate")
}

// pressWatched lets a running program finish and presses the keys, under a log
// and a profile if they were asked for.
func (a *app) pressWatched(ctx context.Context, player trace.Player, m vm.Machine, keys trace.Keys, f *watchFlags, progress *progress) error {
	report := debug.NewReport(a.stdout, debug.Format{JSON: a.flags.json, Narrate: f.narrate, Only: f.only.over(nil)})
	var log *debug.Log
	if f.log || f.narrate {
		log = debug.NewLog(m, report.Line)
		m = log
		player.Progress = func(vm.Clock) { _ = report.Flush() } // the next write reports a failure
	} else if f.only.given {
		return errors.New("--only needs --log or --narrate")
	}
	var profile *debug.Profile
	if f.profile {
		profile = debug.NewProfile(m)
		m = profile
	}

	err := player.Wait(ctx, m)
	if err == nil {
		err = player.Press(ctx, m, keys.Presses)
	}
	progress.clear()
	if log != nil {
		_ = log.Flush() // likewise
	}
	if profile != nil {
		report.Profile(profile)
	}
	return errors.Join(err, report.Flush())
}
