package panel

import (
	"strings"
	"testing"

	"pmk/programs/lessons"
	"pmk/vm/trace"
)

const twoExercises = `
title: Sums
exercises:
  - text: The numbers go first.
    task: Add 2 and 3.
    hint: Part them.
    solution: 2 В↑ 3 +
    goal: {x: 5}
    success: Well added.
    mistakes:
      - {when: {x: 23}, say: They ran together.}
  - {task: Key 7., solution: "7", goal: {x: 7}}
`

func TestLessonWatchesTheCalculator(t *testing.T) {
	lesson, err := lessons.Read("sums.yaml", []byte(twoExercises), trace.Reader{})
	u := newUser(t, 80, 24).did(err)
	u.did(u.panel.Learn([]*lessons.Lesson{lesson}, 0)).sees("Sums  1/2", "The numbers go first.", "Add 2 and 3.", "Stack")
	u.types("2 3").sees("They ran together.").types("z").misses("ran together")
	u.types("j").sees("Part them.").types("j").sees("2 В↑ 3 +")
	u.types("2 Enter").sees("2 В↑ 3 +").types("3 +").sees("✓ Well added.").clicks("goes on").sees("Sums  2/2").reads(" 0.")
	u.types("7 >").sees("last exercise").types("<").sees("Sums  1/2")
}

func TestEveryTaskOfTheCourseIsInSight(t *testing.T) {
	course, err := lessons.Course()
	u := newUser(t, 80, 24).did(err).types("l").enters("lessons").types("Enter")
	for _, lesson := range course {
		for _, exercise := range lesson.Exercises {
			words := strings.Fields(exercise.Task)
			if foot := u.sees(words...).types("j j").rows()[22]; strings.HasSuffix(foot, "…") {
				t.Errorf("%s: the solution is cut short: %s", lesson.Name, foot)
			}
			u.types(">")
		}
	}
	u.sees("last exercise")
}
