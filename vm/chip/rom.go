package chip

import (
	"sync"
	"sync/atomic"
)

const (
	controlWords   = 68
	commandCount   = 256
	sequenceLength = 9
	sequenceCount  = 128
)

// tables is the ROM of one processor.
type tables struct {
	controls  [controlWords]uint32
	commands  [commandCount]uint32
	sequences [sequenceCount * sequenceLength]uint32
}

// ROM holds the tables of the three processors. Any number of machines may use
// one at the same time.
type ROM struct {
	tables [chips]tables

	// A command is compiled when a machine first reaches it.
	routines  [chips][commandCount]atomic.Pointer[routine]
	compiling sync.Mutex
	compiler  compiler

	// Every machine starts alike, so the first does it for all.
	booting sync.Once
	booted  board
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
	r := rom.compiler.compile(t, t.command(address))
	rom.routines[chip][address].Store(r)
	return r
}
