package trace

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"pmk/internal/yamldoc"
)

var errEmptyMove = errors.New("a move needs keys")

func readMove(node yamldoc.Node) (Move, error) {
	var move Move
	err := node.Read(yamldoc.Fields{
		"name":     yamldoc.Text(&move.Name),
		"keys":     yamldoc.Parsed(&move.Keys, ParseKeys),
		"shortcut": move.readShortcuts,
	})
	if err == nil && len(move.Keys.Presses) == 0 {
		err = node.Errorf("%w", errEmptyMove)
	}
	move.Name = cmp.Or(move.Name, move.Keys.Text)
	return move, err
}

// ParseMove returns the move of that name or, failing that, reads text as its keys.
func (g *Guide) ParseMove(text string) (Move, error) {
	for _, move := range g.Moves {
		if strings.EqualFold(move.Name, text) {
			return move, nil
		}
	}
	keys, err := ParseKeys(text)
	if err == nil && len(keys.Presses) == 0 {
		err = errEmptyMove
	}
	return Move{Name: text, Keys: keys}, err
}

func (m *Move) readShortcuts(node yamldoc.Node) error {
	text, err := node.Text()
	for name := range strings.FieldsSeq(strings.ToLower(text)) {
		if utf8.RuneCountInString(name) > 1 && !slices.Contains(NamedShortcuts(), name) {
			return node.Unknown("PC key", name, NamedShortcuts())
		}
		m.Shortcuts = append(m.Shortcuts, name)
	}
	return err
}

func (g *Guide) readLegend(node yamldoc.Node) error {
	return node.Pairs(func(sign string, _, value yamldoc.Node) error {
		meaning, err := value.Text()
		g.Legend = append(g.Legend, Sign{sign, meaning})
		return err
	})
}

// fillFrom fills in what the guide leaves unsaid from another.
func (g *Guide) fillFrom(base *Guide) {
	g.Title = cmp.Or(g.Title, base.Title)
	g.Author = cmp.Or(g.Author, base.Author)
	g.Summary = cmp.Or(g.Summary, base.Summary)
	g.Help = cmp.Or(g.Help, base.Help)
	if g.Start.Text == "" {
		g.Start = base.Start
	}
	if g.Moves == nil {
		g.Moves = base.Moves
	}
	if g.Legend == nil {
		g.Legend = base.Legend
	}
}
