package chip

import (
	"os"
	"testing"

	"pmk/isa"
)

const mixedLoop = "61 01 01 12 20 10 35 41 08 12 34 15 04 10 42 61 21 63 10 43 62 61 13 44 D5 0D 45 61 09 23 11 5C 00 64 17 46 51 00"

func BenchmarkWordByTicks(b *testing.B) {
	s := start(b, mixedLoop, "0.123 x→П 1 В/О С/П").Scope()
	for b.Loop() {
		s.Word()
	}
}

// BenchmarkColdStart times all that a new process does for its first 100 steps:
// it reads the ROM, and compiles the commands that they reach.
func BenchmarkColdStart(b *testing.B) {
	factoryROM(b)
	program := programOf(b, mixedLoop)
	for b.Loop() {
		rom, err := LoadROM(os.Getenv("PMK_ROM"))
		if err != nil {
			b.Fatal(err)
		}
		m := New(rom)
		m.SetProgram(program)
		m.SetRegister(1, isa.NewNumber(false, 0x12300000, -1))
		press(b, m, "С/П")
		run(b, m, 100)
	}
}
