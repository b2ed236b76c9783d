package panel

import (
	"github.com/gdamore/tcell/v2"

	"pmk/display"
)

// A theme is the styles for one kind of terminal. Those with colours paint
// their own background, so the terminal's may be light or dark.
type theme struct {
	shaded bool // there are greys enough for shadows and unlit segments

	text, faint, rule, heading, hotkey tcell.Style
	good, bad, changed, selected       tcell.Style
	bar, barKey                        tcell.Style

	body, label, faded, track, knob tcell.Style
	lit, flash                      phosphor
	legendF, legendK                tcell.Style
	keys                            [keyColours]keyStyle
}

// keyStyle is the look of one colour of key.
type keyStyle struct {
	face, hint     tcell.Style
	colour, shadow tcell.Color
}

// phosphor is the look of the display at one brightness.
type phosphor struct {
	text tcell.Style
	dots [display.Lit + 1]tcell.Color
}

func glowing(lit, unlit, glass int) phosphor {
	return phosphor{ink(lit, glass), [...]tcell.Color{
		display.Glass: tcell.PaletteColor(glass), display.Unlit: tcell.PaletteColor(unlit), display.Lit: tcell.PaletteColor(lit),
	}}
}

type keyColour int

const (
	lightKey keyColour = iota
	blackKey
	yellowKey
	blueKey
	redKey
	pressedKey
	keyColours
)

func themeFor(colours int) theme {
	switch {
	case colours >= 256:
		return shadedTheme()
	case colours >= 8:
		return basicTheme(colours)
	}
	return plainTheme()
}

// ink is a style in two colours of the terminal's palette.
func ink(fg, bg int) tcell.Style {
	return tcell.StyleDefault.Foreground(tcell.PaletteColor(fg)).Background(tcell.PaletteColor(bg))
}

func shadedTheme() theme {
	const page, body, black, white, green = 233, 237, 16, 231, 49
	key := func(face, hint, colour, shadow int) keyStyle {
		return keyStyle{ink(face, colour).Bold(true), ink(hint, colour), tcell.PaletteColor(colour), tcell.PaletteColor(shadow)}
	}
	return theme{
		shaded: true,

		text: ink(252, page), faint: ink(245, page), rule: ink(239, page),
		heading: ink(white, page).Bold(true), hotkey: ink(221, page),
		good: ink(green, page), bad: ink(210, page),
		changed: ink(221, page).Bold(true), selected: ink(white, 24),
		bar: ink(250, 235), barKey: ink(221, 235).Bold(true),

		body: ink(253, body), label: ink(247, body), faded: ink(241, body),
		track: ink(248, 234), knob: ink(black, 250).Bold(true),
		lit: glowing(green, 233, black), flash: glowing(29, 233, black),
		legendF: ink(221, body), legendK: ink(117, body),
		keys: [...]keyStyle{
			lightKey:   key(black, 240, 252, 245),
			blackKey:   key(white, 246, 233, black),
			yellowKey:  key(black, 94, 220, 136),
			blueKey:    key(black, 24, 117, 31),
			redKey:     key(white, 224, 160, 88),
			pressedKey: key(black, 22, green, 29),
		},
	}
}

func basicTheme(colours int) theme {
	const black, red, green, yellow, blue, cyan, white, grey, bright = 0, 1, 2, 3, 4, 6, 7, 8, 8
	dark, glow := blue, 0
	if colours >= 16 {
		dark, glow = grey, bright
	}
	key := func(face, colour int) keyStyle { return keyStyle{face: ink(face, colour), hint: ink(face, colour)} }
	text := ink(white, black)
	return theme{
		text: text, faint: text, rule: ink(dark, black),
		heading: ink(white+glow, black).Bold(true), hotkey: ink(yellow+glow, black),
		good: ink(green+glow, black), bad: ink(red+glow, black),
		changed: ink(yellow+glow, black).Bold(true), selected: ink(white+glow, blue),
		bar: ink(black, white), barKey: ink(blue, white),

		body: text, label: text, faded: ink(dark, black),
		track: ink(white+glow, dark), knob: ink(black, white),
		lit: glowing(green+glow, black, black), flash: glowing(green, black, black),
		legendF: ink(yellow+glow, black), legendK: ink(cyan+glow, black),
		keys: [...]keyStyle{
			lightKey:   key(black, white),
			blackKey:   key(white+glow, dark),
			yellowKey:  key(black, yellow+glow),
			blueKey:    key(black, cyan+glow),
			redKey:     key(white+glow, red),
			pressedKey: key(black, green+glow),
		},
	}
}

// plainTheme has no colour at all, and leaves the background alone.
func plainTheme() theme {
	var plain tcell.Style
	bold, dim, inverse := plain.Bold(true), plain.Dim(true), plain.Reverse(true)
	key := keyStyle{face: inverse.Bold(true), hint: inverse}
	return theme{
		rule: dim, heading: bold, hotkey: bold, good: bold, bad: bold, changed: bold,
		selected: inverse, barKey: bold,
		faded: dim, knob: inverse, flash: phosphor{text: dim},
		keys: [...]keyStyle{key, key, key, key, key, pressedKey: {face: bold.Underline(true), hint: plain.Underline(true)}},
	}
}
