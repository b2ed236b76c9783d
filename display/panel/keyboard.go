package panel

import (
	"slices"
	"strings"

	"pmk/isa"
)

var mk61Keys = [][]isa.Key{
	{isa.KeyF, isa.KeyForward, isa.KeyBack, isa.KeyReturn, isa.KeyRun},
	{isa.KeyK, isa.KeyRecall, isa.KeyStore, isa.KeyGoto, isa.KeyCall},
	{isa.Key7, isa.Key8, isa.Key9, isa.KeySub, isa.KeyDiv},
	{isa.Key4, isa.Key5, isa.Key6, isa.KeyAdd, isa.KeyMul},
	{isa.Key1, isa.Key2, isa.Key3, isa.KeySwap, isa.KeyEnter},
	{isa.Key0, isa.KeyPoint, isa.KeySign, isa.KeyExponent, isa.KeyClear},
}

var mk52Keys = [][]isa.Key{
	{isa.KeyF, isa.KeyForward, isa.KeyRecall, isa.Key7, isa.Key8, isa.Key9, isa.KeySub, isa.KeyDiv},
	{isa.KeyK, isa.KeyBack, isa.KeyStore, isa.Key4, isa.Key5, isa.Key6, isa.KeyAdd, isa.KeyMul},
	{isa.KeyTransfer, isa.KeyReturn, isa.KeyGoto, isa.Key1, isa.Key2, isa.Key3, isa.KeySwap, isa.KeyEnter},
	{isa.KeyAddress, isa.KeyRun, isa.KeyCall, isa.Key0, isa.KeyPoint, isa.KeySign, isa.KeyExponent, isa.KeyClear},
}

// A binding gives a key of the calculator its PC keys. The first is shown on it.
type binding struct {
	key     isa.Key
	strokes []stroke
	meaning string
}

// bindings has every key but the digits, which are typed as they are.
var bindings = []binding{
	{isa.KeyAdd, []stroke{"+"}, "add"},
	{isa.KeySub, []stroke{"-"}, "subtract"},
	{isa.KeyMul, []stroke{"*"}, "multiply"},
	{isa.KeyDiv, []stroke{"/"}, "divide"},
	{isa.KeyPoint, []stroke{".", ","}, "decimal point"},
	{isa.KeyEnter, []stroke{enter}, "push X up the stack"},
	{isa.KeyClear, []stroke{"c", backspace}, "clear X"},
	{isa.KeySign, []stroke{"n"}, "negate"},
	{isa.KeyExponent, []stroke{"e"}, "enter an exponent"},
	{isa.KeySwap, []stroke{"x"}, "exchange X and Y"},
	{isa.KeyF, []stroke{"f"}, "the yellow legends"},
	{isa.KeyK, []stroke{"k"}, "the blue legends"},
	{isa.KeyStore, []stroke{"s"}, "store in 0-9, a-e"},
	{isa.KeyRecall, []stroke{"r"}, "recall from 0-9, a-e"},
	{isa.KeyRun, []stroke{space}, "run, or stop"},
	{isa.KeyReturn, []stroke{"h", home}, "home to step 00; return"},
	{isa.KeyGoto, []stroke{"g"}, "go to an address"},
	{isa.KeyCall, []stroke{"p"}, "one step; subroutine"},
	{isa.KeyForward, []stroke{"]", right}, "to the next step"},
	{isa.KeyBack, []stroke{"[", left}, "to the step before"},
	{isa.KeyAddress, []stroke{"a"}, "MK-52: take an address"},
	{isa.KeyTransfer, []stroke{"t"}, "MK-52: transfer"},
}

// registerKey returns the key that a stroke presses where a register or an address is due.
func registerKey(s stroke) (isa.Key, bool) {
	if digit := strings.Index("0123456789abcde", string(s)); len(s) == 1 && digit >= 0 {
		return isa.Digit(digit).Key()
	}
	return 0, false
}

// keyFor returns the key that a stroke presses elsewhere.
func keyFor(s stroke) (isa.Key, bool) {
	if key, ok := registerKey(s); ok && key <= isa.Key9 {
		return key, true
	}
	for _, b := range bindings {
		if slices.Contains(b.strokes, s) {
			return b.key, true
		}
	}
	return 0, false
}

// strokeFor returns the PC key that is shown for a key.
func strokeFor(key isa.Key) stroke {
	for _, b := range bindings {
		if b.key == key {
			return b.strokes[0]
		}
	}
	return stroke(key.String())
}

func colourOf(key isa.Key) keyColour {
	switch {
	case key == isa.KeyF:
		return yellowKey
	case key == isa.KeyK:
		return blueKey
	case key == isa.KeyClear:
		return redKey
	case key >= isa.KeyRun:
		return blackKey
	}
	return lightKey
}

// legends is what is printed above a key.
type legends struct {
	f, k string
	// indirect is what К makes of a black key. The real case does not say.
	indirect string
}

// legendsOf reads a key's legends from the opcode table.
func legendsOf(key isa.Key) legends {
	var l legends
	for code := range 256 {
		op := isa.Opcode(code)
		_, name, _ := strings.Cut(op.String(), " ")
		switch keys := op.Keys(); {
		case slices.Equal(keys, []isa.Key{isa.KeyF, key}):
			l.f = name
		case slices.Equal(keys, []isa.Key{isa.KeyK, key}) && name != key.String():
			l.k = name
		case slices.Equal(keys, []isa.Key{isa.KeyK, key, isa.Key0}):
			l.indirect = strings.TrimSuffix(name, "0") + "n"
		}
	}
	// These three change the mode, and have no opcode.
	if name, ok := map[isa.Key]string{isa.KeySign: "АВТ", isa.KeyExponent: "ПРГ", isa.KeyClear: "CF"}[key]; ok {
		l.f = name
	}
	return l
}
