package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"pmk/vm"
	"pmk/vm/engine"
	"pmk/vm/trace"
)

// sharedFlags are the flags that mean the same in every command that has them.
type sharedFlags struct {
	engine   choice[engine.Kind]
	rom      string
	model    choice[engine.Model]
	angle    choice[vm.Angle]
	maxSteps choice[count]
	encoding string
	json     bool
}

// machineFlags adds the flags that app.player reads.
func (a *app) machineFlags(cmd *cobra.Command) {
	f := &a.flags
	f.engine.add(cmd, "engine", engine.ParseKind, "the `engine`: native, or chip, which needs the ROM", "native", "chip")
	f.model.add(cmd, "model", engine.ParseModel, "the `calculator`: mk61 or mk52", "mk61", "mk52")
	f.angle.add(cmd, "angle", trace.ParseAngle, "the angle `switch`: rad, deg or grad", "rad", "deg", "grad")
	f.maxSteps.add(cmd, "max-steps", parseCount, "give up on a program after `N` steps (default about a second's worth)")
	cmd.Flags().StringVar(&f.rom, "rom", "", "the `folder` of the chip engine's ROM tables (default $"+engine.ROMVariable+")")
	_ = cmd.MarkFlagDirname("rom") // fails only for a flag that does not exist
}

// encodingFlag adds the flag that app.opener reads.
func (a *app) encodingFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.flags.encoding, "encoding", "", "the `name` of the files' encoding, such as cp1251 or koi8-r (default UTF-8)")
}

// jsonFlag adds --json, for a command that then prints with app.printJSON.
func (a *app) jsonFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.flags.json, "json", false, "print JSON")
}

// choice is a flag with a parser of its own.
type choice[T fmt.Stringer] struct {
	value T
	given bool
	parse func(string) (T, error)
}

// add gives a command the flag, and the shell the words to complete it with.
func (c *choice[T]) add(cmd *cobra.Command, name string, parse func(string) (T, error), usage string, words ...string) {
	c.parse = parse
	cmd.Flags().Var(c, name, usage)
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

// over returns the flag's value if the user gave one, and otherwise the card's.
func (c *choice[T]) over(card *T) *T {
	if c.given {
		return &c.value
	}
	return card
}

func (c *choice[T]) Set(text string) (err error) {
	c.value, err = c.parse(text)
	c.given = true
	return err
}

func (c *choice[T]) String() string { return c.value.String() }
func (c *choice[T]) Type() string   { return "word" }

// count is a limit; 0 stands for a default.
type count int64

func (c count) String() string { return strconv.FormatInt(int64(c), 10) }

func parseCount(text string) (count, error) {
	n, err := strconv.ParseInt(strings.ReplaceAll(text, "_", ""), 10, 64)
	if err != nil || n < 1 {
		return 0, errors.New("want a whole number from 1, such as 1000000")
	}
	return count(n), nil
}

// parseEach reads the values of a flag that may be given several times.
func parseEach[T any](flag string, texts []string, parse func(string) (T, error)) ([]T, error) {
	values := make([]T, len(texts))
	for i, text := range texts {
		var err error
		if values[i], err = parse(text); err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
	}
	return values, nil
}

// acceptModel lets a script give --model to every command, also to those whose
// answer is the same for both calculators.
func (a *app) acceptModel(parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		if cmd.Flags().Lookup("model") == nil {
			a.flags.model.add(cmd, "model", engine.ParseModel, "")
			cmd.Flags().Lookup("model").Hidden = true
		}
		a.acceptModel(cmd)
	}
}
