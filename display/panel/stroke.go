package panel

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
)

// A stroke is a key of the PC by name: "f", "?", "Enter", "Ctrl-S".
type stroke string

const (
	space     stroke = "Space"
	enter     stroke = "Enter"
	escape    stroke = "Esc"
	tab       stroke = "Tab"
	backtab   stroke = "Backtab"
	backspace stroke = "Backspace"
	left      stroke = "Left"
	right     stroke = "Right"
	up        stroke = "Up"
	down      stroke = "Down"
	home      stroke = "Home"
	end       stroke = "End"
	pageUp    stroke = "PgUp"
	pageDown  stroke = "PgDn"
)

// The same keys in the Russian and the English layout. Only where Shift gives
// another sign are both cases listed.
const (
	russianLayout = "йцукенгшщзхъфывапролджэячсмитьбюЖБЮ"
	englishLayout = "qwertyuiop[]asdfghjkl;'zxcvbnm,.:<>"
)

// strokeOf names a key, whatever the layout and the case.
func strokeOf(ev *tcell.EventKey) stroke {
	switch {
	case ev.Key() == tcell.KeyLF || ev.Key() == tcell.KeyCtrlJ:
		return enter
	case ev.Key() != tcell.KeyRune:
		return stroke(tcell.KeyNames[ev.Key()])
	case ev.Rune() == ' ':
		return space
	case ev.Modifiers() == tcell.ModCtrl:
		return stroke("Ctrl-" + strings.ToUpper(string(inEnglish(ev.Rune()))))
	}
	return stroke(inEnglish(ev.Rune()))
}

func inEnglish(r rune) rune {
	for _, typed := range []rune{r, unicode.ToLower(r)} {
		if i := slices.Index([]rune(russianLayout), typed); i >= 0 {
			return rune(englishLayout[i])
		}
	}
	return unicode.ToLower(r)
}

// String returns the stroke as the help writes it.
func (s stroke) String() string {
	switch s {
	case left:
		return "←"
	case right:
		return "→"
	case up:
		return "↑"
	case down:
		return "↓"
	case backtab:
		return "Shift-Tab"
	}
	return string(s)
}

// brief returns the stroke as a key's face and the bar write it.
func (s stroke) brief() string {
	switch s {
	case space:
		return "spc"
	case enter:
		return "⏎"
	case backtab:
		return "S-Tab"
	}
	return strings.Replace(s.String(), "Ctrl-", "^", 1)
}
