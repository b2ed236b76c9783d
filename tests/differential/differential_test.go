package differential

import (
	"encoding/hex"
	"flag"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/engine"
	"pmk/vm/engine/enginetest"
	"pmk/vm/native"
)

var (
	cases    = flag.Int("cases", 20, "cases of each family")
	seed     = flag.Uint64("seed", 1, "seed of the generators")
	reported = flag.Int("report", 2, "differences to shrink and print for each family")
)

func TestFamilies(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(families)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			refute(t, *cases, func(g *generator, _ int) { families[name](g) })
		})
	}
}

func TestPublishedPrograms(t *testing.T) {
	const corpus = "../../../shared/corpus/mkpro-opcodes.tsv"
	table, err := os.ReadFile(corpus)
	if err != nil {
		t.Skipf("needs %s", corpus)
	}
	var programs [][]byte
	for row := range strings.Lines(string(table)) {
		code, err := hex.DecodeString(strings.Join(strings.Fields(row)[2:], ""))
		if err != nil {
			t.Fatal(err)
		}
		programs = append(programs, code)
	}
	refute(t, *cases, func(g *generator, n int) {
		for step, code := range programs[n%len(programs)] {
			g.program[step] = isa.Opcode(code)
		}
		g.play()
	})
}

// refute plays count scripts on both engines. Each depends only on the seed,
// the test's name and its own number.
func refute(t *testing.T, count int, generate func(g *generator, n int)) {
	t.Helper()
	chip := enginetest.Chip(t)
	engines := pair{native.New(), chip.New(engine.MK61)}
	var differences, keys int
	var steps int64
	declined := map[string]int{}
	for n := range count {
		stream := uint64(crc32.ChecksumIEEE([]byte(t.Name())))<<32 | uint64(n)
		g := generator{Rand: rand.New(rand.NewPCG(*seed, stream))}
		g.angle = vm.Angle(g.IntN(3))
		for step := range g.program {
			g.program[step] = isa.OpStop
		}
		generate(&g, n)
		v := engines.play(g.script)
		keys, steps = keys+v.keys, steps+v.clock.Steps
		if v.declined != "" {
			declined[kindOf(v.declined)]++
		}
		if v.difference == "" {
			continue
		}
		if differences++; differences <= *reported {
			small := engines.shrink(g.script)
			v = engines.play(small)
			text, err := small.recorded(t.Context(), t.Name(), chip, v.steps)
			t.Errorf("case %d: %s\nrecorded on the chip engine (error: %v):\n%s", n, v.difference, err, text)
		}
	}
	t.Logf("%d cases, %d keys, %d steps: %d differ; declined: %v", count, keys, steps, differences, declined)
	if differences > 0 {
		t.Fail()
	}
}

// kindOf sorts the native engine's reasons by their last words.
func kindOf(reason string) string {
	words := strings.Fields(reason)
	return strings.Join(words[max(len(words)-3, 0):], " ")
}
