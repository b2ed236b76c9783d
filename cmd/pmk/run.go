package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pmk/vm"
	"pmk/vm/trace"
)

type runFlags struct {
	keys []string
	watchFlags
}

func (a *app) runCommand() *cobra.Command {
	var flags runFlags
	cmd := &cobra.Command{
		Use:   "run [PROGRAM]",
		Short: "Press keys, wait for the stop, and print the display",
		Long: `Run switches a calculator on, loads PROGRAM with its set-up, presses the keys,
and prints the display. After each key the machine runs until it waits for the
next. Keys may be spelled as any listing spells them. Without --keys, it presses
the card's start keys, or В/О С/П.`,
		Example: `  pmk run dangerous-loading --keys "В/О С/П"
  pmk run --keys "1.5 ENT 2 * STO a" --json
  pmk run lunolet.txt --keys "9,81 хП1; 40 /-/ хП2; В/О С/П"`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completePrograms,
		RunE:              func(cmd *cobra.Command, args []string) error { return a.run(cmd.Context(), args, &flags) },
	}
	cmd.Flags().StringArrayVarP(&flags.keys, "keys", "k", nil, "the `keys` to press; may be given several times")
	flags.watchFlags.add(cmd)
	a.machineFlags(cmd)
	a.mk52Flags(cmd)
	a.switchFlags(cmd)
	a.stateFlags(cmd)
	a.encodingFlag(cmd)
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) run(ctx context.Context, args []string, flags *runFlags) error {
	card, err := a.open(args)
	if err != nil {
		return err
	}
	keys, err := flags.parseKeys(card, a.stored.state != "")
	if err != nil {
		return err
	}
	player, err := a.player()
	if err != nil {
		return err
	}
	files, err := a.openStorage()
	if err != nil {
		return err
	}
	progress := newProgress()
	player.Progress = progress.running

	machine, err := a.resume(ctx, player, card, files)
	if err == nil {
		err = a.pressWatched(ctx, player, machine, keys, &flags.watchFlags, progress)
	}
	progress.clear()
	if err != nil && !errors.Is(err, trace.ErrStepLimit) && !errors.Is(err, context.Canceled) {
		return errors.Join(err, a.keepEEPROM(machine, files))
	}
	return errors.Join(err, a.keepEEPROM(machine, files), a.keepState(machine, card, files), a.printMachine(machine))
}

func (f *runFlags) parseKeys(card *trace.Case, resumed bool) (trace.Keys, error) {
	if f.keys == nil && (len(card.Code) == 0 || resumed) {
		return trace.Keys{}, nil
	}
	return startKeys(card, f.keys)
}

type runResult struct {
	Display string            `json:"display"`
	PC      string            `json:"pc"`
	Raw     map[string]string `json:"raw"`
	Running bool              `json:"running"`
	Steps   int64             `json:"steps"`
	Words   int64             `json:"words"`
}

func (a *app) printMachine(m vm.Machine) error {
	if !a.flags.json {
		_, err := fmt.Fprintln(a.stdout, m.Display())
		return err
	}
	state, clock := m.State(), m.Clock()
	raw := map[string]string{}
	for _, r := range trace.Registers() {
		raw[r.String()] = state.Registers[r].Raw()
	}
	return a.printJSON(runResult{m.Display().String(), state.PC.String(), raw, m.Running(), clock.Steps, clock.Words})
}
