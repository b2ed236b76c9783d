package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pmk/internal/suggest"
	"pmk/isa/listing"
	"pmk/programs"
)

// form is a way to write a program down.
type form string

func (f form) String() string { return string(f) }

func formNames() []string { return []string{"lines", "hex", "table", "keys", "card"} }

func parseForm(text string) (form, error) {
	if name := strings.ToLower(text); slices.Contains(formNames(), name) {
		return form(name), nil
	}
	return "", fmt.Errorf("want one of %s%s", strings.Join(formNames(), ", "), suggest.Hint(text, formNames()))
}

func (a *app) asmCommand() *cobra.Command {
	to := choice[form]{value: "lines"}
	var writer listing.Writer
	cmd := &cobra.Command{
		Use:   "asm PROGRAM",
		Short: "Assemble a listing, or convert it to another form",
		Long: `Asm reads a listing in any layout, or a source with labels, and writes it as:

  lines  one step a line, after its address
  hex    two digits a step, from step 00
  table  ten steps a row, as magazines print them
  keys   what to press on a real calculator, and the code that it then shows
  card   a YAML card to fill in

Each form reads back to the same steps.`,
		Example: `  pmk asm lunolet.txt --to hex
  pmk asm dangerous-loading --to table
  echo "loop: F x^2 С/П БП loop" | pmk asm - --to keys`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completePrograms,
		RunE:              func(_ *cobra.Command, args []string) error { return a.asm(args[0], to.value, writer) },
	}
	to.add(cmd, "to", parseForm, "the `form` to write: "+strings.Join(formNames(), ", "), formNames()...)
	cmd.Flags().BoolVar(&writer.ASCII, "ascii", false, "write Latin names, such as STO and R/S")
	a.encodingFlag(cmd)
	return cmd
}

func (a *app) asm(program string, to form, writer listing.Writer) error {
	file, text, err := a.opener().Text(program, programs.MaxProgramSize)
	if err != nil {
		return err
	}
	card, err := a.opener().Parse(file, text)
	if err != nil {
		return err
	}
	if len(card.Code) == 0 {
		return fmt.Errorf("%s: the card has no program", file)
	}
	a.warnAll(card.Warnings)
	if len(card.Script) > 0 && to != "card" {
		a.warn("warning: " + file + ": only --to card keeps the script's set-up")
	}
	_, err = fmt.Fprint(a.stdout, to.write(card, text, writer))
	return err
}

// write returns a card's program in this form; text is what the card was read from.
func (f form) write(card *programs.Card, text []byte, writer listing.Writer) string {
	switch f {
	case "hex":
		return writer.Hex(card.Code)
	case "table":
		return writer.Table(card.Code)
	case "keys":
		return writer.Keys(card.Code)
	case "card":
		return programs.Draft(card, text, writer)
	}
	return writer.Lines(card.Code)
}
