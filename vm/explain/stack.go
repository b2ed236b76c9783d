package explain

import "pmk/isa"

var stackCommands = []row{
	{0, Entry{
		Summary: "adds a digit to the number being typed, or begins a new number",
		X2:      EditsX2,
		Quirks: []Quirk{
			{"A new number lifts the stack, except straight after В↑ or Cx.", Example{"", "7 В↑ 5 Cx 3 +", "10"}},
			{"Digits after the eighth are ignored.", Example{"", "123456789", "12345678"}},
			{
				"В/О and С/П do not end a number: a program that begins with a digit adds it to what was just typed.",
				Example{"3 С/П", "7 В/О С/П", "73"},
			},
		},
	}},
	{isa.OpPoint, Entry{
		Summary: "puts the decimal point in the number being typed",
		X2:      EditsX2,
		Fails:   "it follows ВП",
		Quirks: []Quirk{
			{"It does not begin a number, so one half has to be typed with its 0.", Example{"", ". 5", "5"}},
			{
				"In a running program, when no number is being typed, it brings X2 back to X and leaves the rest of the stack alone.",
				Example{"Fx² Fx² . С/П", "3 В/О С/П", "3"},
			},
			{"ВП and then the point is a way to raise ЕГГ0Г on purpose.", Example{"", "5 ВП .", "ЕГГ0Г"}},
		},
	}},
	{isa.OpSign, Entry{
		Summary: "changes the sign of X, or of the exponent being typed",
		Stack:   editsX,
		X2:      RenewsX2,
		Quirks: []Quirk{
			{"Type it after the digits: a digit that follows it replaces the number.", Example{"", "1 2 /-/ 3", "3"}},
		},
	}},
	{isa.OpExponent, Entry{
		Summary: "begins the exponent of the number in X",
		X2:      EditsX2,
		Quirks: []Quirk{
			{"What is typed is added to the exponent that X has.", Example{"", "5 ВП 3 ВП 4 В↑", "50000000"}},
			{"A zero becomes a one, so ВП 3 alone gives a thousand.", Example{"", "0 ВП 3 В↑", "1000"}},
			{
				"In a running program it brings X2 back to X, but the first digit comes from what the step before left behind. " +
					"After a function, ↔, F ↻ or К НОП that is the first digit that X had when that step began.",
				Example{"Fx² КНОП ВП С/П", "35 В/О С/П", "15"},
			},
			{"Straight after x→П, that first digit is 0 for a positive number, which cuts it off.", Example{"x→П1 ВП С/П", "35 В/О С/П", "5"}},
			{"On ЕГГ0Г it makes the Е a digit, which is one way to get hex digits.", Example{"", "1 К- ВП В↑", "Е"}},
		},
	}},
	{isa.OpClear, Entry{
		Summary: "clears X",
		Stack:   editsX,
		X2:      RenewsX2,
		Quirks: []Quirk{
			{"A digit then replaces the 0, but П→x and F π push it up the stack.", Example{"", "7 В↑ Cx Fπ ↔", "0"}},
		},
	}},
	{isa.OpEnter, Entry{
		Summary: "pushes a copy of X up the stack, which parts two numbers",
		Stack:   "xxyz1",
		X2:      RenewsX2,
		Quirks: []Quirk{
			{"A digit then replaces the copy in X, but П→x lifts the stack once more.", Example{"", "7 В↑ П→x0 + +", "14"}},
		},
	}},
	{isa.OpLastX, Entry{
		Summary: "recalls X1: what X was before the last function",
		Stack:   "1xyz1",
		X2:      RenewsX2,
		Quirks: []Quirk{
			{"It undoes a wrong operation without typing anything again.", Example{"", "7 В↑ 3 × FВx ÷", "7"}},
		},
	}},
	{isa.OpSwap, Entry{Summary: "swaps X and Y", Stack: "yxztx"}},
	{isa.OpRotate, Entry{Summary: "rolls the stack down, and X round to T", Stack: "yztxx"}},
	{isa.OpPi, Entry{
		Summary: "pushes π",
		Formula: "π",
		Stack:   liftsSaving,
		Quirks: []Quirk{
			{"The last digit is cut off, not rounded.", Example{"", "Fπ", "3.1415926"}},
			{"Unlike П→x, it overwrites X1.", Example{"", "7 Fπ FВx", "7"}},
		},
	}},
}
