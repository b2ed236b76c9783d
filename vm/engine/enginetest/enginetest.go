// Package enginetest gives tests their machines.
package enginetest

import (
	"os"
	"testing"

	"pmk/vm"
	"pmk/vm/engine"
)

// New returns an MK-61 on the default engine.
func New(tb testing.TB) vm.Machine {
	tb.Helper()
	return Default(tb).New(engine.MK61)
}

// Default returns the engine that users get when they name none.
func Default(tb testing.TB) engine.Engine {
	tb.Helper()
	return open(tb, engine.Native)
}

// Chip returns the chip engine, and skips the test where there is no ROM.
func Chip(tb testing.TB) engine.Engine {
	tb.Helper()
	if os.Getenv(engine.ROMVariable) == "" {
		tb.Skipf("needs the ROM tables: set %s", engine.ROMVariable)
	}
	return open(tb, engine.Chip)
}

func open(tb testing.TB, kind engine.Kind) engine.Engine {
	tb.Helper()
	e, err := engine.Open(kind, "")
	if err != nil {
		tb.Fatal(err)
	}
	return e
}
