// Package vm is what the two engines have in common: the Machine interface and
// the state that a user can see. The caller advances time: no engine reads a
// clock, sleeps or prints.
package vm

import "pmk/isa"

// Machine is a calculator that has been switched on.
type Machine interface {
	// Press presses a key, and returns when the machine waits for the next. If
	// the key starts the program, Press returns before its first step, and Run
	// does the rest. A key pressed while the program runs stops it.
	Press(isa.Key) error
	// Run executes at most that many steps of a running program. A jump and its
	// address are one step.
	Run(steps int64) error
	// Running reports whether a program is running.
	Running() bool

	// Display returns what the display shows. While a program runs, that is
	// the brief flash between two steps.
	Display() Display
	// State returns the registers, the program and the mode.
	State() State
	// Clock returns the work done since power-on.
	Clock() Clock

	// SetAngle moves the angle switch, also while a program runs.
	SetAngle(Angle)
	// SetRegister writes a register, as a debugger or the EEPROM would.
	SetRegister(isa.Register, isa.Number)
	// SetProgram replaces program memory, and changes nothing else.
	SetProgram(isa.Program)

	// Clone returns an independent copy.
	Clone() Machine
	// CopyFrom makes this machine a copy of another of its kind, without allocating.
	CopyFrom(Machine)
	// AppendIdentity appends bytes that stand for all that decides the digits
	// to come: machines with equal bytes answer all keys alike. Time is left out.
	AppendIdentity([]byte) []byte

	// Inner returns what a save needs besides State and Clock.
	Inner() Inner
	// Resume puts the machine in a saved state. With a nil Inner it takes the
	// registers, the program, the addresses and the angle, and waits for a key.
	// After an error the machine is unchanged.
	Resume(State, Clock, Inner) error
}

// Inner is an engine's private state, as named runs of hex digits.
type Inner map[string]string
