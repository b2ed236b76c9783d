package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/eeprom"
)

// writerVariable turns the test binary into the process that is killed.
const writerVariable = "PMK_TEST_WRITER"

// writeForEver counts up in a save and in an EEPROM, and says when it has begun.
func writeForEver(dir string) {
	save, err := OpenSaveFile(filepath.Join(dir, "save.yaml"))
	for n := int64(1); err == nil; n++ {
		if _, err = save.Write(&Save{Clock: vm.Clock{Steps: n, Words: n}}); err != nil {
			break
		}
		err = Folder(dir).EEPROM().Edit(func(m *eeprom.Memory) error {
			next := (m.Cells[0] + 1) % 16
			for cell := range m.Cells {
				m.Cells[cell] = next
			}
			return nil
		})
		if n == 1 {
			fmt.Println("begun")
		}
	}
	panic(err)
}

func TestKilledAtAnyMoment(t *testing.T) {
	const kills = 300
	t.Parallel()
	dir, random, midWrite := t.TempDir(), rand.New(rand.NewPCG(5, 2)), 0
	for range kills {
		writer := exec.CommandContext(t.Context(), os.Args[0])
		writer.Env, writer.Stderr = append(os.Environ(), writerVariable+"="+dir), os.Stderr
		output, err := writer.StdoutPipe()
		must(t, err)
		must(t, writer.Start())
		_, err = bufio.NewReader(output).ReadString('\n')
		must(t, err) // so what the last one left behind has not stopped this one
		time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
		must(t, writer.Process.Kill())
		_ = writer.Wait()

		save, err := ReadSave(filepath.Join(dir, "save.yaml"))
		must(t, err)
		memory, err := Folder(dir).EEPROM().Read()
		must(t, err)
		whole := slices.Min(memory.Cells[:]) == slices.Max(memory.Cells[:])
		if !whole || save.Clock.Steps != save.Clock.Words {
			t.Fatalf("a mixture of two states: %+v, %X", save.Clock, memory.Cells)
		}
		files, err := os.ReadDir(dir)
		must(t, err)
		if len(files) > 4 {
			t.Fatalf("litter builds up: %v", files)
		}
		if len(files) > 2 {
			midWrite++
		}
	}
	if t.Logf("%d of %d kills came in mid-write", midWrite, kills); midWrite == 0 {
		t.Error("no kill came in mid-write")
	}
}

func TestWritersAtOnceLoseNothing(t *testing.T) {
	file := Folder(t.TempDir()).EEPROM()
	var writers sync.WaitGroup
	for row := range eeprom.Rows {
		writers.Go(func() {
			var base, changed eeprom.Memory
			changed.Write(eeprom.Item{Word: eeprom.Word{Cell: row * eeprom.RowCells, Steps: 7}}, eeprom.Block{1})
			if note, err := file.Merge(&base, &changed); note != "" || err != nil {
				t.Error(note, err)
			}
		})
	}
	writers.Wait()
	memory, err := file.Read()
	must(t, err)
	if len(memory.Items) != eeprom.Rows {
		t.Errorf("%d of %d writes are there", len(memory.Items), eeprom.Rows)
	}
}

func TestWritingKeepsALinkAndPermissions(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target.yaml"), filepath.Join(dir, "link.yaml")
	put(t, target, sample(t, "eeprom-1.yaml"))
	if err := os.Symlink(target, link); err != nil {
		t.Skip("needs symbolic links: ", err)
	}
	before, err := os.Stat(target)
	must(t, err)
	edit := func(m *eeprom.Memory) error {
		m.Cells[64]++
		return nil
	}
	must(t, EEPROMFile(link).Edit(edit))
	wantWords(t, EEPROMFile(target), "1000007 1001614 1006408")
	if after, err := os.Stat(target); err != nil || after.Mode() != before.Mode() {
		t.Errorf("the mode was %v, and now: %v, %v", before.Mode(), after, err)
	}

	must(t, os.Chmod(target, 0o400))
	if err := EEPROMFile(link).Edit(edit); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("writing a read-only file: %v", err)
	}
}

func TestASaveMadeMeanwhileIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.yaml")
	mine, err := OpenSaveFile(path)
	must(t, err)
	theirs, err := OpenSaveFile(path)
	must(t, err)
	_, err = theirs.Write(&Save{State: vm.State{PC: 1}})
	must(t, err)
	note, err := mine.Write(&Save{State: vm.State{PC: 2}})
	must(t, err)

	kept := strings.TrimSuffix(path, ".yaml") + ".kept-1.yaml"
	for file, pc := range map[string]isa.Address{kept: 1, path: 2} {
		if save, err := ReadSave(file); err != nil || save.State.PC != pc {
			t.Errorf("%s: %+v, %v", file, save, err)
		}
	}
	if !strings.Contains(note, kept) {
		t.Errorf("the note is %q", note)
	}
}
