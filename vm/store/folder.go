package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode"
)

const (
	extension     = ".yaml"
	maxNameLength = 60 // in letters; a file system allows 255 bytes
)

// Folder is the folder where a front panel keeps the EEPROM and the saves.
type Folder string

// UserFolder returns $PMK_DATA, or else pmk's place in the user's data folder.
// It need not exist yet.
func UserFolder() (Folder, error) {
	if dir := os.Getenv("PMK_DATA"); dir != "" {
		return Folder(dir), nil
	}
	dir, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder to store in (%w): name one in PMK_DATA", err)
	}
	return Folder(filepath.Join(dir, "pmk")), nil
}

func userDataDir() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// EEPROM returns the folder's EEPROM.
func (f Folder) EEPROM() EEPROMFile { return EEPROMFile(filepath.Join(string(f), "eeprom"+extension)) }

// Create makes the folder if it is not there.
func (f Folder) Create() error { return fileError("create", string(f), os.MkdirAll(string(f), 0o700)) }

// savesOf returns the folder of one program's saves.
func (f Folder) savesOf(program string) Folder {
	return Folder(filepath.Join(string(f), "saves", cmp.Or(fileName(filepath.Base(program)), "calculator")))
}

// file returns the path of the save of that name.
func (f Folder) file(name string) string { return filepath.Join(string(f), name+extension) }

// fileName makes a name safe on every file system.
func fileName(name string) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -_.,()+", r) {
			return r
		}
		return '_'
	}, name))
	return strings.Trim(string(letters[:min(len(letters), maxNameLength)]), " .")
}

// Entry is a save in a list of them.
type Entry struct {
	Name    string
	Path    string
	Time    time.Time // when it was written
	Display string
	Err     error // why it cannot be loaded, if so
}

// entries lists the folder's saves without reading them, the latest first.
func (f Folder) entries() (entries []Entry) {
	files, _ := os.ReadDir(string(f)) // a folder that is not there has no saves
	for _, file := range files {
		name, isSave := strings.CutSuffix(file.Name(), extension)
		if info, err := file.Info(); err == nil && isSave && !file.IsDir() {
			entries = append(entries, Entry{Name: name, Path: f.file(name), Time: info.ModTime()})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(b.Time.Compare(a.Time), strings.Compare(b.Name, a.Name))
	})
	return entries
}
