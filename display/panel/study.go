package panel

import (
	"errors"
	"fmt"

	"pmk/programs/lessons"
)

// A study is one attempt at an exercise, and its place in the course.
type study struct {
	course           []*lessons.Lesson
	number, exercise int
	watcher          *lessons.Watcher
	verdict          lessons.Verdict
	hints            int // 1 shows the hint, and 2 the solution too
}

// Learn begins one of a course's lessons, counted from 0. The rest follow it.
func (p *Panel) Learn(course []*lessons.Lesson, number int) error {
	return p.beginExercise(study{course: course, number: number})
}

func (s *study) lesson() *lessons.Lesson    { return s.course[s.number] }
func (s *study) current() *lessons.Exercise { return s.lesson().Exercises[s.exercise] }

func (p *Panel) beginExercise(s study) (err error) {
	if s.watcher, err = s.current().Begin(p.ctx, p.config.Player); err != nil {
		return err
	}
	p.leave()
	card := *s.current().Start
	card.Title = s.lesson().Title
	p.sit(&sitting{card: &card, session: s.watcher.Session, lesson: &s})
	p.show(calculatorView)
	p.say("Click the keys, or type what is written at their right: Enter is В↑.")
	return nil
}

// turnExercise goes to the exercise before, the same one again or the next, across lessons.
func (p *Panel) turnExercise(by int) error {
	s := study{course: p.lesson.course, number: p.lesson.number, exercise: p.lesson.exercise + by}
	switch past := s.exercise == len(s.lesson().Exercises); {
	case past && s.number == len(s.course)-1:
		p.say("That was the last exercise. l opens the programs and the lessons.")
		return nil
	case past:
		s.number, s.exercise = s.number+1, 0
	case s.exercise < 0 && s.number == 0:
		return errors.New("this is the first exercise")
	case s.exercise < 0:
		s.number--
		s.exercise = len(s.lesson().Exercises) - 1
	}
	return p.beginExercise(s)
}

// judge asks the watcher how the exercise stands.
func (p *Panel) judge() {
	if s := p.lesson; s != nil {
		s.verdict = s.watcher.Check(p.ctx)
	}
}

func (p *Panel) hint() { p.lesson.hints++ }

// help returns the hint or the solution that was asked for. It stays in sight
// until the exercise is done, so that it can be typed from.
func (s *study) help() string {
	switch {
	case s == nil || s.hints == 0 || s.verdict.Status == lessons.Done:
		return ""
	case s.hints == 1 && s.current().Hint != "":
		return s.current().Hint + " (j again shows a solution.)"
	}
	return "One way: " + s.current().Solution()
}

// writeLesson writes what there is to read. The task stays in sight apart from it.
func (p *Panel) writeLesson(page *page) {
	s := p.lesson
	page.heading(fmt.Sprintf("%s  %d/%d", s.lesson().Title, s.exercise+1, len(s.lesson().Exercises)))
	page.prose(s.current().Text)
}

// writeTask writes the task or, once it is done, the praise.
func (p *Panel) writeTask(page *page) {
	s := p.lesson
	if s.verdict.Status == lessons.Done {
		page.lines("✓ "+s.verdict.Text, p.theme.good)
		page.item(span{">", p.theme.hotkey}, 2, span{"goes on", p.theme.text}, func() { p.run("next") })
		return
	}
	page.lines(s.current().Task, p.theme.changed)
	if s.verdict.Status == lessons.Wrong {
		page.lines("✗ "+s.verdict.Text, p.theme.bad)
	}
}
