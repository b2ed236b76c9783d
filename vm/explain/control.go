package explain

import "pmk/isa"

// Always is the Fails of a command that does nothing else.
const Always = "always"

const counting = "R is first cut to a whole number; R0..R3 are then lowered by 1, and R4..R6 raised by 1."

var registerCommands = []row{
	{isa.OpStore, Entry{Summary: "copies X to a register", Stack: stays}},
	{isa.OpRecall, Entry{Summary: "pushes a register onto the stack", Stack: lifts, X2: RenewsX2}},
	{isa.OpIndirectStore, Entry{
		Summary: "copies X to the register whose number is in R", Stack: stays,
		Quirks: []Quirk{
			{counting, Example{"", "9 x→П0 5 Кx→П0 П→x8", "5"}},
			{"10..14 are Ra..Re. Past that the last two digits count, and wrap: 15 is R0, and 23 is Rd.", Example{"", "23 x→П7 5 Кx→П7 П→xd", "5"}},
		},
	}},
	{isa.OpIndirectRecall, Entry{
		Summary: "pushes the register whose number is in R", Stack: lifts, X2: RenewsX2,
		Quirks: []Quirk{
			{counting, Example{"", "42 x→П7 6 x→П4 КП→x4", "42"}},
			{"Programs often use it only to count, in one step. The counter then shows its leading zeros.", Example{"", "КП→x4 КП→x4 П→x4", "00000002"}},
			{"Counting down from 0 does not give -1.", Example{"", "КП→x0 П→x0", "-99999999"}},
			{"A negative R is padded with nines.", Example{"", "3 /-/ x→П9 КП→x9 П→x9", "-99999993"}},
		},
	}},
}

var indirectTest = []Quirk{{
	"R is cut and counted as for К БП, but only if the program jumps.",
	Example{"Кx=0 4 П→x4 С/П", "7 x→П4 0 В/О С/П", "7"},
}}

var flowCommands = []row{
	{isa.OpStop, Entry{
		Summary: "stops the program; by hand, starts it at the current address", Stack: stays, X2: RenewsX2,
		Quirks: []Quirk{{"The next С/П goes on from the step after it.", Example{"1 С/П 2 С/П", "В/О С/П С/П", "2"}}},
	}},
	{isa.OpGoto, Entry{
		Summary: "jumps to the address in the next step", Stack: stays,
		Quirks: []Quirk{
			{"Steps 100..104 are A0..A4, keyed as a point and a digit. Past them, A5 and B2 are step 00 again.", Example{"7 С/П", "БП . 5 С/П", "7"}},
		},
	}},
	{isa.OpCall, Entry{
		Summary: "calls the subroutine at the address in the next step; by hand, runs one step", Stack: stays,
		Quirks: []Quirk{
			{
				"A step made by hand renews X2, so a program that leans on X2 goes otherwise than in a run. The debugger's step does not.",
				Example{"Fx² . С/П", "3 В/О ПП ПП", "9"},
			},
		},
	}},
	{isa.OpReturn, Entry{
		Summary: "returns from a subroutine; by hand, goes to address 00", Stack: stays, X2: RenewsX2,
		Quirks: []Quirk{
			{"Five returns are remembered. With none to go back to, it jumps to 01, in one step.", Example{"С/П 1 + В/О", "0 В/О ПП ПП ПП ПП ПП ПП", "2"}},
		},
	}},
	{isa.OpIfZero, Entry{
		Summary: "goes on if X is 0, and otherwise jumps", Stack: stays, X2: RenewsX2OnWay, sample: "0",
		Quirks: []Quirk{{"The address is taken when the test fails.", Example{"Fx=0 04 1 С/П 2 С/П", "5 В↑ В/О С/П", "2"}}},
	}},
	{isa.OpIfNonZero, Entry{Summary: "goes on if X is not 0, and otherwise jumps", Stack: stays, X2: RenewsX2OnWay}},
	{isa.OpIfNegative, Entry{Summary: "goes on if X is negative, and otherwise jumps", Stack: stays, X2: RenewsX2OnWay, sample: "0.5 /-/"}},
	{isa.OpIfNotNegative, Entry{Summary: "goes on if X is 0 or positive, and otherwise jumps", Stack: stays, X2: RenewsX2OnWay}},
	{isa.OpLoop0, Entry{
		Summary: "goes on if its counter (R0..R3) is 1, and otherwise lowers it by 1 and jumps", Stack: stays, X2: RenewsX2OnWay,
		Quirks: []Quirk{
			{"The counter ends at 1, not 0, so the command can also test a flag without moving the stack.", Example{"FL0 00 П→x0 С/П", "3 x→П0 В/О С/П", "1"}},
			{"A counter of 0 does not skip the loop: it becomes -99999999.", Example{"FL0 02 П→x0 С/П", "В/О С/П", "-99999999"}},
		},
	}},
	{isa.OpIndirectGoto, Entry{
		Summary: "jumps to the address in R", Stack: stays,
		Quirks: []Quirk{
			{counting, Example{"КБП4 1 С/П 2 С/П", "2 x→П4 В/О С/П", "2"}},
			{"Only the last two digits are the address, so one constant can be an address and a picture too.", Example{"КБП7 1 С/П 2 С/П", "88803 x→П7 В/О С/П", "2"}},
		},
	}},
	{isa.OpIndirectCall, Entry{
		Summary: "calls the subroutine whose address is in R", Stack: stays,
		Quirks: []Quirk{{counting, Example{"КПП7 С/П Fx² В/О", "2 x→П7 5 В/О С/П", "25"}}},
	}},
	{isa.OpIndirectIfZero, Entry{Summary: "goes on if X is 0, and otherwise jumps to the address in R", Stack: stays, Quirks: indirectTest}},
	{isa.OpIndirectIfNonZero, Entry{Summary: "goes on if X is not 0, and otherwise jumps to the address in R", Stack: stays}},
	{isa.OpIndirectIfNegative, Entry{Summary: "goes on if X is negative, and otherwise jumps to the address in R", Stack: stays}},
	{isa.OpIndirectIfNotNegative, Entry{Summary: "goes on if X is 0 or positive, and otherwise jumps to the address in R", Stack: stays}},
	{isa.OpNop, Entry{
		Summary: "does nothing", Stack: stays,
		Quirks: []Quirk{{"By hand it shows the number that ЕГГ0Г hides.", Example{"", "4 /-/ F√ КНОП", "-4"}}},
	}},
}

var keylessCommands = []row{
	{0x1F, Entry{Summary: "copies X to X1", Stack: savesX}},
	{0x2B, Entry{Summary: "raises ЕГГ0Г", Stack: savesX, X2: RenewsX2, Fails: Always}},
	{0x3D, Entry{Summary: "does what К °→′″ does", Formula: "$x in degrees", Stack: replacesX, Fails: sixtySeconds}},
	{0x3E, Entry{Summary: "copies Y to X", Stack: "yyztx"}},
	{0x5F, Entry{Summary: "stops the program with a garbled display", Stack: stays}},
	{0xF0, Entry{Summary: "renews X2, and does nothing else", Stack: stays, X2: RenewsX2}},
}
