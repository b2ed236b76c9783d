package panel

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pmk/vm/eeprom"
	"pmk/vm/engine"
	"pmk/vm/store"
)

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestEachProgramResumes(t *testing.T) {
	u := newUser(t, 80, 24).types("4 2").opensGame().types("b Left")
	u.restarts(engine.MK61).sees("Resumed").types("5").reads(" 425.")
	u.opensGame().reads("-9.    CL-").types("Down").reads("-9. L   C-")
	u.types("Ctrl-N b").reads("-9.C   L  -03")
}

func TestStateIsKeptWithoutQuitting(t *testing.T) {
	u := newUser(t, 80, 24).types("4 2").waits(time.Second)
	u.starts(u.panel.config.Player.Engine, engine.MK61).reads(" 42.")
}

func TestPastedProgramIsKeptInTheCalculator(t *testing.T) {
	u := newUser(t, 80, 24).types("4 2").pastes("00. F x²\n01. С/П\n").types("Ctrl-N")
	u.restarts(engine.MK61).types("9 b").reads(" 81.").types("Ctrl-L").sees(" 42.")
}

func TestNamedSaves(t *testing.T) {
	u := newUser(t, 80, 24).types("Ctrl-L").sees("no saves yet")
	u.types("7 Ctrl-S").enters("seven").sees(`Saved as "seven"`).types("c 8")
	u.restarts(engine.MK61).types("Ctrl-L").clicks("seven").reads(" 7.").types("z").reads(" 8.")
}

func TestLoadingIsUndone(t *testing.T) {
	u := newUser(t, 80, 24).opensGame().types("b Left l").enters("MK-52").sees("МК 52")
	u.types("z").sees("МК 61").reads("-9.    CL-").types("Down")
	u.restarts(engine.MK61).opensGame().reads("-9. L   C-")
}

func TestPowerOffIsUndone(t *testing.T) {
	u := newUser(t, 80, 24).opensGame().types("b Ctrl-P").sees("off ·").misses("┃")
	u.types("5").sees("is off").clicks("Вкл").reads(" 0.").sees("memory is empty")
	u.types("z").reads("-9.C   L  -03")
	u.types("Ctrl-P").restarts(engine.MK61).opensGame().types("Ctrl-L").clicks("power-off").reads("-9.C   L  -03")
}

func TestEEPROMOutlivesThePanel(t *testing.T) {
	u := newUser(t, 80, 24).restarts(engine.MK52).types("f e f * Space f n 1 0 0 0 0 0 7 w w")
	u.sees("w write").bursts("a").sees("EEPROM busy", "╺━╸ ╺━╸ ╺━╸")
	u.types("t").waits(time.Second).misses("busy").types("Ctrl-P Ctrl-P")
	u.restarts(engine.MK52).clicks("СЧ").types("1 0 0 0 0 0 7 a t c 1 2 h Space").waits(time.Second).reads(" 144.")
}

func TestModuleHasASwitchAndABooklet(t *testing.T) {
	u := newUser(t, 160, 50).restarts(engine.MK52)
	u.panel.config.Player.Module = &eeprom.Module{Booklet: []eeprom.Entry{{Bank: eeprom.Bank2, Item: eeprom.Item{Word: eeprom.Word{Steps: 7}, Name: "square"}}}}
	u.types("Ctrl-N").sees("БРП", "2 1000007 square").types("Ctrl-B")
	if bank := u.panel.mk52.Switches.Bank; bank != eeprom.Bank2 {
		t.Errorf("the module's switch stands at %v", bank)
	}
}

func TestFailedWriteIsReportedAndPlayGoesOn(t *testing.T) {
	u := newUser(t, 80, 24)
	blocked := filepath.Join(t.TempDir(), "file")
	writeFile(t, blocked, "not a folder")
	u.folder = store.Folder(blocked)
	u.starts(u.panel.config.Player.Engine, engine.MK61).types("2").waits(time.Second).sees("Not saved")
	u.types("Enter 3 +").waits(time.Second).reads(" 5.").sees(" not saved")
	if err := u.panel.keep(); err == nil || !strings.Contains(err.Error(), blocked) {
		t.Errorf("quitting reports %v", err)
	}
}
