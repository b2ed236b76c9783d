package panel

import (
	"fmt"
	"strings"
	"time"

	"pmk/vm"
)

// Pace is how fast a program runs.
type Pace uint8

// The paces.
const (
	FastPace Pace = iota // a move answers at once, and an endless program idles along
	FlatOut              // as fast as the engine goes
	TruePace             // as a real calculator
	paces
)

// String returns fast, flat-out or true.
func (p Pace) String() string { return [...]string{"fast", "flat-out", "true"}[p] }

// ParsePace reads what Pace.String writes.
func ParsePace(text string) (Pace, error) {
	for pace := range paces {
		if strings.EqualFold(strings.ReplaceAll(text, " ", "-"), pace.String()) {
			return pace, nil
		}
	}
	return 0, fmt.Errorf("unknown pace %q: want true, fast or flat-out", text)
}

// A tempo is a pace in figures.
type tempo struct {
	word time.Duration
	// credit is how much idle time a run may spend at once.
	credit time.Duration
	// stride is the most steps made between two looks at the clock.
	stride  int64
	meaning string
}

func (p Pace) tempo() tempo {
	return [...]tempo{
		FastPace: {vm.WordTime / 1000, 4 * time.Second, 64, "an hour of the calculator's work at once, then 1000 times its speed"},
		FlatOut:  {0, 0, 1 << 16, "as fast as the engine goes"},
		TruePace: {vm.WordTime, 20 * time.Millisecond, 1, "the speed of a real calculator, 1.79 ms a machine word"},
	}[p]
}

func (p *Panel) setPace(text string) error {
	pace := (p.pace + 1) % paces
	if text != "" {
		var err error
		if pace, err = ParsePace(text); err != nil {
			return err
		}
	}
	p.pace, p.due = pace, time.Time{}
	p.say("Pace %v: %s.", pace, pace.tempo().meaning)
	return nil
}
