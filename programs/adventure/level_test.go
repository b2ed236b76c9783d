package adventure

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const nineEmpty = " - - - - - - - - - "

func TestParse(t *testing.T) {
	level, commands, err := Parse([]string{"yZ", "", "-", "", "", "", "", "", "", "a", "1", "yzJ", "2", "pY", "dz", "Cyz", "g0"})
	if err != nil {
		t.Fatal(err)
	}
	wantLevel := Level{[Rooms][]Item{0: {24, 25}, 9: {0}}, []Recipe{{24, 25, 9}}, 2}
	wantCommands := []Command{{PickUp, []Item{24}, 0}, {Drop, []Item{25}, 0}, {Combine, []Item{24, 25}, 0}, {Go, nil, 0}}
	if diff := cmp.Diff(wantLevel, level) + cmp.Diff(wantCommands, commands); diff != "" {
		t.Error(diff)
	}
}

func TestParseNamesTheArgument(t *testing.T) {
	for args, want := range map[string]string{
		"J -":                              "argument 3, room 2, is missing",
		"J - - 0 9 PJ":                     `argument 4 ("0"), room 3: too few rooms`,
		"J - -" + nineEmpty + "0 9":        `argument 11 ("-"), the number of recipes`,
		"J aj":                             `argument 2 ("aj"), room 1: J is in two places: it already lies in room 0`,
		"JJ":                               "J is in two places",
		"С":                                "Latin letters",
		"J" + nineEmpty + "11":             `argument 11 ("11"), the number of recipes: the calculator holds from 0 to 10`,
		"J" + nineEmpty + "2 ABC 9 PJ":     `argument 13 ("9"), recipe 2 of 2: the number of recipes is 2, but the list ends after 1`,
		"J" + nineEmpty + "0 ABC 9":        `argument 12 ("ABC"), the capacity: want a number from 0 to 26 here, since the number of recipes is 0`,
		"J" + nineEmpty + "1 AB 9":         "want three items",
		"J" + nineEmpty + "1 AAB 9":        "only one A",
		"J" + nineEmpty + "2 ABC BAD 9":    "B and A already make C",
		"J" + nineEmpty + "0":              "argument 12, the capacity, is missing",
		"J" + nineEmpty + "0 27":           `argument 12 ("27"), the capacity`,
		"J" + nineEmpty + "0 9 PJ G11":     `argument 14 ("G11"), command 2: G takes a room from 0 to 9`,
		"J" + nineEmpty + "0 9 PJ G9 PJK":  "P takes one item",
		"J" + nineEmpty + "0 9 CA":         "C takes two items",
		"J" + nineEmpty + "0 9 \x1b[2J G9": `("\x1b[2J"), command 1: a command starts with`,
	} {
		if _, _, err := Parse(strings.Fields(args)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", args, err, want)
		}
	}
}

// Whatever is accepted, the calculator judges as the plain rules do.
func FuzzParse(f *testing.F) {
	for _, c := range publishedCases(f) {
		f.Add(strings.Join(c[1:], " "))
	}
	f.Fuzz(func(t *testing.T, line string) {
		args := strings.Split(line, " ")
		level, commands, err := Parse(args)
		if err != nil {
			return
		}
		game := newPlainGame(level)
		for _, command := range commands {
			if !game.won() {
				game.do(command)
			}
		}
		if wins(t, args) != game.won() {
			t.Errorf("won = %v", !game.won())
		}
	})
}
