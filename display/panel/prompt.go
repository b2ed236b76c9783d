package panel

import (
	"image"
	"slices"
	"strings"
)

// A field is one line of text being typed.
type field struct {
	text   []rune
	cursor int
}

func (f *field) String() string { return string(f.text) }

func (f *field) set(text string) {
	f.text = []rune(text)
	f.cursor = len(f.text)
}

func (f *field) edit(key stroke, text string) {
	const longest = 4096
	switch {
	case text != "" && len(f.text)+len(text) <= longest:
		f.text = slices.Insert(f.text, f.cursor, []rune(text)...)
		f.cursor += len([]rune(text))
	case key == backspace && f.cursor > 0:
		f.cursor--
		fallthrough
	case key == "Delete" && f.cursor < len(f.text):
		f.text = slices.Delete(f.text, f.cursor, f.cursor+1)
	case key == left:
		f.cursor = max(f.cursor-1, 0)
	case key == right:
		f.cursor = min(f.cursor+1, len(f.text))
	case key == home || key == "Ctrl-A":
		f.cursor = 0
	case key == end || key == "Ctrl-E":
		f.cursor = len(f.text)
	case key == "Ctrl-U":
		f.set("")
	}
}

// draw shows the part of the text around the cursor.
func (f *field) draw(c canvas, t *theme) {
	before := width(printable(string(f.text[:f.cursor])))
	x := min(c.w-1-before, 0)
	c.put(x, 0, f.String(), t.heading)
	c.cursor = c.origin.Add(image.Pt(x+before, 0))
}

// A prompt asks for one line at the foot of the screen. A line that is refused stays, to be mended.
type prompt struct {
	field
	label, advice string
	// offer is what an empty line stands for.
	offer   string
	accept  func(string) error
	refusal error
	history *[]string // nil if it has none
	recall  int       // how far back in it the line is from
}

func (p *Panel) ask(label, offer string, accept func(string) error) {
	p.dialog = &prompt{label: label + ":", offer: offer, accept: accept, advice: "Type a name, or take this one with Enter."}
}

func (q *prompt) takesText() bool { return true }

func (q *prompt) draw(p *Panel, screen canvas) {
	screen.onClick(func() { p.dialog = nil })
	c := screen.below(screen.h - footerRows)
	c.fill(" ", p.theme.text)
	c = c.inset(1, 0)
	page := p.newPage(c.w)
	if q.refusal != nil {
		page.lines(q.refusal.Error(), p.theme.bad)
	} else {
		page.lines(q.advice+" Esc cancels.", p.theme.faint)
	}
	page.draw(c.sub(0, 0, c.w, c.h-1), &scroll{})
	line := c.row(c.h - 1)
	line = line.after(line.put(0, 0, q.label+" ", p.theme.hotkey))
	if len(q.text) == 0 {
		line.put(0, 0, q.offer, p.theme.faint)
	}
	q.field.draw(line, &p.theme)
}

func (q *prompt) key(p *Panel, key stroke, text string) {
	switch {
	case key == escape:
		p.dialog = nil
	case key == enter:
		q.enter(p)
	case key == up && q.history != nil:
		q.recallLine(1)
	case key == down && q.history != nil:
		q.recallLine(-1)
	default:
		q.edit(key, text)
	}
}

func (q *prompt) enter(p *Panel) {
	p.dialog = nil
	line := strings.TrimSpace(q.String())
	if line == "" {
		line = q.offer
	}
	if line == "" {
		return
	}
	if q.refusal = q.accept(line); q.refusal != nil {
		p.dialog = q
	} else if q.history != nil {
		*q.history = append(*q.history, line)
	}
}

func (q *prompt) recallLine(back int) {
	lines := slices.Concat(*q.history, []string{""})
	q.recall = min(max(q.recall+back, 0), len(lines)-1)
	q.set(lines[len(lines)-1-q.recall])
}
