package panel

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pmk/programs"
	"pmk/vm"
	"pmk/vm/store"
)

var errLessonNotSaved = errors.New("a lesson's calculator is not saved: l opens one that is")

// keepIsDue is false while a program runs: waiting for the disk would make it stutter.
func (p *Panel) keepIsDue() bool { return !p.keepAt.IsZero() && !p.now.Before(p.keepAt) && !p.busy() }

// keep stores the state and the EEPROM, so that the next panel goes on from here.
func (p *Panel) keep() error {
	p.keepAt = time.Time{}
	if p.lesson != nil {
		return nil
	}
	defer p.tellNotes()
	return p.config.Desk.Keep(p.session.Machine())
}

func (p *Panel) tellNotes() {
	if notes := p.config.Desk.Notes(); len(notes) > 0 {
		p.warn("%s", sentence(strings.Join(notes, "; ")))
	}
}

func (p *Panel) save(name string) error {
	switch {
	case p.lesson != nil:
		return errLessonNotSaved
	case name == "":
		p.ask("Save as", fmt.Sprintf("save %d", len(p.config.Desk.Saves())+1), p.save)
		return nil
	}
	if err := p.config.Desk.SaveAs(name, p.session.Machine()); err != nil {
		return err
	}
	p.say("Saved as %q. Ctrl-L lists the saves.", name)
	p.tellNotes()
	return nil
}

// restore loads a named save, or a file, or else offers the saves.
func (p *Panel) restore(name string) error {
	if p.lesson != nil {
		return errLessonNotSaved
	}
	saves := p.config.Desk.Saves()
	if name == "" {
		return p.offerSaves(saves)
	}
	path := name
	if i := slices.IndexFunc(saves, func(save store.Entry) bool { return save.Name == name }); i >= 0 {
		path = saves[i].Path
	}
	defer p.tellNotes()
	err := p.session.Change(fmt.Sprintf("Loaded %q: z takes that back.", name), func(m vm.Machine) error {
		return p.config.Desk.Load(path, m)
	})
	if err == nil {
		p.off, p.keys = false, nil
	}
	return err
}

func (p *Panel) offerSaves(saves []store.Entry) error {
	if len(saves) == 0 {
		return fmt.Errorf("%s has no saves yet: Ctrl-S makes one", p.title())
	}
	var choices []choice
	for _, save := range saves {
		note := save.Time.Format("2 Jan 15:04   ") + save.Display
		if save.Err != nil {
			note = save.Err.Error()
		}
		choices = append(choices, choice{name: save.Name, note: note, take: func() error { return p.restore(save.Name) }})
	}
	p.dialog = newMenu("Saves of "+p.title(), "Type to search", func(typed string) []choice { return matching(choices, typed) })
	return nil
}

// saveTrace writes what has been played as a trace. It replaces no file.
func (p *Panel) saveTrace(path string) error {
	if path == "" {
		p.ask("Write the trace to", freeName(cmp.Or(stem(p.card.Name), "calculator")+"-trace"), p.saveTrace)
		return nil
	}
	head := p.card.Sequel("") // a path would tie the trace to one folder
	if programs.IsBundled(p.source) {
		head = p.card.Sequel(p.source)
	}
	played, err := p.session.Trace(p.ctx, p.config.Player, head)
	if err != nil {
		return err
	}
	played.Name = stem(path)
	if err := createFile(path, played.Marshal()); err != nil {
		return err
	}
	p.say("Wrote %d steps to %s: pmk verify checks them.", len(played.Steps), path)
	return nil
}

func stem(path string) string {
	_, file := filepath.Split(path)
	return strings.TrimSuffix(file, filepath.Ext(file))
}

func freeName(stem string) string {
	name := stem + ".yaml"
	for n := 2; ; n++ {
		if _, err := os.Stat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d.yaml", stem, n)
	}
}

func createFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // half a trace is of no use
	}
	return err
}
