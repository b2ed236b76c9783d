package panel

import (
	"cmp"
	"fmt"
	"strings"

	"pmk/isa"
	"pmk/vm"
)

const (
	errorSign  = "ЕГГ0Г"
	proseWidth = 64 // the widest that is easy to read
	lessonRows = 20 // are kept for a lesson before the stack gets more
)

// drawSide fills the room around the calculator: the guide, and as much of the machine's insides as fits.
func (p *Panel) drawSide(c canvas) {
	const besideGuide = 32
	guided := p.lesson == nil && p.state.Mode != vm.Programming && (p.card.Help != "" || len(p.card.Moves) > 0)
	switch {
	case guided && c.h < 2*stackRows:
		p.drawGuide(c, max(c.w/(paneWidth+1), 1))
	case p.lesson != nil && c.h < stackRows:
		p.drawGuide(c, 1)
	case c.w >= besideGuide+paneWidth+columnGap:
		guide := min(c.w-paneWidth-columnGap, proseWidth)
		p.drawGuide(c.sub(0, 0, guide, c.h), 1)
		p.drawInsides(c.after(guide + columnGap))
	case guided && c.h < 5*stackRows:
		p.drawGuide(c, 1)
	case p.state.Mode == vm.Programming && p.lesson == nil:
		p.drawInsides(c.sub(0, 0, c.w, c.h-1))
		key, text := p.theme.hotkey, p.theme.faint
		c.spans(0, c.h-1, span{"← →", key}, span{" move  ", text}, span{"f n", key}, span{" when done", text})
	default:
		rows := stackRows
		if p.lesson != nil {
			rows = max(c.h-lessonRows, stackRows-2)
		}
		p.drawGuide(c.sub(0, 0, c.w, c.h-rows), 1)
		p.drawInsides(c.below(c.h - rows))
	}
}

// drawInsides draws the stack or, in programming mode, the program; or more if there is room.
func (p *Panel) drawInsides(c canvas) {
	if c.w >= 2*paneWidth+columnGap {
		p.drawProgram(c.after(paneWidth + columnGap))
		c = c.sub(0, 0, paneWidth, c.h)
		p.drawStack(c)
		p.drawRegisters(c.below(stackRows + 1))
		return
	}
	switch {
	case c.h >= 2*stackRows:
		p.drawStack(c)
		p.drawProgram(c.below(stackRows + 1))
	case p.state.Mode == vm.Programming:
		p.drawProgram(c)
	default:
		p.drawStack(c)
	}
}

func (p *Panel) drawGuide(c canvas, columns int) {
	if p.lesson != nil {
		p.drawLesson(c)
		return
	}
	page := p.newPage(columnWidth(c, columns))
	p.writeGuide(page)
	page.draw(c, &p.guide)
}

// drawLesson keeps the task in sight under the text, which scrolls if it must.
func (p *Panel) drawLesson(c canvas) {
	text, task := p.newPage(c.w), p.newPage(c.w)
	p.writeLesson(text)
	p.writeTask(task)
	room := max(c.h-len(task.rows), 0)
	text.draw(c.sub(0, 0, c.w, room), &p.guide)
	task.draw(c.below(min(len(text.rows)+1, room)), &scroll{})
}

func (p *Panel) writeGuide(page *page) {
	card := p.card
	switch {
	case p.lesson != nil:
		p.writeTask(page)
		p.writeLesson(page)
		return
	case len(card.Code) == 0 && card.Help == "":
		p.writePrimer(page)
		return
	}
	page.heading(p.title())
	if len(card.Code) > 0 && p.state.Program == (isa.Program{}) {
		page.lines("Program memory is empty: Ctrl-N loads it afresh.", p.theme.bad)
	}
	p.writeMoves(page)
	p.writeLegend(page)
	page.gap()
	page.prose(card.Help)
	if card.Help == "" {
		page.lines(fmt.Sprintf("%d steps, and no rules to go with them. Tab shows the listing.", len(card.Code)), p.theme.faint)
	}
	if card.Author != "" {
		page.gap()
		page.lines("By "+card.Author, p.theme.faint)
	}
	for _, warning := range card.Warnings {
		page.gap()
		page.lines(warning, p.theme.bad)
	}
}

func (p *Panel) writeMoves(page *page) {
	const indent = 5
	item := func(keys, name string, click func()) {
		page.item(span{keys, p.theme.hotkey}, indent, span{name, p.theme.text}, click)
	}
	item("b", "begin", func() { p.run("begin") })
	for i, move := range p.card.Moves {
		item(joinStrokes(p.strokesOfMove(i)), move.Name, func() { p.submit(p.moveJob(move)) })
	}
	if p.card.Help != "" && page.width < proseWidth/2 {
		item("j", "read the rules", p.showRules)
	}
}

// showRules is for terminals where the guide has little room.
func (p *Panel) showRules() {
	p.dialog = &sheet{title: p.title(), write: func(page *page) {
		page.prose(cmp.Or(p.card.Help, "There are no rules to show."))
	}}
}

// writeLegend explains the signs, and lights those that are on the display.
func (p *Panel) writeLegend(page *page) {
	const indent = 3
	page.gap()
	reading := p.reading()
	page.rows = append(page.rows, pageRow{spans: []span{{"Display ", p.theme.faint}, {reading, p.theme.good}}})
	for _, sign := range p.card.Legend {
		meaning := p.theme.faint
		if isError := p.shown().IsError(); isError && sign.Sign == errorSign || !isError && strings.Contains(reading, sign.Sign) {
			meaning = p.theme.text
		}
		page.item(span{sign.Sign, p.theme.good}, indent, span{sign.Meaning, meaning}, nil)
	}
}

// writePrimer stands in for the guide of a calculator without a card.
func (p *Panel) writePrimer(page *page) {
	tips := [][2]string{
		{"2 Enter 3 +", "add"},
		{"f -", "F √: a yellow legend"},
		{"s 1  r 1", "store, recall"},
		{"f e", "write a program"},
		{"f n", "stop writing"},
		{"h Space", "run it from 00"},
	}
	if p.mk52 != nil {
		tips = append([][2]string{
			{"1000098 a", "98 steps from cell 0"},
			{"w", "erase, write or read"},
			{"t", "do it; a write clears the program"},
		}, tips...)
	}
	page.heading("Try typing")
	for _, tip := range tips {
		page.item(span{tip[0], p.theme.hotkey}, 12, span{tip[1], p.theme.text}, nil)
	}
	page.gap()
	page.lines("Paste a listing to load it.", p.theme.faint)
	p.writeStored(page)
}

// writeStored lists what an MK-52 can read, with the address words.
func (p *Panel) writeStored(page *page) {
	if p.mk52 == nil {
		return
	}
	for i, item := range p.mk52.Memory.Items {
		if i == 0 {
			page.gap()
			page.heading("In the EEPROM")
		}
		page.item(span{item.Word.String(), p.theme.hotkey}, 0, span{item.Area.String() + " " + item.Name, p.theme.text}, nil)
	}
	if module := p.mk52.Module; module != nil {
		page.gap()
		page.heading(module.Title)
		for _, entry := range module.Booklet {
			page.item(span{entry.Bank.String() + " " + entry.Word.String(), p.theme.hotkey}, 0, span{entry.Name, p.theme.text}, nil)
		}
	}
}
