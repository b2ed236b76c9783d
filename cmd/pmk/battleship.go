package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"pmk/internal/textfile"
	"pmk/programs"
	"pmk/programs/battleship"
	"pmk/programs/operator"
)

func (a *app) battleshipCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "battleship [FILE]",
		Short: "Have the calculator hunt a four-deck ship",
		Long: `Battleship reads a map from FILE or standard input: 10 lines of 10 cells, each a
space (unknown), * (a miss) or X (a hit). The calculator chooses shots that leave
a four-deck ship nowhere to hide, and the map is printed with @ at each. A ship
cannot touch a hit, even at a corner.`,
		Example: `  pmk battleship map.txt
  pmk battleship --show-keys < map.txt | pmk verify -`,
		Args: cobra.MaximumNArgs(1),
	}
	a.encodingFlag(cmd)
	a.worksPuzzle(cmd, a.battleship)
	return cmd
}

func (a *app) battleship(ctx context.Context, config operator.Config, args []string) error {
	file, text, err := a.readMap(args)
	if err != nil {
		return err
	}
	waters, err := battleship.Parse(file, text)
	if err != nil {
		return err
	}
	salvo, err := battleship.Fire(ctx, config, waters)
	if err != nil {
		return err
	}
	lines := waters.With(salvo.Shots).Lines()
	if a.flags.json {
		return a.printJSON(struct {
			Map []string `json:"map"`
			battleship.Salvo
		}{lines, salvo})
	}
	_, err = fmt.Fprintln(a.stdout, strings.Join(lines, "\n"))
	return err
}

func (a *app) readMap(args []string) (file string, text []byte, err error) {
	options := textfile.Options{Encoding: a.flags.encoding}
	if len(args) > 0 && args[0] != programs.Stdin {
		text, err = textfile.Read(args[0], options)
		return args[0], text, err
	}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		a.warn("type the map's 10 lines, and then Ctrl-D")
	}
	file = "standard input"
	text, err = textfile.ReadFrom(file, a.stdin, options)
	return file, text, err
}
