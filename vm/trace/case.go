// Package trace reads, plays and writes traces: YAML documents that give keys
// to press and what the calculator must then show. A program's card is the
// same document with a Guide added. docs/traces.md gives the format.
package trace

import (
	"slices"
	"strings"

	"pmk/internal/yamldoc"
	"pmk/isa"
	"pmk/isa/listing"
	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
)

// Place is a line of a file.
type Place = yamldoc.Place

// Case is one document: a calculator is switched on, given a program and its
// set-up, and taken through the steps.
type Case struct {
	Place Place
	Name  string
	Guide

	Model *engine.Model // nil leaves the choice to the Player
	Angle *vm.Angle     // likewise

	Code     []isa.Opcode     // from step 00
	Listing  *listing.Listing // what the code was read from, if the case is a bare listing
	Source   string           // the PROGRAM that the code came from, if any
	Warnings []string         // what reading the listing found, each with its place
	Script   []listing.Action // what a listing does before its program is ready
	Setup    Keys             // pressed once the program is loaded

	Steps []Step

	base *Case // what Source names; its set-up comes before this case's own
}

// Guide is what a card tells a player.
type Guide struct {
	Title   string
	Author  string
	Summary string // one line, for lists
	Help    string
	Start   Keys // begins a game or a calculation, after the set-up
	Moves   []Move
	Legend  []Sign
}

// StartKeys returns Start or, where the card gives none, В/О С/П.
func (g *Guide) StartKeys() Keys {
	if len(g.Start.Presses) == 0 {
		return KeysOf(isa.KeyReturn, isa.KeyRun)
	}
	return g.Start
}

// Move is a run of keys with a name.
type Move struct {
	Name string
	Keys Keys
	// Shortcuts are the PC keys that make the move: a character, or one of
	// NamedShortcuts.
	Shortcuts []string
}

// NamedShortcuts returns the names of the PC keys that are no characters.
func NamedShortcuts() []string {
	return []string{"left", "right", "up", "down", "space", "home", "end", "pgup", "pgdn"}
}

// Sign is a line of a card's legend.
type Sign struct {
	Sign, Meaning string
}

// Step moves switches, presses keys, and says what must come of it. A nil
// switch stays where it is.
type Step struct {
	Place  Place
	Angle  *vm.Angle
	EEPROM *eeprom.Operation
	Memory *eeprom.Area
	Bank   *eeprom.Bank
	Edits
	Keys   Keys
	Checks []Check

	node yamldoc.Node // where it was read
}

// Program returns the code as a whole program memory.
func (c *Case) Program() (program isa.Program) {
	copy(program[:], c.Code)
	return program
}

// CodeOf returns a program without the steps 00 that fill the rest of memory.
func CodeOf(program isa.Program) []isa.Opcode {
	code := program[:]
	for len(code) > 0 && code[len(code)-1] == 0 {
		code = code[:len(code)-1]
	}
	return code
}

// Keys is a run of keys, and the words that it was written in.
type Keys struct {
	Text    string
	Presses []isa.Key
}

// ParseKeys reads keys, commands and numbers in any spelling that a listing may use.
func ParseKeys(text string) (Keys, error) {
	presses, err := listing.ParseKeys(text)
	return Keys{strings.TrimSpace(text), presses}, err
}

// KeysOf returns keys written by their faces.
func KeysOf(presses ...isa.Key) Keys {
	return Keys{listing.FormatKeys(presses), presses}
}

// Then returns these keys followed by others.
func (k Keys) Then(next Keys) Keys {
	return Keys{strings.TrimSpace(k.Text + " " + next.Text), slices.Concat(k.Presses, next.Presses)}
}
