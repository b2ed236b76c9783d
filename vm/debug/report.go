package debug

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"pmk/isa"
	"pmk/vm/trace"
)

// Range is the steps of a program from First to Last.
type Range struct{ First, Last int }

// ParseRange reads one address, or two with a dash between them.
func ParseRange(text string) (Range, error) {
	first, last, isRange := strings.Cut(strings.Replace(text, "..", "-", 1), "-")
	if !isRange {
		last = first
	}
	from, errFrom := trace.ParseAddress(first)
	to, errTo := trace.ParseAddress(last)
	if errFrom != nil || errTo != nil || from.Step() > to.Step() {
		return Range{}, fmt.Errorf("want an address or a range of them, such as %s", Range{36, 45})
	}
	return Range{from.Step(), to.Step()}, nil
}

func (r Range) String() string {
	if r == (Range{}) {
		return ""
	}
	return isa.AddressOf(r.First).String() + "-" + isa.AddressOf(r.Last).String()
}

// Format says how a Report looks.
type Format struct {
	JSON    bool   // an object on each line
	Narrate bool   // plain words in place of the stack, and keyed commands too
	Only    *Range // nil for all steps
}

// Report writes a log and a profile. It gathers whole lines, and writes many at once.
type Report struct {
	format  Format
	out     io.Writer
	pending bytes.Buffer
	headed  bool
	err     error // the first of out's
}

const (
	reportBuffer = 32 << 10
	logColumns   = "%-4s %-10s %-14s %-14s %-14s %-14s %5v\n"
	costColumns  = "%-5s %-10s %11v %11s %6s\n"
)

// NewReport starts a report. Call Flush at its end.
func NewReport(out io.Writer, format Format) *Report { return &Report{format: format, out: out} }

type loggedStep struct {
	Address string            `json:"address,omitempty"`
	Code    string            `json:"code"`
	Command string            `json:"command"`
	Raw     map[string]string `json:"raw"`
	Words   int64             `json:"words"`
	Account string            `json:"account,omitempty"`
}

// Line writes one line of a log.
func (r *Report) Line(line *Line) error {
	switch {
	case !r.wants(line):
	case r.format.JSON:
		r.encode(r.logged(line))
	case r.format.Narrate:
		fmt.Fprintln(&r.pending, line.Event)
	default:
		if !r.headed {
			fmt.Fprintf(&r.pending, logColumns, "step", "command", "X", "Y", "Z", "T", "words")
			r.headed = true
		}
		fmt.Fprintf(&r.pending, logColumns, line.Before.PC, line.Command(),
			line.after(isa.X), line.after(isa.Y), line.after(isa.Z), line.after(isa.T), line.Words)
	}
	if r.pending.Len() < reportBuffer {
		return r.err
	}
	return r.Flush()
}

func (r *Report) wants(line *Line) bool {
	only, step := r.format.Only, line.Before.PC.Step()
	if line.Kind != ProgramStep {
		// A digit typed by hand needs no telling.
		return r.format.Narrate && only == nil && line.Op >= isa.OpPoint
	}
	return only == nil || only.First <= step && step <= only.Last
}

func (r *Report) logged(line *Line) loggedStep {
	step := loggedStep{Code: line.Op.Hex(), Command: line.Op.String(), Raw: map[string]string{}, Words: line.Words}
	if line.Kind == ProgramStep {
		step.Address, step.Command = line.Before.PC.String(), line.Command()
	}
	for register := isa.X1; register <= isa.T; register++ {
		step.Raw[register.String()] = line.After.Registers[register].Raw()
	}
	if r.format.Narrate {
		step.Account = line.account()
	}
	return step
}

type profiledStep struct {
	Address string  `json:"address"`
	Command string  `json:"command"`
	Steps   int64   `json:"steps"`
	Words   int64   `json:"words"`
	Seconds float64 `json:"seconds"`
}

// Profile writes a line for each step that ran, and the totals.
func (r *Report) Profile(p *Profile) {
	program, total := p.State().Program, p.Total()
	row := func(step, command string, cost Cost) {
		share := 100 * float64(cost.Words) / float64(max(total.Words, 1))
		fmt.Fprintf(&r.pending, costColumns, step, command, cost.Steps, fmt.Sprintf("%.2f", cost.Seconds()), fmt.Sprintf("%.1f%%", share))
	}
	if !r.format.JSON {
		fmt.Fprintf(&r.pending, costColumns, "step", "command", "times", "seconds", "share")
	}
	for step, cost := range p.Costs {
		switch address := isa.AddressOf(step); {
		case cost.Steps == 0:
		case r.format.JSON:
			r.encode(profiledStep{address.String(), commandAt(&program, address), cost.Steps, cost.Words, cost.Seconds()})
		default:
			row(address.String(), commandAt(&program, address), cost)
		}
	}
	if !r.format.JSON {
		row("all", "", total)
	}
}

func (r *Report) encode(value any) {
	encoder := json.NewEncoder(&r.pending)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // plain fields into a buffer cannot fail
}

// Flush writes what has gathered, and returns the first error of any write.
func (r *Report) Flush() error {
	if r.err == nil {
		_, r.err = r.pending.WriteTo(r.out)
	}
	r.pending.Reset()
	return r.err
}
