package trace_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"pmk/vm"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

const forever = "code: 01 10 51 00\nsteps: [{keys: В/О С/П, x: 0}]"

func TestStepLimitSpansAllKeys(t *testing.T) {
	player := trace.Player{Engine: enginetest.Default(t), MaxSteps: 5}
	c := read(t, "code: 22 50\nsetup: В/О С/П В/О С/П В/О С/П")
	m, err := player.Start(t.Context(), c)
	if !errors.Is(err, trace.ErrStepLimit) || m.Clock().Steps != 5 || !m.Running() {
		t.Errorf("after %d steps: %v", m.Clock().Steps, err)
	}
}

func TestALongRunReportsProgressAndHeedsItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reports []vm.Clock
	player := trace.Player{Engine: enginetest.Default(t), MaxSteps: 1 << 60, Progress: func(clock vm.Clock) {
		if reports = append(reports, clock); len(reports) == 2 {
			cancel()
		}
	}}
	err := player.Verify(ctx, read(t, forever))
	if !errors.Is(err, context.Canceled) || len(reports) != 2 || reports[1].Steps <= reports[0].Steps {
		t.Errorf("got %v after reports %v", err, reports)
	}
}

func TestStatusOf(t *testing.T) {
	for want, err := range map[trace.Status]error{
		trace.Pass:        nil,
		trace.Fail:        &trace.Failure{Err: vm.ErrHung},
		trace.Unsupported: &trace.Failure{Err: fmt.Errorf("in the set-up: %w", &vm.UnsupportedError{})},
		trace.Invalid:     &trace.Failure{Err: vm.ErrNoSuchKey},
	} {
		if got := trace.StatusOf(err); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func BenchmarkVerifyRecordedTraces(b *testing.B) {
	files, err := filepath.Glob("../../tests/traces/*.yaml")
	if err != nil {
		b.Fatal(err)
	}
	suite := trace.Suite{Player: trace.Player{Engine: enginetest.Default(b), Timing: true}, Load: func(path string) (string, []byte, error) {
		text, err := os.ReadFile(path)
		return path, text, err
	}}
	for b.Loop() {
		for result := range suite.Verify(b.Context(), files...) {
			if trace.StatusOf(result.Err) == trace.Fail {
				b.Fatal(result.Err)
			}
		}
	}
}
