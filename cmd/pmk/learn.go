package main

import (
	"context"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pmk/display/panel"
	"pmk/programs/lessons"
)

func (a *app) learnCommand() *cobra.Command {
	var list, check bool
	cmd := &cobra.Command{
		Use:   "learn [LESSON...]",
		Short: "Take short lessons on the front panel",
		Long: `Learn opens lessons that watch the calculator, and say when an exercise is done
or what went wrong. A LESSON is a number or a name from --list, or a teacher's
YAML file. Without one, the panel offers the course.`,
		Example: `  pmk learn
  pmk learn stack
  pmk learn --check my-lesson.yaml`,
		RunE: func(cmd *cobra.Command, args []string) error {
			course, err := a.openLessons(args)
			switch {
			case err != nil:
				return err
			case list:
				return a.listLessons(course)
			case check:
				return a.checkLessons(cmd.Context(), course)
			}
			return a.learn(cmd.Context(), course, len(args) > 0)
		},
	}
	cmd.ValidArgsFunction = func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return lessons.Names(), cobra.ShellCompDirectiveDefault
	}
	cmd.Flags().BoolVar(&list, "list", false, "list the lessons")
	cmd.Flags().BoolVar(&check, "check", false, "replay each lesson's solutions, without the panel")
	cmd.MarkFlagsMutuallyExclusive("list", "check")
	a.machineFlags(cmd)
	a.encodingFlag(cmd)
	return cmd
}

func (a *app) openLessons(names []string) (course []*lessons.Lesson, err error) {
	if len(names) == 0 {
		return lessons.Course()
	}
	for _, name := range names {
		lesson, err := lessons.Open(name, a.opener())
		if err != nil {
			return nil, err
		}
		course = append(course, lesson)
	}
	return course, nil
}

func (a *app) listLessons(course []*lessons.Lesson) error {
	table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
	for i, lesson := range course {
		fmt.Fprintf(table, "%d\t%s\t%s\n", i+1, lesson.Name, lesson.Summary)
	}
	return table.Flush()
}

func (a *app) checkLessons(ctx context.Context, course []*lessons.Lesson) error {
	player, err := a.player()
	if err != nil {
		return err
	}
	for _, lesson := range course {
		if err := lesson.Prove(ctx, player); err != nil {
			return failed(err)
		}
		fmt.Fprintf(a.stdout, "ok  %s (%d exercises)\n", lesson.Name, len(lesson.Exercises))
	}
	return nil
}

// learn begins the first of the chosen lessons, or else offers the course.
func (a *app) learn(ctx context.Context, course []*lessons.Lesson, chosen bool) error {
	p, err := a.newPanel(ctx, panel.FastPace)
	if err != nil {
		return err
	}
	if err := p.Learn(course, 0); err != nil {
		return err
	}
	if !chosen {
		if err := p.OfferLessons(); err != nil {
			return err
		}
	}
	return p.Run()
}
