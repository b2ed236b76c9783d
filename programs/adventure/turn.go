package adventure

import (
	"encoding/json"
	"fmt"
)

// Outcome is the kind of answer that the calculator gave to a command.
type Outcome uint8

// The outcomes. A command that is not done has changed nothing.
const (
	Done      Outcome = iota
	Misplaced         // an item is not where the command needs it
	Barred            // the hands are full, there is no such recipe, or the game is won
)

// Turn is a command and the calculator's answer.
type Turn struct {
	Command Command
	From    Room // where the command was given
	Outcome Outcome
	Answer  int // if done: the room entered, or how many more items can be carried
}

// String says what the command did.
func (t Turn) String() string {
	items := join(t.Command.Items, " and ")
	switch {
	case t.From == Goal:
		return "the game is already won"
	case t.Outcome != Done:
		return "impossible: " + t.obstacle(items)
	case t.Command.Verb == Go:
		return fmt.Sprintf("entered room %d", roomOf(t.Answer))
	}
	did := map[Verb]string{PickUp: "picked up", Drop: "dropped", Combine: "combined"}[t.Command.Verb]
	return fmt.Sprintf("%s %s; can take %d more", did, items, t.Answer)
}

func (t Turn) obstacle(items string) string {
	switch verb := t.Command.Verb; {
	case verb == PickUp && t.Outcome == Barred:
		return "cannot carry any more"
	case verb == PickUp:
		return fmt.Sprintf("%s does not lie in room %d", items, t.From)
	case verb == Drop:
		return "not carrying " + items
	case verb == Combine && t.Outcome == Barred:
		return "no recipe takes " + items
	case verb == Combine:
		return "not carrying both " + items
	default:
		return fmt.Sprintf("not carrying the key to room %d", t.Command.Room)
	}
}

// MarshalJSON writes the command, whether it counted, and what String says.
func (t Turn) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Command string `json:"command"`
		Done    bool   `json:"done"`
		Account string `json:"account"`
	}{t.Command.String(), t.Outcome == Done && t.From != Goal, t.String()})
}
