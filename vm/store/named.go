package store

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"pmk/vm"
)

// The names of the saves that a desk makes by itself.
const (
	resumePrefix = "resume-"
	asidePrefix  = "before "
	maxAside     = 20 // for each program; past that, the oldest goes
)

// Saves lists the program's named saves and those set aside, the latest first.
func (d *Desk) Saves() []Entry {
	entries := slices.DeleteFunc(d.saves().entries(), func(e Entry) bool {
		return d.resume != nil && e.Path == d.resume.path
	})
	for i := range entries {
		save, err := ReadSave(entries[i].Path)
		if entries[i].Err = err; err == nil {
			entries[i].Display = save.Display
		}
	}
	return entries
}

// SaveAs writes a named save of the program. One that had the name is set aside.
func (d *Desk) SaveAs(name string, m vm.Machine) error {
	name = strings.TrimSpace(name)
	switch {
	case name == "" || fileName(name) != name:
		return fmt.Errorf("%q cannot name a save: use up to %d letters, digits, blanks and dashes", name, maxNameLength)
	case strings.HasPrefix(name, resumePrefix):
		return fmt.Errorf("names like %q belong to the saves that pmk makes by itself", name)
	}
	if old, err := ReadSave(d.saves().file(name)); err == nil {
		if err := d.writeAside("saving "+name, old); err != nil {
			return err
		}
	}
	return d.write(name, d.capture(m))
}

// Load puts the machine in the state saved at a path: an Entry's, or any other.
// The state that it leaves is set aside.
func (d *Desk) Load(path string, m vm.Machine) error {
	save, err := ReadSave(path)
	if err != nil {
		return err
	}
	left := d.capture(m)
	if err := d.restore(save, path, m); err != nil {
		return err
	}
	d.setAside("loading", left)
	return nil
}

func (d *Desk) restore(save *Save, path string, m vm.Machine) error {
	notes, err := save.restoreFrom(path, m)
	if err != nil {
		notes = []string{err.Error()}
	}
	for _, note := range notes {
		d.tell(note)
	}
	return err
}

// SetAside keeps the state as a named save, such as "before power-off #1", so
// that what is about to be done can be undone even after quitting.
func (d *Desk) SetAside(before string, m vm.Machine) { d.setAside(before, d.capture(m)) }

func (d *Desk) setAside(before string, save *Save) {
	if err := d.writeAside(before, save); err != nil {
		d.tell(notSaved(err))
	}
}

func (d *Desk) writeAside(before string, save *Save) error {
	name := asidePrefix + fileName(before) + " #"
	older := slices.DeleteFunc(d.saves().entries(), func(e Entry) bool { return !isAside(e.Name) })
	last := 0
	for _, entry := range older {
		// A switch flicked again and again must not push out what matters.
		if old, err := ReadSave(entry.Path); err == nil && strings.HasPrefix(entry.Name, name) && old.sameAs(save) {
			return nil
		}
		last = max(last, asideNumber(entry.Name))
	}
	if err := d.write(name+strconv.Itoa(last+1), save); err != nil {
		return err
	}
	for _, entry := range older {
		if asideNumber(entry.Name) <= last+1-maxAside {
			if _, err := ReadSave(entry.Path); err == nil {
				_ = os.Remove(entry.Path)
			}
		}
	}
	return nil
}

func (s *Save) sameAs(other *Save) bool {
	twin := *other
	twin.Panel = s.Panel
	return bytes.Equal(s.encode(), twin.encode())
}

func isAside(name string) bool { return asideNumber(name) > 0 }

// asideNumber returns the number after the #, which no user's name has, or 0.
func asideNumber(name string) int {
	_, digits, _ := strings.Cut(name, "#")
	n, _ := strconv.Atoi(digits)
	return n
}

func (d *Desk) write(name string, save *Save) error {
	if err := d.saves().Create(); err != nil {
		return err
	}
	file, err := OpenSaveFile(d.saves().file(name))
	if err != nil {
		return err
	}
	note, err := file.Write(save)
	d.tell(note)
	return err
}
