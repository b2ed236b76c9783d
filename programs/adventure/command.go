package adventure

import (
	"errors"
	"fmt"
	"strings"
)

// Item is a thing that can be carried: 0 is A, and 25 is Z.
type Item uint8

// Items is the number of items.
const Items = 26

func (i Item) String() string { return string(rune('A' + i)) }

// parseItems reads a run of letters.
func parseItems(text string) ([]Item, error) {
	var items []Item
	for _, letter := range text {
		switch {
		case letter >= 'A' && letter <= 'Z':
			items = append(items, Item(letter-'A'))
		case letter >= 'a' && letter <= 'z':
			items = append(items, Item(letter-'a'))
		default:
			return nil, fmt.Errorf("%q is no item: items are the Latin letters A..Z", letter)
		}
	}
	return items, nil
}

// Room is a room of the corridor, 0..9.
type Room uint8

// The corridor: the player starts in room 0.
const (
	Rooms      = 10
	Goal  Room = 9
)

// Verb is what a command does, by its first letter.
type Verb rune

// The verbs.
const (
	PickUp  Verb = 'P'
	Drop    Verb = 'D'
	Combine Verb = 'C'
	Go      Verb = 'G'
)

// Command is one thing that the player tries.
type Command struct {
	Verb  Verb
	Items []Item // one to pick up or drop, two to combine
	Room  Room   // to go to
}

// ParseCommand reads a command such as PJ, DJ, CYZ or G9, in either case.
func ParseCommand(text string) (Command, error) {
	if text == "" {
		return Command{}, errors.New("the command is empty")
	}
	operand := text[1:]
	switch verb := Verb(strings.ToUpper(text[:1])[0]); verb {
	case PickUp, Drop:
		return withItems(verb, operand, 1, fmt.Sprintf("one item, as in %cJ", verb))
	case Combine:
		return withItems(verb, operand, 2, "two items, as in CYZ")
	case Go:
		if len(operand) != 1 || operand[0] < '0' || operand[0] > '9' {
			return Command{}, errors.New("G takes a room from 0 to 9, as in G9")
		}
		return Command{Verb: Go, Room: Room(operand[0] - '0')}, nil
	}
	return Command{}, errors.New("a command starts with P (pick up), D (drop), C (combine) or G (go)")
}

func withItems(verb Verb, operand string, count int, usage string) (Command, error) {
	items, err := parseItems(operand)
	if err == nil && len(items) != count {
		err = fmt.Errorf("%c takes %s", verb, usage)
	}
	return Command{Verb: verb, Items: items}, err
}

// String returns the command as ParseCommand reads it.
func (c Command) String() string {
	if c.Verb == Go {
		return fmt.Sprintf("G%d", c.Room)
	}
	return string(c.Verb) + join(c.Items, "")
}

func join(items []Item, between string) string {
	letters := make([]string, len(items))
	for i, item := range items {
		letters[i] = item.String()
	}
	return strings.Join(letters, between)
}
