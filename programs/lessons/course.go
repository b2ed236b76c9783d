package lessons

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strconv"

	"pmk/internal/suggest"
	"pmk/internal/textfile"
	"pmk/programs"
)

//go:embed course/*.yaml
var course embed.FS

func courseFiles() []string {
	files, _ := fs.Glob(course, "course/*.yaml") // the pattern is well formed
	return files
}

// Names returns the names of the course's lessons, in the order to take them.
func Names() (names []string) {
	for _, file := range courseFiles() {
		names = append(names, nameOf(file))
	}
	return names
}

// Course returns the bundled lessons, in the order to take them.
func Course() ([]*Lesson, error) {
	var all []*Lesson
	for _, name := range Names() {
		lesson, err := Open(name, programs.Opener{})
		if err != nil {
			return nil, err
		}
		all = append(all, lesson)
	}
	return all, nil
}

// Open opens a lesson of the course, by its name or its number from 1, or else a
// teacher's file. The opener gives the file's encoding, and finds its programs.
func Open(name string, opener programs.Opener) (*Lesson, error) {
	for i, file := range courseFiles() {
		if name == nameOf(file) || name == strconv.Itoa(i+1) {
			text, _ := course.ReadFile(file) // it has just been listed
			return Read(file, text, opener.Reader())
		}
	}
	text, err := textfile.Read(name, textfile.Options{Encoding: opener.Encoding})
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: no such file or lesson%s", name, suggest.Hint(name, Names()))
	}
	if err != nil {
		return nil, err
	}
	return Read(name, text, opener.Reader())
}
