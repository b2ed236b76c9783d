package lessons_test

import (
	"testing"

	"pmk/programs/lessons"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

func player(t *testing.T) trace.Player {
	t.Helper()
	return trace.Player{Engine: enginetest.Default(t)}
}

func TestCourseProvesItself(t *testing.T) {
	course, err := lessons.Course()
	if err != nil {
		t.Fatal(err)
	}
	for _, lesson := range course {
		t.Run(lesson.Name, func(t *testing.T) {
			if err := lesson.Prove(t.Context(), player(t)); err != nil {
				t.Error(err)
			}
		})
	}
}
