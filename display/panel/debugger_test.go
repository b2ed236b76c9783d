package panel

import (
	"os"
	"strings"
	"testing"

	"pmk/programs"
	"pmk/vm/engine"
	"pmk/vm/engine/enginetest"
)

// calls stores 5, doubles it in a subroutine, and then divides by zero.
const calls = "00. 5\n01. x→П 4\n02. ПП\n03. 07\n04. 0\n05. ÷\n06. С/П\n07. 2\n08. ×\n09. В/О\n"

func debugging(t *testing.T) *user {
	t.Helper()
	return newUser(t, 80, 24).pastes(calls).types("Tab")
}

func TestPanesFollowTheSteps(t *testing.T) {
	u := debugging(t).sees("Stack", "X1", "X2", "Re", "Return stack", "▶00 05 5", " 03 07   → 07")
	u.types("Right").sees(register("X*", "5"), "▶01")
	u.types("Right").sees(register("X", "5"), register("R4*", "5"), "held at 02")
	u.types("Right").sees("03 00 00 00 00 *", "▶07")
	u.types("Left Left").sees(register("R4", "0"), "▶01", "2 taken back")
	u.types("Right >").sees(register("X", "10"), "▶04", "shows  10.")
}

func TestStepIsToldAndExplained(t *testing.T) {
	u := newUser(t, 80, 24).pastes("00. 6\n01. x→П 4\n02. К П→x 4\n03. С/П\n").types("Tab Right Right")
	u.sees("02 К П→x 4 ─").types("d").sees("Explained", "D4", "raised by 1")
	u.types("Esc Right").sees("R7")
	u.line("explain F sin").sees("1C")
}

func TestBreakpoints(t *testing.T) {
	debugging(t).types("Down Down Down Down b").sees("● 04").types("Tab Esc b").sees("Breakpoint at 04", "●▶04")
	debugging(t).line("break R4").sees("●R4").types("Space").sees("changed R4", "▶02")
	debugging(t).types("! Esc b").sees("ЕГГ0Г came up", "Registers").types("Esc").misses("Registers")
}

func TestRunToAndBackToTheLastWrite(t *testing.T) {
	u := debugging(t).line("until 9").sees("▶09").types("<").sees("Select a register first")
	u.types("Backtab PgDn Up").sees("R4 ─", "0 50000000 000").types("<").sees("▶02", register("R4*", "5"))
}

func TestEditing(t *testing.T) {
	u := debugging(t).types("=").enters("7").sees("00 07 7")
	u.clicks("04 00 0").clicks("04 00 0").enters("2").types("Space").reads(" 7.")
	u.clicks("R9").types("=").enters("-1,5").sees(register("R9*", "-1.5"))
	u.types("=").enters("raw 08CFFFBFF000").sees(register("R9*", "8.C___L__"))
	u.types("=").enters("1 ENT 0 /").sees("that gives ЕГГ0Г")
	u.types("Esc z").sees(register("R9*", "-1.5"))
}

func TestLostBoatIsTakenBack(t *testing.T) {
	u := newUser(t, 80, 24).opensGame().types("b Left Left").reads(" EГГ0Г").sees("is a lost boat")
	u.types("Tab Left Left Left Esc Down").sees("held in mid-run")
	u.types("z").reads("-9.    CL-").types("Down").reads("-9. L   C-")
}

func TestPlayIsSavedAsATrace(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t, 80, 24).opensGame().types("b Left Down Ctrl-T Enter").sees("dangerous-loading-trace.yaml")
	played, err := programs.Open("dangerous-loading-trace.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if text := string(played.Marshal()); len(played.Steps) != 3 || !strings.Contains(text, "-9. L   C-") {
		t.Errorf("the trace is not the game:\n%s", text)
	}
	if err := u.panel.config.Player.Verify(t.Context(), played); err != nil {
		t.Error(err)
	}

	writeFile(t, "taken.yaml", "mine")
	u.line("trace taken.yaml").sees("exists")
	if text, _ := os.ReadFile("taken.yaml"); string(text) != "mine" {
		t.Errorf("a file was overwritten with %q", text)
	}
}

func TestChips(t *testing.T) {
	chips := enginetest.Chip(t)
	u := newUser(t, 80, 24).starts(chips, engine.MK61).line("144 x→П 3").types("Tab Tab")
	u.sees("Ring", "ИК1302", "ИК1303", "ИК1306", "002014400000", "tick 0", "wait for a key")
	u.types("Down Down").sees("tick 2").types("Right").sees("tick 0")
	u.types("7 >").sees("display  7.").types("Tab").reads(" 144.")
}
