package main

import (
	"strings"

	"github.com/spf13/cobra"

	"pmk/programs"
	"pmk/vm/engine"
	"pmk/vm/trace"
)

// player returns the calculator that the machine flags ask for.
func (a *app) player() (trace.Player, error) {
	f := &a.flags
	e, err := engine.Open(f.engine.value, f.rom)
	player := trace.Player{Engine: e, Model: f.model.value, Angle: f.angle.value, MaxSteps: int64(f.maxSteps.value)}
	if err == nil {
		err = a.equip(&player)
	}
	return player, err
}

func (a *app) opener() programs.Opener {
	return programs.Opener{Encoding: a.flags.encoding, Stdin: a.stdin}
}

// open opens a command's optional PROGRAM, and reports its warnings. Without
// one, the card is empty. --model and --angle overrule the card.
func (a *app) open(args []string) (*programs.Card, error) {
	card := &programs.Card{}
	if len(args) > 0 {
		var err error
		if card, err = a.opener().Open(args[0]); err != nil {
			return nil, err
		}
	}
	a.warnAll(card.Warnings)
	card.Model = a.flags.model.over(card.Model)
	card.Angle = a.flags.angle.over(card.Angle)
	return card, nil
}

// startKeys returns the keys of --keys or, without that flag, the card's.
func startKeys(card *programs.Card, flag []string) (keys trace.Keys, err error) {
	if flag == nil {
		return card.StartKeys(), nil
	}
	runs, err := parseEach("--keys", flag, trace.ParseKeys)
	for _, run := range runs {
		keys = keys.Then(run)
	}
	return keys, err
}

// completePrograms offers the shell the bundled names, and files where none fits.
func completePrograms(_ *cobra.Command, _ []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	for _, name := range programs.Names() {
		if strings.HasPrefix(name, typed) {
			names = append(names, name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
