package store

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pmk/isa/listing"
	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(writerVariable); dir != "" {
		writeForEver(dir)
	}
	_ = flag.Set("rapid.seed", "52") // the command line is parsed later, and overrules this
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func newMK52(tb testing.TB) *eeprom.Machine {
	tb.Helper()
	return eeprom.New(enginetest.New(tb))
}

func press(tb testing.TB, m vm.Machine, text string) {
	tb.Helper()
	keys, err := listing.ParseKeys(text)
	must(tb, err)
	must(tb, trace.Player{}.Press(tb.Context(), m, keys))
}

// writeProgram keys a program in, and writes it to the EEPROM.
func writeProgram(tb testing.TB, m *eeprom.Machine, word, program string) {
	tb.Helper()
	m.Switches.Operation = eeprom.Write
	press(tb, m, "В/О F ПРГ "+program+" F АВТ Cx "+word+" A↑ ↑↓")
	m.Switches.Operation = eeprom.Read
}

func wantDisplay(tb testing.TB, m vm.Machine, want string) {
	tb.Helper()
	if got := m.Display().String(); got != want {
		tb.Errorf("the display is %q, want %q", got, want)
	}
}

func wantWords(tb testing.TB, file EEPROMFile, want string) {
	tb.Helper()
	memory, err := file.Read()
	must(tb, err)
	var words []string
	for _, entry := range memory.Entries() {
		words = append(words, entry.Word.String())
	}
	if got := strings.Join(words, " "); got != want {
		tb.Errorf("%s holds %q, want %q", filepath.Base(string(file)), got, want)
	}
}

func contents(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	must(tb, err)
	return string(data)
}

func put(tb testing.TB, path, text string) {
	tb.Helper()
	must(tb, os.WriteFile(path, []byte(text), 0o600))
}
