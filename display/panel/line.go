package panel

import (
	"errors"
	"strings"

	"pmk/vm/trace"
)

// askLine opens the command line.
func (p *Panel) askLine() {
	p.dialog = &prompt{
		label: ":", history: &p.typing.history, accept: p.runLine,
		advice: "Keys, as in 9,81 хП1 F sin or 2 ENT 3 *; or a command, as in break 57.",
	}
}

// runLine takes a line as keys or, failing that, as a command and its argument.
func (p *Panel) runLine(line string) error {
	keys, err := trace.ParseKeys(line)
	if err == nil {
		p.submit(p.keysJob(line, keys.Presses))
		return nil
	}
	name, argument, _ := strings.Cut(line, " ")
	c, ok := commandNamed(name)
	switch {
	case !ok:
		return err
	case c.group == inChips && p.view != chipsView:
		return errors.New("that is for the view of the chips")
	case c.group == inLesson && p.lesson == nil:
		return errors.New("that is for lessons")
	}
	p.submit(c.job(p, strings.TrimSpace(argument)))
	return nil
}
