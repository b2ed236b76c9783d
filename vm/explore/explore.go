// Package explore finds the shortest play that brings a program to a goal. It
// tries every move from every state, breadth first, and knows no game.
package explore

import (
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"runtime"
	"slices"

	"pmk/internal/parallel"
	"pmk/vm"
	"pmk/vm/trace"
)

// DefaultMaxStates is the limit of a Search that names none.
const DefaultMaxStates = 1_000_000

// The ways in which a search ends without a play.
var (
	ErrExhausted  = errors.New("no play reaches the goal")
	ErrStateLimit = errors.New("no play reached the goal within the limit of states")
)

// Search is a question about a program.
type Search struct {
	Player trace.Player
	Moves  []trace.Move
	// Until is the goal: a state that meets all of these.
	Until []trace.Condition
	// Avoid marks dead ends: a state that meets any of these, and is not the
	// goal, is not played on.
	Avoid []trace.Condition
	// By, if set, is all that tells two states apart. The play is sound whatever
	// it leaves out, but is the shortest only if that decides nothing.
	By []trace.Field

	MaxStates int
	// Progress, if set, is called often, and never from two goroutines at once.
	Progress func(Stats)
}

// Stats says how far a search has come.
type Stats struct {
	Depth  int // all plays of this many moves have been tried
	States int // that differ, dead ends aside
	// Unfinished counts the moves that hit the step limit or that the engine
	// declined. A shorter play may lie behind them. Reason is the first one's error.
	Unfinished int
	Reason     error
}

// fingerprint stands for a machine's identity. At 128 bits, the chance that two
// of a billion states share one is below 10⁻²⁰.
type fingerprint [2]uint64

// link says how a state was first reached.
type link struct {
	parent, move int32
}

// state is a machine that waits for a move.
type state struct {
	machine vm.Machine
	link    int32 // its index in walk.links
}

// child is what a move made of a state.
type child struct {
	link
	fingerprint

	machine vm.Machine
	isGoal  bool
	err     error
}

// walk is a search under way.
type walk struct {
	Search
	Stats

	seeds [2]maphash.Seed
	seen  map[fingerprint]struct{}
	links []link
}

// Run returns the shortest play from a machine's state, and of several the one
// whose moves come first in Moves. It leaves the machine as it is.
func (s Search) Run(ctx context.Context, start vm.Machine) ([]trace.Move, Stats, error) {
	w := &walk{Search: s, seeds: [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}, seen: map[fingerprint]struct{}{}}
	if w.MaxStates == 0 {
		w.MaxStates = DefaultMaxStates
	}
	outcome := trace.Observe(start, vm.Clock{})
	if w.isGoal(&outcome) {
		return nil, Stats{States: 1}, nil
	}
	first := child{link: link{parent: -1}, fingerprint: w.fingerprintOf(w.identify(nil, start, &outcome)), machine: start}
	level := w.admit(nil, &first)
	for ; len(level) > 0; w.Depth++ {
		var goal *link
		var err error
		if level, goal, err = w.deepen(ctx, level); err != nil {
			return nil, w.Stats, err
		}
		if goal != nil {
			return w.playTo(*goal), w.Stats, nil
		}
	}
	return nil, w.Stats, ErrExhausted
}

// deepen tries every move from every state of a level, and returns the next.
// The cores play; one goroutine takes their results in order, so that the answer
// does not depend on how many there are.
func (w *walk) deepen(ctx context.Context, level []state) (next []state, goal *link, err error) {
	const maxBatch, batchesPerCore = 64, 4
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	batches := slices.Chunk(level, min(1+len(level)/(batchesPerCore*runtime.GOMAXPROCS(0)), maxBatch))
	for children := range parallel.Map(batches, func(batch []state) []child { return w.expand(ctx, batch) }) {
		if next, goal, err = w.take(next, children); goal != nil || err != nil || ctx.Err() != nil {
			err = errors.Join(err, ctx.Err())
			cancel()
			return nil, goal, err
		}
		if w.Progress != nil {
			w.Progress(w.Stats)
		}
	}
	return next, nil, nil
}

// expand plays each move from each state of a batch, and lets the states go.
func (w *walk) expand(ctx context.Context, batch []state) []child {
	children := make([]child, 0, len(batch)*len(w.Moves))
	var identity []byte
	for i, from := range batch {
		for move := range w.Moves {
			if ctx.Err() != nil {
				return children
			}
			c := child{link: link{from.link, int32(move)}, machine: from.machine.Clone()}
			if c.err = w.Player.Press(ctx, c.machine, w.Moves[move].Keys.Presses); c.err == nil {
				outcome := trace.Observe(c.machine, vm.Clock{})
				if c.isGoal = w.isGoal(&outcome); !c.isGoal && w.isDeadEnd(&outcome) {
					continue
				}
				identity = w.identify(identity[:0], c.machine, &outcome)
				c.fingerprint = w.fingerprintOf(identity)
			}
			children = append(children, c)
		}
		batch[i].machine = nil
	}
	return children
}

// take adds the new states among the children to the next level.
func (w *walk) take(next []state, children []child) ([]state, *link, error) {
	for i := range children {
		c := &children[i]
		_, isSeen := w.seen[c.fingerprint]
		switch {
		case c.err != nil:
			if err := w.note(c); err != nil {
				return nil, nil, err
			}
		case c.isGoal:
			return nil, &c.link, nil
		case isSeen:
		case w.States >= w.MaxStates:
			return nil, nil, ErrStateLimit
		default:
			next = w.admit(next, c)
		}
	}
	return next, nil, nil
}

func (w *walk) admit(level []state, c *child) []state {
	w.seen[c.fingerprint] = struct{}{}
	w.links = append(w.links, c.link)
	w.States++
	return append(level, state{c.machine, int32(len(w.links) - 1)})
}

// note counts a move that led to no state, and returns its error if that would
// be the same from any state.
func (w *walk) note(c *child) error {
	err := fmt.Errorf("move %q at depth %d: %w", w.Moves[c.move].Name, w.Depth+1, c.err)
	_, declined := errors.AsType[*vm.UnsupportedError](err)
	switch {
	case errors.Is(err, vm.ErrHung): // a true dead end
	case declined || errors.Is(err, trace.ErrStepLimit):
		if w.Unfinished++; w.Reason == nil {
			w.Reason = err
		}
	default:
		return err
	}
	return nil
}

func (w *walk) playTo(last link) (play []trace.Move) {
	for at := last; at.parent >= 0; at = w.links[at.parent] {
		play = append(play, w.Moves[at.move])
	}
	slices.Reverse(play)
	return play
}

func (w *walk) fingerprintOf(identity []byte) fingerprint {
	return fingerprint{maphash.Bytes(w.seeds[0], identity), maphash.Bytes(w.seeds[1], identity)}
}

func (s *Search) identify(identity []byte, m vm.Machine, o *trace.Outcome) []byte {
	if len(s.By) == 0 {
		return m.AppendIdentity(identity)
	}
	for _, field := range s.By {
		identity = append(append(identity, o.Read(field)...), 0)
	}
	return identity
}

func (s *Search) isGoal(o *trace.Outcome) bool {
	return !slices.ContainsFunc(s.Until, func(c trace.Condition) bool { return !c.Holds(o) })
}

func (s *Search) isDeadEnd(o *trace.Outcome) bool {
	return slices.ContainsFunc(s.Avoid, func(c trace.Condition) bool { return c.Holds(o) })
}
