package explain

// topic is an entry for something that is no command.
type topic struct {
	names []string // the first is its title
	Entry
}

const (
	errorTopic    = "ЕГГ0Г"
	overflowTopic = "3ГГ0Г"
)

var topics = []topic{
	{[]string{errorTopic, "ERROR", "EDD0D"}, Entry{
		Summary: "says that a command had no answer, or that X has passed 9.9999999e99",
		Quirks: []Quirk{
			{"It only covers the display. X is still there, and К НОП shows it.", Example{"", "4 /-/ F√ КНОП", "-4"}},
			{"A program stops one step late, and that step is skipped: С/П goes on after it.", Example{"К- 7 С/П", "5 В/О С/П С/П", "5"}},
			{"Exponents 100..199 are kept, and can be divided back into range.", Example{"", "1 ВП 60 Fx² 1 ВП 99 ÷", "1. 21"}},
			{
				"A running program notices such a number only when X2 is renewed.",
				Example{"Fx² ÷ С/П", "1 ВП 90 В↑ 1 ВП 60 В/О С/П", "1.-30"},
			},
		},
	}},
	{[]string{overflowTopic, "ЗГГ0Г", "ЗГГОГ", "3DD0D"}, Entry{
		Summary: "shows a number with an exponent of 200..299",
		Quirks: []Quirk{{
			"To show it the machine runs astray: the exponent lands in the program counter, and the mantissa in the return stack.",
			Example{"", "1 ВП 50 Fx² Fx²", "3ГГ0Г"},
		}},
	}},
	{[]string{"stack", "X", "Y", "Z", "T", "RPN", "стек"}, Entry{
		Summary: "holds four numbers: X, which the display shows, and Y, Z and T above it",
		Quirks: []Quirk{
			{"The numbers come first and the operation last, so there is no = key and there are no brackets.", Example{"", "2 В↑ 3 + 4 ×", "20"}},
			{"A fifth number pushes the first off the top.", Example{"", "1 В↑ 2 В↑ 3 В↑ 4 В↑ 5 + + +", "14"}},
		},
	}},
	{[]string{"X1"}, Entry{
		Summary: "keeps what X was before the last function; F Вx recalls it",
		Quirks:  []Quirk{{"↔ and F ↻ count as functions.", Example{"", "1 В↑ 2 ↔ FВx", "2"}}},
	}},
	{[]string{"X2"}, Entry{
		Summary: "is the display's own copy of X, in which numbers are typed",
		Quirks: []Quirk{
			{
				"A running program renews it only at some commands, such as П→x, В↑, В/О and С/П. In between it is a spare register, which the point and ВП read.",
				Example{"Fx² x→П1 . С/П", "7 В/О С/П", "7"},
			},
		},
	}},
	{[]string{"hex digits", "hex"}, Entry{
		Summary: "are the six digits past 9, which the display draws as - L C Г Е and a blank",
		Quirks:  []Quirk{{"No key types them. The logical commands make them, and games draw with them.", Example{"", "1053 КИНВ", "8. -C"}}},
	}},
	{[]string{"F"}, Entry{Summary: "makes the next key do what its yellow legend says"}},
	{[]string{"К"}, Entry{Summary: "makes the next key do what its blue legend says; before a black key, makes the command indirect"}},
	{[]string{"F CF"}, Entry{Summary: "takes back an F that was pressed by mistake"}},
	{[]string{"F ПРГ"}, Entry{
		Summary: "enters programming mode, in which commands are stored and not executed",
		Quirks: []Quirk{{
			"The display shows the last three codes, the latest first, and then the address of the next step.",
			Example{"", "F ПРГ В↑ 1 +", "10 01 0E 03"},
		}},
	}},
	{[]string{"F АВТ"}, Entry{Summary: "leaves programming mode"}},
	{[]string{"ШГ→"}, Entry{Summary: "moves the program counter one step on, and executes nothing"}},
	{[]string{"ШГ←"}, Entry{
		Summary: "moves the program counter one step back",
		Quirks:  []Quirk{{"It is how a wrong step is corrected: the next command overwrites it.", Example{"", "F ПРГ 1 - ШГ← +", "10 01 02"}}},
	}},
	{[]string{"A↑"}, Entry{
		Summary: "takes the MK-52's EEPROM address from X: any first digit but 0, four digits for the first cell, two for the number of steps",
	}},
	{[]string{"↑↓"}, Entry{
		Summary: "erases, writes or reads the MK-52's EEPROM, as its switches say; erasing and writing clear those steps or registers in the calculator",
	}},
}
