package chip

import (
	"os"
	"testing"

	"pmk/isa"
)

const mixedLoop = "61 01 01 12 20 10 35 41 08 12 34 15 04 10 42 61 21 63 10 43 62 61 13 44 D5 0D 45 61 09 23 11 5C 00 64 17 46 51 00"

func reportWords(b *testing.B, words int64) {
	b.Helper()
	b.ReportMetric(float64(b.Elapsed())/float64(words), "ns/word")
}

// BenchmarkStep times one step of endless programs.
func BenchmarkStep(b *testing.B) {
	for _, loop := range []struct{ name, code, keys string }{
		{"mixed", mixedLoop, "0.123 x→П 1"},
		{"transcendental", "61 1C 1B 16 18 1D 61 24 51 00", "0.123 x→П 1"},
		{"entry", "01 02 03 0A 04 05 0C 01 0B 0E 51 00", ""},
		{"hex", "61 3A 62 38 62 10 62 12 62 39 51 00", "1.234567 x→П 1 8.765432 x→П 2"},
		{"flow", "53 04 51 00 D4 57 07 52", ""},
	} {
		b.Run(loop.name, func(b *testing.B) {
			m := start(b, loop.code, loop.keys+" В/О С/П")
			run(b, m, 100)
			before := m.words
			for b.Loop() {
				if m.Run(1) != nil || !m.Running() {
					b.Fatalf("stopped at %v", m.State().PC)
				}
			}
			reportWords(b, m.words-before)
		})
	}
}

func BenchmarkKey(b *testing.B) {
	m, keys := start(b, "", ""), keysOf(b, "1 . 5 В↑ 3 × x→П 1")
	before := m.words
	for i := 0; b.Loop(); i++ {
		if err := m.Press(keys[i%len(keys)]); err != nil {
			b.Fatal(err)
		}
	}
	reportWords(b, m.words-before)
}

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
