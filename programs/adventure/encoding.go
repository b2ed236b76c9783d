package adventure

import (
	"fmt"
	"strconv"
)

// A name is how an item is keyed: its code and, where a recipe makes it, its
// product number. The card prints the same table; docs/judge.md derives it.
type name struct{ code, product string }

var names = [Items]name{
	{"10.001", "82388"}, {"1.052", "10514"}, {"2.082", "18500"}, {"3.089", "26486"}, {"4.092", "34472"}, // A..E
	{"5.154", "42458"}, {"6.251", "50444"}, {"7.257", "58430"}, {"8.259", "66416"}, {"9.320", "74402"}, // F..J
	{"1.433", "13176"}, {"2.518", "21162"}, {"3.539", "29148"}, {"4.596", "37134"}, {"5.614", "45120"}, // K..O
	{"6.619", "53106"}, {"7.628", "61092"}, {"1.696", "15838"}, {"2.775", "23824"}, {"3.808", "31810"}, // P..T
	{"4.867", "39796"}, {"5.868", "47782"}, {"6.879", "55768"}, {"7.892", "63754"}, {"8.962", "71740"}, // U..Y
	{"9.966", "79726"}, // Z
}

func (i Item) code() string { return names[i].code }

// Room 0 is keyed as 10, as on a telephone dial.
func (r Room) code() string {
	if r == 0 {
		return "10"
	}
	return strconv.Itoa(int(r))
}

func roomOf(code int) Room { return Room(code % Rooms) }

// keys returns the keys that store the recipe in its slot, counted from 0.
func (r Recipe) keys(slot int) string {
	return fmt.Sprintf("%s В↑ %s + К {x} %s + x→П %x", r.First.code(), r.Second.code(), names[r.Product].product, slot+1)
}

// keys returns the command's operands, and the card's move that takes them.
func (c Command) keys() (operands, move string) {
	switch c.Verb {
	case PickUp:
		return c.Items[0].code(), "pick up"
	case Drop:
		return c.Items[0].code(), "drop"
	case Combine:
		return c.Items[0].code() + " В↑ " + c.Items[1].code(), "combine"
	default:
		return c.Room.code(), "go"
	}
}
