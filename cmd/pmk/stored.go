package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"pmk/programs"
	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
	"pmk/vm/store"
	"pmk/vm/trace"
)

// storedFlags name the stored files, and set the MK-52's switches.
type storedFlags struct {
	eeprom, module, state, save string

	operation choice[eeprom.Operation]
	area      choice[eeprom.Area]
	bank      choice[eeprom.Bank]
}

// mk52Flags adds --eeprom and --module.
func (a *app) mk52Flags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.stored.eeprom, "eeprom", "", "keep the MK-52's EEPROM in this `file`")
	cmd.Flags().StringVar(&a.stored.module, "module", "", "plug the module in this `file` into the MK-52")
}

// stateFlags adds --state and --save.
func (a *app) stateFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.stored.state, "state", "", "start from the state saved in this `file`")
	cmd.Flags().StringVar(&a.stored.save, "save", "", "save the state in this `file`")
}

// switchFlags adds the flags that resume reads.
func (a *app) switchFlags(cmd *cobra.Command) {
	f := &a.stored
	f.operation.add(cmd, "switch", eeprom.ParseOperation, "the MK-52's С-З-СЧ `switch`: erase, write or read", "erase", "write", "read")
	f.area.add(cmd, "memory", eeprom.ParseArea, "the MK-52's Д-П `switch`: program or data", "program", "data")
	f.bank.value = eeprom.Bank1
	f.bank.add(cmd, "bank", eeprom.ParseBank, "the module's `switch`: 1, 2, or off to reach the EEPROM", "1", "2", "off")
}

// equip makes an MK-52 of the player's calculator if a flag needs one, and plugs in --module.
func (a *app) equip(player *trace.Player) (err error) {
	f, model := &a.stored, &a.flags.model
	if f.eeprom == "" && f.module == "" && !f.operation.given && !f.area.given && !f.bank.given {
		return nil
	}
	switch {
	case model.given && model.value != engine.MK52:
		return errors.New("the MK-61 has no EEPROM and takes no module: use --model mk52")
	case f.module == "" && f.bank.given && f.bank.value != eeprom.ModuleOff:
		return errors.New("--bank needs a --module")
	case f.module != "":
		player.Module, err = store.ReadModule(f.module)
	}
	player.Model = engine.MK52
	return err
}

// storage is the files that one run reads and writes.
type storage struct {
	eeprom store.EEPROMFile
	state  *store.Save
	save   *store.SaveFile
}

// openStorage refuses a bad file before any work is done.
func (a *app) openStorage() (s storage, err error) {
	f := &a.stored
	s.eeprom = store.EEPROMFile(f.eeprom)
	if f.state != "" {
		if s.state, err = store.ReadSave(f.state); err != nil {
			return s, err
		}
	}
	if f.save != "" {
		s.save, err = store.OpenSaveFile(f.save)
	}
	return s, err
}

// resume switches a calculator on with its EEPROM, and gives it --state or else
// the card. A program that was saved while it ran is still running.
func (a *app) resume(ctx context.Context, player trace.Player, card *programs.Card, s storage) (vm.Machine, error) {
	if card.Model == nil && s.state != nil && s.state.MK52 != nil || player.Model == engine.MK52 {
		card.Model = new(engine.MK52)
	}
	machine := player.PowerOn(card)
	mk52, isMK52 := machine.(*eeprom.Machine)
	if isMK52 && s.eeprom != "" {
		if err := s.eeprom.Attach(mk52); err != nil {
			return machine, err
		}
	}
	var err error
	if s.state == nil {
		err = player.Load(ctx, machine, card)
	} else {
		err = a.restore(machine, card, s.state)
	}
	if isMK52 {
		a.stored.move(&mk52.Switches)
	}
	return machine, err
}

func (f *storedFlags) move(s *eeprom.Switches) {
	s.Operation, s.Area, s.Bank = *f.operation.over(&s.Operation), *f.area.over(&s.Area), *f.bank.over(&s.Bank)
}

func (a *app) restore(machine vm.Machine, card *programs.Card, save *store.Save) error {
	notes, err := save.Restore(machine)
	if err != nil {
		return fmt.Errorf("%s cannot be resumed: %w", a.stored.state, err)
	}
	if len(card.Code) > 0 && card.Program() != save.State.Program {
		notes = append(notes, fmt.Sprintf("%s holds another program than %s, and the saved one is used", a.stored.state, card.Name))
	}
	a.warnAll(notes)
	if a.flags.angle.given {
		machine.SetAngle(a.flags.angle.value)
	}
	return nil
}

// keepEEPROM stores what the machine has written, if --eeprom names a file.
func (a *app) keepEEPROM(machine vm.Machine, s storage) error {
	mk52, ok := machine.(*eeprom.Machine)
	if !ok || s.eeprom == "" || mk52.Origin == nil {
		return nil
	}
	return a.reportEEPROM(s.eeprom.Keep(mk52))
}

// lendEEPROM lets the player's cases use --eeprom, until keep stores what they wrote.
func (a *app) lendEEPROM(player *trace.Player) (keep func() error, err error) {
	file := store.EEPROMFile(a.stored.eeprom)
	if file == "" {
		return func() error { return nil }, nil
	}
	base, err := file.Read()
	player.EEPROM = new(base)
	return func() error { return a.reportEEPROM(file.Merge(&base, player.EEPROM)) }, err
}

// reportEEPROM also catches a mistyped name, which would read as an erased EEPROM.
func (a *app) reportEEPROM(note string, err error) error {
	if _, missing := os.Stat(a.stored.eeprom); err == nil && missing != nil {
		note = a.stored.eeprom + " does not exist, so the EEPROM was an erased one"
	}
	return a.reportStored(note, err)
}

// keepState writes --save.
func (a *app) keepState(machine vm.Machine, card *programs.Card, s storage) error {
	if s.save == nil {
		return nil
	}
	program := card.Name
	if s.state != nil {
		program = s.state.Program
	}
	return a.reportStored(s.save.Write(store.Capture(program, machine)))
}

func (a *app) reportStored(note string, err error) error {
	if note != "" {
		a.warnAll([]string{note})
	}
	return err
}
