package store

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pmk/vm/eeprom"
)

const samples = "../../tests/stored"

// kinds has, for the sample of each format, how to read such a file and how to replace it.
var kinds = map[string]struct {
	read  func(path string) (any, error)
	write func(path string) error
}{
	"save-1-mk52.yaml": {
		func(path string) (any, error) { return ReadSave(path) },
		func(path string) error {
			_, err := (&SaveFile{path: path}).Write(&Save{})
			return err
		},
	},
	"eeprom-1.yaml": {
		func(path string) (any, error) { return EEPROMFile(path).Read() },
		func(path string) error { return EEPROMFile(path).Edit(func(*eeprom.Memory) error { return nil }) },
	},
	"module-1.yaml": {
		func(path string) (any, error) { return ReadModule(path) },
		func(path string) error { return WriteModule(path, &eeprom.Module{}) },
	},
}

func sample(tb testing.TB, name string) string {
	tb.Helper()
	return strings.ReplaceAll(contents(tb, filepath.Join(samples, name)), "\r\n", "\n")
}

func withoutCheck(text string) string {
	return regexp.MustCompile(`(?m)^check:.*\n`).ReplaceAllString(text, "")
}

func TestBadFilesAreRefusedAndLeftAlone(t *testing.T) {
	firstCell := regexp.MustCompile(`("0000": ").`)
	for name, kind := range kinds {
		good := sample(t, name)
		for cause, text := range map[string]string{
			"newer pmk":       strings.Replace(good, "version: 1", "version: 2\nnew: field", 1),
			"not a version":   strings.Replace(good, "version: 1", "version: one", 1),
			"checksum":        firstCell.ReplaceAllString(good, "${1}F"),
			"malformed YAML":  good + "\x00\x00\x00",
			"has no line":     "00. В↑\n01. С/П\n",
			"unknown field":   withoutCheck(good) + "colour: red\n",
			"is missing":      strings.Split(good, "check:")[0],
			"over 1 MB":       good + strings.Repeat("#\n", maxFileSize),
			"stands twice":    withoutCheck(good) + "version: 1\n",
			"a row has":       firstCell.ReplaceAllString(withoutCheck(good), "${1}Ж"),
			"not the first c": strings.Replace(withoutCheck(good), `"0000":`, `"4096":`, 1),
		} {
			path := filepath.Join(t.TempDir(), name)
			put(t, path, text)
			if _, err := kind.read(path); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), path) {
				t.Errorf("%s: want an error with %q; got %v", name, cause, err)
			}
			if kind.write(path) == nil || contents(t, path) != text {
				t.Errorf("%s, %s: the file was overwritten", name, cause)
			}
		}
	}
}

func TestAFileCutShortIsRefused(t *testing.T) {
	for name, kind := range kinds {
		good, path := strings.TrimSpace(sample(t, name)), filepath.Join(t.TempDir(), name)
		whole, err := kind.read(filepath.Join(samples, name))
		must(t, err)
		for length := 1; length < len(good); length += 7 {
			put(t, path, good[:length])
			if got, err := kind.read(path); err == nil && !cmp.Equal(got, whole) {
				t.Fatalf("%s opens when cut to %d bytes", name, length)
			}
		}
	}
}

func TestFilesSurviveEditors(t *testing.T) {
	for name, kind := range kinds {
		good, path := sample(t, name), filepath.Join(t.TempDir(), name)
		want, err := kind.read(filepath.Join(samples, name))
		must(t, err)
		for change, text := range map[string]string{
			"Windows":     "\uFEFF" + strings.ReplaceAll(good, "\n", "\r\n"),
			"comments":    "# mine\n---\n" + good + "\n# the end\n",
			"quotes":      strings.ReplaceAll(good, `"`, `'`),
			"no checksum": withoutCheck(good),
		} {
			put(t, path, text)
			if got, err := kind.read(path); err != nil || !cmp.Equal(got, want) {
				t.Errorf("%s, %s: %v\n%s", name, change, err, cmp.Diff(want, got))
			}
		}
	}
}

func TestAnyNameComesBack(t *testing.T) {
	for _, name := range []string{"null", "007", `a: "b" # c`, "Луна, {1}", " padded ", strings.Repeat("long name ", 40)} {
		path := filepath.Join(t.TempDir(), "module.yaml")
		want := &eeprom.Module{Title: name, Booklet: []eeprom.Entry{{Bank: eeprom.Bank2, Item: eeprom.Item{Name: name}}}}
		must(t, WriteModule(path, want))
		if got, err := ReadModule(path); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%q: %v\n%s", name, err, cmp.Diff(want, got))
		}
	}
}

// FuzzDecode drops the checksum, so that changes reach the fields and the engine.
func FuzzDecode(f *testing.F) {
	files, err := os.ReadDir(samples)
	must(f, err)
	for _, file := range files {
		f.Add([]byte(withoutCheck(sample(f, file.Name()))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _, _ = ParseData("data", data)
		if memory, err := EEPROMFile("eeprom").decode(data); err == nil {
			memory.Entries()
			_, err = EEPROMFile("again").decode(eepromFormat.encode(memoryNode(&memory)))
			must(t, err)
		}
		if module, err := decodeModule("module", data); err == nil {
			_, err = decodeModule("again", encodeModule(module))
			must(t, err)
		}
		if save, err := decodeSave("save", data); err == nil {
			_, err = decodeSave("again", save.encode())
			must(t, err)
			m := newMK52(t)
			if _, err := save.Restore(m); err == nil {
				play(m, 0, []move{{steps: 20}, {key: 1}, {key: 10}, {key: 20}, {steps: 20}})
			}
		}
	})
}
