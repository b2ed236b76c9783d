package trace

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pmk/vm/eeprom"
)

// Failure is the first step at which a case went wrong.
type Failure struct {
	Place      Place
	Case       string
	Step       int // from 1; 0 is the set-up
	Keys       string
	Mismatches []Mismatch
	Err        error // in place of Mismatches, what kept the step from finishing
}

// Mismatch is a check that did not hold.
type Mismatch struct {
	Check
	Got string
}

// Verify plays a case from power-on. It returns a *Failure if the calculator
// departs from the case, and another error if the case can prove nothing.
func (p Player) Verify(ctx context.Context, c *Case) error {
	if err := p.requireChecks(c); err != nil {
		return err
	}
	return p.replay(ctx, c, func(step *Step, outcome *Outcome) (mismatches []Mismatch) {
		for _, check := range step.Checks {
			if p.counts(check) && !outcome.Meets(check) {
				mismatches = append(mismatches, Mismatch{check, outcome.Read(check.Field)})
			}
		}
		return mismatches
	})
}

func (p Player) counts(check Check) bool { return p.Timing || check.Aspect != Words }

func (p Player) requireChecks(c *Case) error {
	advice := "give a step a display, or record one with --update"
	for _, step := range c.Steps {
		if slices.ContainsFunc(step.Checks, p.counts) {
			return nil
		}
		if len(step.Checks) > 0 {
			advice = "words count only under --timing"
		}
	}
	if len(c.Steps) == 0 {
		advice = "it has no steps"
	}
	return c.Place.Errorf("case %q checks nothing: %s", c.Name, advice)
}

// replay plays each step and shows its outcome to judge, until that objects.
func (p Player) replay(ctx context.Context, c *Case, judge func(*Step, *Outcome) []Mismatch) error {
	m, err := p.Start(ctx, c)
	if mk52, ok := m.(*eeprom.Machine); ok && p.EEPROM != nil {
		defer func() { *p.EEPROM = mk52.Memory }()
	}
	if err != nil {
		return &Failure{Place: c.Place, Case: c.Name, Keys: c.Setup.Text, Err: err}
	}
	for i := range c.Steps {
		step := &c.Steps[i]
		outcome, err := p.Play(ctx, m, step)
		if err != nil {
			return &Failure{Place: step.Place, Case: c.Name, Step: i + 1, Keys: step.Keys.Text, Err: err}
		}
		if mismatches := judge(step, &outcome); len(mismatches) > 0 {
			place := Place{File: c.Place.File, Line: mismatches[0].Line}
			return &Failure{Place: place, Case: c.Name, Step: i + 1, Keys: step.Keys.Text, Mismatches: mismatches}
		}
	}
	return nil
}

func (f *Failure) Unwrap() error { return f.Err }

// Error names the place, the case and the keys, and sets each expected value
// over the actual one, with the cells that differ marked.
func (f *Failure) Error() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%v: case %q, step %d, keys %q", f.Place, f.Case, f.Step, strings.Join(strings.Fields(f.Keys), " "))
	if f.Err != nil {
		fmt.Fprintf(&text, "\n  %v", f.Err)
	}
	for _, m := range f.Mismatches {
		fmt.Fprintf(&text, "\n  %v, line %d\n    expected %q\n    actual   %q\n              %s",
			m.Field, m.Line, m.Want, m.Got, m.marks())
	}
	return text.String()
}

// Cause returns on one line what went wrong, without the place.
func (f *Failure) Cause() string {
	if f.Err != nil {
		return f.Err.Error()
	}
	causes := make([]string, len(f.Mismatches))
	for i, m := range f.Mismatches {
		causes[i] = fmt.Sprintf("%v: expected %q, actual %q", m.Field, m.Want, m.Got)
	}
	return strings.Join(causes, "; ")
}

// marks returns a ^ under each cell of the actual value that is not as expected.
func (m Mismatch) marks() string {
	want, got := cells(m.Want), cells(m.Got)
	var marks strings.Builder
	for i := range max(len(want), len(got)) {
		mark := " "
		if cellAt(want, i) != cellAt(got, i) {
			mark = "^"
		}
		marks.WriteString(mark)
		if i < len(got) && len([]rune(got[i])) > 1 {
			marks.WriteByte(' ')
		}
	}
	return strings.TrimRight(marks.String(), " ")
}

// cells cuts a value into its signs, each with its point.
func cells(value string) (cut []string) {
	for _, r := range value {
		if last := len(cut) - 1; r == '.' && last >= 0 && !strings.HasSuffix(cut[last], ".") {
			cut[last] += "."
		} else {
			cut = append(cut, string(r))
		}
	}
	return cut
}

func cellAt(cells []string, i int) string {
	if i < len(cells) {
		return cells[i]
	}
	return " "
}
