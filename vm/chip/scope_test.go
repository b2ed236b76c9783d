package chip

import (
	"errors"
	"testing"

	"pmk/isa"
	"pmk/vm"
)

func TestAScopeGoesWhereTheMachineGoes(t *testing.T) {
	m := start(t, busyProgram, "В/О")
	s := m.Scope()
	if err := s.Press(isa.KeyRun); err != nil {
		t.Fatal(err)
	}
	for !s.View().Waiting {
		s.Word()
	}
	if m.Running() || m.State().PC != 0 {
		t.Fatal("the scope has moved the machine")
	}
	press(t, m, "С/П")
	finish(t, m)
	if got, want := s.View(), m.Scope().View(); got != want || got.Display != m.Display() {
		t.Errorf("tick by tick: %+v\nby routines: %+v", got, want)
	}
}

func TestAScopeMovesTheRingAtTheEndOfAWord(t *testing.T) {
	s := start(t, "50", "С/П").Scope()
	before := s.View()
	s.Tick()
	inside := s.View()
	s.Word()
	after := s.View()
	if !before.AtStep || inside.AtStep || inside.Tick != 1 || after.Tick != 0 || after.Word != before.Word+1 {
		t.Errorf("before %+v\ninside %+v\nafter %+v", before, inside, after)
	}
	held := before.Processors[controller].Page
	if inside.Processors[controller].Page != held || after.Processors[arithmetic].Page != held {
		t.Errorf("page %d did not pass from ИК1302 to ИК1303", held)
	}
	if err := s.Press(isa.KeyTransfer); !errors.Is(err, vm.ErrNoSuchKey) {
		t.Errorf("↑↓ gave %v", err)
	}
}
