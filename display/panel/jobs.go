package panel

import (
	"slices"
	"strings"
	"time"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/trace"
)

// A job is one thing that the user has asked of the machine. Jobs are done in
// order, each when the program has stopped.
type job struct {
	name string
	do   func()
	// instant jobs leave the machine alone, and never wait.
	instant bool
	// urgent jobs do not wait for the stop, unless they were typed ahead.
	urgent bool
	runs   bool // it starts the program
}

// An urgent job is taken as typed ahead if it follows the job before it faster
// than a hand can mean it, or while the hand is evidently typing on.
const (
	burstGap  = 60 * time.Millisecond
	typingGap = time.Second
)

func (p *Panel) urgentNow() bool {
	gap := p.now.Sub(p.typing.lastJob)
	return gap >= typingGap || gap >= burstGap && p.backlog() == 0
}

func (p *Panel) backlog() int { return len(p.keys) + len(p.jobs) }

func (p *Panel) submit(j job) {
	if j.instant {
		j.do()
		return
	}
	if j.urgent && p.session.Running() && p.urgentNow() {
		j.do()
		p.settle()
		p.changed()
	} else {
		p.jobs = append(p.jobs, j)
		p.advance()
	}
	p.typing.lastJob = p.now
}

func (p *Panel) keyJob(key isa.Key) job {
	if p.view == chipsView {
		return job{instant: true, do: func() { p.fail(p.scope.press(key)) }}
	}
	if key != isa.KeyRun {
		return job{name: key.String(), do: func() { p.press(key) }}
	}
	return job{name: key.String(), urgent: true, runs: true, do: func() {
		restarts := slices.Contains(p.keys, key) || slices.ContainsFunc(p.jobs, func(j job) bool { return j.runs })
		if p.session.Running() && restarts {
			p.dropWaiting()
		}
		p.press(key)
	}}
}

// keysJob plays a run of keys.
func (p *Panel) keysJob(name string, keys []isa.Key) job {
	return job{name: name, runs: slices.Contains(keys, isa.KeyRun), do: func() { p.keys = keys }}
}

// moveJob plays one of a card's moves, which make sense only at the program's own stops.
func (p *Panel) moveJob(move trace.Move) job {
	j := p.keysJob(move.Name, move.Keys.Presses)
	play := j.do
	j.do = func() {
		if p.session.Held() {
			p.warn("The program is held in mid-run: Space goes on, and z takes the move back.")
		} else if p.takesMoves() {
			play()
		}
	}
	return j
}

// takesMoves reports whether a card's keys would be obeyed as they are meant, and says why not.
func (p *Panel) takesMoves() bool {
	switch state := p.session.State(); {
	case state.Mode == vm.Programming:
		p.warn("Leave programming mode first: F АВТ is f, then n.")
	case state.Prefix != vm.NoPrefix:
		p.warn("Finish the command first, or take it back with z.")
	default:
		return true
	}
	return false
}

// waiting names the jobs that have not been done yet.
func (p *Panel) waiting() string {
	const most = 12
	names := strings.Fields(trace.KeysOf(p.keys[:min(len(p.keys), most)]...).Text)
	for _, j := range p.jobs[:min(len(p.jobs), most-len(names))] {
		names = append(names, j.name)
	}
	if p.backlog() > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

func (p *Panel) dropWaiting() {
	if waiting := p.waiting(); waiting != "" {
		p.warn("Dropped what was waiting: %s.", waiting)
	}
	p.keys, p.jobs = nil, nil
}
