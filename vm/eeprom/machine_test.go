package eeprom_test

import (
	"bytes"
	"slices"
	"testing"

	"pmk/isa"
	"pmk/isa/listing"
	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
	"pmk/vm/engine/enginetest"
)

func newMK52(tb testing.TB) *eeprom.Machine {
	tb.Helper()
	return eeprom.New(enginetest.Default(tb).New(engine.MK61))
}

func press(tb testing.TB, m vm.Machine, text string) {
	tb.Helper()
	keys, err := listing.ParseKeys(text)
	if err != nil {
		tb.Fatal(err)
	}
	for _, key := range keys {
		if err := m.Press(key); err != nil {
			tb.Fatal(err)
		}
	}
}

func transfer(tb testing.TB, m *eeprom.Machine, op eeprom.Operation, area eeprom.Area, word string) {
	tb.Helper()
	m.Switches.Operation, m.Switches.Area = op, area
	press(tb, m, "Cx "+word+" A↑ ↑↓")
}

// counting has 01 in step 00, 02 in step 01, and so on.
func counting() (p isa.Program) {
	for step := range p {
		p[step] = isa.Opcode(isa.AddressOf(step + 1))
	}
	return p
}

func TestWriteClearsAndReadRestoresJustTheSteps(t *testing.T) {
	m := newMK52(t)
	m.SetProgram(counting())
	transfer(t, m, eeprom.Write, eeprom.ProgramArea, "1003314")

	cleared := counting()
	clear(cleared[:14])
	if got := m.State().Program; got != cleared {
		t.Errorf("after the write the program is %X", got)
	}
	if got, want := m.Memory.Cells[32:50], []isa.Digit{0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 0, 7, 0, 1, 0, 9, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("cells 32..49 are %X, want %X", got, want)
	}
	transfer(t, m, eeprom.Read, eeprom.ProgramArea, "1003314")
	if got := m.State().Program; got != counting() {
		t.Errorf("read back as %X", got)
	}
	if got := m.Display().String(); got != " 1003314." {
		t.Errorf("the display is %q", got)
	}
}

func TestIncompletePackLosesItsFirstStep(t *testing.T) {
	m := newMK52(t)
	m.SetProgram(counting())
	transfer(t, m, eeprom.Write, eeprom.ProgramArea, "1000010")
	m.SetProgram(isa.Program{})
	transfer(t, m, eeprom.Read, eeprom.ProgramArea, "1000010")
	if got, want := m.State().Program, (isa.Program{1, 2, 3, 4, 5, 6, 7, 0, 9, 0x10, 0x11}); got != want {
		t.Errorf("read back as %X", got)
	}
}

func TestRegistersGoThroughButForRe(t *testing.T) {
	m := newMK52(t)
	press(t, m, "1.5 /-/ ВП 3 /-/ x→П 0 F π x→П d x→П e")
	before := m.State().Registers
	transfer(t, m, eeprom.Write, eeprom.DataArea, "1000099")
	if got := m.State().Registers; got[0] != 0 || got[13] != 0 || got[14] != before[14] {
		t.Errorf("after the write the registers are %X", got)
	}
	if got, want := m.Memory.Cells[:14], []isa.Digit{0, 0, 0, 0, 0, 0, 5, 1, 9, 7, 9, 9, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("R0 is stored as %X, want %X", got, want)
	}
	transfer(t, m, eeprom.Read, eeprom.DataArea, "1000098")
	if got := m.State().Registers; !slices.Equal(got[:isa.X1], before[:isa.X1]) {
		t.Errorf("read back as %X", got)
	}
}

func TestEraseClearsOnlyTheChosenMemory(t *testing.T) {
	m := newMK52(t)
	m.SetProgram(counting())
	press(t, m, "5 x→П 0 x→П 1")
	transfer(t, m, eeprom.Erase, eeprom.DataArea, "1000007")
	if s := m.State(); s.Program != counting() || s.Registers[0] != 0 || s.Registers[1] == 0 {
		t.Errorf("registers %X, program %X", s.Registers, s.Program)
	}
}

func TestTheKeysWorkInProgrammingModeAndStoreNothing(t *testing.T) {
	m := newMK52(t)
	m.Switches.Operation = eeprom.Write
	press(t, m, "1000007 F ПРГ F x² С/П A↑ ↑↓")
	m.Switches.Operation = eeprom.Read
	press(t, m, "↑↓")
	if got := m.Display().String(); got != " 50 22    02" {
		t.Errorf("the display is %q", got)
	}
}

func TestTheKeysOnlyStopARunningProgram(t *testing.T) {
	m := newMK52(t)
	loop := isa.Program{isa.OpGoto, 0}
	m.SetProgram(loop)
	m.Switches.Operation = eeprom.Write
	press(t, m, "1000007 A↑ В/О С/П ↑↓")
	if m.Running() || m.State().Program != loop || len(m.Memory.Items) != 0 {
		t.Errorf("running %v, items %v", m.Running(), m.Memory.Items)
	}
}

func TestBusyOnlyAfterItsOwnKeys(t *testing.T) {
	m := newMK52(t)
	for _, step := range []struct {
		keys string
		busy bool
	}{{"1000098", false}, {"A↑", true}, {"↑↓", true}, {"Cx", false}} {
		if press(t, m, step.keys); m.Busy() > 0 != step.busy {
			t.Errorf("after %s, busy for %v", step.keys, m.Busy())
		}
	}
}

func TestModuleStandsInForTheEEPROMAndIsReadOnly(t *testing.T) {
	module := &eeprom.Module{}
	module.Banks[0][4082], module.Banks[1][4082] = 1, 2
	m, pristine := newMK52(t), *module
	m.Memory.Cells[4082%eeprom.Cells] = 3
	m.Plug(module)
	for bank, want := range map[eeprom.Bank]isa.Opcode{eeprom.Bank1: 1, eeprom.Bank2: 2, eeprom.ModuleOff: 3} {
		m.Switches.Bank = bank
		if transfer(t, m, eeprom.Read, eeprom.ProgramArea, "1408207"); m.State().Program[1] != want {
			t.Errorf("bank %v gave %X", bank, m.State().Program)
		}
	}
	m.Switches.Bank = eeprom.Bank1
	m.SetProgram(counting())
	memory := m.Memory
	transfer(t, m, eeprom.Write, eeprom.ProgramArea, "1408207")
	transfer(t, m, eeprom.Erase, eeprom.ProgramArea, "1408207")
	if module.Banks != pristine.Banks || !m.Memory.Equal(&memory) || m.State().Program != counting() {
		t.Error("writing to a module changed something")
	}
}

func TestCopiesAreIndependent(t *testing.T) {
	m := newMK52(t)
	m.SetProgram(counting())
	transfer(t, m, eeprom.Write, eeprom.ProgramArea, "1000007")
	clone, identity := m.Clone(), m.AppendIdentity(nil)
	m.Memory.Erase(m.Latch)
	if bytes.Equal(m.AppendIdentity(nil), identity) {
		t.Error("the identity leaves the cells out")
	}
	if allocations := testing.AllocsPerRun(1, func() { m.CopyFrom(clone) }); allocations != 0 {
		t.Errorf("CopyFrom allocates %v times", allocations)
	}
	if !bytes.Equal(m.AppendIdentity(nil), identity) || len(m.Memory.Items) != 1 {
		t.Error("the clone changed with its original")
	}
}

func TestRestartKeepsTheEEPROMAlone(t *testing.T) {
	m := newMK52(t)
	m.SetProgram(counting())
	transfer(t, m, eeprom.Write, eeprom.ProgramArea, "1000007")
	memory := m.Memory
	eeprom.Restart(m, newMK52(t))
	if m.State().Program != (isa.Program{}) || m.Latch != (eeprom.Word{}) || !m.Memory.Equal(&memory) || m.Switches.Operation != eeprom.Write {
		t.Errorf("after the restart: %+v", m.Unit)
	}
}
