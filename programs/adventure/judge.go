// Package adventure has the calculator referee a text adventure. The rules and
// the state of the game are in the card adventure-judge: this package checks the
// syntax, keys the level and the commands, and puts the answers into words.
package adventure

import (
	"context"
	"fmt"

	"pmk/programs/operator"
)

// Judge is a calculator with a game in it.
type Judge struct {
	calculator *operator.Operator
}

// Start keys a level into a fresh calculator.
func Start(ctx context.Context, config operator.Config, level Level) (*Judge, error) {
	calculator, err := operator.Start(ctx, config, "adventure-judge")
	if err != nil {
		return nil, err
	}
	if err := calculator.Move(ctx, "", "new level"); err != nil {
		return nil, err
	}
	for slot, recipe := range level.Recipes {
		if err := calculator.Press(ctx, recipe.keys(slot)); err != nil {
			return nil, err
		}
	}
	for room, items := range level.Rooms {
		for _, item := range items {
			if err := calculator.Move(ctx, Room(room).code()+" В↑ "+item.code(), "place"); err != nil {
				return nil, err
			}
		}
	}
	return &Judge{calculator}, calculator.Press(ctx, fmt.Sprintf("%d x→П c", level.Capacity))
}

// Do keys a command, and returns what the calculator made of it.
func (j *Judge) Do(ctx context.Context, command Command) (turn Turn, err error) {
	turn.Command = command
	if turn.From, err = j.Room(ctx); err != nil {
		return turn, err
	}
	operands, move := command.keys()
	if err := j.calculator.Move(ctx, operands, move); err != nil {
		return turn, err
	}
	if !j.calculator.Display().IsError() {
		turn.Answer, err = j.calculator.Read(0, Items)
		return turn, err
	}
	// The error hides X, which tells the two kinds of refusal apart.
	err = j.calculator.Press(ctx, "В↑")
	turn.Outcome = Misplaced
	if j.calculator.Display().String() == " 0." {
		turn.Outcome = Barred
	}
	return turn, err
}

// Room asks the calculator where the player is.
func (j *Judge) Room(ctx context.Context) (Room, error) {
	code, err := j.calculator.Ask(ctx, "П→x b", 1, Rooms)
	return roomOf(code), err
}

// Verdict is how a game stands.
type Verdict struct {
	Won  bool `json:"won"`
	Room Room `json:"room"`
	operator.Effort
}

// Verdict asks the calculator, which lets nobody out of the last room.
func (j *Judge) Verdict(ctx context.Context) (Verdict, error) {
	room, err := j.Room(ctx)
	return Verdict{room == Goal, room, j.calculator.Effort()}, err
}

func (v Verdict) String() string {
	if v.Won {
		return fmt.Sprintf("win: the player has entered room %d", v.Room)
	}
	return fmt.Sprintf("loss: the player ends in room %d", v.Room)
}

// Scene is what the player can see.
type Scene struct {
	Room       Room
	Here, Held []Item
	Free       int // how many more items can be carried
}

// Look asks the calculator where each item is.
func (j *Judge) Look(ctx context.Context) (scene Scene, err error) {
	if scene.Room, err = j.Room(ctx); err != nil {
		return scene, err
	}
	for item := range Item(Items) {
		// No item combines with itself, and the refusal leaves its place in X.
		operands, move := Command{Verb: Combine, Items: []Item{item, item}}.keys()
		if err := j.calculator.Move(ctx, operands, move); err != nil {
			return scene, err
		}
		switch place, err := j.calculator.Ask(ctx, "В↑", -Rooms, 0); {
		case err != nil:
			return scene, err
		case place == 0:
			scene.Held = append(scene.Held, item)
		case roomOf(-place) == scene.Room:
			scene.Here = append(scene.Here, item)
		}
	}
	scene.Free, err = j.calculator.Ask(ctx, "П→x c", 0, Items)
	return scene, err
}

func (s Scene) String() string {
	return fmt.Sprintf("Room %d holds %s. You carry %s, and can take %d more.", s.Room, list(s.Here), list(s.Held), s.Free)
}

func list(items []Item) string {
	if len(items) == 0 {
		return "nothing"
	}
	return join(items, " ")
}
