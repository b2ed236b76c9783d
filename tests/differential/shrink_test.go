package differential

import (
	"context"
	"slices"

	"pmk/isa"
	"pmk/vm/engine"
	"pmk/vm/trace"
)

// shrink drops keys, registers and steps for as long as the engines still differ.
func (p pair) shrink(s script) script {
	try := func(smaller script) bool {
		v := p.play(smaller)
		if v.difference != "" {
			s, s.keys = smaller, smaller.keys[:v.keys]
		}
		return v.difference != ""
	}
	try(s)
	for shrunk := true; shrunk; {
		shrunk = false
		for size := 8; size > 0; size-- {
			for i := len(s.keys) - size; i >= 0; i = min(i-1, len(s.keys)-size) {
				smaller := s
				smaller.keys = slices.Delete(slices.Clone(s.keys), i, i+size)
				shrunk = try(smaller) || shrunk
			}
		}
		for i := range slices.Backward(s.set) {
			smaller := s
			smaller.set = slices.Delete(slices.Clone(s.set), i, i+1)
			shrunk = try(smaller) || shrunk
		}
		for i := isa.ProgramSteps - 1; i >= 0; i-- {
			if smaller := s; s.program[i] != isa.OpStop {
				copy(smaller.program[i:], s.program[i+1:])
				smaller.program[isa.ProgramSteps-1] = isa.OpStop
				shrunk = try(smaller) || shrunk
			}
		}
	}
	return s
}

// recorded returns the script as a trace, with what the chip engine makes of it.
// If the program is still running after so many steps of the last key, that is
// where the trace ends.
func (s script) recorded(ctx context.Context, name string, chip engine.Engine, steps int64) ([]byte, error) {
	c := trace.Case{Name: name, Angle: &s.angle, Code: trace.CodeOf(s.program)}
	c.Steps = []trace.Step{{Keys: trace.KeysOf(s.keys...), Edits: trace.Edits{Set: s.set}}}
	if steps > 0 {
		c.Steps[0].Run = &steps
	}
	err := trace.Player{Engine: chip}.Record(ctx, &c)
	return c.Marshal(), err
}
