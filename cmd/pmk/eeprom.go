package main

import (
	"fmt"
	"math/bits"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pmk/internal/plain"
	"pmk/vm/eeprom"
	"pmk/vm/store"
)

func (a *app) eepromCommand() *cobra.Command {
	cmd := a.eepromListCommand()
	cmd.Use, cmd.Short = "eeprom", "List, import and export what the MK-52 has stored"
	cmd.Long = `The commands work on the front panel's EEPROM, or on the one that --eeprom
names. Without a command, eeprom lists its contents with their address words.`
	cmd.Example = `  pmk eeprom import lunolet.txt
  pmk eeprom
  pmk eeprom export 1000098`
	cmd.AddCommand(
		a.eepromListCommand(),
		a.eepromImportCommand(),
		a.eepromExportCommand(),
		a.eepromRemoveCommand(),
		a.eepromModuleCommand(),
	)
	return cmd
}

func (a *app) eepromListCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the EEPROM's contents, or a module's booklet",
		Example: `  pmk eeprom list
  pmk eeprom list --module games.yaml`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return a.listEEPROM() },
	}
	a.sourceFlags(cmd)
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) eepromFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.stored.eeprom, "eeprom", "", "the EEPROM's `file` (default the front panel's)")
}

// sourceFlags adds the flags that app.source reads.
func (a *app) sourceFlags(cmd *cobra.Command) {
	a.eepromFlag(cmd)
	cmd.Flags().StringVar(&a.stored.module, "module", "", "read the module in this `file` in place of the EEPROM")
	cmd.MarkFlagsMutuallyExclusive("eeprom", "module")
}

// source returns what a command is to read: a module, or else an EEPROM.
func (a *app) source() (*eeprom.Module, *eeprom.Memory, error) {
	if a.stored.module != "" {
		module, err := store.ReadModule(a.stored.module)
		return module, nil, err
	}
	if a.stored.eeprom != "" {
		memory, err := store.EEPROMFile(a.stored.eeprom).Read()
		return nil, &memory, a.reportEEPROM("", err)
	}
	folder, err := store.UserFolder()
	if err != nil {
		return nil, nil, err
	}
	memory, err := folder.EEPROM().Read()
	return nil, &memory, err
}

func (a *app) editEEPROM(edit func(*eeprom.Memory) error) error {
	if a.stored.eeprom != "" {
		return store.EEPROMFile(a.stored.eeprom).Edit(edit)
	}
	folder, err := store.UserFolder()
	if err == nil {
		err = folder.Create()
	}
	if err != nil {
		return err
	}
	return folder.EEPROM().Edit(edit)
}

func (a *app) listEEPROM() error {
	module, memory, err := a.source()
	if err != nil {
		return err
	}
	if module != nil {
		return a.printEntries(module.Booklet)
	}
	if err := a.printEntries(memory.Entries()); err != nil || a.flags.json {
		return err
	}
	free := eeprom.Rows - bits.OnesCount64(uint64(memory.UsedRows()))
	_, err = fmt.Fprintf(a.stdout, "%d of %d rows are free, with 8 steps to a row\n", free, eeprom.Rows)
	return err
}

const spoiled = "spoiled: partly erased or written over"

type eepromEntry struct {
	Bank    string `json:"bank,omitempty"`
	Word    string `json:"word"`
	Memory  string `json:"memory"`
	Steps   int    `json:"steps"`
	Name    string `json:"name"`
	Spoiled bool   `json:"spoiled"`
}

func (a *app) printEntries(entries []eeprom.Entry) error {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, e := range entries {
		row := eepromEntry{"", e.Word.String(), e.Area.String(), e.Word.Steps, plain.Line(e.Name), e.Spoiled}
		if e.Bank != eeprom.ModuleOff {
			row.Bank = e.Bank.String()
		}
		if !a.flags.json {
			fmt.Fprintln(table, row.line())
		} else if err := a.printJSON(row); err != nil {
			return err
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprint(a.stdout, text.String())
	return err
}

func (e eepromEntry) line() string {
	line := fmt.Sprintf("%s\t%s\t%2d steps", e.Word, e.Memory, e.Steps)
	if e.Memory == eeprom.DataArea.String() {
		line = fmt.Sprintf("%s\t%s\tR0..R%x", e.Word, e.Memory, max(e.Steps-1, 0)/eeprom.PackSteps)
		line = strings.TrimSuffix(line, "..R0")
	}
	if e.Bank != "" {
		line = "bank " + e.Bank + "\t" + line
	}
	if e.Spoiled {
		e.Name = strings.TrimSpace(e.Name + " (" + spoiled + ")")
	}
	return strings.TrimSuffix(line+"\t"+e.Name, "\t")
}
