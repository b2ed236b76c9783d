package listing

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pmk/isa"
)

func hexOf(code []isa.Opcode) string { return strings.Join(words(Writer{}.Hex(code)), " ") }

func mustRead(tb testing.TB, text string) *Listing {
	tb.Helper()
	l, err := Read("f", []byte(text))
	if err != nil {
		tb.Fatalf("%v\nin %q", err, text)
	}
	return l
}

func joined(problems []Problem) string { return (&Error{problems}).Error() }

// variants returns a text as other people would have saved or typed it.
func variants(text string) map[string]string {
	return map[string]string{
		"as it is":   text,
		"BOM":        "\uFEFF" + text,
		"CRLF":       strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":         strings.ReplaceAll(text, "\n", "\r"),
		"capitals":   strings.ToUpper(text),
		"small":      strings.ToLower(text),
		"tabs":       strings.ReplaceAll(text, " ", "\t"),
		"spaces":     strings.ReplaceAll(text, "\t", " "),
		"no-break":   strings.ReplaceAll(text, " ", "\u00A0"),
		"empty rows": "\n" + strings.ReplaceAll(text, "\n", "\n\n"),
		"title":      "Lunar lander 2\n==============\n\nПосадка на Луну, 1985 г.\n" + text,
		"numbered":   "99 bottles of beer\n" + text,
		"fenced":     "```\n" + text + "\n```\n",
	}
}

const squarePlusOne = "22 01 10 50 51 00"

var layouts = map[string]string{
	"one a line":         "00\tF x^2\n01\t1\n02\t+\n03\tС/П\n04\tБП\n05\t00\n",
	"dots":               "00. F x^2\n01. 1\n02. +\n03. С/П\n04. БП\n05. 00\n",
	"optional addresses": "00. F x^2\n1\n+\n03. С/П\nБП\n00\n",
	"colons":             "  0: F x^2\n  1: 1\n  2: +\n  3: С/П\n  4: БП\n  5: 00\n",
	"unpadded":           "0 Fx^2\n1 1\n2 +\n3 С/П\n4 БП\n5 0\n",
	"jump on one line":   "00 Fx^2\n01 1\n02 +\n03 С/П\n04 БП 00\n",
	"codes after":        "00 F x^2 22\n01 1 01\n02 + 10\n03 С/П 50\n04 БП 51\n05 00 00\n",
	"codes before":       "00 22 F x^2\n01 01 1\n02 10 +\n03 50 С/П\n04 51 БП\n05 00 00\n",
	"codes only":         "00 22\n01 01\n02 10\n03 50\n04 51\n05 00\n",
	"remarks":            "00 Fx^2 ; square\nThen add one:\n01 1 # one\n02 +\n03 С/П // stop\n04 БП\n05 00\n",
	"spreadsheet":        "Адрес;Команда\n00;F x^2\n01;1\n02;+\n03;С/П\n04;БП\n05;00\n",
	"bare":               "x^2\t1\t+\tС/П\nБП\t00\n",
	"table":              " # |  00 01 02 03 04 05\n00 |  Fx^2 1 + С/П БП 00\n",
	"table, no bars":     "   0 1 2 3 4 5\n00 F x^2 1 + С/П БП 00\n",
	"narrow table":       "00 Fx^2 1 +\n03 С/П БП 00\n",
	"Markdown":           "| # | 0 | 1 | 2 | 3 | 4 | 5 | 6 |\n|---|---|-|:-:|\n| 00 | Fx^2 | 1 | + | С/П | БП | 00 | |\n",
	"Markdown, upright":  "| Адрес | Команда | Код |\n|-|-|-|\n|00|F x^2|22|\n|01|1|01|\n|02|+|10|\n|03|С/П|50|\n|04|БП|51|\n|05|00|00|\n",
	"Android":            "00.Fx²\t01.1\t02.+\t03.С/П\t04.БП\t05.00\n",
	"columns":            "00.F x² 03.С/П\n01.1 04.БП\n02.+ 05.00\n",
	"Semico":             ".CHARSET 1251\n.ORG 0\nA0:\tF X^2  1 +   ; square, add one\n\tR/S GOTO A0\n.END\nafterword",
	"pmktool":            "снова:  F x^2 ; comment\n 1\n +\n3:\n С/П\n БП\n   Снова\n",
	"dump":               "# square plus one\n22 01 10 \n50 51 00",
	"dump with offsets":  "00: 22 01 10\n03: 50 51 00\n",
	"script":             "hin 0000 220110505100\nrun\n",
	"script, set$":       "set$0000 220110\nasm 0003 hlt jmp 00\n",
	"article": "Steps:\n1. Key in a number.\n2. Press the key.\n\n00\tFx^2\n01\t1\n02\t+\n03\tС/П\n04\tБП\n05\t00\n" +
		"5 хП3\n50 хП6\nPatches\n01\t2\n02\t-\n",
}

func TestEveryLayoutAsPeopleSaveIt(t *testing.T) {
	for layout, text := range layouts {
		for variant, text := range variants(text) {
			t.Run(layout+"/"+variant, func(t *testing.T) {
				if got := hexOf(mustRead(t, text).Steps()); got != squarePlusOne {
					t.Errorf("got %s from %q", got, text)
				}
			})
		}
	}
}

func TestSpellings(t *testing.T) {
	for code, spellings := range map[string]string{
		"0A": ". , •", "0B": "/-/ +/- neg", "0C": "ВП EE E", "0D": "Сx CX", "0E": "В↑ ↑ ^ В^ ENT enter",
		"0F": "FВx Вx ANS LASTx", "11": "- − –", "12": "× * x х ⋅", "13": "÷ / :", "14": "↔ XY <-> X↔Y x<->y ⟷ swap",
		"15": "F10^x 10^x 10x 10ˣ 10**x", "16": "Fe^x Fe EXP ex eˣ e**x", "19": "Fsin^-1 arcsin asin sin-1",
		"1A": "F_cos^-1 arccos acos", "1B": "arctg tgᐨ¹ tg-1 atan", "1E": "Ftg tan", "20": "Fπ π пи PI",
		"21": "F√ √ КвКор SQRT корень", "22": "x^2 x² x2 SQR", "23": "F1/x INV", "24": "x^y Fxy xʸ",
		"25": "F↻ -> ⟳ Fѻ FѺ Fo F_круг F_R → rot", "26": "К°→′ К_°->′ МГ K+ M->D М→Г", "2A": `К°→′" МЧ М→Ч`,
		"27": "К- K√", "28": "К× К* Кх", "29": "К÷ К/ K:", "30": `К°←′" К°<-′" ЧМ Ч→М K3`, "33": "К°←′ ГМ Г->М K6",
		"31": "К|x| |x| К_|x| ABS K4", "32": "КЗН SGN sign", "34": "К[x] [x] INT К[] trunc", "35": "К{x} FRAC К{} (x)",
		"36": "Кmax max K9", "37": `К∧ Λ КЛ /\ К^ Ʌ ⋀ AND K. KA`, "38": `К∨ V \/ ⋁ OR K/-/ KB`, "39": "К⊕ (+) XOR KВП KC",
		"3A": "КИНВ ИНВ NOT KСx KD", "3B": "КСЧ RND rand KE К↑", "3E": "x←y 3E", "FF": "FF 0FFh 0xff", "B0": "B0",
		"43": "x→П3 П3 П_3 хП3 X->П_3 х-П3 M3 STO3 MS_3", "4C": "ПС", "4B": "ПБ ПВ Пb", "4D": "ПД",
		"63": "П→x3 ИП3 Пх3 П->X_3 П-х3 RM_3 RCL3 MR3", "50": `С/П СП С\П R/S stop`, "52": "В/О В/0 ВО RTN RET",
		"51": "БП GOTO GTO", "53": "ПП GSB CALL GOSUB", "54": "КНОП НОП NOP K0", "55": "К1", "56": "К_2",
		"57": "Fx≠0 x#0 x!=0 x<>0 Fx≠o", "59": "x≥0 x>=0 x>/=0 x>0 x⩾0", "5C": "x<0 Fx<о", "5E": "x=0 x==0",
		"5D": "FL0 L0 FLO", "5B": "L1", "58": "F_L2", "5A": "L3", "7A": "Kx≠oA К_x#0_А", "E0": "Kx=00 K_x=0_0",
		"83": "КБП3 K_GOTO_3", "A3": "КПП3 K_GSB_3", "B3": "КП3 КхП3 K_M_3 KM3", "D3": "КИП3 КПх3 K_RM_3", "BE": "КП↑",
	} {
		for spelling := range strings.FieldsSeq(spellings) {
			spelling = strings.ReplaceAll(spelling, "_", " ")
			for _, text := range []string{"Cx " + spelling, "00 Cx\n01 " + spelling, "00 | Cx " + spelling} {
				for _, text := range []string{text, strings.ToUpper(text), strings.ToLower(text)} {
					if got := hexOf(mustRead(t, text).Steps()); got != "0D "+code {
						t.Errorf("%q gives %s, want 0D %s", text, got, code)
					}
				}
			}
		}
	}
}

func TestAmbiguities(t *testing.T) {
	for text, want := range map[string]string{
		"БП 9 БП A0 БП -3 БП .1 БП 104 БП 2C БП 0Е": "51 09 51 A0 51 A3 51 A1 51 A4 51 2C 51 0E",
		"Fx<0 хП3 БП × БП - БП EE БП Fe":            "5C 43 51 12 51 11 51 EE 51 FE",
		"00 10\n01 53\n02 3E\n03 Fe\n04 F x < 0":    "10 53 3E 16 5C",
		"x 2 1 / x":                                 "12 02 01 13 12",
		"19 +":                                      "01 09 10",
		"go: 3,75 * -1.5e-3 БП42":                   "03 0A 07 05 12 01 0A 05 0B 0C 03 0B 51 42",
		"EE FE B0":                                  "EE FE B0",
		"00..\t01.-\t02.F 1/x":                      "0A 11 23",
		"|00|К|x||1|x|2| К\\|x\\| |":                "31 01 12 02 31",
		"1 П1\n2 П2\n3 П3\n4 П4":                    "01 41 02 42 03 43 04 44",
		"МК-61\nTitle: square\nx^2":                 "22",
		"+\n1 +\n2 +\n3 +\n4 +\n5 +\n6 +\n7 +\n8 +": "10 01 10 02 10 03 10 04 10 05 10 06 10 07 10 08 10",
		"0 П0\n1 П1\n+":                             "00 40 01 41 10",
		"Cx БП\n02 П1 БП\n00 П2":                    "0D 51 02 41 51 00 42",
		"stop: БП stop\nx:БП x":                     "51 00 51 02",
		".ORG 2\n.DB 0FFh, 16,0x20":                 "00 00 FF 10 20",
		"hin 0000 0102\nrun\nhin 0000 03":           "03 02",
		"asm jz 12 jl[3] ld4 sto[a] mod pow10":      "57 12 93 64 BA 31 0C",
	} {
		if got := hexOf(mustRead(t, text).Steps()); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

// numbered returns that many addressed steps of К НОП.
func numbered(steps int) string {
	return Writer{}.Lines(slices.Repeat([]isa.Opcode{isa.OpNop}, steps))
}

func TestAddressesFromOneHundred(t *testing.T) {
	for _, last := range []string{"A0 1\nA1 2\nA2 3", "-0 1\n-1 2\n-2 3", "А0 1\nА0 2\nА0 3", "100 1\n101 2\n102 3", ".0 1\n.1 2\n.2 3"} {
		l := mustRead(t, numbered(100)+last)
		if got := hexOf(l.Steps()[99:]); got != "54 01 02 03" || l.Warnings != nil {
			t.Errorf("%q gives %s, with warnings %v", last, got, l.Warnings)
		}
	}
}

func TestStepsAreToldFromSetUps(t *testing.T) {
	for rest, want := range map[string]string{
		"Set-up\n20 хП1\n21 хП2":                        "",
		"25 хП1\n50 хП2":                                "",
		"Patches\n03 +\n07 -\n20 БП":                    "",
		"21 хП1\n22 хП2\n24 хП3\n26 +":                  "00 41 42 00 43 00 10",
		"Then finish:\n20 С/П":                          "50",
		"The subroutine\n22 Cx\n23 В/О\nSet-up\n24 хП1": "00 00 0D 52",
	} {
		if got := hexOf(mustRead(t, numbered(20)+rest).Steps()[20:]); got != want {
			t.Errorf("%q adds %q, want %q", rest, got, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]string{
		"00 Cx\n01 1\n03 +\n07 С/П":       "f:3: the listing skips address 02; 00 is stored there\nf:4: the listing skips addresses 04..06;",
		"70 Cx\n71 С/П":                   "f:1: the listing skips addresses 00..69;",
		"19 +":                            `f:1: step 00: "19" is read as a number`,
		"a: 10 20 +":                      `f:1: step 02: "20" runs on from the number before it`,
		"КП↑":                             "on a B3-34 this goes through R0",
		"К↑":                              "if К ∧ is meant",
		"Factorial\n1 +":                  `f:1: "Factorial" is taken for a title`,
		"Cx БП":                           "f:1: step 01: БП has no address after it",
		"a: БП ИП1":                       `the code of "ИП1" is taken for one`,
		"A0: Cx\nA2: GOTO A0":             "f:2: step 01: the label A2 is not at step 2",
		numbered(9) + "5 хП3":             `f:10: the addresses stop rising here, so "5 хП3"`,
		numbered(3) + numbered(20):        "f:4: another listing starts here",
		numbered(105) + "A5 КНОП":         "f:106: there is no step A5",
		"hin 0000 50\ntrap 5 run :a\n:a ": `f:2: "trap 5 run :a" needs the MK61s firmware`,
	} {
		if got := joined(mustRead(t, text).Warnings); !strings.Contains(got, want) {
			t.Errorf("%q warns %q, want %q", text, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const row = " 1 1 1 1 1 1 1 1 1 1\n"
	for text, want := range map[string]string{
		"":                                           "f: no program steps found",
		"; nothing\nJust some words":                 "f: no program steps found",
		"00 Cx\n01 sinn\n02 N\n03\n04 4(5)":          "f:2: step 01: cannot read \"sinn\"; did you mean \"F sin\"?\nf:3: step 02: cannot read \"N\"; a lone letter is a blank for you to fill in\nf:4: step 03: the step is empty\nf:5: step 04: cannot read \"4(5)\"; the listing offers a choice",
		"00 N\n01 M\n02 +":                           `f:1: step 00: cannot read "N"`,
		"00 Cx\n01 Е":                                "a lone letter",
		"00 Cx\n01 КПП\n02 44":                       "it needs a register",
		"00 Cx\n01 3 ВП\n02 +":                       `step 01: cannot read "3 ВП"; an address holds one step`,
		"00 Cx\n01 +\n02 x 2":                        `step 02: cannot read "x 2"`,
		"00 Cx\n01 100\n02 +":                        "each digit needs its own",
		"00 Cx\n01 ШГ->":                             "that key is not stored",
		"sinn\n1 +":                                  `f:1: step 00: cannot read "sinn"`,
		"1 2 bogus\n+":                               `f:1: step 02: cannot read "bogus"`,
		"П0 ... XX":                                  "the listing leaves steps out here\nf:1: step 02: cannot read \"XX\"",
		"00 109\n01 72\n02 113\n03 190":              "the listing is garbled",
		numbered(9) + "08 +\n09 -":                   `f:10: address 08 is repeated or out of order`,
		numbered(9) + "08 +":                         `f:10: address 08 is repeated`,
		"00 Cx\n" + numbered(9):                      `address 00 is repeated`,
		numbered(9) + "90 +\n10 -\n11 +":             `f:11: address 10 is repeated or out of order`,
		numbered(9) + "O9 +\n10 -":                   `f:10: "O9 +" stands among the steps, but has no address`,
		numbered(9) + "С/П":                          "has no address",
		numbered(105) + "A5 В/О":                     "f:106: the program has 106 steps, but memory holds 105",
		strings.Repeat("Cx ", 107):                   "the program has 107 steps",
		strings.Repeat("54 ", 106):                   "the program has 106 steps",
		"00 |" + row + "10 | 1 1\n20 |" + row:        "f:2: row 10 has 2 steps, but the next row starts at 20",
		"00 | 1" + row + "10 |" + row:                "f:1: row 00 has 11 steps",
		"| 00 | 1 | | 2 |":                           "step 01: the step is empty",
		"00 Cx 0D\n01 + 11\n02 1 01":                 `f:2: step 01: "+" does not have the code 11`,
		"22 1 10 50 5G 00 00 00":                     `step 01: cannot read "1"; a hex dump`,
		"loop: БП lop":                               `"lop" is neither a label nor an address; did you mean "loop"?`,
		"A0: GOTO A1":                                `"A1" is neither`,
		"a: Cx\na: Cx":                               `f:2: the label "a" is already on line 1`,
		"Cx\n5: +":                                   "f:2: step 01: the line is marked as step 5",
		"Cx Cx\n.ORG 1":                              "goes back",
		".ORGG 1":                                    `did you mean ".ORG"?`,
		"00\n01\n02\n03\n04\n05\n06\n07\n08\n09\n10": "only addresses",
		"220110505100":                               "put spaces between them",
		".DB 256":                                    `cannot read the byte "256"`,
		"hin 0000 012":                               "whole bytes",
		"hin 0104 0102":                              "106 steps",
		"hin 0000 50\nRF= 1\nR1= x\nfrob 1":          "R0..RE\nf:3: \"X\" is not a number of at most 8 digits with an exponent within ±99\nf:4: unknown script command",
		"Cx \x1b[2J":                                 `"\x1b[2J"`,
		"Cx\n" + strings.Repeat("zork ", 999):        "does not look like a listing",
	} {
		_, err := Read("f", []byte(text))
		if _, ok := errors.AsType[*Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%.300q: got %v\nwant %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range layouts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := Read("f", []byte(text))
		if err != nil {
			return
		}
		l.Check()
		if again := mustRead(t, Writer{}.Lines(l.Steps())); again.Program != l.Program {
			t.Errorf("%q does not read back", text)
		}
	})
}

// BenchmarkLargeFiles shows that the time to answer grows in step with a file's size.
func BenchmarkLargeFiles(b *testing.B) {
	for name, piece := range map[string]string{
		"prose": "Лодка плывёт к причалу, and 9 crates wait.\n", "steps": "ИП1 ", "lines": "01 ИП1\n", "programs": numbered(105),
		"dotted": "00.1 05.2 ", "bytes": "22 ", "bars": "| ", "labels": "a: БП b\n", "script": "hin 0000 01\nrun\n", "signs": " #",
	} {
		for _, size := range []int{100_000, 1_000_000} {
			text := []byte(strings.Repeat(piece, size/len(piece)))
			b.Run(name, func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					_, _ = Read("f", text)
				}
			})
		}
	}
}
