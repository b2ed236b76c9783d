package panel

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"pmk/isa"
	"pmk/programs"
	"pmk/vm"
	"pmk/vm/trace"
)

// typing is what has to be remembered from one event to the next.
type typing struct {
	lastJob time.Time
	button  bool             // the mouse button is down
	paste   *strings.Builder // nil unless a paste is arriving
	history []string         // of the command line
}

func (p *Panel) handle(event tcell.Event) {
	p.now = p.clock()
	switch event := event.(type) {
	case *tcell.EventKey:
		p.handleKey(event)
	case *tcell.EventMouse:
		p.handleMouse(event)
	case *tcell.EventPaste:
		p.handlePaste(event.Start())
	case *tcell.EventError, nil: // the terminal has gone
		p.quitting = true
	}
}

func (p *Panel) handleKey(event *tcell.EventKey) {
	key := strokeOf(event)
	switch {
	case key == "Ctrl-C":
		p.quitting = true
	case p.typing.paste != nil:
		p.typing.collect(event, key)
	case event.Key() == tcell.KeyRune && event.Modifiers()&tcell.ModAlt != 0:
		// A terminal sends Esc and a quick key after it as it sends Alt.
		p.handleKey(tcell.NewEventKey(tcell.KeyEsc, 0, tcell.ModNone))
		p.handleKey(tcell.NewEventKey(tcell.KeyRune, event.Rune(), tcell.ModNone))
	case p.dialog != nil:
		p.dialog.key(p, key, typed(event))
	default:
		p.clearNotice()
		p.strike(key)
	}
}

// typed returns the text that a key gives, if any.
func typed(event *tcell.EventKey) string {
	if event.Key() != tcell.KeyRune || event.Modifiers()&tcell.ModCtrl != 0 {
		return ""
	}
	return string(event.Rune())
}

// strike does what a stroke means. Whether a letter names a register is known
// only in its turn, after the keys that wait before it.
func (p *Panel) strike(key stroke) {
	j, ok := p.jobFor(key)
	if register, is := registerKey(key); is && p.view != chipsView && (p.backlog() > 0 || p.registerDue()) {
		otherwise := j.do
		j = job{name: key.String(), runs: j.runs, do: func() {
			if p.registerDue() {
				p.press(register)
			} else if ok {
				otherwise()
			}
		}}
	} else if !ok {
		if key != "" {
			p.say("%v does nothing here: ? shows all keys.", key)
		}
		return
	}
	p.submit(j)
}

// jobFor gives a stroke to the first that wants it: the card, the panel, a switch or the keypad.
func (p *Panel) jobFor(key stroke) (job, bool) {
	if move, ok := p.moveFor(key); ok {
		j := p.moveJob(move)
		if key == space && p.session.Machine().Running() && p.urgentNow() {
			j = p.keyJob(isa.KeyRun)
		}
		return j, true
	}
	for _, c := range commands() {
		if c.applies(p) && slices.Contains(c.strokes, key) {
			return c.job(p, ""), true
		}
	}
	if j, ok := p.slideJob(key); ok {
		return j, true
	}
	pressed, ok := keyFor(key)
	return p.keyJob(pressed), ok
}

// moveFor returns the card's move for a stroke. While a command is being keyed
// or stored, the keypad has all strokes.
func (p *Panel) moveFor(key stroke) (trace.Move, bool) {
	state := p.session.State()
	if p.view != calculatorView || state.Mode == vm.Programming || state.Prefix != vm.NoPrefix || key == "?" || key == ":" {
		return trace.Move{}, false
	}
	for i, move := range p.card.Moves {
		if slices.Contains(p.strokesOfMove(i), key) {
			return move, true
		}
	}
	return trace.Move{}, false
}

// strokesOfMove returns a move's shortcuts. Moves without one get F2, F3 and so on.
func (p *Panel) strokesOfMove(index int) (strokes []stroke) {
	if len(p.card.Moves[index].Shortcuts) == 0 {
		number := 2
		for _, move := range p.card.Moves[:index] {
			if len(move.Shortcuts) == 0 {
				number++
			}
		}
		return []stroke{stroke("F" + strconv.Itoa(number))}
	}
	for _, shortcut := range p.card.Moves[index].Shortcuts {
		s := stroke(strings.Map(inEnglish, shortcut))
		for _, named := range []stroke{left, right, up, down, space, home, end, pageUp, pageDown} {
			if strings.EqualFold(shortcut, string(named)) {
				s = named
			}
		}
		strokes = append(strokes, s)
	}
	return strokes
}

func (p *Panel) handleMouse(event *tcell.EventMouse) {
	const wheelLines = 3
	under := p.frame.at(image.Pt(event.Position()))
	wasDown := p.typing.button
	p.typing.button = event.Buttons()&tcell.ButtonPrimary != 0
	switch {
	case event.Buttons()&tcell.WheelUp != 0:
		under.wheel(-wheelLines)
	case event.Buttons()&tcell.WheelDown != 0:
		under.wheel(wheelLines)
	case p.typing.button && !wasDown:
		p.clearNotice()
		under.click()
	}
}

// collect adds a key to the paste. One character past the limit is enough to refuse it.
func (t *typing) collect(event *tcell.EventKey, key stroke) {
	switch {
	case t.paste.Len() > programs.MaxProgramSize:
	case key == enter:
		t.paste.WriteByte('\n')
	case key == tab:
		t.paste.WriteByte('\t')
	default:
		t.paste.WriteString(typed(event))
	}
}

func (p *Panel) handlePaste(start bool) {
	paste := p.typing.paste
	p.typing.paste = nil
	if start {
		p.typing.paste = &strings.Builder{}
		return
	}
	if paste == nil {
		return
	}
	text := paste.String()
	if line := strings.TrimSpace(text); p.dialog != nil && p.dialog.takesText() && !strings.Contains(line, "\n") {
		p.dialog.key(p, "", line)
		return
	}
	p.dialog = nil
	p.clearNotice()
	p.submit(job{name: "paste", urgent: true, do: func() { p.fail(p.openPasted(text)) }})
}
