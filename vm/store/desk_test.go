package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/debug"
	"pmk/vm/eeprom"
)

// panel is a front panel without its drawing.
type panel struct {
	*Desk
	t       *testing.T
	m       *eeprom.Machine
	resumed bool
}

func openPanel(t *testing.T, folder Folder, program string) *panel {
	t.Helper()
	p := &panel{Desk: NewDesk(folder), t: t, m: newMK52(t)}
	var err error
	p.resumed, err = p.Begin(program, p.m, true)
	must(t, err)
	return p
}

func (p *panel) play(keys string) *panel {
	p.t.Helper()
	press(p.t, p.m, keys)
	must(p.t, p.Keep(p.m))
	return p
}

func (p *panel) write(word, program string) {
	p.t.Helper()
	writeProgram(p.t, p.m, word, program)
	must(p.t, p.Keep(p.m))
}

// wantNotes takes a part of each note that is due.
func (p *panel) wantNotes(parts ...string) {
	p.t.Helper()
	if notes := p.Notes(); !slices.EqualFunc(notes, parts, strings.Contains) {
		p.t.Errorf("the notes are %q, want %q", notes, parts)
	}
}

// load loads the latest save whose name starts so.
func (p *panel) load(name string) {
	p.t.Helper()
	saves := p.Saves()
	i := slices.IndexFunc(saves, func(e Entry) bool { return strings.HasPrefix(e.Name, name) })
	if i < 0 {
		p.t.Fatalf("no save %q among %v", name, saves)
	}
	must(p.t, p.Load(saves[i].Path, p.m))
}

func TestEachProgramResumesWhereItWasLeft(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "not", "yet"))
	openPanel(t, folder, "boat").play("1 . 5")
	openPanel(t, folder, "../../lander").play("7")

	p := openPanel(t, folder, "boat").play("0 3")
	wantDisplay(t, p.m, " 1.503")
	p.wantNotes()
	if !p.resumed || openPanel(t, folder, "maze").resumed {
		t.Error("Begin does not tell whether it resumed")
	}
}

func TestAnEditedListingStartsAnew(t *testing.T) {
	folder := Folder(t.TempDir())
	openPanel(t, folder, "boat").play("7")
	m := newMK52(t)
	m.SetProgram(isa.Program{isa.OpPi})
	if resumed, err := NewDesk(folder).Begin("boat", m, true); resumed || err != nil || m.State().Program[0] != isa.OpPi {
		t.Errorf("resumed %v, error %v", resumed, err)
	}
	wantDisplay(t, openPanel(t, folder, "boat").m, " 7.")
}

func TestWhatIsReplacedCanBeLoadedAfterQuitting(t *testing.T) {
	for name, replace := range map[string]func(*panel){
		"before power-off": func(p *panel) {
			p.SetAside("power-off", p.m)
			eeprom.Restart(p.m, newMK52(t))
		},
		"before starting anew": func(p *panel) {
			eeprom.Restart(p.m, newMK52(t))
			_, err := p.Begin("boat", p.m, false)
			must(t, err)
		},
		"before loading": func(p *panel) { p.load("start") },
		"before saving one": func(p *panel) {
			must(t, p.SaveAs("one", p.m))
			must(t, p.SaveAs("one", p.play("Cx").m))
		},
	} {
		folder := Folder(t.TempDir())
		p := openPanel(t, folder, "boat")
		must(t, p.SaveAs("start", p.m))
		replace(p.play("4 2"))
		p.play("")

		p = openPanel(t, folder, "boat")
		wantDisplay(t, p.m, " 0.")
		p.load(name)
		wantDisplay(t, p.m, " 42.")
	}
}

func TestOnlyTheDesksOwnSavesExpire(t *testing.T) {
	p := openPanel(t, Folder(t.TempDir()), "boat")
	must(t, p.SaveAs("before the storm 1", p.m))
	for range 3 {
		p.SetAside("power-off", p.m)
	}
	if saves := p.Saves(); len(saves) != 2 {
		t.Errorf("one state is set aside %d times", len(saves)-1)
	}
	for range maxAside + 3 {
		p.SetAside("power-off", p.play("1 +").m)
	}
	if saves := p.Saves(); len(saves) != maxAside+1 {
		t.Errorf("there are %d saves", len(saves))
	}
	p.load("before the storm 1")
	for _, name := range []string{"", "..", "a/b", "a #1", "\x1b[2J", "resume-mk61", strings.Repeat("я", 61)} {
		if p.SaveAs(name, p.m) == nil {
			t.Errorf("%q names a save", name)
		}
	}
}

func TestTheEEPROMOutlastsProgramsAndSaves(t *testing.T) {
	folder := Folder(t.TempDir())
	p := openPanel(t, folder, "boat")
	must(t, p.SaveAs("early", p.m))
	p.write("1000007", "F x² С/П")
	p.load("early")
	p.play("1")
	must(t, p.Keep(newMK52(t))) // nor does a machine that was never attached wipe it

	wantDisplay(t, openPanel(t, folder, "other").play("1000007 A↑ ↑↓ Cx 9 В/О С/П").m, " 81.")
}

func TestTwoPanelsShareTheEEPROM(t *testing.T) {
	folder := Folder(t.TempDir())
	a, b := openPanel(t, folder, "a"), openPanel(t, folder, "b")
	a.write("1000007", "F x² С/П")
	b.write("1001607", "F √ С/П")
	wantWords(t, folder.EEPROM(), "1000007 1001607")
	b.wantNotes()

	if !b.Stale(b.m) {
		t.Fatal("b does not notice what a wrote")
	}
	must(t, b.Refresh(b.m))
	wantDisplay(t, b.play("Cx 1000007 A↑ ↑↓ Cx 9 В/О С/П").m, " 81.")

	a.write("1001614", "F π С/П")
	a.wantNotes("eeprom.kept-1.yaml")
	wantWords(t, EEPROMFile(folder.file("eeprom.kept-1")), "1000007 1001607")
}

func TestSteppingBackUndoesOnlyOwnWrites(t *testing.T) {
	folder := Folder(t.TempDir())
	a, b := openPanel(t, folder, "a"), openPanel(t, folder, "b")
	a.write("1000007", "F x² С/П")
	session := debug.New(b.m)
	must(t, session.Change("refresh", func(m vm.Machine) error { return b.Refresh(m) }))
	must(t, session.Change("write", func(m vm.Machine) error {
		if mk52, ok := m.(*eeprom.Machine); ok {
			writeProgram(t, mk52, "1001607", "F √ С/П")
		}
		return nil
	}))
	for _, want := range []string{"1000007 1001607", "1000007", "1000007"} {
		must(t, b.Keep(b.m))
		wantWords(t, folder.EEPROM(), want)
		_ = session.StepBack() // the last one is at the start already
	}
}

func TestTwoPanelsOnOneProgramKeepBothGames(t *testing.T) {
	folder := Folder(t.TempDir())
	a, b := openPanel(t, folder, "boat"), openPanel(t, folder, "boat")
	a.id, b.id = "a", "b"
	a.play("1")
	b.play("2").wantNotes(`"panel a"`)
	a.play("1")
	b.play("2").wantNotes()
	a.play("") // an idle panel that quits writes nothing

	p := openPanel(t, folder, "boat")
	wantDisplay(t, p.m, " 22.")
	p.load("panel a")
	wantDisplay(t, p.m, " 11.")
}

func TestADamagedResumeFileStaysAndPlayGoesOn(t *testing.T) {
	folder := Folder(t.TempDir())
	path := openPanel(t, folder, "boat").play("1").resume.path
	damaged := contents(t, path)[:200]
	put(t, path, damaged)

	openPanel(t, folder, "boat").play("2").wantNotes("damaged")
	wantDisplay(t, openPanel(t, folder, "boat").m, " 2.")
	if contents(t, path) != damaged {
		t.Error("the damaged file was overwritten")
	}
}

func TestAFailedWriteIsToldOnceAndTriedAgain(t *testing.T) {
	parent := filepath.Join(t.TempDir(), "disk")
	folder := Folder(filepath.Join(parent, "pmk"))
	p := openPanel(t, folder, "boat")
	put(t, parent, "") // a file in the folder's way stops even root
	writeProgram(t, p.m, "1000007", "F x² С/П")
	for range 3 {
		if p.Keep(p.m) == nil {
			t.Fatal("Keep hides the failure")
		}
	}
	p.wantNotes("not saved")

	must(t, os.Remove(parent))
	p.m = newMK52(t)
	_, err := p.Begin("maze", p.m, true)
	must(t, err)
	p.play("7")
	wantWords(t, folder.EEPROM(), "1000007")
	wantDisplay(t, openPanel(t, folder, "maze").m, " 7.")
}
