package vm

import (
	"time"

	"pmk/isa"
)

// ReturnDepth is the number of return addresses that the machine keeps.
const ReturnDepth = 5

// State is what can be seen of a machine between two keys or two steps.
type State struct {
	Registers [isa.Registers]isa.Number // indexed by isa.Register
	X2        isa.Number                // the display's own copy of X
	Program   isa.Program
	PC        isa.Address // of the next step to run or to be written
	// Returns holds the latest call first. Each is the address of the call's last
	// step: В/О goes on at the one after it.
	Returns [ReturnDepth]isa.Address
	Angle   Angle
	Mode    Mode
	Prefix  Prefix
}

// Mode is what the machine does with keys and time.
type Mode uint8

// The modes.
const (
	Automatic   Mode = iota // keys are executed
	Programming             // keys are stored
	Running                 // the program is executed
)

// Prefix is the unfinished command that the next key will continue.
type Prefix uint8

// The unfinished commands.
const (
	NoPrefix       Prefix = iota
	PrefixF               // after F
	PrefixK               // after К
	PrefixRegister        // a register key is due
	PrefixAddress         // a digit of an address is due
)

// WordTime is how long a real machine takes over one machine word.
const WordTime = 1790 * time.Microsecond

// The pace of the hand that presses the keys, in machine words. The engines must
// share it: where the ring stands can decide digits.
const (
	BootWords = 560 // from power-on to the first key
	HoldWords = 60  // a key stays down
	IdleWords = 45  // the machine has waited for a key when the next one comes
)

// Clock counts a machine's work since power-on.
type Clock struct {
	Steps int64 // program steps, run or single-stepped
	Words int64 // machine words from the first step of each run to its last
}
