package panel

import (
	"strings"

	"github.com/gdamore/tcell/v2"
)

// A page is text that has been broken to a width, and can be scrolled.
type page struct {
	theme *theme
	width int
	rows  []pageRow
}

type pageRow struct {
	spans []span
	click func()
}

// A scroll is how far a page has been scrolled. Drawing brings it within bounds.
type scroll struct {
	top  int
	leaf int // the rows that a turn of the page moves
}

func (s *scroll) turn(leaves int) { s.top += leaves * s.leaf }

func (p *Panel) newPage(width int) *page { return &page{theme: &p.theme, width: max(width, 1)} }

// lines adds text, keeping its line breaks.
func (p *page) lines(text string, style tcell.Style) {
	for line := range strings.Lines(text) {
		for _, piece := range wrap(strings.TrimRight(line, "\n"), p.width) {
			p.rows = append(p.rows, pageRow{spans: []span{{piece, style}}})
		}
	}
}

// prose adds a card's or a lesson's text, broken anew to suit the page.
func (p *page) prose(text string) {
	for _, paragraph := range paragraphs(text) {
		if strings.HasPrefix(paragraph, " ") && width(paragraph) > p.width {
			p.table(paragraph)
		} else {
			p.text(paragraph + "\n")
		}
	}
}

// table breaks a line that is too long to be shown as it is between its columns.
func (p *page) table(line string) {
	row := ""
	for column := range strings.SplitSeq(line, "  ") {
		switch column = strings.TrimSpace(column); {
		case column == "":
		case row == "":
			row = " " + column
		case width(row+"  "+column) > p.width:
			p.text(row)
			row = "   " + column
		default:
			row += "  " + column
		}
	}
	p.text(row)
}

func (p *page) text(text string)    { p.lines(text, p.theme.text) }
func (p *page) heading(text string) { p.lines(text, p.theme.heading) }

// gap adds an empty row between two parts.
func (p *page) gap() {
	if n := len(p.rows); n > 0 && p.rows[n-1].spans != nil {
		p.rows = append(p.rows, pageRow{})
	}
}

// item adds text that hangs after a term, in a column of its own.
func (p *page) item(term span, indent int, text span, click func()) {
	indent = max(indent, width(term.text)+1)
	for _, piece := range wrap(text.text, p.width-indent) {
		spans := []span{term, {pad("", indent-width(term.text)), p.theme.text}, {piece, text.style}}
		p.rows = append(p.rows, pageRow{spans, click})
		term.text = ""
	}
}

const columnGap = 2

// columnWidth returns the width of each of some columns that share a canvas.
func columnWidth(c canvas, columns int) int { return (c.w+columnGap)/columns - columnGap }

// draw shows the page in as many columns as fit, and says if there is more.
func (p *page) draw(c canvas, s *scroll) {
	c.onWheel(func(lines int) { s.top += lines })
	columns := max((c.w+columnGap)/(p.width+columnGap), 1)
	room := columns * c.h
	s.leaf = max(room-2, 1)
	s.top = max(min(s.top, len(p.rows)-room), 0)
	shown := p.rows[s.top:min(s.top+room, len(p.rows))]
	if s.top+room < len(p.rows) && room > 2 {
		more := pageRow{[]span{{"▼ more: ", p.theme.faint}, {"PgDn", p.theme.hotkey}}, func() { s.turn(1) }}
		shown = append(shown[:room-1:room-1], more)
	}
	for i, row := range shown {
		place := c.sub(i/c.h*(p.width+columnGap), i%c.h, p.width, 1)
		place.spans(0, 0, row.spans...)
		if row.click != nil {
			place.onClick(row.click)
		}
	}
}
