// Package operator sits at a calculator as a person would: it can press keys
// and read the display, and nothing else. The puzzles reach their programs only
// through it, so whatever they answer, the calculator has worked out.
package operator

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"pmk/isa"
	"pmk/programs"
	"pmk/vm"
	"pmk/vm/trace"
)

// Config says which calculator to sit at.
type Config struct {
	Player trace.Player
	// Record, if set, is filled with the program and the whole exchange.
	Record *trace.Case
}

// Operator works one calculator with one bundled program in it.
type Operator struct {
	config  Config
	card    *programs.Card
	machine vm.Machine
	keys    int
}

// Start switches a calculator on, loads a bundled program and keys its set-up.
func Start(ctx context.Context, config Config, program string) (*Operator, error) {
	card, err := programs.Open(program)
	if err != nil {
		return nil, err
	}
	o := &Operator{config: config, card: card, machine: config.Player.PowerOn(card)}
	o.machine.SetProgram(card.Program())
	if config.Record != nil {
		*config.Record = trace.Case{Name: card.Name, Code: card.Code}
	}
	return o, o.press(ctx, card.Setup.Presses)
}

// Press presses keys, spelled as on a card, and waits for the calculator.
func (o *Operator) Press(ctx context.Context, keys string) error {
	parsed, err := trace.ParseKeys(keys)
	if err != nil {
		return err
	}
	return o.press(ctx, parsed.Presses)
}

// Move presses keys, and then those of the card's move of that name.
func (o *Operator) Move(ctx context.Context, keys, name string) error {
	i := slices.IndexFunc(o.card.Moves, func(move trace.Move) bool { return move.Name == name })
	if i < 0 {
		return fmt.Errorf("%s has no move %q", o.card.Name, name)
	}
	return o.Press(ctx, keys+" "+o.card.Moves[i].Keys.Text)
}

func (o *Operator) press(ctx context.Context, keys []isa.Key) error {
	if err := o.config.Player.Press(ctx, o.machine, keys); err != nil {
		return err
	}
	o.keys += len(keys)
	if record := o.config.Record; record != nil && len(keys) > 0 {
		seen := trace.Check{Field: trace.Field{Aspect: trace.Display}, Want: o.Display().String()}
		record.Steps = append(record.Steps, trace.Step{Keys: trace.KeysOf(keys...), Checks: []trace.Check{seen}})
	}
	return nil
}

// Display returns what the calculator shows.
func (o *Operator) Display() vm.Display { return o.machine.Display() }

// Read returns the whole number on the display, which must lie in least..most.
func (o *Operator) Read(least, most int) (int, error) {
	shown := strings.TrimSpace(o.Display().String())
	n, err := strconv.Atoi(strings.TrimSuffix(shown, "."))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s shows %q, not a whole number from %d to %d", o.card.Name, shown, least, most)
	}
	return n, nil
}

// Ask is Press and then Read.
func (o *Operator) Ask(ctx context.Context, keys string, least, most int) (int, error) {
	if err := o.Press(ctx, keys); err != nil {
		return 0, err
	}
	return o.Read(least, most)
}

// Effort is what an exchange would cost on a real calculator.
type Effort struct {
	Keys    int `json:"keys"`    // pressed, the program itself apart
	Seconds int `json:"seconds"` // spent running the program
}

// Effort returns the cost of the exchange so far.
func (o *Operator) Effort() Effort {
	running := time.Duration(o.machine.Clock().Words) * vm.WordTime
	return Effort{o.keys, int(running.Round(time.Second).Seconds())}
}

// String returns, for example, "58 keys and 3m20s of running".
func (e Effort) String() string {
	return fmt.Sprintf("%d keys and %v of running", e.Keys, time.Duration(e.Seconds)*time.Second)
}
