package adventure

import (
	"math/rand/v2"
	"slices"
)

// plainGame is the rules in ordinary Go, to hold the calculator against.
type plainGame struct {
	Level
	room Room
	held []Item
}

func newPlainGame(level Level) *plainGame {
	for room, items := range level.Rooms {
		level.Rooms[room] = slices.Clone(items)
	}
	return &plainGame{Level: level}
}

func (g *plainGame) won() bool { return g.room == Goal }

func (g *plainGame) holds(item Item) bool { return slices.Contains(g.held, item) }

func (g *plainGame) remove(items ...Item) {
	gone := func(item Item) bool { return slices.Contains(items, item) }
	g.held = slices.DeleteFunc(g.held, gone)
	for room := range g.Rooms {
		g.Rooms[room] = slices.DeleteFunc(g.Rooms[room], gone)
	}
}

// do reports whether the command was possible.
func (g *plainGame) do(c Command) bool {
	switch {
	case c.Verb == Go && g.holds(Item(c.Room)):
		g.room = c.Room
	case c.Verb == Drop && g.holds(c.Items[0]):
		g.remove(c.Items[0])
		g.Rooms[g.room] = append(g.Rooms[g.room], c.Items[0])
	case c.Verb == PickUp && len(g.held) < g.Capacity && slices.Contains(g.Rooms[g.room], c.Items[0]):
		g.remove(c.Items[0])
		g.held = append(g.held, c.Items[0])
	case c.Verb == Combine && g.holds(c.Items[0]) && g.holds(c.Items[1]):
		return g.combine(c.Items[0], c.Items[1])
	default:
		return false
	}
	return true
}

func (g *plainGame) combine(a, b Item) bool {
	for _, r := range g.Recipes {
		if r.First == a && r.Second == b || r.First == b && r.Second == a {
			g.remove(a, b, r.Product)
			g.held = append(g.held, r.Product)
			return true
		}
	}
	return false
}

func (g *plainGame) scene() Scene {
	sorted := func(items []Item) []Item { return slices.Sorted(slices.Values(items)) }
	return Scene{g.room, sorted(g.Rooms[g.room]), sorted(g.held), g.Capacity - len(g.held)}
}

// randomLevel crowds the first room, so that play gets going. A product may be
// any item at all: one of its own inputs, or one that lies in a room.
func randomLevel(random *rand.Rand) (level Level) {
	item := func() Item { return Item(random.IntN(Items)) }
	for i := range Item(Items) {
		if room := max(0, random.IntN(4*Rooms)-3*Rooms+3); room < Rooms {
			level.Rooms[room] = append(level.Rooms[room], i)
		}
	}
	for count := random.IntN(MaxRecipes + 1); len(level.Recipes) < count; {
		recipe := Recipe{item(), item(), item()}
		if recipe.First != recipe.Second && !slices.ContainsFunc(level.Recipes, recipe.contradicts) {
			level.Recipes = append(level.Recipes, recipe)
		}
	}
	level.Capacity = random.IntN(Items + 1)
	return level
}

// randomCommand leans toward commands that can be done.
func (g *plainGame) randomCommand(random *rand.Rand) Command {
	oneOf := func(likely []Item) Item {
		if len(likely) == 0 || random.IntN(6) == 0 {
			return Item(random.IntN(Items))
		}
		return likely[random.IntN(len(likely))]
	}
	switch n := random.IntN(10); {
	case n < 1 && random.IntN(3) == 0:
		return Command{Verb: PickUp, Items: []Item{Item(Goal)}}
	case n < 5:
		return Command{Verb: PickUp, Items: []Item{oneOf(g.Rooms[g.room])}}
	case n < 6:
		return Command{Verb: Drop, Items: []Item{oneOf(g.held)}}
	case n < 7 && g.holds(Item(Goal)):
		return Command{Verb: Go, Room: Goal}
	case n < 7:
		return Command{Verb: Go, Room: Room(oneOf(g.held) % Rooms)}
	case n < 8 || len(g.Recipes) == 0:
		return Command{Verb: Combine, Items: []Item{oneOf(g.held), oneOf(g.held)}}
	}
	recipe := g.Recipes[random.IntN(len(g.Recipes))]
	if i := slices.IndexFunc(g.Recipes, func(r Recipe) bool { return g.holds(r.First) && g.holds(r.Second) }); i >= 0 {
		recipe = g.Recipes[i]
	}
	inputs := []Item{recipe.First, recipe.Second}
	if random.IntN(2) == 0 {
		slices.Reverse(inputs)
	}
	return Command{Verb: Combine, Items: inputs}
}
