package trace

import (
	"context"
	"errors"

	"pmk/internal/yamldoc"
)

// Record plays a case, and gives each step that checks nothing a full record of
// its outcome.
func (p Player) Record(ctx context.Context, c *Case) error {
	return p.replay(ctx, c, func(step *Step, outcome *Outcome) []Mismatch {
		if len(step.Checks) == 0 {
			step.Checks = outcome.Record()
		}
		return nil
	})
}

// update returns the text of a case's document with what the calculator gives:
// a full record for a step that checks nothing, and new values in the fields
// that a step already has.
func (p Player) update(ctx context.Context, c *Case, document yamldoc.Document) ([]byte, error) {
	editor := document.Edit()
	var editErr error
	err := p.replay(ctx, c, func(step *Step, outcome *Outcome) []Mismatch {
		if editErr == nil {
			editErr = step.rewrite(editor, outcome)
		}
		return nil
	})
	return editor.Text(), errors.Join(err, editErr)
}

func (s *Step) rewrite(editor *yamldoc.Editor, outcome *Outcome) error {
	if len(s.Checks) == 0 {
		return editor.Append(s.node, checkFields(outcome.Record()))
	}
	for _, check := range s.Checks {
		if outcome.Meets(check) {
			continue
		}
		actual := outcome.Check(check.Field)
		if actual.Field != check.Field {
			return check.node.Errorf("%v holds hex digits (%s): check it under raw", check.Field, actual.Want)
		}
		if err := editor.Replace(check.node, actual.scalar()); err != nil {
			return err
		}
	}
	return nil
}
