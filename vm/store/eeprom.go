package store

import (
	"cmp"
	"fmt"
	"strconv"

	"gopkg.in/yaml.v3"

	"pmk/internal/yamldoc"
	"pmk/vm/eeprom"
)

var eepromFormat = format{name: "pmk-eeprom", version: 1, what: "an EEPROM", flag: "--eeprom"}

// EEPROMFile is the path of a stored EEPROM. While there is no such file, the
// EEPROM is an erased one.
type EEPROMFile string

// Read returns the stored EEPROM.
func (f EEPROMFile) Read() (eeprom.Memory, error) {
	data, err := readIfAny(string(f))
	if err != nil {
		return eeprom.Memory{}, err
	}
	return f.decode(data)
}

// Attach gives the machine the stored EEPROM in place of its own.
func (f EEPROMFile) Attach(m *eeprom.Machine) error {
	stored, err := f.Read()
	if err == nil {
		m.Memory, m.Origin = stored, &stored
	}
	return err
}

// Keep is Merge for what the machine has done since Attach or the last Keep.
func (f EEPROMFile) Keep(m *eeprom.Machine) (note string, err error) {
	origin := cmp.Or(m.Origin, &eeprom.Memory{})
	if note, err = f.Merge(origin, &m.Memory); err == nil {
		*origin, m.Origin = m.Memory, origin
	}
	return note, err
}

// Merge stores what was done to base to get changed. What others wrote
// meanwhile stays; if some of it has to give way, the file is first copied, and
// the note says where to.
func (f EEPROMFile) Merge(base, changed *eeprom.Memory) (note string, err error) {
	if changed.Equal(base) {
		return "", nil
	}
	err = f.update(func(stored *eeprom.Memory, old []byte) error {
		if !stored.Merge(base, changed) {
			return nil
		}
		name, err := keepCopy(string(f), old)
		note = fmt.Sprintf("another pmk had written to the same cells of the EEPROM; its version is kept in %s", name)
		return err
	})
	if err != nil {
		return "", err
	}
	return note, nil
}

// Edit changes the stored EEPROM while no other pmk can. If edit fails, the file stays as it was.
func (f EEPROMFile) Edit(edit func(*eeprom.Memory) error) error {
	return f.update(func(stored *eeprom.Memory, _ []byte) error { return edit(stored) })
}

func (f EEPROMFile) update(edit func(stored *eeprom.Memory, old []byte) error) error {
	return update(string(f), func(old []byte) ([]byte, error) {
		stored, err := f.decode(old)
		if err != nil {
			return nil, err
		}
		if err := edit(&stored, old); err != nil {
			return nil, err
		}
		return eepromFormat.encode(memoryNode(&stored)), nil
	})
}

func (f EEPROMFile) decode(data []byte) (memory eeprom.Memory, err error) {
	if data != nil {
		err = eepromFormat.decode(string(f), data, memoryFields(&memory))
	}
	return memory, err
}

func memoryNode(m *eeprom.Memory) *yaml.Node {
	return mapping("items", list(m.Items, itemNode), "cells", cellsNode(m.Cells[:], eeprom.RowCells))
}

func itemNode(item eeprom.Item) *yaml.Node {
	node := mapping("word", word(item.Word.String()), "memory", word(item.Area.String()))
	if item.Name != "" {
		add(node, "name", quoted(item.Name))
	}
	if item.Spoiled {
		add(node, "spoiled", word("true"))
	}
	return node
}

func memoryFields(m *eeprom.Memory) yamldoc.Fields {
	readItem := func(n yamldoc.Node) error {
		var item eeprom.Item
		err := readAll(n, yamldoc.Fields{
			"word":    yamldoc.Parsed(&item.Word, eeprom.ParseWord),
			"memory":  yamldoc.Parsed(&item.Area, eeprom.ParseArea),
			"name":    yamldoc.Text(&item.Name),
			"spoiled": yamldoc.Parsed(&item.Spoiled, strconv.ParseBool),
		}, "name", "spoiled")
		if m.Items = append(m.Items, item); len(m.Items) > eeprom.MaxItems {
			return n.Errorf("an EEPROM lists %d items at most", eeprom.MaxItems)
		}
		return err
	}
	return yamldoc.Fields{
		"items": func(n yamldoc.Node) error { return n.Items(readItem) },
		"cells": readCells(m.Cells[:], eeprom.RowCells),
	}
}
