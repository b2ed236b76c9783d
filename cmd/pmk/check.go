package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"pmk/isa"
	"pmk/isa/listing"
	"pmk/programs"
)

func (a *app) checkCommand() *cobra.Command {
	var against string
	cmd := &cobra.Command{
		Use:   "check PROGRAM...",
		Short: "Proofread listings, or compare two copies of one",
		Long: `Check proofreads listings. It reports skipped and repeated addresses, and notes
jumps into an operand or past the end, steps that nothing reaches, registers
that you must set, and what a B3-34 lacks. Games do most of these things on
purpose, so notes leave the exit status at 0.

With --against it lists instead the steps in which each copy differs from OTHER,
and exits 1 if there are any. A listing that cannot be read gives 2.`,
		Example: `  pmk check lunolet.txt
  pmk check typed-in.txt --against dangerous-loading`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completePrograms,
		RunE:              func(_ *cobra.Command, args []string) error { return a.check(args, against) },
	}
	cmd.Flags().StringVar(&against, "against", "", "compare with `OTHER`, another copy of the program")
	a.encodingFlag(cmd)
	a.jsonFlag(cmd)
	return cmd
}

// checkResult is what --json prints for each file.
type checkResult struct {
	File        string           `json:"file"`
	Error       string           `json:"error,omitempty"`
	Steps       int              `json:"steps"`
	Skipped     []string         `json:"skipped,omitempty"`
	Notes       []checkNote      `json:"notes,omitempty"`
	Differences []stepDifference `json:"differences,omitempty"`
}

type checkNote struct {
	Line    int    `json:"line,omitempty"`
	Step    string `json:"step,omitempty"`
	Message string `json:"message"`
}

type stepDifference struct {
	Step  string `json:"step"`
	This  string `json:"this"`
	Other string `json:"other"`
}

func (a *app) check(files []string, against string) (err error) {
	var other *listing.Listing
	if against != "" {
		if other, err = a.openListing(against); err != nil {
			return err
		}
	}
	var verdict error
	for _, file := range files {
		l, unread := a.openListing(file)
		var result checkResult
		var report string
		switch {
		case unread != nil:
			a.warn(unread)
			result, verdict = checkResult{File: file, Error: unread.Error()}, errBadInput
		case other != nil:
			result, report = compared(l, other)
		default:
			result, report = proofread(l)
		}
		if result.Differences != nil && !errors.Is(verdict, errBadInput) {
			verdict = errFailed
		}
		if a.flags.json {
			err = a.printJSON(result)
		} else {
			_, err = fmt.Fprint(a.stdout, report)
		}
		if err != nil {
			return err
		}
	}
	return verdict
}

func (a *app) openListing(program string) (*listing.Listing, error) {
	card, err := a.open([]string{program})
	if err != nil {
		return nil, err
	}
	if len(card.Code) == 0 {
		return nil, fmt.Errorf("%s: the card has no program", card.Place.File)
	}
	return programs.ListingOf(card), nil
}

func proofread(l *listing.Listing) (checkResult, string) {
	result := checkResult{File: l.Name, Steps: l.Length, Skipped: l.Skipped()}
	var report strings.Builder
	for _, note := range l.Check() {
		entry := checkNote{Line: note.Line, Message: note.Message}
		if note.Step != listing.NoStep {
			entry.Step = isa.AddressOf(note.Step).String()
		}
		result.Notes = append(result.Notes, entry)
		note.Message = "note: " + note.Message
		fmt.Fprintln(&report, note)
	}
	switch {
	case result.Skipped != nil:
		fmt.Fprintf(&report, "%s: skipped addresses: %s\n", l.Name, strings.Join(result.Skipped, " "))
	case result.Notes == nil:
		fmt.Fprintf(&report, "%s: ok\n", l.Name)
	}
	return result, report.String()
}

func compared(l, other *listing.Listing) (checkResult, string) {
	result := checkResult{File: l.Name, Steps: l.Length, Skipped: l.Skipped()}
	var report strings.Builder
	for _, d := range l.Compare(other) {
		step := isa.AddressOf(d.Step).String()
		result.Differences = append(result.Differences, stepDifference{step, d.This, d.Other})
		fmt.Fprintf(&report, "%s: step %s: %s, but %s has %s\n", l.Name, step, d.This, other.Name, d.Other)
	}
	if result.Differences == nil {
		fmt.Fprintf(&report, "%s: the same program as %s\n", l.Name, other.Name)
	}
	return result, report.String()
}
