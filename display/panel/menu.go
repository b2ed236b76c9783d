package panel

import (
	"slices"
	"strings"
)

// A menu is a dialog with a list to choose from, and a line to search it.
type menu struct {
	field
	title, advice string
	find          func(typed string) []choice
	choices       []choice
	at            int
	scroll
}

// A choice has either something to do, or text to put on the line, as a folder has.
type choice struct {
	name, note string
	group      string // a heading over it and its like
	take       func() error
	leadsTo    string
}

func newMenu(title, advice string, find func(string) []choice) *menu {
	return &menu{title: title, advice: advice, find: find, choices: find("")}
}

// matching returns the choices that hold some text, those named so first.
func matching(choices []choice, text string) []choice {
	text = strings.ToLower(strings.TrimSpace(text))
	var named, noted []choice
	for _, c := range choices {
		if strings.Contains(strings.ToLower(c.name), text) {
			named = append(named, c)
		} else if strings.Contains(strings.ToLower(c.note), text) {
			noted = append(noted, c)
		}
	}
	return slices.Concat(named, noted)
}

func (m *menu) takesText() bool { return true }

func (m *menu) key(p *Panel, key stroke, text string) {
	const leaf = 10
	rows, moves := map[stroke]int{up: -1, down: 1, pageUp: -leaf, pageDown: leaf}[key]
	switch {
	case moves:
		m.move(rows)
	case key == escape:
		p.dialog = nil
	case key == enter && len(m.choices) > 0:
		m.choose(p, m.choices[m.at])
	default:
		before := m.String()
		if m.edit(key, text); m.String() != before {
			m.search()
		}
	}
}

func (m *menu) move(rows int) { m.at = max(min(m.at+rows, len(m.choices)-1), 0) }
func (m *menu) search()       { m.choices, m.at = m.find(m.String()), 0 }

func (m *menu) choose(p *Panel, c choice) {
	if c.take == nil {
		m.set(c.leadsTo)
		m.search()
		return
	}
	p.dialog, p.notice = nil, notice{}
	p.fail(c.take())
	p.settle()
	p.changed()
}

func (m *menu) draw(p *Panel, screen canvas) {
	const widest, tallest, shortestName, margins = 96, 32, 17, 3
	nameWidth := shortestName + margins
	for _, choice := range m.choices {
		nameWidth = max(nameWidth, min(width(choice.name)+margins, screen.w/2))
	}
	c := p.window(screen, m.title, "↑ ↓ Enter, or click · Esc closes", widest, tallest)
	line := c.row(0).after(c.put(0, 0, "> ", p.theme.hotkey))
	if len(m.text) == 0 {
		line.put(0, 0, m.advice, p.theme.faint)
	}
	m.field.draw(line, &p.theme)

	page, chosen := p.newPage(c.w), 0
	for i, choice := range m.choices {
		if i == 0 || choice.group != m.choices[i-1].group {
			page.rows = append(page.rows, pageRow{}, pageRow{spans: []span{{choice.group, p.theme.heading}}})
		}
		name, note := p.theme.text, p.theme.faint
		if i == m.at {
			name, note, chosen = p.theme.selected, p.theme.selected, len(page.rows)
		}
		page.rows = append(page.rows, pageRow{[]span{
			{pad(" "+shorten(choice.name, nameWidth-2), nameWidth), name},
			{pad(shorten(choice.note, c.w-nameWidth), c.w-nameWidth), note},
		}, func() { m.choose(p, choice) }})
	}
	if len(m.choices) == 0 {
		page.lines("\nNothing matches.", p.theme.faint)
	}
	list := c.below(1)
	m.top = min(max(m.top, chosen+2-list.h), chosen-2)
	page.draw(list, &m.scroll)
	list.onWheel(m.move)
}
