package lessons

import (
	"context"
	"fmt"
	"strings"

	"pmk/isa"
	"pmk/vm/eeprom"
	"pmk/vm/trace"
)

// Solution returns one way to do the exercise, to be shown to a learner who asks.
func (e *Exercise) Solution() string {
	var words []string
	for _, step := range e.solution {
		if step.Angle != nil {
			words = append(words, fmt.Sprintf("(switch to %s)", step.Angle))
		}
		if step.EEPROM != nil {
			words = append(words, fmt.Sprintf("(switch to %s)", step.EEPROM))
		}
		if step.Memory != nil {
			words = append(words, fmt.Sprintf("(switch to %s)", step.Memory))
		}
		words = append(words, strings.Fields(step.Keys.Text)...)
	}
	return strings.Join(words, " ")
}

// Prove plays each solution, and the example of each mistake, before a watcher.
// A solution must end in Done and never be called Wrong on the way; an example
// must get its own advice.
func (l *Lesson) Prove(ctx context.Context, player trace.Player) error {
	for _, e := range l.Exercises {
		if err := e.proveNeedsWork(ctx, player); err != nil {
			return err
		}
		verdict, err := e.attempt(ctx, player, e.solution, func(v Verdict) bool { return v.Status == Wrong })
		switch place := e.solution[0].Place; {
		case err != nil:
			return err
		case verdict.Status == Wrong:
			return place.Errorf("a learner who follows this solution is told: %s", verdict.Text)
		case verdict.Status != Done:
			return place.Errorf("this solution does not reach the goal")
		}
		if err := e.proveMistakes(ctx, player); err != nil {
			return err
		}
	}
	return nil
}

func (e *Exercise) proveNeedsWork(ctx context.Context, player trace.Player) error {
	w, err := e.Begin(ctx, player)
	if err == nil && w.judge(ctx).Status == Done {
		err = e.Start.Place.Errorf("the goal is met before any key is pressed")
	}
	return err
}

func (e *Exercise) proveMistakes(ctx context.Context, player trace.Player) error {
	for _, m := range e.mistakes {
		if m.example == nil {
			continue
		}
		verdict, err := e.attempt(ctx, player, m.example, func(Verdict) bool { return false })
		if err != nil {
			return err
		}
		if verdict != (Verdict{Wrong, m.advice}) {
			return m.place.Errorf("the example does not lead to this mistake's advice, but to %q", verdict.Text)
		}
	}
	return nil
}

// attempt presses keys as a learner would, and returns the last verdict, or the
// first at which stop says so.
func (e *Exercise) attempt(ctx context.Context, player trace.Player, steps []trace.Step, stop func(Verdict) bool) (Verdict, error) {
	w, err := e.Begin(ctx, player)
	if err != nil {
		return Verdict{}, err
	}
	var verdict Verdict
	for _, step := range steps {
		w.moveSwitches(&step)
		for _, key := range step.Keys.Presses {
			if err := w.press(key); err != nil {
				return verdict, step.Place.Errorf("%w", err)
			}
			if verdict = w.Check(ctx); stop(verdict) {
				return verdict, nil
			}
		}
	}
	return verdict, nil
}

func (w *Watcher) press(key isa.Key) error {
	if err := w.Session.Press(key); err != nil {
		return err
	}
	if err := w.Session.Run(trialSteps); err != nil || !w.Session.Running() {
		return err
	}
	return fmt.Errorf("%w of %d", trace.ErrStepLimit, trialSteps)
}

func (w *Watcher) moveSwitches(step *trace.Step) {
	if step.Angle != nil {
		w.Session.SetAngle(*step.Angle)
	}
	if mk52, ok := w.Session.Machine().(*eeprom.Machine); ok {
		w.Session.SetSwitches(step.Switches(mk52.Switches))
	}
}
