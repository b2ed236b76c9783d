package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"

	"pmk/programs"
	"pmk/vm/trace"
)

type verifyFlags struct {
	timing, update bool
}

func (a *app) verifyCommand() *cobra.Command {
	var flags verifyFlags
	cmd := &cobra.Command{
		Use:   "verify FILE...",
		Short: "Check traces against the calculator",
		Long: `Verify plays each case of each FILE from power-on, and reports the first step at
which the calculator departs from it. A FILE is a trace, a card, a bundled name,
or - for standard input. --model and --angle hold for cases that name none.

With --update it writes the calculator's values into the files instead: a full
record for each step that has only keys, and new values in the fields that other
steps have. Comments and layout stay.`,
		Example: `  pmk verify dangerous-loading
  pmk verify --timing traces/*.yaml
  pmk verify --update my-game.yaml`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completePrograms,
		RunE:              func(cmd *cobra.Command, args []string) error { return a.verify(cmd.Context(), args, flags) },
	}
	cmd.Flags().BoolVar(&flags.timing, "timing", false, "check words too")
	cmd.Flags().BoolVar(&flags.update, "update", false, "record the calculator's values in the files")
	a.machineFlags(cmd)
	a.mk52Flags(cmd)
	a.encodingFlag(cmd)
	a.jsonFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("update", "encoding")
	return cmd
}

func (a *app) verify(ctx context.Context, paths []string, flags verifyFlags) error {
	player, err := a.player()
	if err != nil {
		return err
	}
	keepEEPROM, err := a.lendEEPROM(&player)
	if err != nil {
		return err
	}
	report := newVerifyReport(a)
	player.Timing, player.Progress = flags.timing, report.progress.running
	suite := a.opener().Suite(player)
	if flags.update {
		err = a.update(ctx, suite, paths, report)
	} else {
		for result := range suite.Verify(ctx, paths...) {
			if err = report.add(result); err != nil {
				break
			}
		}
	}
	report.progress.clear()
	if err = errors.Join(err, keepEEPROM(), ctx.Err()); err != nil {
		return err
	}
	return report.finish()
}

func (a *app) update(ctx context.Context, suite trace.Suite, paths []string, report *verifyReport) error {
	for _, path := range paths {
		if programs.IsBundled(path) || path == programs.Stdin {
			return fmt.Errorf("--update writes to files, and %s is none", path)
		}
	}
	for _, path := range paths {
		text, changed, results := suite.Update(ctx, path)
		for _, result := range results {
			if err := report.add(result); err != nil {
				return err
			}
		}
		report.progress.clear()
		if text == nil {
			a.warn(path + " is left as it was")
		} else if changed {
			if err := replaceFile(path, text); err != nil {
				return err
			}
			a.warn("updated " + path)
		}
	}
	return nil
}

// replaceFile leaves the old text or the new, whatever happens, and keeps a link a link.
func replaceFile(path string, text []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	if err := atomic.WriteFile(target, bytes.NewReader(text)); err != nil {
		return fmt.Errorf("%s is left as it was: %w", path, err)
	}
	return nil
}
