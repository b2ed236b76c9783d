package panel

import (
	"errors"
	"slices"
	"strings"

	"pmk/vm/debug"
	"pmk/vm/engine"
	"pmk/vm/explain"
)

// A helpSection is a table of the help, and of the manual's page on the panel.
type helpSection struct {
	title string
	rows  []helpRow
}

type helpRow struct{ keys, name, meaning string }

func joinStrokes(strokes []stroke) string {
	names := make([]string, len(strokes))
	for i, s := range strokes {
		names[i] = s.String()
	}
	return strings.Join(names, " ")
}

func keypadSection() helpSection {
	section := helpSection{"The calculator's keys", []helpRow{
		{"0-9", "0-9", "digits"},
		{"a-e", "a-e", "registers, where one is due"},
	}}
	for _, b := range bindings {
		section.rows = append(section.rows, helpRow{joinStrokes(b.strokes), b.key.String(), b.meaning})
	}
	return section
}

func switchSection() helpSection {
	return helpSection{"The switches", []helpRow{
		{"Ctrl-P", "Вкл", "power"},
		{"u i o", "Р ГРД Г", "radians, grads, degrees; also while a program runs"},
		{"w", "С З СЧ", "MK-52: erase, write, read"},
		{"m", "Д П", "MK-52: registers, program"},
		{"Ctrl-B", "○ 1 2", "MK-52: the module is off, or its bank"},
	}}
}

func commandSection(title string, groups ...group) helpSection {
	section := helpSection{title: title}
	for _, g := range groups {
		for _, c := range commands() {
			if c.group != g {
				continue
			}
			row := helpRow{keys: joinStrokes(c.strokes), meaning: c.meaning}
			if c.name != "" {
				row.name = ":" + c.name
			}
			section.rows = append(section.rows, row)
		}
	}
	return section
}

// helpSections returns all the tables, those for a view first.
func helpSections(v view, lesson bool) []helpSection {
	sections := []helpSection{
		keypadSection(), switchSection(), commandSection("The panel", everywhere, inCalculator),
		commandSection("In a lesson", inLesson), commandSection("In the debugger", inDebugger), commandSection("Among the chips", inChips),
	}
	const lessonSection = 3
	if v == calculatorView && !lesson {
		return sections
	}
	first := lessonSection + int(v)
	return slices.Concat(sections[first:first+1], sections[:first], sections[first+1:])
}

func (p *Panel) help() {
	const keysWidth, nameWidth = 15, 10
	p.dialog = &sheet{title: "Keys", write: func(page *page) {
		for _, section := range helpSections(p.view, p.lesson != nil) {
			page.gap()
			page.heading(section.title)
			for _, row := range section.rows {
				first := len(page.rows)
				keys := pad(row.keys, keysWidth-1)
				page.item(span{keys, p.theme.hotkey}, keysWidth+nameWidth, span{row.meaning, p.theme.text}, nil)
				page.rows[first].spans[1] = span{pad(" "+row.name, keysWidth+nameWidth-width(keys)), p.theme.good}
			}
		}
		page.gap()
		page.lines("A Russian layout works too. The mouse presses keys, moves switches and selects; "+
			"a click left of a step or a register sets a breakpoint. Pasting a listing loads it.", p.theme.faint)
	}}
}

// explain answers a question as pmk explain does. Without one, it tells of the
// selected step or, outside the debugger, of the last command.
func (p *Panel) explain(question string) (err error) {
	fresh, last := p.config.Player.Engine.New(engine.MK61), *p.last()
	var articles []explain.Article
	switch step := p.selection.step; {
	case question != "":
		last = debug.Event{}
		articles, err = explain.Lookup(question, fresh)
	case p.view == debuggerView:
		if p.addressSteps()[step] {
			step--
		}
		articles = append(articles, explain.Describe(p.session.State().Program[step], fresh))
	case last.Kind == debug.ProgramStep || last.Kind == debug.KeyedCommand:
		articles = append(articles, explain.Describe(last.Op, fresh))
	case last.String() == "":
		return errors.New("key a command first, or ask with a line such as :explain F sin")
	}
	if err != nil {
		return err
	}
	p.dialog = &sheet{title: "Explained", write: func(page *page) {
		for _, article := range articles {
			page.gap()
			page.text(article.Text(page.width))
		}
		if told := last.String(); told != "" {
			page.gap()
			page.heading("What just happened")
			page.text(told)
		}
	}}
	return nil
}
