package lessons_test

import (
	"strings"
	"testing"

	"pmk/programs"
	"pmk/programs/lessons"
	"pmk/vm/trace"
)

func read(t *testing.T, exercise string) *lessons.Lesson {
	t.Helper()
	lesson, err := lessons.Read("l.yaml", []byte("exercises:\n- {task: do it, "+exercise+"}"), trace.Reader{})
	if err != nil {
		t.Fatal(err)
	}
	return lesson
}

func attempt(t *testing.T, e *lessons.Exercise, text string) (*lessons.Watcher, lessons.Verdict) {
	t.Helper()
	w, err := e.Begin(t.Context(), player(t))
	if err != nil {
		t.Fatal(err)
	}
	keys, err := trace.ParseKeys(text)
	if err != nil {
		t.Fatal(err)
	}
	verdict := w.Check(t.Context())
	for _, key := range keys.Presses {
		if err := w.Session.Press(key); err != nil {
			t.Fatal(err)
		}
		if err := w.Session.Run(1000); err != nil {
			t.Fatal(err)
		}
		verdict = w.Check(t.Context())
	}
	return w, verdict
}

func TestVerdicts(t *testing.T) {
	const (
		sum    = `solution: 2 В↑ 3 +, goal: {x: 5}, uses: [+], mistakes: [{when: {x: 6}, say: That is the product.}]`
		twice  = `solution: 1 + +, uses: [+, +]`
		keyed  = `solution: F ПРГ Fx² БП 00, memory: Fx² БП 00`
		square = `solution: F ПРГ Fx² С/П F АВТ, trials: [{keys: 3 В/О С/П, x: 9}, {keys: 4 В/О С/П, shows: 16}]`
	)
	for _, c := range []struct {
		exercise, keys string
		status         lessons.Status
		text           string
	}{
		{sum, "", lessons.Working, ""},
		{sum, "2 В↑ 3", lessons.Working, ""},
		{sum, "1 В↑ 4 +", lessons.Done, "Right."},
		{sum, "1 В↑ 4 + Cx", lessons.Done, "Right."},
		{sum, "5", lessons.Wrong, "get it with +"},
		{sum, "2 В↑ 3 ×", lessons.Wrong, "That is the product."},
		{sum, "2 В↑ 0 ÷", lessons.Wrong, "ЕГГ0Г because X is 0"},
		{sum + ", expects-error: true", "2 В↑ 0 ÷", lessons.Working, ""},
		{twice, "+", lessons.Working, ""},
		{twice, "+ 1 +", lessons.Done, ""},
		{keyed, "F ПРГ Fx²", lessons.Working, ""},
		{keyed, "F ПРГ ×", lessons.Wrong, "Step 00 holds × (code 12), and should hold F x² (code 22). Press ШГ←"},
		{keyed, "F ПРГ × ШГ←", lessons.Working, ""},
		{keyed, "F ПРГ × F АВТ", lessons.Wrong, "Press БП 00 F ПРГ"},
		{keyed, "F ПРГ Fx² БП 07", lessons.Wrong, "The jump at 01 leads to 07, and should lead to 00"},
		{keyed, "F ПРГ × ШГ← Fx² БП 00", lessons.Done, ""},
		{square, "F ПРГ В↑ × С/П", lessons.Working, ""},
		{square, "F ПРГ В↑ × С/П F АВТ", lessons.Done, ""},
		{square, "F ПРГ В↑ + С/П F АВТ", lessons.Wrong, "Tried with 3 В/О С/П, your program leaves 6 in X, where 9 is wanted."},
		{square, "F ПРГ Cx 9 С/П F АВТ", lessons.Wrong, `shows "9", where "16" is wanted`},
		{square, "F ПРГ Fx² БП 01 F АВТ", lessons.Wrong, "does not stop"},
		{square, "F ПРГ К- КНОП F АВТ", lessons.Wrong, "ends in ЕГГ0Г"},
	} {
		if _, got := attempt(t, read(t, c.exercise).Exercises[0], c.keys); got.Status != c.status || !strings.Contains(got.Text, c.text) {
			t.Errorf("%s\nafter %q: %+v, want %d %q", c.exercise, c.keys, got, c.status, c.text)
		}
	}
}

func TestUndoTakesBackAMistake(t *testing.T) {
	w, _ := attempt(t, read(t, `solution: 2 В↑ 3 +, goal: {x: 5}`).Exercises[0], "1 В↑ 0 ÷")
	if err := w.Session.UndoMove(); err != nil {
		t.Fatal(err)
	}
	if got := w.Check(t.Context()); got != (lessons.Verdict{}) {
		t.Errorf("after the undo: %+v", got)
	}
}

func TestProveFindsAFaultyLesson(t *testing.T) {
	for exercise, want := range map[string]string{
		`solution: 2 В↑ 2 +, goal: {x: 5}`:                                                   "l.yaml:2: this solution does not reach the goal",
		`solution: 2 В↑ 3 +, goal: {x: 5}, mistakes: [{when: {x: 3}, say: No.}]`:             "follows this solution is told: No.",
		`solution: 5 +, goal: {x: 5}, mistakes: [{when: {x: 6}, example: 7, say: No.}]`:      "the example does not lead to this mistake",
		`listing: БП 00, solution: С/П, goal: {x: 5}`:                                        "still running",
		`solution: [{eeprom: write, keys: ↑↓}], goal: {x: 5}`:                                "MK-61",
		`setup: 5 x→П1, solution: 7, goal: {r1: 5}, mistakes: [{when: {x: 6}, say: Never.}]`: "is met before",
	} {
		if err := read(t, exercise).Prove(t.Context(), player(t)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", exercise, err, want)
		}
	}
}

func TestBadLessons(t *testing.T) {
	for text, want := range map[string]string{
		"":                    "l.yaml: the file holds no lesson",
		"title: A":            "l.yaml:1: a lesson needs exercises",
		"exercise: []":        `did you mean "exercises"`,
		"exercises: [{a: b}]": `unknown field "a"`,
		"exercises: [{solution: 1, goal: {x: 1}}]":                                           "needs a task",
		"exercises: [{task: t, goal: {x: 1}}]":                                               "needs a solution",
		"exercises: [{task: t, solution: 1}]":                                                "nothing says when this exercise is done",
		"exercises:\n- task: t\n  solution: 1 bogus":                                         "l.yaml:3:",
		"exercises: [{task: t, solution: 1, goal: {keys: 1}}]":                               "under uses",
		"exercises: [{task: t, solution: 1, uses: ['']}]":                                    "no keys",
		"exercises: [{task: t, solution: 1, trials: [{keys: 1}]}]":                           "a trial needs",
		"exercises: [{task: t, solution: 1, uses: [1], mistakes: [{say: No}]}]":              "a mistake needs",
		"exercises: [{task: t, solution: 1, uses: [1], expects-error: perhaps}]":             "want true or false",
		"exercises: [{task: t, solution: 1, uses: [1]}]\n---\ntitle: B":                      "l.yaml:3: a file holds one lesson",
		"exercises: [{task: t, solution: 1, uses: [1], steps: [{keys: 1, display: ' 1.'}]}]": "prepare",
	} {
		if _, err := lessons.Read("l.yaml", []byte(text), trace.Reader{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestOpen(t *testing.T) {
	for _, name := range []string{"stack", "1", "course/01-stack.yaml"} {
		if lesson, err := lessons.Open(name, programs.Opener{}); err != nil || lesson.Name != "stack" {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := lessons.Open("stak", programs.Opener{}); err == nil || !strings.Contains(err.Error(), `did you mean "stack"`) {
		t.Errorf("a misspelt name gives %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("exercises: [{task: t, solution: 1, uses: [1], goal: {x: 1}, memory: Fx², trials: [{keys: 1, x: 1}]}]")
	f.Add("model: mk52\nexercises:\n- {task: t, prepare: [{eeprom: write}], solution: [{keys: ↑↓}], mistakes: [{when: {pc: 1}, say: s}]}")
	f.Fuzz(func(t *testing.T, text string) {
		lesson, err := lessons.Read("l.yaml", []byte(text), trace.Reader{})
		if err == nil && lesson.Exercises[0].Task == "" || err != nil && !strings.HasPrefix(err.Error(), "l.yaml") {
			t.Errorf("%q gives %v", text, err)
		}
	})
}
