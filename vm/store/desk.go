package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"time"

	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
)

// Desk does all the storing for one front panel:
//
//	Begin      when a program has been loaded: attaches the EEPROM, and resumes
//	Keep       when the machine is idle after a change, before another Begin, and last of all
//	SetAside   before the power goes off, or anything else replaces the state
//	Refresh    before ↑↓, if Stale
//	Notes      after any of these: what to tell the user
//
// SaveAs, Saves and Load are the named saves. Begin, Refresh and Load change
// the machine, so a debugger must record them. No failure to write ends play:
// it becomes a note, and the next Keep tries again.
type Desk struct {
	// EEPROM is the folder's, unless the user names another.
	EEPROM EEPROMFile

	folder  Folder
	id      string    // tells this panel's saves from another's
	also    *SaveFile // the file that the user named, if any
	program string
	resume  *SaveFile       // where this program's progress goes
	kept    []byte          // the state that was last stored or loaded
	unsaved *eeprom.Machine // an MK-52's Unit alone, while its EEPROM cannot be written
	notes   []string
	told    map[string]bool // the notes that Keep has given, which it does not repeat
}

// NewDesk returns a desk that stores in the folder. It touches no file yet.
func NewDesk(folder Folder) *Desk {
	return &Desk{
		EEPROM: folder.EEPROM(),
		folder: folder,
		id:     time.Now().Format("0102-150405-") + strconv.Itoa(os.Getpid()),
		told:   map[string]bool{},
	}
}

// AlsoSaveTo makes Keep write this file too. It refuses a file that is no save.
func (d *Desk) AlsoSaveTo(path string) (err error) {
	d.also, err = OpenSaveFile(path)
	return err
}

// Begin takes a machine on which the named program has just been set up; the
// bare calculator has no name. It attaches an MK-52 to the stored EEPROM and
// then, if resume is set, goes on where the user last left this program. If
// not, that state is set aside as a named save. It fails only if the EEPROM
// cannot be read, and then changes nothing.
func (d *Desk) Begin(program string, m vm.Machine, resume bool) (resumed bool, err error) {
	if err := d.Refresh(m); err != nil {
		return false, err
	}
	d.program = program
	d.openResume(m)
	last := d.resume.first
	if last != nil {
		resumed = resume && d.restore(last, d.resume.path, m) == nil
		if !resumed {
			d.setAside("starting anew", last)
		} else if last.Engine != engine.KindOf(m) {
			d.setAside("changing engines", last)
		}
	}
	d.kept = nil
	if (resumed || last == nil) && d.also == nil {
		d.kept = d.capture(m).encode() // a panel that is only looked at writes nothing
	}
	return resumed, nil
}

// resumeName tells programs of one name apart by what they load, so that a
// listing that has been edited does not resume with its old code.
func resumeName(m vm.Machine) string {
	state, sum := m.State(), crc32.NewIEEE()
	for _, op := range state.Program {
		_, _ = sum.Write([]byte{byte(op)})
	}
	for _, n := range state.Registers {
		_, _ = sum.Write([]byte(n.Raw()))
	}
	return fmt.Sprintf("%s%v-%08x", resumePrefix, engine.ModelOf(m), sum.Sum32())
}

// openResume takes the first of the program's resume files that is not refused.
func (d *Desk) openResume(m vm.Machine) {
	const tries = 10 // past that, it is the folder that cannot be read
	name := resumeName(m)
	path := d.saves().file(name)
	for n := 1; ; n++ {
		file, err := OpenSaveFile(path)
		switch {
		case err != nil || file.seen == nil:
		case file.first == nil:
			err = fmt.Errorf("%s is empty, so there is nothing to resume", path)
		default:
			_, err = file.first.restoreFrom(path, m.Clone())
		}
		if err != nil && n == 1 {
			d.tell(err.Error())
		}
		if err == nil || n == tries {
			d.resume = cmp.Or(file, &SaveFile{path: path})
			d.resume.setAside = d.keepTheirs
			return
		}
		path = d.saves().file(name + "-" + strconv.Itoa(n+1))
	}
}

// keepTheirs keeps the latest state of each other panel as a named save.
func (d *Desk) keepTheirs(theirs *Save, _ []byte) (string, error) {
	name := fileName("panel " + theirs.Panel)
	return "the save " + strconv.Quote(name), d.write(name, theirs)
}

// Keep stores the state and the EEPROM, if they have changed. It returns what
// could not be stored, for the panel to report when it quits; a note tells of it once.
func (d *Desk) Keep(m vm.Machine) error {
	err := cmp.Or(d.keepEEPROM(m), d.keepState(m))
	if err == nil {
		return nil
	}
	d.tellOnce(notSaved(err))
	return fmt.Errorf("not saved: %w", err)
}

// notSaved puts the cause before the path, which a panel may have to cut short.
func notSaved(err error) string {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Sprintf("not saved, %v: %s", failed.Err, failed.Path)
	}
	return "not saved: " + err.Error()
}

func (d *Desk) keepEEPROM(m vm.Machine) error {
	mk52, ok := m.(*eeprom.Machine)
	if !ok {
		if mk52 = d.unsaved; mk52 == nil {
			return nil
		}
	}
	if d.EEPROM == d.folder.EEPROM() {
		_ = d.folder.Create() // if it fails, so does a write, which says so
	}
	note, err := d.EEPROM.Keep(mk52)
	d.tell(note)
	if d.unsaved = nil; err != nil {
		d.unsaved = &eeprom.Machine{Unit: mk52.Unit}
	}
	return err
}

func (d *Desk) keepState(m vm.Machine) error {
	save := d.capture(m)
	data := save.encode()
	if d.resume == nil || bytes.Equal(data, d.kept) {
		return nil
	}
	var errs []error
	files := []*SaveFile{d.also, d.resume}
	if err := d.saves().Create(); err != nil {
		files, errs = files[:1], append(errs, err)
	}
	for _, file := range files {
		if file != nil {
			note, err := file.Write(save)
			d.tellOnce(note)
			errs = append(errs, err)
		}
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	d.kept = data
	return nil
}

// Stale reports whether ↑↓ is about to read an EEPROM that another pmk has
// written to since, so that Refresh is due.
func (d *Desk) Stale(m vm.Machine) bool {
	mk52, ok := m.(*eeprom.Machine)
	if !ok || mk52.Switches.Operation != eeprom.Read {
		return false
	}
	stored, err := d.EEPROM.Read()
	return err == nil && (mk52.Origin == nil || !stored.Equal(mk52.Origin))
}

// Refresh gives an MK-52 the EEPROM as it is stored now, with this panel's own
// changes on top if they could not be stored yet.
func (d *Desk) Refresh(m vm.Machine) error {
	mk52, ok := m.(*eeprom.Machine)
	if !ok {
		return nil
	}
	own := mk52.Unit
	if own.Origin == nil && d.unsaved != nil {
		own = d.unsaved.Unit
	}
	if err := d.EEPROM.Attach(mk52); err != nil {
		return fmt.Errorf("%w; it is left as it is, and --eeprom FILE names another", err)
	}
	mk52.Memory.Merge(cmp.Or(own.Origin, &eeprom.Memory{}), &own.Memory)
	return nil
}

// Notes returns what the user has not yet been told.
func (d *Desk) Notes() (notes []string) {
	notes, d.notes = d.notes, nil
	return notes
}

func (d *Desk) tell(note string) {
	if note != "" && !slices.Contains(d.notes, note) {
		d.notes = append(d.notes, note)
	}
}

func (d *Desk) tellOnce(note string) {
	if !d.told[note] {
		d.told[note] = true
		d.tell(note)
	}
}

func (d *Desk) saves() Folder { return d.folder.savesOf(d.program) }

func (d *Desk) capture(m vm.Machine) *Save {
	save := Capture(d.program, m)
	save.Panel = d.id
	return save
}
