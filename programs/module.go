package programs

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pmk/internal/plain"
	"pmk/vm/eeprom"
	"pmk/vm/store"
)

// maxModuleFiles is how many of the shortest programs would fill both banks.
const maxModuleFiles = 2 * (eeprom.BankCells / (2 * eeprom.PackSteps))

// Parcel reads a PROGRAM's code or a file's registers, ready for an MK-52's
// EEPROM or module. The warnings tell what has to be left out.
func (o Opener) Parcel(source string, area eeprom.Area) (parcel eeprom.Parcel, warnings []string, err error) {
	file, text, err := o.Text(source, MaxProgramSize)
	if err != nil {
		return parcel, nil, err
	}
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	if area == eeprom.DataArea {
		data, warnings, err := store.ParseData(file, text)
		return eeprom.PackData(plain.Line(name), data), warnings, err
	}
	card, err := o.Parse(file, text)
	if err != nil {
		return parcel, nil, err
	}
	if parcel, err = eeprom.PackProgram(plain.Line(cmp.Or(card.Title, name)), card.Code); err != nil {
		return parcel, nil, fmt.Errorf("%s: %w", file, err)
	}
	warnings = slices.Clone(card.Warnings)
	if len(card.Script) > 0 || len(card.Setup.Presses) > 0 {
		warnings = append(warnings, file+": only the code is stored, not the set-up of the registers")
	}
	return parcel, warnings, nil
}

// Module builds a module of the programs in a folder, in the order of their
// files' names. It passes over hidden files, Markdown, folders and the file
// that the module is to be written to, and names every program that it refuses.
func (o Opener) Module(folder, output string) (module *eeprom.Module, warnings []string, err error) {
	paths, err := programFiles(folder, output)
	if err != nil {
		return nil, nil, err
	}
	module = &eeprom.Module{}
	if absolute, err := filepath.Abs(folder); err == nil {
		module.Title = plain.Line(filepath.Base(absolute))
	}
	var refusals []error
	for _, path := range paths {
		more, err := o.addTo(module, path)
		warnings, refusals = append(warnings, more...), append(refusals, err)
	}
	return module, warnings, errors.Join(refusals...)
}

func (o Opener) addTo(module *eeprom.Module, path string) (warnings []string, err error) {
	if IsBundled(path) {
		path = "./" + path
	}
	parcel, warnings, err := o.Parcel(path, eeprom.ProgramArea)
	if err != nil {
		return nil, err
	}
	if err := module.Add(parcel); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return warnings, nil
}

func programFiles(folder, output string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, errors.Unwrap(err))
	}
	written, _ := os.Stat(output) // it need not be there yet
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		if strings.HasPrefix(name, ".") || strings.EqualFold(filepath.Ext(name), ".md") ||
			err == nil && (!info.Mode().IsRegular() || os.SameFile(info, written)) {
			continue
		}
		paths = append(paths, path)
	}
	switch {
	case len(paths) == 0:
		return nil, fmt.Errorf("%s holds no listing", folder)
	case len(paths) > maxModuleFiles:
		return nil, fmt.Errorf("%s holds %d files, and no module has room for more than %d", folder, len(paths), maxModuleFiles)
	}
	return paths, nil
}
