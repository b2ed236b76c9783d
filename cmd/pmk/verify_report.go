package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pmk/vm/trace"
)

// verifyReport prints results as they come, and counts them.
type verifyReport struct {
	*app

	progress *progress
	counts   map[trace.Status]int
	warned   []string // the last case's warnings, which cases of one program share
}

type verifyResult struct {
	File    string       `json:"file"`
	Name    string       `json:"name"`
	Status  trace.Status `json:"status"`
	Step    *int         `json:"step,omitempty"`
	Line    int          `json:"line,omitempty"`
	Message string       `json:"message,omitempty"`
}

func newVerifyReport(a *app) *verifyReport {
	return &verifyReport{app: a, progress: newProgress(), counts: map[trace.Status]int{}}
}

func (r *verifyReport) add(result trace.Result) error {
	status := trace.StatusOf(result.Err)
	r.counts[status]++
	if status == trace.Pass && len(result.Warnings) == 0 && !r.flags.json {
		r.progress.show("%s: %s", result.File, r.summary())
		return nil
	}
	r.progress.clear()
	if !slices.Equal(result.Warnings, r.warned) {
		r.warnAll(result.Warnings)
		r.warned = result.Warnings
	}
	return r.print(result, status)
}

func (r *verifyReport) print(result trace.Result, status trace.Status) (err error) {
	switch {
	case status == trace.Invalid:
		r.warn(result.Err)
	case r.flags.json:
		line := verifyResult{File: result.File, Name: result.Name, Status: status}
		if failure, ok := errors.AsType[*trace.Failure](result.Err); ok {
			line.Step, line.Line, line.Message = &failure.Step, failure.Place.Line, failure.Cause()
		}
		err = r.printJSON(line)
	case status != trace.Pass:
		_, err = fmt.Fprintln(r.stdout, result.Err)
	}
	return err
}

func (r *verifyReport) summary() string {
	counts := []string{fmt.Sprintf("%d passed, %d failed", r.counts[trace.Pass], r.counts[trace.Fail])}
	for _, status := range [...]trace.Status{trace.Unsupported, trace.Invalid} {
		if r.counts[status] > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", r.counts[status], status))
		}
	}
	return strings.Join(counts, ", ")
}

// finish prints the counts, and returns the error that gives the exit status.
func (r *verifyReport) finish() error {
	played := r.counts[trace.Pass] + r.counts[trace.Fail] + r.counts[trace.Unsupported]
	if !r.flags.json && played > 0 {
		if _, err := fmt.Fprintln(r.stdout, r.summary()); err != nil {
			return err
		}
	}
	switch {
	case r.counts[trace.Invalid] > 0:
		return errBadInput
	case r.counts[trace.Pass] < played:
		return errFailed
	}
	return nil
}
