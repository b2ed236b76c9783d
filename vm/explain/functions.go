package explain

import "pmk/isa"

const (
	notPositive  = "X is 0 or negative"
	beyondOne    = "X is outside -1..1"
	hugeAngle    = "X is 1e10 or more"
	sixty        = "the minutes come to 60 or more"
	sixtySeconds = "the minutes or the seconds come to 60 or more"
)

var arithmeticCommands = []row{
	{isa.OpAdd, Entry{
		Summary: "adds X to Y", Formula: "$y + $x", Stack: drops,
		Quirks: []Quirk{
			{"The sum is rounded to eight digits.", Example{"", "1 ВП 8 В↑ 5 +", "1.0000001 08"}},
			{"T is copied down as the stack drops, so a constant in T never runs out.", Example{"", "2 В↑ В↑ В↑ + + + +", "10"}},
		},
	}},
	{isa.OpSub, Entry{
		Summary: "takes X from Y", Formula: "$y - $x", Stack: drops,
		Quirks: []Quirk{
			{"The smaller number is rounded first, to the places of the larger.", Example{"", "1 В↑ 0.99999999 -", "1.-07"}},
		},
	}},
	{isa.OpMul, Entry{
		Summary: "multiplies Y by X", Formula: "$y × $x", Stack: drops,
		Quirks: []Quirk{
			{"A product below 1e-99 becomes 0, without an error.", Example{"", "1 ВП 60 /-/ В↑ ×", "0"}},
		},
	}},
	{isa.OpDiv, Entry{
		Summary: "divides Y by X", Formula: "$y ÷ $x", Stack: drops, Fails: "X is 0",
		Quirks: []Quirk{
			{"The quotient is cut off, not rounded.", Example{"", "2 В↑ 3 ÷", "6.6666666-01"}},
		},
	}},
	{isa.OpSquare, Entry{
		Summary: "squares X", Formula: "$x²", Stack: replacesX,
		Quirks: []Quirk{
			{"Past 9.9999999e99 the display reads ЕГГ0Г, but the number is kept.", Example{"", "1 ВП 50 Fx² 100 ÷", "1. 98"}},
		},
	}},
	{isa.OpSqrt, Entry{
		Summary: "takes the square root of X", Formula: "√$x", Stack: replacesX, Fails: "X is negative",
		Quirks: []Quirk{
			{"The root is cut off, not rounded.", Example{"", "2 F√ Fx²", "1.9999998"}},
		},
	}},
	{isa.OpReciprocal, Entry{Summary: "divides 1 by X", Formula: "1 ÷ $x", Stack: replacesX, Fails: "X is 0"}},
}

var transcendentalCommands = []row{
	{isa.OpPower, Entry{
		Summary: "raises X to the power Y", Formula: "$x to the power $y", Stack: replacesX, Fails: notPositive + ", or the result is too large",
		Quirks: []Quirk{
			{"It goes by way of the logarithm, so even 2² is not exact.", Example{"", "2 В↑ 2 Fxʸ", "3.9999996"}},
			{"The power is typed first, and stays in Y.", Example{"", "3 В↑ 2 Fxʸ ↔", "3"}},
		},
	}},
	{isa.OpPow10, Entry{
		Summary: "raises 10 to the power X", Formula: "10 to the power $x", Stack: replacesX, Fails: "X is 100 or more",
		Quirks: []Quirk{
			{"Games use it to put a digit in a chosen place of the display.", Example{"", "5 F10ˣ 4 +", "100004"}},
		},
	}},
	{isa.OpExp, Entry{Summary: "raises e to the power X", Formula: "e to the power $x", Stack: replacesX, Fails: "the result would pass 1e100"}},
	{isa.OpLg, Entry{Summary: "takes the logarithm of X to base 10", Formula: "lg $x", Stack: replacesX, Fails: notPositive}},
	{isa.OpLn, Entry{Summary: "takes the natural logarithm of X", Formula: "ln $x", Stack: replacesX, Fails: notPositive}},
	{isa.OpSin, Entry{
		Summary: "takes the sine of X, in the unit of the angle switch", Formula: "sin $x", Stack: replacesX, Fails: hugeAngle,
		Quirks: []Quirk{
			{"The last digit or two may be off.", Example{"", "Fπ 6 ÷ Fsin", "5.0000002-01"}},
		},
	}},
	{isa.OpCos, Entry{
		Summary: "takes the cosine of X, in the unit of the angle switch", Formula: "cos $x", Stack: replacesX, Fails: hugeAngle,
		Quirks: []Quirk{
			{
				"A running program can read the switch, and games use it as a joystick: cos 100 is positive at Р, 0 at ГРД and negative at Г.",
				Example{"", "100 Fcos КЗН", "1"},
			},
		},
	}},
	{isa.OpTan, Entry{
		Summary: "takes the tangent of X, in the unit of the angle switch", Formula: "tg $x", Stack: replacesX,
		Fails: "X is a right angle, or 1e10 or more",
	}},
	{isa.OpAsin, Entry{Summary: "finds the angle whose sine is X", Formula: "arcsin $x", Stack: replacesX, Fails: beyondOne}},
	{isa.OpAcos, Entry{Summary: "finds the angle whose cosine is X", Formula: "arccos $x", Stack: replacesX, Fails: beyondOne}},
	{isa.OpAtan, Entry{Summary: "finds the angle whose tangent is X", Formula: "arctg $x", Stack: replacesX}},
}

const logicRule = "Each of the seven digits after the first is taken as four bits. The result always begins with 8, and Y stays."

var kCommands = []row{
	{isa.OpInt, Entry{
		Summary: "keeps the whole part of X", Formula: "the whole part of $x", Stack: replacesX,
		Quirks: []Quirk{{"It cuts toward 0.", Example{"", "2.7 /-/ К[x]", "-2"}}},
	}},
	{isa.OpFrac, Entry{
		Summary: "keeps the fraction of X", Formula: "the fraction of $x", Stack: replacesX,
		Quirks: []Quirk{{"After a logical command it removes the leading 8, so the bits can be tested against 0.", Example{"", "14 В↑ 13 К∧ К{x}", "0"}}},
	}},
	{isa.OpAbs, Entry{Summary: "drops the sign of X", Formula: "|$x|", Stack: replacesX}},
	{isa.OpSignum, Entry{Summary: "gives -1, 0 or 1 for the sign of X", Formula: "the sign of $x", Stack: replacesX}},
	{isa.OpMax, Entry{
		Summary: "takes the greater of X and Y", Formula: "the greater of $y and $x", Stack: replacesX,
		Quirks: []Quirk{{"0 counts as greater than any other number.", Example{"", "5 В↑ 0 Кmax", "0"}}},
	}},
	{isa.OpRandom, Entry{
		Summary: "puts a pseudo-random fraction in X", Formula: "the random number", Stack: replacesX,
		Quirks: []Quirk{
			{"The first one after power-on is always the same.", Example{"", "КСЧ", "4.04067-01"}},
			{"It depends on X and Y too, and does not lift the stack.", Example{"", "1 В↑ 2 КСЧ", "7.374-01"}},
		},
	}},
	{isa.OpAnd, Entry{
		Summary: "keeps the bits that X and Y both have", Formula: "$y ∧ $x", Stack: replacesX,
		Quirks: []Quirk{{logicRule, Example{"", "155 В↑ 134 К∧", "8.14"}}},
	}},
	{isa.OpOr, Entry{
		Summary: "keeps the bits that X or Y has", Formula: "$y ∨ $x", Stack: replacesX,
		Quirks: []Quirk{{logicRule, Example{"", "18888 В↑ 13456 К∨", "8.LCГЕ"}}},
	}},
	{isa.OpXor, Entry{
		Summary: "keeps the bits in which X and Y differ", Formula: "$y ⊕ $x", Stack: replacesX,
		Quirks: []Quirk{{logicRule, Example{"", "155 В↑ 154 К⊕", "8.01"}}},
	}},
	{isa.OpNot, Entry{
		Summary: "inverts the bits of X", Formula: "the inverse of $x", Stack: replacesX,
		Quirks: []Quirk{{
			"Each of the seven digits after the first becomes 15 less itself, so 0 gives a blank, and 1..5 give Е Г C L and a minus.",
			Example{"", "112345 КИНВ", "8.ЕГCL-"},
		}},
	}},
	{isa.OpToMinutes, Entry{
		Summary: "turns degrees or hours with a fraction into degrees and minutes", Formula: "$x in degrees and minutes", Stack: replacesX,
		Quirks: []Quirk{{"The minutes are the first two digits after the point.", Example{"", "1.5 К 6", "1.3"}}},
	}},
	{isa.OpFromMinutes, Entry{
		Summary: "turns degrees and minutes into degrees with a fraction", Formula: "$x in degrees", Stack: replacesX, Fails: sixty,
	}},
	{isa.OpToSeconds, Entry{
		Summary: "turns degrees or hours with a fraction into degrees, minutes and seconds",
		Formula: "$x in degrees, minutes and seconds", Stack: replacesX,
		Quirks: []Quirk{{"Two digits of minutes and two of seconds follow the point.", Example{"", "1.51 К 3", "1.3036"}}},
	}},
	{isa.OpFromSeconds, Entry{
		Summary: "turns degrees, minutes and seconds into degrees with a fraction", Formula: "$x in degrees", Stack: replacesX, Fails: sixtySeconds,
	}},
	{isa.OpErrorSub, Entry{
		Summary: "raises ЕГГ0Г", Stack: savesX, X2: RenewsX2, Fails: Always,
		Quirks: []Quirk{{"X is kept, so games use it to say that something is lost, and how much.", Example{"", "31 К- КНОП", "31"}}},
	}},
}
