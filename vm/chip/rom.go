package chip

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"sync/atomic"
)

// ROM holds the tables of the three processors.
type ROM struct {
	tables [3]tables

	// A command is compiled when a machine first reaches it.
	routines  [3][256]atomic.Pointer[routine]
	compiling sync.Mutex
	shelf     tableShelf
}

func (rom *ROM) routine(chip int, address uint8) *routine {
	if r := rom.routines[chip][address].Load(); r != nil {
		return r
	}
	return rom.compile(chip, address)
}

func (rom *ROM) compile(chip int, address uint8) *routine {
	rom.compiling.Lock()
	defer rom.compiling.Unlock()
	t := &rom.tables[chip]
	r := compile(t, command(t.commands[address]), &rom.shelf)
	rom.routines[chip][address].Store(r)
	return r
}

type tables struct {
	controls  [68]uint32
	commands  [256]uint32
	sequences [128 * 9]uint32
}

// LoadROM reads ik1302.c, ik1303.c and ik1306.c from a folder.
func LoadROM(dir string) (*ROM, error) {
	comment := regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)
	table := regexp.MustCompile(`=\s*\{([^}]*)\}`)
	number := regexp.MustCompile(`0[xX][0-9a-fA-F]+|\d+`)
	rom := &ROM{shelf: tableShelf{kept: map[string]*lookupTable{}}}
	for i, name := range []string{"ik1302.c", "ik1303.c", "ik1306.c"} {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, fmt.Errorf("the chip engine needs the ROM tables of sergev/mk-61, firmware/: %w", err)
		}
		t := &rom.tables[i]
		found := table.FindAllSubmatch(comment.ReplaceAll(text, nil), -1)
		for j, into := range [][]uint32{t.controls[:], t.commands[:], t.sequences[:]} {
			if j >= len(found) || len(number.FindAll(found[j][1], -1)) != len(into) {
				return nil, fmt.Errorf("%s: no table of %d numbers", name, len(into))
			}
			for k, digits := range number.FindAll(found[j][1], -1) {
				n, err := strconv.ParseUint(string(digits), 0, 32)
				if err != nil {
					return nil, fmt.Errorf("%s: %w", name, err)
				}
				into[k] = uint32(n)
			}
		}
	}
	return rom, nil
}
