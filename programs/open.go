// Package programs holds the bundled programs, and opens any PROGRAM: a bundled
// name, a YAML card, a listing file, or "-" for standard input.
package programs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"pmk/internal/suggest"
	"pmk/internal/textfile"
	"pmk/internal/yamldoc"
	"pmk/vm/store"
	"pmk/vm/trace"
)

// Card is a program with its set-up, its guide and its proof. A bare listing
// opens as a card that has little but code.
type Card = trace.Case

// Stdin is the name of standard input.
const Stdin = "-"

const stdinName = "standard input"

// The largest files that are read, in bytes.
const (
	MaxProgramSize = textfile.MB
	MaxTraceSize   = 64 * textfile.MB
)

// maxChain bounds cards that name cards as their program, which may go in a circle.
const maxChain = 8

var errCircle = errors.New("cards name each other as their program, in a circle")

// Opener finds and reads programs. The zero value reads UTF-8 files.
type Opener struct {
	Encoding string    // of files; empty for UTF-8
	Stdin    io.Reader // nil where "-" is not to be had

	depth int
}

// Open opens a bundled program or a UTF-8 file.
func Open(program string) (*Card, error) { return Opener{}.Open(program) }

// Open opens a PROGRAM. Of a file of several cases, the first is the card.
func (o Opener) Open(program string) (*Card, error) {
	file, text, err := o.Text(program, MaxProgramSize)
	if err != nil {
		return nil, err
	}
	return o.Parse(file, text)
}

// Parse reads text that is a card or a listing, as when it is pasted.
func (o Opener) Parse(file string, text []byte) (*Card, error) {
	if err := store.Misplaced(file, text); err != nil {
		return nil, err
	}
	if !isCard(file, text) {
		return trace.FromListing(file, text)
	}
	for document := range yamldoc.Split(file, text) {
		if card, err := o.Reader().ReadDocument(document); card != nil || err != nil {
			return card, err
		}
	}
	return nil, trace.NoCase(file)
}

// Text returns a PROGRAM's text in UTF-8, and the name by which to report it.
// A bundled name wins over a file of that name, which "./" before it reaches.
func (o Opener) Text(program string, limit int) (file string, text []byte, err error) {
	if text, ok := bundled(program); ok {
		return program + cardExtension, text, nil
	}
	options := textfile.Options{Encoding: o.Encoding, Limit: limit}
	if program == Stdin && o.Stdin != nil {
		text, err = textfile.ReadFrom(stdinName, o.Stdin, options)
		return stdinName, text, err
	}
	text, err = textfile.Read(program, options)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: no such file or bundled program%s", program, suggest.Hint(program, Names()))
	}
	return program, text, err
}

// Reader returns a reader of cases that finds the programs they name, files
// beside the file that names them.
func (o Opener) Reader() trace.Reader {
	return trace.Reader{Open: func(program, from string) (*Card, error) {
		if o.depth == maxChain {
			return nil, errCircle
		}
		if !IsBundled(program) && program != Stdin && !filepath.IsAbs(program) {
			if program = filepath.Join(filepath.Dir(from), program); IsBundled(program) {
				program = "./" + program // Join has taken away what made it a path
			}
		}
		next := o
		next.depth++
		card, err := next.Open(program)
		if errors.Is(err, errCircle) {
			return nil, errCircle
		}
		return card, err
	}}
}

// Suite returns a verifier of files, bundled cards and standard input.
func (o Opener) Suite(player trace.Player) trace.Suite {
	return trace.Suite{Player: player, Reader: o.Reader(), Load: func(path string) (string, []byte, error) {
		return o.Text(path, MaxTraceSize)
	}}
}

// isCard goes by the file's extension or, failing that, by a field that holds a
// program or steps, under a first line that is YAML's.
func isCard(file string, text []byte) bool {
	if extension := strings.ToLower(filepath.Ext(file)); extension == cardExtension || extension == ".yml" {
		return true
	}
	opened := false
	for line := range bytes.Lines(text) {
		field, value, _ := strings.Cut(strings.TrimRight(strings.ToLower(string(line)), " \t\r\n"), ":")
		switch {
		case field == "code" || field == "listing" || field == "program" || field == "steps":
			return opened || value != ""
		case field == "---" || value != "" && (field == "name" || field == "title" || field == "model" || field == "angle"):
			opened = true
		}
	}
	return false
}
