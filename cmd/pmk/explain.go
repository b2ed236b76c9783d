package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"pmk/vm/engine"
	"pmk/vm/explain"
)

func (a *app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [COMMAND | OPCODE | DISPLAY | TOPIC]",
		Short: "Explain a command, an opcode or what the display shows",
		Long: `Explain gives a command's keys, code, effect on the stack, quirks and time on a
real machine. It takes commands in any spelling, an opcode of two hex digits,
what the display shows, or a topic such as X2. Alone, it lists them all.`,
		Example: `  pmk explain "К П→x 4"
  pmk explain D4
  pmk explain ЕГГ0Г
  pmk explain -- "-9.C   L  -03"`,
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return explain.Subjects(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error { return a.explain(args) },
	}
	a.machineFlags(cmd)
	for _, idle := range []string{"model", "max-steps"} {
		cmd.Flags().Lookup(idle).Hidden = true
	}
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) explain(args []string) error {
	if len(args) == 0 {
		return a.printArticles(explain.Index(), "", explain.Article.Line)
	}
	player, err := a.player()
	if err != nil {
		return err
	}
	fresh := player.Engine.New(engine.MK61)
	fresh.SetAngle(player.Angle)
	articles, err := explain.Lookup(strings.Join(args, " "), fresh)
	if err != nil {
		return err
	}
	return a.printArticles(articles, "\n", func(article explain.Article) string { return article.Text(explain.Width) })
}

func (a *app) printArticles(articles []explain.Article, gap string, text func(explain.Article) string) error {
	var texts []string
	for _, article := range articles {
		if !a.flags.json {
			texts = append(texts, text(article))
		} else if err := a.printJSON(article); err != nil {
			return err
		}
	}
	_, err := fmt.Fprint(a.stdout, strings.Join(texts, gap))
	return err
}
