package programs_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pmk/isa"
	"pmk/programs"
)

func TestCardsAndListingsAreToldApart(t *testing.T) {
	want := []isa.Opcode{isa.OpSquare, isa.OpStop}
	for _, text := range []string{
		"F x² С/П",
		"22 50",
		"code: 22 50",
		"# a card\n---\nsteps:\n  - keys: 1\ncode: 22 50",
		"Title: square\r\nListing: |\r\n  x²\r\n  С/П\r\n",
		"program:\n  x²\n  С/П", // an assembler's label
	} {
		card, err := programs.Opener{Stdin: strings.NewReader(text)}.Open(programs.Stdin)
		if err != nil || !slices.Equal(card.Code, want) {
			t.Errorf("%q: got %v, %v", text, card, err)
		}
	}
}

func TestABundledNameWinsOverAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("dangerous-loading", []byte("С/П"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("mine.yaml", []byte("program: ./dangerous-loading"), 0o600); err != nil {
		t.Fatal(err)
	}
	for program, steps := range map[string]int{"dangerous-loading": 103, "./dangerous-loading": 1, "mine.yaml": 1} {
		if card, err := programs.Open(program); err != nil || len(card.Code) != steps {
			t.Errorf("%s: want %d steps; got %v, %v", program, steps, card, err)
		}
	}
}
