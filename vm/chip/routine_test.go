package chip

import (
	"math/rand/v2"
	"testing"
)

// checkRoutines runs every command both ways, from random states.
func checkRoutines(t *testing.T, rom *ROM, random *rand.Rand, rounds int) {
	t.Helper()
	for chip := range chips {
		for address := range commandCount {
			cmd := rom.tables[chip].command(uint8(address))
			for range rounds {
				before, pageBefore := randomState(random)
				plain, plainPage, fast, fastPage := before, pageBefore, before, pageBefore
				for i := range Ticks {
					plain.tick(&rom.tables[chip], cmd, i, &plainPage)
				}
				rom.routine(chip, uint8(address)).run(&fast, &fastPage)
				if string(fast[:stateCells]) != string(plain[:stateCells]) || fastPage != plainPage {
					t.Fatalf("chip %d, command %02X\nbefore  %X %X\nticks   %X %X\nroutine %X %X", chip, address,
						before[:stateCells], pageBefore, plain[:stateCells], plainPage, fast[:stateCells], fastPage)
				}
			}
		}
	}
}

// randomState favours 0, 9 and F, since long carries need runs of them.
func randomState(random *rand.Rand) (p processor, m page) {
	favourite, odds := [...]int{0, 9, 15}[random.IntN(3)], random.Float64()
	pick := func(values int) uint8 {
		if values == 16 && random.Float64() < odds {
			return uint8(favourite)
		}
		return uint8(random.IntN(values))
	}
	for cell := range stateCells {
		p[cell] = pick(cellValues(cell))
	}
	for i := range m {
		m[i] = pick(16)
	}
	return p, m
}

func TestRoutinesEqualTicksOnTheFactoryROM(t *testing.T) {
	checkRoutines(t, factoryROM(t), rand.New(rand.NewPCG(3, 61)), 200)
}

func TestRoutinesEqualTicksOnARandomROM(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 61))
	rom := new(ROM)
	for chip := range rom.tables {
		rom.tables[chip] = randomTables(random)
	}
	checkRoutines(t, rom, random, 20)
}

// randomTables leaves many ticks idle, as a real ROM does.
func randomTables(random *rand.Rand) (t tables) {
	for n := 1; n < len(t.controls); n++ {
		t.controls[n] = random.Uint32() & random.Uint32() & random.Uint32()
	}
	for i := range t.sequences {
		if random.IntN(8) == 0 {
			t.sequences[i] = random.Uint32N(64)
		}
	}
	for address := range t.commands {
		third := [...]uint32{random.Uint32N(32), random.Uint32N(256)}[random.IntN(2)]
		t.commands[address] = random.Uint32N(2)<<24 | third<<16 | random.Uint32()&0x7F7F
	}
	return t
}
