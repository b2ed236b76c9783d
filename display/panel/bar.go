package panel

// barItems returns the commands to keep in sight, each by its name and its
// label. If they do not all fit, those at the end go.
func (p *Panel) barItems() [][2]string {
	next := [2]string{"view", [...]string{"keypad", "debugger", "chips"}[p.viewAfter()]}
	switch {
	case p.view == chipsView:
		return [][2]string{{"help", "help"}, next, {"word", "word"}, {"tick", "tick"}, {"on", "step"}, {"rewind", "rewind"}, {"quit", "quit"}}
	case p.view == debuggerView:
		last := [2]string{"until", "run to"}
		if p.selection.inRegisters {
			last = [2]string{"written", "written"}
		}
		return [][2]string{
			{"help", "help"}, next, {"unstep", "back"}, {"into", "step"}, {"pane", "pane"}, {"break", "break"}, {"edit", "edit"},
			last, {"over", "over"}, {"undo", "undo"}, {"explain", "describe"}, {"pace", "pace"}, {"quit", "quit"},
		}
	case p.lesson != nil:
		return [][2]string{
			{"help", "help"}, {"hint", "hint"}, {"undo", "undo"}, {"again", "again"}, {"next", "next"}, {"previous", "back"}, next,
			{"quit", "quit"}, {"open", "open"}, {"explain", "describe"},
		}
	}
	return [][2]string{
		{"help", "help"}, {"open", "open"}, next, {"undo", "undo"}, {"keys", "line"}, {"pace", "pace"}, {"save", "save"},
		{"quit", "quit"}, {"load", "load"}, {"afresh", "afresh"}, {"trace", "trace"}, {"explain", "describe"},
	}
}

func (p *Panel) drawBar(c canvas) {
	c.fill(" ", p.theme.bar)
	if p.unsaved {
		const warning = " not saved "
		c.putRight(0, warning, p.theme.bad.Reverse(true))
		c = c.sub(0, 0, c.w-width(warning), 1)
	}
	x := 1
	for _, item := range p.barItems() {
		command, _ := commandNamed(item[0])
		key, label := command.strokes[0].brief(), " "+item[1]
		place := c.sub(x, 0, width(key+label), 1)
		if x += place.w + 2; x-2 > c.w {
			return
		}
		place.spans(0, 0, span{key, p.theme.barKey}, span{label, p.theme.bar})
		place.onClick(func() { p.run(command.name) })
	}
}
