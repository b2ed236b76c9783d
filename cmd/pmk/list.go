package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pmk/programs"
)

func (a *app) listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the bundled programs",
		Example: "  pmk list",
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return a.list() },
	}
	a.jsonFlag(cmd)
	return cmd
}

type listEntry struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Author  string `json:"author,omitempty"`
	Summary string `json:"summary"`
	Steps   int    `json:"steps"`
}

func (a *app) list() error {
	cards, err := programs.Shelf()
	if err != nil {
		return err
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, card := range cards {
		if !a.flags.json {
			fmt.Fprintf(table, "%s\t%s\n", card.Name, card.Summary)
		} else if err := a.printJSON(listEntry{card.Name, card.Title, card.Author, card.Summary, len(card.Code)}); err != nil {
			return err
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	_, err = fmt.Fprint(a.stdout, text.String())
	return err
}
