package lessons

import (
	"context"
	"fmt"
	"slices"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/debug"
	"pmk/vm/trace"
)

// Status is how an exercise stands.
type Status uint8

// The ways that an exercise can stand.
const (
	Working Status = iota // nothing to remark on
	Wrong                 // the learner has gone astray, and may go on, undo or start again
	Done
)

// Verdict is a status, and what to tell the learner of it.
type Verdict struct {
	Status Status
	Text   string // empty for Working
}

// Watcher follows one attempt at an exercise.
type Watcher struct {
	// Session is the learner's calculator: press its keys, and run it.
	Session *debug.Session

	exercise *Exercise
	player   trace.Player
	start    vm.Machine
	done     bool

	// The trials are run once for each program.
	tried      *isa.Program
	trialFault string
}

// trialSteps bounds a trial or a solution, so that an endless loop gets its answer at once.
const trialSteps = 5000

// Begin switches a calculator on and sets it up for the exercise. To start again, call it again.
func (e *Exercise) Begin(ctx context.Context, player trace.Player) (*Watcher, error) {
	m, err := player.Start(ctx, e.Start)
	if err != nil {
		return nil, e.Start.Place.Errorf("%w", err)
	}
	for _, step := range e.prepare {
		if _, err := player.Play(ctx, m, &step); err != nil {
			return nil, step.Place.Errorf("%w", err)
		}
	}
	player.MaxSteps, player.Progress = trialSteps, nil
	return &Watcher{Session: debug.New(m), exercise: e, player: player, start: m.Clone()}, nil
}

// Check judges the calculator as it stands. Call it after each key, and when a
// program stops. An exercise once done stays done, whatever is pressed next.
func (w *Watcher) Check(ctx context.Context) Verdict {
	if !w.done {
		if w.Session.Moment() == 0 {
			return Verdict{}
		}
		verdict := w.judge(ctx)
		if verdict.Status != Done {
			return verdict
		}
		w.done = true
	}
	if w.exercise.success == "" {
		return Verdict{Done, "Right."}
	}
	return Verdict{Done, w.exercise.success}
}

func (w *Watcher) judge(ctx context.Context) Verdict {
	e, keys := w.exercise, w.Session.Keys()
	now := trace.Observe(w.Session.Machine(), w.start.Clock())
	if now.State.Mode == vm.Running || now.State.Prefix != vm.NoPrefix {
		return Verdict{}
	}
	fault, programReady := w.judgeProgram(ctx, &now.State)
	reached, unused := e.goal.reached(&now), e.goal.unused(keys)
	if programReady && reached && unused == nil {
		return Verdict{Status: Done}
	}
	for _, m := range e.mistakes {
		if m.reached(&now) && m.unused(keys) == nil {
			return Verdict{Wrong, m.advice}
		}
	}
	switch {
	case fault != "":
		return Verdict{Wrong, fault}
	case now.State.Mode == vm.Programming:
		return Verdict{}
	case now.Display.IsError() && !e.expectsError:
		return Verdict{Wrong, w.Session.Last().String()}
	case programReady && reached && len(e.goal.checks) > 0:
		return Verdict{Wrong, fmt.Sprintf("That is the right answer, but the task is to get it with %s.", unused.Text)}
	}
	return Verdict{}
}

func (c *condition) reached(now *trace.Outcome) bool {
	return !slices.ContainsFunc(c.checks, func(check trace.Check) bool { return !now.Meets(check) })
}

// unused returns the first of the uses that is not among the keys pressed as
// often as it is named.
func (c *condition) unused(pressed []isa.Key) *trace.Keys {
	named := map[string]int{}
	for i, use := range c.uses {
		if named[use.Text]++; count(pressed, use.Presses) < named[use.Text] {
			return &c.uses[i]
		}
	}
	return nil
}

func count(keys, run []isa.Key) (n int) {
	for from := range len(keys) - len(run) + 1 {
		if slices.Equal(keys[from:from+len(run)], run) {
			n++
		}
	}
	return n
}
