package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pmk/isa/listing"
	"pmk/programs"
	"pmk/vm/eeprom"
	"pmk/vm/store"
)

func (a *app) eepromExportCommand() *cobra.Command {
	to := choice[form]{value: "lines"}
	var writer listing.Writer
	cmd := &cobra.Command{
		Use:   "export WORD|NAME",
		Short: "Print a stored program as a listing, or stored registers",
		Long: `Export prints what is listed under an address word or a name, in a form that
import reads. Any other address word gives what ↑↓ would read with it.`,
		Example: `  pmk eeprom export 1000098 > lunolet.txt
  pmk eeprom export --module games.yaml --bank 2 1000091 --to table`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return a.exportEEPROM(args[0], to.value, writer) },
	}
	to.add(cmd, "to", parseForm, "the `form` of a listing: "+strings.Join(formNames(), ", "), formNames()...)
	cmd.Flags().BoolVar(&writer.ASCII, "ascii", false, "write Latin names, such as STO and R/S")
	a.stored.area.add(cmd, "memory", eeprom.ParseArea, "what to read the cells `as`: program or data", "program", "data")
	a.stored.bank.value = eeprom.Bank1
	a.stored.bank.add(cmd, "bank", eeprom.ParseModuleBank, "the module's `bank`: 1 or 2", "1", "2")
	a.sourceFlags(cmd)
	return cmd
}

func (a *app) exportEEPROM(key string, to form, writer listing.Writer) error {
	entry, block, err := a.lookUp(key)
	if err != nil {
		return err
	}
	if entry.Spoiled {
		a.warnAll([]string{entry.Word.String() + " is " + spoiled})
	}
	if *a.stored.area.over(&entry.Area) == eeprom.DataArea {
		_, err = a.stdout.Write(store.FormatData(block.Registers(entry.Word)))
		return err
	}
	card := &programs.Card{Name: cmp.Or(entry.Name, entry.Word.String()), Code: block.Code(entry.Word)}
	card.Listing = listing.FromCode(card.Name, card.Code)
	_, err = fmt.Fprint(a.stdout, to.write(card, nil, writer))
	return err
}

// lookUp returns what lies under a name or an address word, listed or not.
func (a *app) lookUp(key string) (entry eeprom.Entry, block eeprom.Block, err error) {
	module, memory, err := a.source()
	if err != nil {
		return entry, block, err
	}
	bank := &a.stored.bank
	var entries []eeprom.Entry
	if module == nil {
		entries = memory.Entries()
	} else {
		entries = slices.DeleteFunc(module.Booklet, func(e eeprom.Entry) bool { return bank.given && e.Bank != bank.value })
	}
	entry, err = eeprom.Find(entries, key)
	if word, bad := eeprom.ParseWord(key); errors.Is(err, eeprom.ErrNoEntry) && bad == nil {
		entry.Bank, entry.Word, err = bank.value, word, nil
	}
	switch {
	case err != nil:
		return entry, block, err
	case module != nil:
		return entry, module.Read(entry.Bank, entry.Word), nil
	}
	return entry, memory.Read(entry.Word), nil
}
