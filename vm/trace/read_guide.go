package trace

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"pmk/internal/yamldoc"
)

func readMove(node yamldoc.Node) (Move, error) {
	var move Move
	err := node.Read(yamldoc.Fields{
		"name":     yamldoc.Text(&move.Name),
		"keys":     yamldoc.Parsed(&move.Keys, ParseKeys),
		"shortcut": move.readShortcuts,
	})
	if err == nil && len(move.Keys.Presses) == 0 {
		err = node.Errorf("a move needs keys")
	}
	move.Name = cmp.Or(move.Name, move.Keys.Text)
	return move, err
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
