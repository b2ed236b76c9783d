package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"pmk/programs"
	"pmk/vm/engine"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

// TestTraces checks the digits and the time of every recorded case, on both engines.
func TestTraces(t *testing.T) {
	files := glob(t, "traces/*.yaml", "traces/*/*.yaml")
	if len(files) == 0 {
		t.Fatal("no traces")
	}
	t.Run("native", func(t *testing.T) { verifyFiles(t, enginetest.Default(t), files) })
	t.Run("chip", func(t *testing.T) { verifyFiles(t, enginetest.Chip(t), files) })
}

// TestPublishedGames plays other people's programs, which the repository may not hold.
func TestPublishedGames(t *testing.T) {
	files := glob(t, filepath.Join(shared, "traces", "*games.yaml"))
	if len(files) == 0 {
		t.Skipf("needs %s", shared)
	}
	t.Run("native", func(t *testing.T) { verifyFiles(t, enginetest.Default(t), files) })
	t.Run("chip", func(t *testing.T) { verifyFiles(t, enginetest.Chip(t), files) })
}

func glob(t *testing.T, patterns ...string) (paths []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		paths = append(paths, found...)
	}
	return paths
}

func verifyFiles(t *testing.T, e engine.Engine, files []string) {
	t.Helper()
	suite := programs.Opener{}.Suite(trace.Player{Engine: e, Timing: true})
	for _, file := range files {
		name := filepath.Base(file)
		t.Run(strings.TrimSuffix(name, ".yaml"), func(t *testing.T) {
			// The native engine may decline where the chips damage their own memory.
			mayDecline := strings.HasPrefix(name, "wild-")
			for result := range suite.Verify(t.Context(), file) {
				if result.Err != nil && (!mayDecline || trace.StatusOf(result.Err) != trace.Unsupported) {
					t.Error(result.Err)
				}
			}
		})
	}
}
