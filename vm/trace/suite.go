package trace

import (
	"bytes"
	"context"
	"errors"
	"iter"

	"pmk/internal/parallel"
	"pmk/internal/yamldoc"
	"pmk/vm"
)

// Status is the verdict on a case.
type Status string

// The verdicts.
const (
	Pass        Status = "pass"
	Fail        Status = "fail"
	Unsupported Status = "unsupported" // the native engine declined
	Invalid     Status = "invalid"     // it could not be read, or proves nothing
)

// StatusOf returns the verdict that an error of Verify stands for.
func StatusOf(err error) Status {
	if err == nil {
		return Pass
	}
	if _, ok := errors.AsType[*vm.UnsupportedError](err); ok {
		return Unsupported
	}
	if _, ok := errors.AsType[*Failure](err); ok && !errors.Is(err, vm.ErrNoSuchKey) {
		return Fail
	}
	return Invalid
}

// Suite verifies files of cases on all cores.
type Suite struct {
	Player Player
	Reader Reader
	// Load returns a file's text, and the name by which to report it.
	Load func(path string) (file string, text []byte, err error)
}

// Result is what came of one case, or of a file or a document that held none.
type Result struct {
	File     string
	Name     string
	Warnings []string
	Err      error // from reading, or from Verify
}

// part is a document of a file, and then what came of it.
type part struct {
	yamldoc.Document
	Result

	isLast  bool
	isEmpty bool
}

// Verify yields a result for each case, in the order of the files. It holds a
// few documents at a time, besides the text of the files that they are in.
func (s Suite) Verify(ctx context.Context, paths ...string) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		for p := range s.run(ctx, paths, s.verify) {
			if !p.isEmpty && !yield(p.Result) {
				return
			}
		}
	}
}

// Update returns a file's text with the calculator's values recorded in it,
// whether that differs from what it was, and a result for each case. The text
// is nil unless all of them pass.
func (s Suite) Update(ctx context.Context, path string) (text []byte, changed bool, results []Result) {
	var before []byte
	load := s.Load
	s.Load = func(path string) (file string, _ []byte, err error) {
		file, before, err = load(path)
		return file, before, err
	}
	sound := true
	for p := range s.run(ctx, []string{path}, s.update) {
		text = append(text, p.Text...)
		sound = sound && p.Err == nil
		if !p.isEmpty {
			results = append(results, p.Result)
		}
	}
	if !sound || ctx.Err() != nil {
		return nil, false, results
	}
	return text, !bytes.Equal(text, before), results
}

// run does the work for each case. It ends early, and silently, with ctx.
func (s Suite) run(ctx context.Context, paths []string, work func(context.Context, *Case, *part) error) iter.Seq[*part] {
	return func(yield func(*part) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		allEmpty := true
		each := parallel.Map[*part, *part]
		if s.Player.EEPROM != nil {
			each = parallel.InTurn // a case reads what the one before it wrote
		}
		for p := range each(s.parts(paths), func(p *part) *part { return s.do(ctx, p, work) }) {
			allEmpty = allEmpty && p.isEmpty
			if p.isLast && allEmpty {
				p.isEmpty, p.Err = false, NoCase(p.Result.File)
			}
			allEmpty = allEmpty || p.isLast
			if ctx.Err() != nil || !yield(p) {
				cancel()
				return
			}
		}
	}
}

func (s Suite) parts(paths []string) iter.Seq[*part] {
	return func(yield func(*part) bool) {
		for _, path := range paths {
			file, text, err := s.Load(path)
			left := len(text)
			for document := range yamldoc.Split(file, text) {
				left -= len(document.Text)
				if !yield(&part{Document: document, Result: Result{File: file, Err: err}, isLast: left == 0}) {
					return
				}
			}
		}
	}
}

func (s Suite) do(ctx context.Context, p *part, work func(context.Context, *Case, *part) error) *part {
	if p.Err != nil {
		return p
	}
	c, err := s.Reader.ReadDocument(p.Document)
	if c == nil {
		p.isEmpty, p.Err = err == nil, err
		return p
	}
	p.Name, p.Warnings = c.Name, c.Warnings
	p.Err = work(ctx, c, p)
	return p
}

func (s Suite) verify(ctx context.Context, c *Case, _ *part) error { return s.Player.Verify(ctx, c) }

// update trusts its own edit only when the new text reads back and passes.
func (s Suite) update(ctx context.Context, c *Case, p *part) error {
	again := s.Player
	if again.EEPROM != nil {
		again.EEPROM = new(*again.EEPROM) // as the case finds it
	}
	text, err := s.Player.update(ctx, c, p.Document)
	if err != nil {
		return err
	}
	if bytes.Equal(text, p.Text) {
		return s.Player.requireChecks(c)
	}
	p.Text = text
	updated, err := s.Reader.ReadDocument(p.Document)
	if updated != nil {
		again.Timing = true
		err = again.Verify(ctx, updated)
	}
	if err != nil {
		return c.Place.Errorf("case %q cannot be updated in place; write it without aliases: %s", c.Name, err.Error())
	}
	return nil
}
