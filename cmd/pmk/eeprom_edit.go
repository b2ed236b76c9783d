package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"pmk/internal/plain"
	"pmk/vm/eeprom"
	"pmk/vm/store"
)

type importFlags struct {
	name string
	at   string
}

func (a *app) eepromImportCommand() *cobra.Command {
	var flags importFlags
	cmd := &cobra.Command{
		Use:   "import PROGRAM",
		Short: "Write a program or registers to free cells, and print the address word",
		Long: `Import writes a program of up to 98 steps to the first free rows, and never over
anything else. With --memory data it takes R0..Rd from the "raw" field of a
file: an export, a saved state, or what "pmk run --json" prints.`,
		Example: `  pmk eeprom import lunolet.txt --name "Lunar lander"
  pmk run --keys "9.81 STO 0" --json | pmk eeprom import --memory data -`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completePrograms,
		RunE:              func(_ *cobra.Command, args []string) error { return a.importEEPROM(args[0], flags) },
	}
	cmd.Flags().StringVar(&flags.name, "name", "", "the `name` to list it under (default its title or file name)")
	cmd.Flags().StringVar(&flags.at, "at", "", "the address `word` to write it at (default the first free rows)")
	a.stored.area.add(cmd, "memory", eeprom.ParseArea, "what the file `holds`: program or data", "program", "data")
	a.eepromFlag(cmd)
	a.encodingFlag(cmd)
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) importEEPROM(source string, flags importFlags) error {
	parcel, warnings, err := a.opener().Parcel(source, a.stored.area.value)
	if err != nil {
		return err
	}
	a.warnAll(warnings)
	parcel.Name = cmp.Or(plain.Line(flags.name), parcel.Name)
	var word eeprom.Word
	err = a.editEEPROM(func(memory *eeprom.Memory) (err error) {
		if flags.at == "" {
			word, err = memory.Add(parcel)
		} else if word, err = eeprom.ParseWord(flags.at); err == nil {
			err = memory.AddAt(word, parcel)
		}
		return err
	})
	if err != nil {
		return err
	}
	return a.printEntries([]eeprom.Entry{{Item: eeprom.Item{Word: word, Area: parcel.Area, Name: parcel.Name}}})
}

func (a *app) eepromRemoveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "remove WORD|NAME",
		Short:   "Clear the cells of one item, and no others",
		Example: "  pmk eeprom remove 1000098",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.editEEPROM(func(memory *eeprom.Memory) error {
				entry, err := eeprom.Find(memory.Entries(), args[0])
				if err == nil {
					memory.Remove(entry.Item)
				}
				return err
			})
		},
	}
	a.eepromFlag(cmd)
	return cmd
}

func (a *app) eepromModuleCommand() *cobra.Command {
	var title string
	cmd := &cobra.Command{
		Use:   "module FOLDER FILE",
		Short: "Build a БРП module from a folder of listings, and print its booklet",
		Long: `Module packs the listings and cards in FOLDER, in the order of their names, into
the two banks of a read-only module, and writes it to FILE for --module.`,
		Example: `  pmk eeprom module listings games.yaml
  pmk run --module games.yaml --keys "1000091 A↑ ↑↓ В/О С/П"`,
		Args: cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error { return a.buildModule(args[0], args[1], title) },
	}
	cmd.Flags().StringVar(&title, "title", "", "the module's `title` (default the folder's name)")
	a.encodingFlag(cmd)
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) buildModule(folder, output, title string) error {
	module, warnings, err := a.opener().Module(folder, output)
	a.warnAll(warnings)
	if err != nil {
		return fmt.Errorf("no module was written:\n%w", err)
	}
	module.Title = cmp.Or(plain.Line(title), module.Title)
	if err := store.WriteModule(output, module); err != nil {
		return err
	}
	return a.printEntries(module.Booklet)
}
