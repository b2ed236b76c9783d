package main

import (
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"pmk/display/panel"
)

// version is set by the release build.
var version string

// app is what all commands share. Each command is a method of it that returns
// a *cobra.Command, in a file of its own.
type app struct {
	stdin io.Reader
	// Nothing written here reaches the terminal as a control sequence.
	stdout, stderr io.Writer

	flags  sharedFlags
	stored storedFlags
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "pmk",
		Short: "An exact emulator of the Elektronika MK-61 and MK-52 calculators",
		Long: `pmk is an exact emulator of the Elektronika MK-61 and MK-52 programmable
calculators. Without a command it opens the front panel.

A PROGRAM is a bundled name (see "pmk list"), a YAML card, a listing file, or -
for standard input. The exit status is 0 for success; 1 for a mismatch, a lost
game or the step limit; 2 for bad input.`,
		Example: `  pmk play dangerous-loading
  pmk run --keys "2 В↑ 3 ×"`,
		Version:       buildVersion(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	a.opensPanel(root, (*panel.Panel).OfferPrograms)
	root.AddCommand(
		a.asmCommand(),
		a.battleshipCommand(),
		a.checkCommand(),
		a.eepromCommand(),
		a.explainCommand(),
		a.exploreCommand(),
		a.judgeCommand(),
		a.learnCommand(),
		a.listCommand(),
		a.playCommand(),
		a.runCommand(),
		a.snakeCommand(),
		a.verifyCommand(),
	)
	a.acceptModel(root)
	explainUsageErrors(root)
	return root
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
