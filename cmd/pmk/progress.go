package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"pmk/internal/plain"
	"pmk/vm"
)

// progressPause comes before the first report, so that quick work shows none,
// and between two reports.
const progressPause = 250 * time.Millisecond

// progress is a line on standard error that is written over. It shows only on a
// terminal, and is safe for concurrent use.
type progress struct {
	mu    sync.Mutex
	last  time.Time
	shown bool
}

func newProgress() *progress { return &progress{last: time.Now()} }

// show is cheap enough to call thousands of times a second.
func (p *progress) show(format string, args ...any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.last) < progressPause {
		return
	}
	p.last = time.Now()
	width, _, err := term.GetSize(int(os.Stderr.Fd()))
	if err != nil {
		return // no terminal
	}
	fmt.Fprintf(os.Stderr, "\r%.*s\x1b[K", max(width-1, 0), plain.Line(fmt.Sprintf(format, args...)))
	p.shown = true
}

// clear takes the line away, before anything else is printed.
func (p *progress) clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		p.shown = false
	}
}

// running is a trace.Player's Progress.
func (p *progress) running(clock vm.Clock) {
	const hour = int64(time.Hour / vm.WordTime)
	p.show("%d steps, %d hours on a real calculator; Ctrl-C stops", clock.Steps, clock.Words/hour)
}
