package panel

// A dialog lies over the panel, and takes all keys until it closes.
type dialog interface {
	draw(p *Panel, screen canvas)
	// key takes a stroke, and the text that it types or that was pasted.
	key(p *Panel, key stroke, text string)
	takesText() bool
}

// window draws a box in the middle of the screen, and returns its inside. A click outside closes it.
func (p *Panel) window(screen canvas, title, footer string, w, h int) canvas {
	screen.restyle(p.theme.rule)
	screen.onClick(func() { p.dialog = nil })
	screen.onWheel(func(int) {})
	c := screen.centred(w+4, h+2)
	c.onClick(func() {})
	inside := c.box(p.theme.faint)
	c.inset(2, 0).put(0, 0, " "+shorten(title, c.w-6)+" ", p.theme.heading)
	c.inset(2, 0).putRight(c.h-1, " "+footer+" ", p.theme.faint)
	return inside.inset(1, 0)
}

// A sheet is a dialog to be read.
type sheet struct {
	title string
	write func(*page)
	scroll
}

func (s *sheet) takesText() bool { return false }

func (s *sheet) draw(p *Panel, screen canvas) {
	const widest = 76
	page, columns := p.newPage(min(screen.w-4, widest)), 1
	s.write(page)
	if len(page.rows) > screen.h-2 && screen.w >= 2*widest+columnGap+4 {
		columns = 2
	}
	w, h := columns*(page.width+columnGap)-columnGap, (len(page.rows)+columns-1)/columns
	page.draw(p.window(screen, s.title, "Esc closes", w, h), &s.scroll)
}

func (s *sheet) key(p *Panel, key stroke, _ string) {
	if lines, ok := map[stroke]int{up: -1, down: 1, pageUp: -s.leaf, pageDown: s.leaf, space: s.leaf}[key]; ok {
		s.top += lines
	} else {
		p.dialog = nil
	}
}
