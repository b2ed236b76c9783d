package chip

import (
	"encoding/hex"
	"os"
	"strings"
	"sync"
	"testing"

	"pmk/isa"
	"pmk/isa/listing"
)

var loadOnce = sync.OnceValues(func() (*ROM, error) { return LoadROM(os.Getenv("PMK_ROM")) })

func factoryROM(tb testing.TB) *ROM {
	tb.Helper()
	if os.Getenv("PMK_ROM") == "" {
		tb.Skip("needs the ROM tables: set PMK_ROM")
	}
	rom, err := loadOnce()
	if err != nil {
		tb.Fatal(err)
	}
	return rom
}

func programOf(tb testing.TB, code string) (program isa.Program) {
	tb.Helper()
	steps, err := hex.DecodeString(strings.ReplaceAll(code, " ", ""))
	if err != nil {
		tb.Fatal(err)
	}
	for step, op := range steps {
		program[step] = isa.Opcode(op)
	}
	return program
}

func keysOf(tb testing.TB, text string) []isa.Key {
	tb.Helper()
	keys, err := listing.ParseKeys(text)
	if err != nil {
		tb.Fatal(err)
	}
	return keys
}

// start returns a machine with a program, after some keys. A run that the last
// key starts is left before its first step.
func start(tb testing.TB, code, keys string) *Machine {
	tb.Helper()
	m := New(factoryROM(tb))
	m.SetProgram(programOf(tb, code))
	press(tb, m, keys)
	return m
}

func press(tb testing.TB, m *Machine, keys string) {
	tb.Helper()
	for _, key := range keysOf(tb, keys) {
		if err := m.Press(key); err != nil {
			tb.Fatal(err)
		}
	}
}

func run(tb testing.TB, m *Machine, steps int64) {
	tb.Helper()
	if err := m.Run(steps); err != nil {
		tb.Fatal(err)
	}
}

func finish(tb testing.TB, m *Machine) {
	tb.Helper()
	if run(tb, m, 1000); m.Running() {
		tb.Fatal("the program does not stop")
	}
}

func wantDisplay(tb testing.TB, m *Machine, want string) {
	tb.Helper()
	if got := m.Display().String(); got != want {
		tb.Errorf("the display is %q, want %q", got, want)
	}
}

func whole(n uint32) isa.Number { return isa.NewNumber(false, n<<28, 0) }
