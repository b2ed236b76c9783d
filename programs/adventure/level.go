package adventure

import (
	"errors"
	"fmt"
	"strconv"
)

// MaxRecipes is how many recipes the calculator has room for.
const MaxRecipes = 10

// Recipe makes one item of two, which may be given in either order.
type Recipe struct{ First, Second, Product Item }

// String returns the recipe's three letters.
func (r Recipe) String() string { return join([]Item{r.First, r.Second, r.Product}, "") }

// Level is a world before the first command.
type Level struct {
	Rooms    [Rooms][]Item
	Recipes  []Recipe
	Capacity int
}

// Parse reads the arguments ROOM0 .. ROOM9 N RECIPE... CAPACITY COMMAND...
// An error names the argument at fault.
func Parse(args []string) (Level, []Command, error) {
	p := parser{args: args}
	for _, part := range []func() error{p.rooms, p.recipes, p.capacity, p.restAsCommands} {
		if err := part(); err != nil {
			return Level{}, nil, err
		}
	}
	return p.level, p.commands, nil
}

type parser struct {
	args     []string
	taken    int
	level    Level
	commands []Command
}

// take reads the next argument, which is to play the given role.
func (p *parser) take(role string, read func(string) error) error {
	if p.taken == len(p.args) {
		return fmt.Errorf("argument %d, %s, is missing: want ROOM0 .. ROOM9 N RECIPE... CAPACITY COMMAND...%s", p.taken+1, role, p.quoteHint())
	}
	text := p.args[p.taken]
	p.taken++
	if err := read(text); err != nil {
		return fmt.Errorf("argument %d (%.40q), %s: %w", p.taken, text, role, err)
	}
	return nil
}

func (p *parser) quoteHint() string {
	if p.taken < Rooms {
		return " with '' for an empty room"
	}
	return ""
}

func (p *parser) rooms() error {
	lying := map[Item]int{}
	for room := range Rooms {
		err := p.take(fmt.Sprint("room ", room), func(text string) (err error) {
			if isNumber(text) {
				return fmt.Errorf("too few rooms: want %d before the number of recipes, with '' for an empty one", Rooms)
			}
			if text != "-" { // for shells that drop empty arguments
				p.level.Rooms[room], err = parseItems(text)
			}
			for _, item := range p.level.Rooms[room] {
				if other, twice := lying[item]; twice {
					return fmt.Errorf("%v is in two places: it already lies in room %d", item, other)
				}
				lying[item] = room
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) recipes() error {
	var count int
	err := p.take("the number of recipes", func(text string) (err error) {
		if count, err = parseCount(text, MaxRecipes); err != nil && isNumber(text) {
			return fmt.Errorf("the calculator holds from 0 to %d recipes", MaxRecipes)
		} else if err != nil {
			return fmt.Errorf("%w, after exactly %d rooms", err, Rooms)
		}
		return nil
	})
	for i := 0; i < count && err == nil; i++ {
		err = p.take(fmt.Sprintf("recipe %d of %d", i+1, count), p.addRecipe)
	}
	return err
}

func (p *parser) addRecipe(text string) error {
	items, err := parseItems(text)
	switch {
	case isNumber(text):
		return fmt.Errorf("the number of recipes is %s, but the list ends after %d", p.args[Rooms], len(p.level.Recipes))
	case err != nil:
		return err
	case len(items) != 3:
		return errors.New("want three items, as in YZJ, where Y and Z make J")
	case items[0] == items[1]:
		return fmt.Errorf("there is only one %v, so it cannot be combined with itself", items[0])
	}
	recipe := Recipe{items[0], items[1], items[2]}
	for _, other := range p.level.Recipes {
		if other.contradicts(recipe) {
			return fmt.Errorf("%v and %v already make %v", recipe.First, recipe.Second, other.Product)
		}
	}
	p.level.Recipes = append(p.level.Recipes, recipe)
	return nil
}

func (r Recipe) contradicts(other Recipe) bool {
	return 1<<r.First|1<<r.Second == 1<<other.First|1<<other.Second && r.Product != other.Product
}

func (p *parser) capacity() error {
	return p.take("the capacity", func(text string) (err error) {
		if p.level.Capacity, err = parseCount(text, Items); err != nil && !isNumber(text) {
			return fmt.Errorf("%w here, since the number of recipes is %s", err, p.args[Rooms])
		}
		return err
	})
}

func (p *parser) restAsCommands() (err error) {
	for p.taken < len(p.args) && err == nil {
		err = p.take(fmt.Sprint("command ", len(p.commands)+1), func(text string) error {
			command, err := ParseCommand(text)
			p.commands = append(p.commands, command)
			return err
		})
	}
	return err
}

func parseCount(text string, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > most {
		return 0, fmt.Errorf("want a number from 0 to %d", most)
	}
	return n, nil
}

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return !errors.Is(err, strconv.ErrSyntax)
}
