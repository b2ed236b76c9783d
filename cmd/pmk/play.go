package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"pmk/display/panel"
	"pmk/programs"
	"pmk/vm/engine"
	"pmk/vm/store"
)

type playFlags struct {
	pace         choice[panel.Pace]
	fresh, debug bool
}

func (a *app) playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [PROGRAM]",
		Short: "Open the front panel",
		Long: `Play opens the calculator in the terminal, with PROGRAM loaded, where you last
left it. The mouse and the keyboard both work: ? shows all keys, Tab opens the
debugger, and q quits.`,
		Example: `  pmk play dangerous-loading
  pmk play lunolet.txt --pace true
  pmk play --model mk52 --eeprom mine.yaml`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completePrograms,
	}
	a.opensPanel(cmd, func(*panel.Panel) {})
	return cmd
}

// opensPanel gives a command the flags and the work of play. Bare pmk has them too.
func (a *app) opensPanel(cmd *cobra.Command, then func(*panel.Panel)) {
	var flags playFlags
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return a.play(cmd.Context(), args, &flags, then) }
	flags.pace.add(cmd, "pace", panel.ParsePace, "the `pace` of programs: fast, flat-out, or true, as a real calculator", "fast", "flat-out", "true")
	cmd.Flags().BoolVar(&flags.fresh, "fresh", false, "start afresh, and keep where you left off as a named save")
	cmd.Flags().BoolVar(&flags.debug, "debug", false, "open with the debugger in view")
	a.machineFlags(cmd)
	a.encodingFlag(cmd)
	a.mk52Flags(cmd)
	a.stateFlags(cmd)
}

func (a *app) play(ctx context.Context, args []string, flags *playFlags, then func(*panel.Panel)) error {
	opening, err := a.opening(args)
	if err != nil {
		return err
	}
	p, err := a.newPanel(ctx, flags.pace.value)
	if err != nil {
		return err
	}
	opening.Fresh = flags.fresh
	if err := p.Open(opening); err != nil {
		return err
	}
	if flags.debug {
		p.Debug()
	}
	then(p)
	return p.Run()
}

// opening opens the PROGRAM or, without one, the bundled program that --state was saved from.
func (a *app) opening(args []string) (o panel.Opening, err error) {
	var model *engine.Model
	if o.State = a.stored.state; o.State != "" {
		save, err := store.ReadSave(o.State)
		if err != nil {
			return o, err
		}
		if len(args) == 0 && programs.IsBundled(save.Program) {
			args = []string{save.Program}
		}
		if save.MK52 != nil {
			model = new(engine.MK52)
		}
	}
	if o.Card, err = a.open(args); err != nil {
		return o, err
	}
	if len(args) > 0 && args[0] != programs.Stdin {
		o.Source = args[0]
	}
	o.Card.Model = cmp.Or(o.Card.Model, model)
	return o, nil
}

// newPanel returns a panel with the machine and the stored files that the flags ask for.
func (a *app) newPanel(ctx context.Context, pace panel.Pace) (*panel.Panel, error) {
	config := panel.Config{
		Opener: programs.Opener{Encoding: a.flags.encoding}, Pace: pace,
		Model: a.flags.model.over(nil), Angle: a.flags.angle.over(nil),
	}
	var err error
	if config.Player, err = a.player(); err != nil {
		return nil, err
	}
	if config.Player.Model == engine.MK52 {
		config.Model = new(engine.MK52)
	}
	if err := panel.CheckTerminal(); err != nil {
		return nil, err
	}
	if config.Desk, err = a.desk(); err != nil {
		return nil, err
	}
	return panel.New(ctx, config), nil
}

func (a *app) desk() (*store.Desk, error) {
	folder, err := store.UserFolder()
	if err != nil {
		return nil, err
	}
	desk := store.NewDesk(folder)
	if a.stored.eeprom != "" {
		desk.EEPROM = store.EEPROMFile(a.stored.eeprom)
	}
	if a.stored.save != "" {
		err = desk.AlsoSaveTo(a.stored.save)
	}
	return desk, err
}
