package lessons

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"pmk/internal/plain"
	"pmk/internal/yamldoc"
	"pmk/isa"
	"pmk/isa/listing"
	"pmk/vm/engine"
	"pmk/vm/trace"
)

// Read reads a lesson from UTF-8 text. The reader finds the programs that it names.
func Read(file string, text []byte, reader trace.Reader) (*Lesson, error) {
	var lesson *Lesson
	for document := range yamldoc.Split(file, text) {
		root, err := document.Parse()
		switch {
		case err != nil:
			return nil, err
		case root.IsNull():
			continue
		case lesson != nil:
			return nil, root.Errorf("a file holds one lesson: put this one in a file of its own")
		}
		if lesson, err = readLesson(root, reader); err != nil {
			return nil, err
		}
	}
	if lesson == nil {
		return nil, fmt.Errorf("%s: the file holds no lesson", file)
	}
	lesson.Name = nameOf(file)
	lesson.Title = cmp.Or(lesson.Title, lesson.Name)
	return lesson, nil
}

// nameOf makes "stack" of "course/01-stack.yaml".
func nameOf(file string) string {
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	return cmp.Or(strings.TrimLeft(name, "0123456789-"), name)
}

func readLesson(root yamldoc.Node, reader trace.Reader) (*Lesson, error) {
	lesson := &Lesson{}
	var model *engine.Model
	err := root.Read(yamldoc.Fields{
		"title":   yamldoc.Text(&lesson.Title),
		"summary": yamldoc.Text(&lesson.Summary),
		"model":   yamldoc.Optional(&model, engine.ParseModel),
		"exercises": yamldoc.Each(&lesson.Exercises, func(node yamldoc.Node) (*Exercise, error) {
			return readExercise(node, reader)
		}),
	})
	if err != nil {
		return nil, err
	}
	if len(lesson.Exercises) == 0 {
		return nil, root.Errorf("a lesson needs exercises")
	}
	for _, e := range lesson.Exercises {
		e.Start.Model = cmp.Or(e.Start.Model, model)
	}
	return lesson, nil
}

func readExercise(node yamldoc.Node, reader trace.Reader) (*Exercise, error) {
	e := &Exercise{}
	start, err := reader.ReadNode(node, yamldoc.Fields{
		"text":    yamldoc.Text(&e.Text),
		"task":    yamldoc.Parsed(&e.Task, oneLine),
		"hint":    yamldoc.Parsed(&e.Hint, oneLine),
		"success": yamldoc.Parsed(&e.success, oneLine),
		"prepare": play(&e.prepare),
		"steps": func(steps yamldoc.Node) error {
			return steps.Errorf("an exercise has no steps: put them under prepare, solution or trials")
		},
		"solution":      play(&e.solution),
		"goal":          e.goal.readChecks,
		"uses":          e.goal.readUses,
		"memory":        yamldoc.Parsed(&e.memory, parseListing),
		"trials":        yamldoc.Each(&e.trials, readTrial),
		"mistakes":      yamldoc.Each(&e.mistakes, readMistake),
		"expects-error": yamldoc.Parsed(&e.expectsError, parseBool),
	})
	e.Start = start
	switch {
	case err != nil:
		return nil, err
	case e.Task == "":
		return nil, node.Errorf("an exercise needs a task")
	case len(e.solution) == 0:
		return nil, node.Errorf("an exercise needs a solution")
	case e.goal.isEmpty() && e.memory == nil && e.trials == nil:
		return nil, node.Errorf("nothing says when this exercise is done: give it a goal, uses, memory or trials")
	}
	return e, nil
}

func readMistake(node yamldoc.Node) (mistake, error) {
	m := mistake{place: node.Place()}
	err := node.Read(yamldoc.Fields{
		"when":    m.readChecks,
		"uses":    m.readUses,
		"example": play(&m.example),
		"say":     yamldoc.Parsed(&m.advice, oneLine),
	})
	if err == nil && (m.isEmpty() || m.advice == "") {
		err = node.Errorf("a mistake needs when or uses, and say")
	}
	return m, err
}

func readTrial(node yamldoc.Node) (trace.Step, error) {
	step, err := trace.ReadStep(node)
	if err == nil && (len(step.Keys.Presses) == 0 || len(step.Checks) == 0) {
		err = node.Errorf("a trial needs keys, and something to check")
	}
	return step, err
}

// play returns a reader of keys or, where switches have to move, of a trace's steps.
func play(to *[]trace.Step) func(yamldoc.Node) error {
	return func(node yamldoc.Node) error {
		if node.YAML().Kind == yaml.SequenceNode {
			return yamldoc.Each(to, trace.ReadStep)(node)
		}
		*to = []trace.Step{{Place: node.Place()}}
		return yamldoc.Parsed(&(*to)[0].Keys, trace.ParseKeys)(node)
	}
}

func (c *condition) readChecks(node yamldoc.Node) error {
	step, err := trace.ReadStep(node)
	if err == nil && step.Keys.Text != "" {
		err = node.Errorf("keys have no place here: name those that must be pressed under uses")
	}
	c.checks = step.Checks
	return err
}

func (c *condition) readUses(node yamldoc.Node) error {
	return yamldoc.Each(&c.uses, func(item yamldoc.Node) (trace.Keys, error) {
		var keys trace.Keys
		err := yamldoc.Parsed(&keys, trace.ParseKeys)(item)
		if err == nil && len(keys.Presses) == 0 {
			err = item.Errorf("this item of uses names no keys")
		}
		return keys, err
	})(node)
}

func (c *condition) isEmpty() bool { return len(c.checks) == 0 && len(c.uses) == 0 }

func parseListing(text string) ([]isa.Opcode, error) {
	l, err := listing.Read("memory", []byte(text))
	if err != nil {
		return nil, err
	}
	return l.Program[:l.Length], nil
}

func parseBool(text string) (bool, error) {
	value, err := strconv.ParseBool(text)
	if err != nil {
		return false, fmt.Errorf("want true or false; found %q", text)
	}
	return value, nil
}

func oneLine(text string) (string, error) { return plain.Line(text), nil }
