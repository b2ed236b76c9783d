package adventure

import (
	"context"
	"fmt"
	"io"
	"strings"

	"pmk/internal/textfile"
)

const playHelp = `Reach room 9. Items A..J are the keys to rooms 0..9.
Commands: pick J (PJ), drop J (DJ), combine Y Z (CYZ), go 9 (G9), look, help, quit.`

// Dialogue is the two ends of a game that is played a line at a time.
type Dialogue struct {
	In      io.Reader
	Out     io.Writer
	Prompt  string
	Recipes []Recipe // to tell the player of
}

// Play takes commands until the game is won, the player quits or the input ends.
func (j *Judge) Play(ctx context.Context, d Dialogue) error {
	if room, err := j.Room(ctx); err != nil || room == Goal {
		return err
	}
	d.help()
	if err := j.describe(ctx, d); err != nil {
		return err
	}
	fmt.Fprint(d.Out, d.Prompt)
	return textfile.EachLine("standard input", d.In, func(line string) (bool, error) {
		more, err := j.obey(ctx, d, strings.Fields(strings.ToLower(line)))
		if more {
			fmt.Fprint(d.Out, d.Prompt)
		}
		return more, err
	})
}

func (d Dialogue) help() {
	fmt.Fprintln(d.Out, playHelp)
	for _, r := range d.Recipes {
		fmt.Fprintf(d.Out, "%v and %v make %v.\n", r.First, r.Second, r.Product)
	}
}

func (j *Judge) describe(ctx context.Context, d Dialogue) error {
	scene, err := j.Look(ctx)
	if err == nil {
		_, err = fmt.Fprintln(d.Out, scene)
	}
	return err
}

func (j *Judge) obey(ctx context.Context, d Dialogue, words []string) (more bool, err error) {
	switch strings.Join(words, " ") {
	case "q", "quit", "exit":
		return false, nil
	case "?", "h", "help":
		d.help()
		return true, nil
	case "", "l", "look", "i", "inventory":
		return true, j.describe(ctx, d)
	}
	command, err := ParseCommand(abbreviate(words))
	if err != nil {
		_, err = fmt.Fprintf(d.Out, "%v; type help for the commands\n", err)
		return true, err
	}
	turn, err := j.Do(ctx, command)
	if err != nil {
		return false, err
	}
	fmt.Fprintln(d.Out, turn)
	if room, err := j.Room(ctx); err != nil || room == Goal {
		return false, err
	}
	if turn.Outcome == Done && (command.Verb == Go || command.Verb == Combine) {
		return true, j.describe(ctx, d)
	}
	return true, nil
}

// abbreviate turns "pick up j" into "pj", and "go to room 9" into "g9".
func abbreviate(words []string) string {
	var short strings.Builder
	for _, word := range words {
		switch word {
		case "pick", "take", "get":
			word = "p"
		case "drop", "combine", "go":
			word = word[:1]
		case "up", "to", "room", "and", "with":
			if len(words) > 2 { // or else "combine up" could not name U and P
				continue
			}
		}
		short.WriteString(word)
	}
	return short.String()
}
