package listing

import (
	"slices"
	"strconv"
	"strings"

	"pmk/isa"
)

// script follows an MK61s .m61 file as far as that can be done without a machine.
type script struct {
	*builder
	line    int
	actions []Action
	loaded  int  // the number of actions before the last change of program memory
	changed bool // program memory differs from the last Program action
	asmStep int  // where an asm without an address goes on
}

func isScript(lines []line) bool {
	return slices.ContainsFunc(lines, func(l line) bool {
		word := l.folded[0]
		return l.len() > 1 && (word == "HIN" && allDigits(l.folded[1]) || strings.HasPrefix(word, "SET$") ||
			word == "ASM" && (allDigits(l.folded[1]) || isScriptMnemonic(l.folded[1])))
	})
}

func (b *builder) readScript(lines []line) {
	s := script{builder: b}
	labels := map[string]int{}
	for i, l := range lines {
		if strings.HasPrefix(l.folded[0], ":") {
			labels[l.folded[0]] = i
		}
	}
	start := 0
	for isTitle(lines[start].phrase) && s.commandFor(lines[start].folded[0]) == nil && start < longestTitle {
		start++
	}
	b.passOver(lines[:start])

	// A script that comes back to a line is playing the game, not setting it up.
	seen := make([]bool, len(lines))
	for i := start; i < len(lines) && !seen[i] && lines[i].folded[0] != "RET"; i++ {
		l := lines[i]
		seen[i], s.line = true, l.number
		if l.len() != 2 || l.folded[0] != "RUN" || !strings.HasPrefix(l.folded[1], ":") {
			s.do(l.phrase)
		} else if target, ok := labels[l.folded[1]]; ok {
			i = target
		} else {
			s.fail(s.line, NoStep, "there is no label %s", quote(l.words[1]))
		}
	}
	s.splitStart()
}

func (s *script) do(p phrase) {
	if command := s.commandFor(p.folded[0]); command != nil {
		command(p)
	} else {
		s.fail(s.line, NoStep, "unknown script command %s", quote(p.words[0]))
	}
}

func (s *script) commandFor(word string) func(phrase) {
	switch word {
	case "HIN":
		return func(p phrase) { s.load(p.folded[1:]) }
	case "ASM":
		return s.asm
	case "RUN":
		return s.run
	case "CMD":
		return s.cmd
	case "KBD":
		return s.kbd
	case "POKE":
		return s.poke
	case "REINIT":
		return s.reinit
	case "OPEN", "LOAD":
		return s.open
	case "TRAP", "BIND", "IF":
		return s.leaveOut
	case "PRINT", "WAIT", "LED", "BEEP", "RET":
		return func(phrase) {}
	}
	switch {
	case strings.HasPrefix(word, ":"):
		return func(phrase) {}
	case strings.HasPrefix(word, "SET$"):
		return func(p phrase) { s.load(append([]string{word[len("SET$"):]}, p.folded[1:]...)) }
	case len(word) > 2 && word[0] == 'R' && word[2] == '=':
		return s.assign
	}
	return nil
}

// load takes a decimal address and unspaced hex.
func (s *script) load(arguments []string) {
	if len(arguments) != 2 || !allDigits(arguments[0]) || len(arguments[0]) > len("0104") || len(arguments[1])%2 != 0 {
		s.fail(s.line, NoStep, "want a decimal address and whole bytes in hex, as in \"hin 0000 220150\"")
		return
	}
	step, _ := strconv.Atoi(arguments[0])
	for digits := arguments[1]; digits != ""; digits = digits[2:] {
		op, ok := parseByte(digits[:2])
		if !ok {
			s.fail(s.line, step, "cannot read the byte %s", quote(digits[:2]))
		}
		s.store(step, op)
		step++
	}
}

func (s *script) store(step int, op isa.Opcode) {
	s.put(s.line, step, op)
	s.changed, s.loaded = true, len(s.actions)
}

func (s *script) press(keys ...isa.Key) {
	if s.changed {
		program := s.Program
		s.actions, s.changed = append(s.actions, Action{Program: &program}), false
	}
	s.actions = append(s.actions, Action{Keys: keys})
}

func (s *script) run(p phrase) {
	if p.len() > 1 {
		s.open(p)
		return
	}
	s.press(isa.KeyF, isa.KeySign, isa.KeyReturn, isa.KeyRun)
}

func (s *script) cmd(p phrase) {
	op, ok := hexArgument(p)
	if !ok || op.Keys() == nil {
		s.fail(s.line, NoStep, "%s: want the code of a command that has keys", quote(p.String()))
		return
	}
	s.press(slices.Clone(op.Keys())...)
}

func hexArgument(p phrase) (isa.Opcode, bool) {
	code, err := strconv.ParseUint(strings.Join(p.folded[1:], " "), 16, 8)
	return isa.Opcode(code), err == nil
}

func (s *script) kbd(p phrase) {
	code, ok := hexArgument(p)
	angle, key := scanCode(int(code))
	switch {
	case ok && angle != "":
		s.actions = append(s.actions, Action{Angle: angle})
	case ok && key != nil:
		s.press(key...)
	case ok:
		s.leaveOut(p) // a key of the firmware's menus
	default:
		s.fail(s.line, NoStep, "%s: want a scan code in hex", quote(p.String()))
	}
}

func (s *script) poke(p phrase) {
	if p.len() == 3 && len(p.folded[1]) == 1 {
		if i := strings.Index("XYZT", p.folded[1]); i >= 0 {
			s.set(isa.X+isa.Register(i), p.folded[2])
			return
		}
	}
	s.fail(s.line, NoStep, "%s: want X, Y, Z or T and a number", quote(p.String()))
}

func (s *script) assign(p phrase) {
	text := strings.Join(p.folded, "")
	register, ok := registerDigit(rune(text[1]))
	if !ok {
		s.fail(s.line, NoStep, "%s: an MK-61 has the registers R0..RE", quote(p.String()))
		return
	}
	s.set(isa.Register(register), text[len("R0="):])
}

func (s *script) set(register isa.Register, text string) {
	number, isNumber := parseDecimal(strings.TrimPrefix(text, "+"))
	value, fits := number.value()
	if !isNumber || !fits {
		s.fail(s.line, NoStep, "%s is not a number of at most 8 digits with an exponent within ±99", quote(text))
		return
	}
	s.actions = append(s.actions, Action{Set: &Assignment{register, value}})
}

// reinit clears all but the angle switch.
func (s *script) reinit(phrase) {
	var kept []Action
	for _, action := range s.actions {
		if action.Angle != "" {
			kept = []Action{action}
		}
	}
	s.actions, s.loaded, s.changed = kept, 0, false
	s.Program, s.lines, s.Length = isa.Program{}, [isa.ProgramSteps]int{}, 0
}

// open passes over a manual or a picture in silence, but not over another script.
func (s *script) open(p phrase) {
	name := strings.Trim(p.folded[p.len()-1], `"`)
	if !strings.Contains(name, ".") || strings.HasSuffix(name, ".M61") {
		s.leaveOut(p)
	}
}

func (s *script) leaveOut(p phrase) {
	s.warn(s.line, NoStep, "%s needs the MK61s firmware, and is left out", quote(p.String()))
}

// splitStart parts the set-up from the keys that start the finished program:
// the first С/П after the last load, with the В/О or the БП before it.
func (s *script) splitStart() {
	tail := len(s.actions)
	for tail > s.loaded && s.actions[tail-1].Keys != nil {
		tail--
	}
	first := slices.IndexFunc(s.actions[tail:], func(a Action) bool { return a.Keys[len(a.Keys)-1] == isa.KeyRun })
	if first < 0 {
		s.Setup = s.actions
		return
	}
	start := tail + first
	is := func(i int, key isa.Key) bool { return i >= tail && slices.Equal(s.actions[i].Keys, []isa.Key{key}) }
	if is(start, isa.KeyRun) && is(start-3, isa.KeyGoto) {
		start -= 3
	} else if is(start, isa.KeyRun) && is(start-1, isa.KeyReturn) {
		start--
	}
	s.Setup = s.actions[:start]
	if start > 0 && s.Setup[start-1].Program != nil {
		s.Setup = s.Setup[:start-1] // it is the finished program
	}
	for _, action := range s.actions[start:] {
		s.Start = append(s.Start, action.Keys...)
	}
}
