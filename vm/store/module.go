package store

import (
	"gopkg.in/yaml.v3"

	"pmk/internal/yamldoc"
	"pmk/vm/eeprom"
)

var moduleFormat = format{name: "pmk-module", version: 1, what: "a module", flag: "--module"}

const moduleRowCells = 64

// ReadModule reads a module's file.
func ReadModule(path string) (*eeprom.Module, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return decodeModule(path, data)
}

// WriteModule writes a module's file. It replaces no file but another module.
func WriteModule(path string, module *eeprom.Module) error {
	return update(path, func(old []byte) ([]byte, error) {
		if len(old) > 0 {
			if _, err := decodeModule(path, old); err != nil {
				return nil, err
			}
		}
		return encodeModule(module), nil
	})
}

func encodeModule(m *eeprom.Module) []byte {
	return moduleFormat.encode(mapping(
		"title", quoted(m.Title),
		"booklet", list(m.Booklet, func(e eeprom.Entry) *yaml.Node {
			return mapping("bank", word(e.Bank.String()), "word", word(e.Word.String()), "name", quoted(e.Name))
		}),
		"bank1", cellsNode(m.Banks[0][:], moduleRowCells),
		"bank2", cellsNode(m.Banks[1][:], moduleRowCells),
	))
}

func decodeModule(path string, data []byte) (*eeprom.Module, error) {
	m := &eeprom.Module{}
	readEntry := func(n yamldoc.Node) error {
		var entry eeprom.Entry
		err := readAll(n, yamldoc.Fields{
			"bank": yamldoc.Parsed(&entry.Bank, eeprom.ParseModuleBank),
			"word": yamldoc.Parsed(&entry.Word, eeprom.ParseWord),
			"name": yamldoc.Text(&entry.Name),
		})
		m.Booklet = append(m.Booklet, entry)
		return err
	}
	err := moduleFormat.decode(path, data, yamldoc.Fields{
		"title":   yamldoc.Text(&m.Title),
		"booklet": func(n yamldoc.Node) error { return n.Items(readEntry) },
		"bank1":   readCells(m.Banks[0][:], moduleRowCells),
		"bank2":   readCells(m.Banks[1][:], moduleRowCells),
	})
	if err != nil {
		return nil, err
	}
	return m, nil
}
