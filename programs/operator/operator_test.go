package operator_test

import (
	"strings"
	"testing"

	"pmk/isa"
	"pmk/programs"
	"pmk/programs/operator"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

func TestPuzzlesCanBeKeyedIn(t *testing.T) {
	for _, name := range []string{"adventure-judge", "snake", "battleship"} {
		card, err := programs.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		t.Logf("%s: %d steps", name, len(card.Code))
		if len(card.Warnings) > 0 {
			t.Errorf("%s: %v", name, card.Warnings)
		}
		for step := 0; step < len(card.Code); step++ {
			op := card.Code[step]
			keyed := op.Keys() != nil
			if op.Operand() == isa.AddressOperand {
				step++
				keyed = isa.Address(card.Program()[step]).Keys() != nil
			}
			if !keyed {
				t.Errorf("%s: step %d has no keys", name, step)
			}
		}
	}
}

func TestRecordAndRead(t *testing.T) {
	config := operator.Config{Player: trace.Player{Engine: enginetest.Default(t)}, Record: &trace.Case{}}
	o, err := operator.Start(t.Context(), config, "snake")
	if err != nil {
		t.Fatal(err)
	}
	if n, err := o.Ask(t.Context(), "3 В↑ 10 -", -9, 9); n != -7 || err != nil {
		t.Errorf("read %d, %v", n, err)
	}
	for _, keys := range []string{"10", "Cx 1.5", "Cx 1 ВП 9 В↑", "0 F 1/x"} {
		if n, err := o.Ask(t.Context(), keys, -9, 9); err == nil || !strings.Contains(err.Error(), "not a whole number") {
			t.Errorf("%s: read %d, %v", keys, n, err)
		}
	}
	if err := o.Move(t.Context(), "", "fly"); err == nil {
		t.Error("made a move that the card lacks")
	}
	if steps := len(config.Record.Steps); steps != 6 {
		t.Errorf("recorded %d steps, want the set-up and five more", steps)
	}
	if err := config.Player.Verify(t.Context(), config.Record); err != nil {
		t.Error(err)
	}
}
