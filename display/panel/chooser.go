package panel

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pmk/programs"
	"pmk/programs/lessons"
	"pmk/vm/engine"
)

// OfferPrograms opens the list of the bundled programs, the calculators, the lessons and the files.
func (p *Panel) OfferPrograms() {
	shelf, err := programs.Shelf()
	p.fail(err)
	var offered []choice
	for _, card := range shelf {
		offered = append(offered, choice{name: card.Name, note: card.Summary, group: "Programs", take: func() error { return p.open(card.Name) }})
	}
	offered = slices.Concat([]choice{
		p.calculatorChoice("MK-61", "The calculator alone", engine.MK61),
		p.calculatorChoice("MK-52", "Its sister, with an EEPROM that keeps programs", engine.MK52),
		{name: "lessons", note: "New to it? Learn the calculator, from 2 + 3 on", group: "Start", take: p.OfferLessons},
	}, offered)
	p.dialog = newMenu("Open", "Type to search, or a file's path", func(typed string) []choice {
		return slices.Concat(matching(offered, typed), p.fileChoices(typed))
	})
}

func (p *Panel) calculatorChoice(name, note string, model engine.Model) choice {
	return choice{name: name, note: note, group: "Start", take: func() error {
		p.config.Model = nil // the latest wish counts
		return p.Open(Opening{Card: &programs.Card{Model: &model}})
	}}
}

// fileChoices lists the files that a half-typed path may mean.
func (p *Panel) fileChoices(typed string) []choice {
	const most = 500
	if rest, ok := strings.CutPrefix(typed, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			typed = home + "/" + rest
		}
	}
	folder, name := filepath.Split(typed)
	entries, _ := os.ReadDir(filepath.Join(folder, ".")) // a folder that cannot be read offers nothing
	group := "Files in " + filepath.Join(folder, ".")
	choices := []choice{{name: "../", group: group, leadsTo: filepath.Join(folder, "..") + string(filepath.Separator)}}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") == strings.HasPrefix(name, ".") {
			choices = append(choices, choice{name: entry.Name(), group: group})
		}
	}
	choices = matching(choices, name)
	choices = choices[:min(len(choices), most)]
	for i := range choices {
		p.aimAtFile(&choices[i], folder)
	}
	if i := slices.IndexFunc(choices, func(c choice) bool { return c.name == name }); i > 0 {
		choices[0], choices[i] = choices[i], choices[0]
	}
	return choices
}

func (p *Panel) aimAtFile(c *choice, folder string) {
	path := folder + c.name
	if programs.IsBundled(path) {
		path = "./" + path
	}
	switch info, err := os.Stat(path); {
	case c.leadsTo != "":
	case err == nil && info.IsDir():
		c.name += "/"
		c.leadsTo = path + "/"
	default:
		c.take = func() error { return p.open(path) }
	}
}

// OfferLessons opens the list of the course's lessons.
func (p *Panel) OfferLessons() error {
	course, err := lessons.Course()
	if err != nil {
		return err
	}
	var choices []choice
	for i, lesson := range course {
		choices = append(choices, choice{
			name: fmt.Sprintf("%2d %s", i+1, lesson.Title), note: lesson.Summary, group: "Take them in order, or pick one",
			take: func() error { return p.Learn(course, i) },
		})
	}
	p.dialog = newMenu("Lessons", "Type to search", func(typed string) []choice { return matching(choices, typed) })
	return nil
}
