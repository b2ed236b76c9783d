package panel

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/google/go-cmp/cmp"

	"pmk/isa"
	"pmk/vm/engine"
	"pmk/vm/trace"
)

func TestMK61LooksLikeOne(t *testing.T) {
	u := newUser(t, 51, 24).line("12.5 /-/ ВП 34").waits(time.Second)
	want := `
 ЭЛЕКТРОНИКА МК 61                    ready · fast
 ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄
        ╻ ╺━┓ ┏━╸                         ╺━┓ ╻ ╻
  ╺━╸   ┃ ┏━┛ ┗━┓                         ╺━┫ ┗━┫
        ╹ ┗━╸▪╺━┛                         ╺━┛   ╹
 ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
  ○  Вкл  ^P                Р  ГРД  Г  u i o rad

           x<0       x=0       x≥0       x≠0
     F  f     ШГ→ ]     ШГ← [     В/О h   С/П spc
           L0        L1        L2        L3
     К  k     П→x r     x→П s     БП  g     ПП  p
 sin   [x] cos   {x} tg    max √         1/x
     7         8         9         -         ÷  /
 sin⁻¹ |x| cos⁻¹  ЗН tg⁻¹  °←′ π     °→′ x²
     4         5         6         +         ×  *
 eˣ        lg        ln   °←′″ xʸ   °→′″ Вx     СЧ
     1         2         3         ↔  x     В↑  ⏎ e
 10ˣ   НОП ↻       ∧ АВТ     ∨ ПРГ     ⊕ CF    ИНВ
     0         .        /-/ n     ВП  e     Cx  c
               a         b         c         d`
	if diff := cmp.Diff(strings.Split(want, "\n")[1:], u.rows()[:21]); diff != "" {
		t.Errorf("%s\n%v", diff, u)
	}
}

func TestMK52LooksLikeOne(t *testing.T) {
	u := newUser(t, 80, 24).restarts(engine.MK52)
	want := `
    ЭЛЕКТРОНИКА МК 52                    ready · fast
    ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄  ○  Вкл  ^P
         ┏━┓                                           С  З  СЧ  w read
         ┃ ┃                                           Р  ГРД  Г  u i o rad
         ┗━┛▪                                          Д  П  m program
    ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
             x<0      L0       sin  [x] cos  {x} tg   max √        1/x
       F  f    ШГ→ ]    П→x r     7        8        9        -        ÷  /
             x=0      L1       sin⁻¹|x| cos⁻¹ ЗН tg⁻¹ °←′ π    °→′ x²
       К  k    ШГ← [    x→П s     4        5        6        +        ×  *
             x≥0      L2       eˣ       lg       ln  °←′″ xʸ  °→′″ Вx    СЧ
       ↑↓ t    В/О h     БП g     1        2        3        ↔  x     В↑ ⏎  e
             x≠0      L3       10ˣ  НОП ↻      ∧ АВТ    ∨ ПРГ    ⊕ CF   ИНВ
       A↑ a  С/П spc     ПП p     0        .       /-/ n     ВП e     Cx c
                                            a        b        c        d`
	if diff := cmp.Diff(strings.Split(want, "\n")[1:], u.rows()[:15]); diff != "" {
		t.Errorf("%s\n%v", diff, u)
	}
}

func TestEveryKeyByMouseAndKeyboard(t *testing.T) {
	for model, count := range map[engine.Model]int{engine.MK61: isa.MatrixKeys, engine.MK52: isa.MatrixKeys + 2} {
		u := newUser(t, 80, 24).restarts(model)
		sh := shapes(model == engine.MK52, true)
		small := sh[len(sh)-1]
		var want []isa.Key
		for row, keys := range small.rows {
			for column, key := range keys {
				u.bursts("f e") // stored, so that no key runs anything
				before := len(u.panel.session.Keys())
				u.bursts(string(strokeFor(key)))
				u.mouse(small.keypad.X+column*(small.keyWidth+small.gap)+2, small.keypad.Y+row*small.keyRows+1, tcell.ButtonPrimary)
				if got := u.waits(time.Second).panel.session.Keys()[before:]; !slices.Equal(got, []isa.Key{key, key}) {
					t.Errorf("%v: typing and clicking %v pressed %v", model, key, got)
				}
				want = append(want, key)
				u.bursts("z")
			}
		}
		if slices.Sort(want); len(slices.Compact(want)) != count {
			t.Errorf("%v has the keys %v", model, want)
		}
	}
}

func TestTyping(t *testing.T) {
	for keys, want := range map[string]string{
		"1 2 Enter 3 0 +":           " 42.",
		"1 , 5 Enter 2 *":           " 3.",
		"1 e 3 Enter 8 / n":         "-125.",
		"9 f -":                     " 3.",
		"9 F -":                     " 3.",
		"7 s c Backspace r c":       " 7.",
		"7 s e c r Enter":           " 7.",
		"9 а - ы ф с к ф":           " 3.", // a Russian layout: F √, x→П a, Cx, П→x a
		"1 ю 5 т":                   "-1.5",
		"f e Enter 1 +":             " 10 01 0E 03",
		"f e 1 2 3 Left Left Right": " 02 01    02",
	} {
		t.Run(keys, func(t *testing.T) { newUser(t, 80, 24).types(keys).reads(want) })
	}
}

func TestPressedKeyLightsUp(t *testing.T) {
	u := newUser(t, 80, 24).bursts("x")
	if u.styleOf("↔") != u.panel.theme.keys[pressedKey].face {
		t.Error("the key is not lit")
	}
	if u.waits(time.Second).styleOf("↔") != u.panel.theme.keys[lightKey].face {
		t.Error("the key stays lit")
	}
}

func TestLegendsThatApplyStandOut(t *testing.T) {
	for _, colours := range []int{0, 8, 16, 256} {
		u := newUser(t, 80, 24)
		u.panel.theme = themeFor(colours)
		f, k, faded := u.did(nil).styleOf("cos"), u.styleOf("max"), u.panel.theme.faded
		if u.types("f"); u.styleOf("cos") != f.Reverse(true).Bold(true) || u.styleOf("max") != faded {
			t.Errorf("%d colours: after F the wrong legends stand out", colours)
		}
		if u.types("c k").sees("П→x n"); u.styleOf("max") != k.Reverse(true).Bold(true) || u.styleOf("cos") != faded {
			t.Errorf("%d colours: after К the wrong legends stand out", colours)
		}
	}
}

func TestAngleSwitch(t *testing.T) {
	u := newUser(t, 80, 24).types("o 9 0 f 7").sees("deg").reads(" 1.")
	u.clicks("ГРД").sees("grad").types("u").sees("o rad")
}

func TestCommandLine(t *testing.T) {
	u := newUser(t, 80, 24).line("1,5 ENT 2 * STO a").reads(" 3.")
	u.types(": Up Enter +").reads(" 6.")
	u.line("5 sinn").sees("sinn", ": 5 sinn").reads(" 6.")
	u.types("Backspace Backspace Backspace Backspace + Enter").reads(" 11.")
	u.line("pace true").sees("ready · true")
}

func TestNoCommandIsNamedLikeKeys(t *testing.T) {
	for _, c := range commands() {
		if keys, err := trace.ParseKeys(c.name); err == nil && c.name != "" {
			t.Errorf("the command line reads %s as %v", c.name, keys.Presses)
		}
	}
}

func TestPaste(t *testing.T) {
	u := newUser(t, 80, 24).pastes("3,5").reads(" 3.5")
	u.pastes("00. F x²\n01. С/П\n").sees("2 steps").types("1 2 b").reads(" 144.")
	u.pastes("00. F x²\n01. nonsense\n").sees("nonsense").reads(" 144.")
	u.types("Esc z z").reads(" 3.5")
}

func TestProgrammingMode(t *testing.T) {
	u := newUser(t, 80, 24).types("f e f - 1 + Space").sees("programming", " 00 21 F √", "▶04")
	u.types("[ [ [ [ f *").sees("*00 22 F x²", "▶01")
	u.types("f n h 7 Space").reads(" 50.")
}

func TestCardNamesItsMoves(t *testing.T) {
	u := newUser(t, 80, 24).opensGame().sees("Press b to begin", "←    row left", "-  your boat")
	u.types("b").sees("-9.C   L  -03").types("Left").sees("-9.    CL-").clicks("wait").sees("-9. L   C-")
	u.misses("Anvarov").types(strings.Repeat("PgDn ", 20)).sees("Anvarov")
	u.types("j").sees("Nine crates wait on the pier at the left, and your ship")
}

func TestMovesWithoutAShortcutGetOne(t *testing.T) {
	u := newUser(t, 80, 24).pastes("name: x\ncode: \"50\"\nmoves: [{name: one, keys: 1}, {name: two, keys: 2, shortcut: S}, {name: three, keys: 3}]\n")
	u.sees("F2   one", "s    two", "F3   three").types("F2 ы F3").reads(" 123.")
}

func TestOpenOffersProgramsAndFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "mine/square.txt", "00. F x²\n01. С/П\n")
	u := newUser(t, 80, 24).types("l").sees("MK-52", "dangerous-loading")
	u.enters("dangerous").sees("row left")
	u.types("l").enters("mine").clicks("square.txt").types("5 b").reads(" 25.")

	writeFile(t, "mine/square.txt", "00. F √\n01. С/П\n")
	u.types("Ctrl-N 9 b").reads(" 3.")
}

func TestHelpShowsAllKeys(t *testing.T) {
	u := newUser(t, 80, 24).types("?")
	var seen []string
	for range 10 {
		seen = append(seen, u.String())
		u.types("PgDn")
	}
	for _, section := range helpSections(calculatorView, false) {
		for _, row := range section.rows {
			if !strings.Contains(strings.Join(seen, "\n"), row.meaning) {
				t.Errorf("the help lacks, or breaks, %q", row.meaning)
			}
		}
	}
	u.types("Esc").sees("ЭЛЕКТРОНИКА")
}

func TestTextFromFilesStaysText(t *testing.T) {
	u := newUser(t, 80, 24).pastes("name: x\ntitle: \"a\\e]0;b\\a\\u202e 漢字\"\nhelp: \"\\e[2J\"\ncode: \"50\"\n")
	if u.sees("漢字"); strings.ContainsAny(u.String(), "\x1b\a\u202e") {
		t.Errorf("a control character is on the screen: %q", u)
	}
}

func TestAnySize(t *testing.T) {
	for _, model := range []engine.Model{engine.MK61, engine.MK52} {
		u := newUser(t, 80, 24).restarts(model).opensGame().types("b")
		for _, keys := range []string{"", "Tab", "?", "Esc l", "Esc :"} {
			u.types(keys)
			for _, w := range []int{0, 1, 2, 3, 20, 50, 80, 131, 170} {
				for _, h := range []int{0, 1, 4, 23, 31, 45} {
					u.screen.SetSize(w, h)
					if u.did(nil); keys == "" && w >= 20 && h >= 4 {
						u.sees("-9.C   L  -03")
					}
				}
			}
		}
	}
}

func TestMoreRoomIsUsed(t *testing.T) {
	u := newUser(t, 200, 50).opensGame().types("b").sees("█", "Anvarov", "Stack", "Program")
	u.types("Tab").sees("ЭЛЕКТРОНИКА", "Registers", " 00 0D Cx", fmt.Sprint(" ", isa.AddressOf(isa.ProgramSteps-1), " 00"))
}
