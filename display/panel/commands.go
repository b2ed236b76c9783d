package panel

import (
	"fmt"
	"strings"
	"time"

	"pmk/vm/debug"
)

// A command is something that the panel does, as against the calculator. This
// one table feeds the keyboard, the command line, the bar of keys and the help.
type command struct {
	name    string // on the command line
	strokes []stroke
	meaning string
	group   group
	// acts is set if it changes or reads the machine, and so has to keep its
	// place among keys that were typed ahead. So has any command with an argument.
	acts bool
	do   func(p *Panel, argument string) error
}

// A group is the commands that apply in one place.
type group uint8

const (
	inChips group = iota
	inDebugger
	inLesson
	inCalculator
	everywhere
)

func (c command) applies(p *Panel) bool {
	return [...]bool{
		inChips:      p.view == chipsView,
		inDebugger:   p.view == debuggerView,
		inLesson:     p.view == calculatorView && p.lesson != nil,
		inCalculator: p.view == calculatorView,
		everywhere:   true,
	}[c.group]
}

func (c command) job(p *Panel, argument string) job {
	return job{name: c.name, instant: !c.acts && argument == "", urgent: true, do: func() { p.fail(c.do(p, argument)) }}
}

func bare(do func(*Panel) error) func(*Panel, string) error {
	return func(p *Panel, _ string) error { return do(p) }
}

func sure(do func(*Panel)) func(*Panel, string) error {
	return func(p *Panel, _ string) error { do(p); return nil }
}

// commands returns the table. Of two commands with one stroke, the first that applies has it.
func commands() []command {
	const acts, looks = true, false
	on := func(strokes ...stroke) []stroke { return strokes }
	cursor := func(rows int) func(*Panel, string) error { return sure(func(p *Panel) { p.selection.move(rows) }) }
	read := func(leaves int) func(*Panel, string) error { return sure(func(p *Panel) { p.guide.turn(leaves) }) }
	return []command{
		{"word", on(right), "go on to the next machine word", inChips, looks, sure(func(p *Panel) { p.scope.word() })},
		{"tick", on(down), "go on by one tick", inChips, looks, sure(func(p *Panel) { p.scope.tick() })},
		{"on", on(">"), "go on until a step begins or a key is awaited", inChips, looks, sure(func(p *Panel) { p.scope.step() })},
		{"rewind", on(left), "go back to where the calculator stands", inChips, looks, sure(func(p *Panel) { p.show(chipsView) })},

		{"into", on(right), "make one step", inDebugger, acts, inTime((*debug.Session).Step)},
		{"unstep", on(left), "take one step back", inDebugger, acts, inTime((*debug.Session).StepBack)},
		{"over", on(">"), "make one step, or run a whole subroutine", inDebugger, acts, inTime((*debug.Session).StepOver)},
		{"until", on("j"), "run to the selected step", inDebugger, acts, (*Panel).runTo},
		{"written", on("<"), "run back to the selected register's last write", inDebugger, acts, (*Panel).backToWrite},
		{"break", on("b"), "break at the step, or on the register's change", inDebugger, looks, (*Panel).toggleBreakpoint},
		{"catch", on("!"), "open the debugger when ЕГГ0Г comes up", inDebugger, looks, sure((*Panel).toggleCatch)},
		{"edit", on("="), "edit the selected step or register", inDebugger, looks, sure((*Panel).edit)},
		{"pane", on(backtab, "\\"), "select in the program, or in the registers", inDebugger, looks, sure(func(p *Panel) { p.selection.switchPane() })},
		{"", on(up), "select the row above", inDebugger, looks, cursor(-1)},
		{"", on(down), "select the row below", inDebugger, looks, cursor(1)},
		{"", on(pageUp), "select ten rows above", inDebugger, looks, cursor(-10)},
		{"", on(pageDown), "select ten rows below", inDebugger, looks, cursor(10)},

		{"next", on(">"), "go to the next exercise", inLesson, acts, bare(func(p *Panel) error { return p.turnExercise(1) })},
		{"previous", on("<"), "go to the exercise before", inLesson, acts, bare(func(p *Panel) error { return p.turnExercise(-1) })},
		{"again", on("b"), "begin the exercise again", inLesson, acts, bare((*Panel).reload)},
		{"hint", on("j"), "show a hint, and then a solution", inLesson, looks, sure((*Panel).hint)},

		{"begin", on("b"), "press the card's start keys, or В/О С/П", inCalculator, acts, sure((*Panel).begin)},
		{"rules", on("j"), "read the card's rules on a wide page", inCalculator, looks, sure((*Panel).showRules)},
		{"", on(pageUp, up), "scroll the rules up", inCalculator, looks, read(-1)},
		{"", on(pageDown, down), "scroll the rules down", inCalculator, looks, read(1)},

		{"help", on("?", "F1"), "show all keys", everywhere, looks, sure((*Panel).help)},
		{"keys", on(":"), "type a line of keys, or a command", everywhere, looks, sure((*Panel).askLine)},
		{"view", on(tab), "switch: calculator, debugger, chips", everywhere, looks, sure((*Panel).nextView)},
		{"hold", on(escape), "hold a running program, or leave the debugger", everywhere, looks, sure((*Panel).hold)},
		{"undo", on("z", "Ctrl-Z"), "undo a move, an edit, a load or a power-off", everywhere, acts, bare((*Panel).undo)},
		{"redo", on("y", "Ctrl-Y"), "redo it", everywhere, acts, inTime((*debug.Session).RedoMove)},
		{"explain", on("d"), "describe the last command, or the selected step", everywhere, looks, (*Panel).explain},
		{"pace", on("v"), "change the pace: fast, flat-out, true", everywhere, looks, (*Panel).setPace},
		{"open", on("l", "Ctrl-O"), "open a program, a file or a lesson", everywhere, looks, (*Panel).open},
		{"afresh", on("Ctrl-N"), "load the program afresh", everywhere, acts, bare((*Panel).reload)},
		{"save", on("Ctrl-S"), "save the state under a name", everywhere, looks, (*Panel).save},
		{"load", on("Ctrl-L"), "load a saved state", everywhere, looks, (*Panel).restore},
		{"trace", on("Ctrl-T"), "write what was played as a trace", everywhere, looks, (*Panel).saveTrace},
		{"quit", on("q", "Ctrl-C"), "quit; the state is kept", everywhere, looks, sure((*Panel).quit)},
	}
}

func commandNamed(name string) (command, bool) {
	for _, c := range commands() {
		if c.name != "" && (strings.EqualFold(name, c.name) || name == "q" && c.name == "quit") {
			return c, true
		}
	}
	return command{}, false
}

// begin presses the start keys. The first of them stops a program in mid-run.
func (p *Panel) begin() {
	if p.takesMoves() {
		p.session.Pause()
		p.keys = p.card.StartKeys().Presses
	}
}

func (p *Panel) hold() {
	if p.busy() {
		p.session.Pause()
		p.dropWaiting()
		p.changed()
	} else {
		p.show(calculatorView)
	}
}

// quit first plays what was typed ahead, unless a program will not stop. If
// the state cannot be stored, it has to be asked twice.
func (p *Panel) quit() {
	const patience = time.Second
	pace := p.pace
	p.pace, p.quitting = FlatOut, true
	for end := p.now.Add(patience); p.backlog() > 0 && p.now.Before(end); {
		p.due, p.busyUntil = time.Time{}, time.Time{}
		p.advance()
	}
	if err := p.keep(); err != nil && !p.askedToQuit {
		p.pace, p.quitting, p.unsaved, p.askedToQuit = pace, false, true, true
		p.fail(fmt.Errorf("%w\nMake room or mend the folder, and q stores it. If that fails too, q quits without it", err))
	}
}

// run does a command as its key would.
func (p *Panel) run(name string) {
	c, _ := commandNamed(name)
	p.submit(c.job(p, ""))
}
