package chip

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestLoadROMSaysWhatIsWrong(t *testing.T) {
	zeros := strings.Repeat("0, ", controlWords)
	for text, want := range map[string]string{
		"":                            "ik1302.c: the table of control words: it is not in the file",
		"<html>{1}</html>":            "it is not in the file",
		"\nint a[] = {1, 2};":         "ik1302.c: line 2: the table of control words has 2 numbers, and should have 68",
		"int a[] = {1, 2":             "the file ends after 2 of its numbers",
		"int a[] = {1,\n0xZ}":         `line 2: "0x" is not a number`,
		"int a[] = {0x123456789}":     "is not a number of 32 bits",
		"int a[] = {" + zeros + "};":  "the table of control words is not this chip's",
		"int a[] = {" + zeros + "0};": "has 69 numbers",
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "ik1302.c"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		wantAdvice(t, dir, want)
	}
	wantAdvice(t, "", "no ROM tables were given")
	wantAdvice(t, t.TempDir(), "ik1302.c: ")
	wantAdvice(t, filepath.Join(t.TempDir(), "absent"), "absent is not a folder")
}

func wantAdvice(t *testing.T, dir, cause string) {
	t.Helper()
	_, err := LoadROM(dir)
	if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "github.com/sergev/mk-61") {
		t.Errorf("got %v, want %q and where the tables are", err, cause)
	}
}

func TestLoadROMRefusesAnotherChipsFile(t *testing.T) {
	factoryROM(t)
	dir := t.TempDir()
	for to, from := range map[string]string{"ik1302.c": "ik1302.c", "ik1303.c": "ik1306.c"} {
		text, err := os.ReadFile(filepath.Join(os.Getenv("PMK_ROM"), from))
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, to), text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	wantAdvice(t, dir, "ik1303.c: line")
}

func TestArraysAreReadAsCWritesThem(t *testing.T) {
	s := newSource([]byte("/* a = {9} */ int a[2*2] =\r\n{ 0x1F, // it's 7,\r\n\t0Xa,/* 8, */3 };"))
	line, numbers, err := s.nextArray()
	if err != nil || line != 2 || !slices.Equal(numbers, []uint32{31, 10, 3}) {
		t.Errorf("line %d, numbers %v, error %v", line, numbers, err)
	}
}

func FuzzReadTables(f *testing.F) {
	f.Add([]byte("int a[] = {0x1, 2}; /* c */ // d"))
	f.Fuzz(func(t *testing.T, text []byte) {
		if new(tables).read(text, checksums()[controller]) == nil {
			t.Error("took it for the ROM")
		}
	})
}
