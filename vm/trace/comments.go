package trace

import (
	"bytes"
	"io"
)

// Comments is a writer that turns text into the comments at the head of a trace.
type Comments struct {
	out     io.Writer
	midLine bool
}

// NewComments starts a trace on out.
func NewComments(out io.Writer) *Comments { return &Comments{out: out} }

func (c *Comments) Write(text []byte) (int, error) {
	var marked []byte
	for line := range bytes.Lines(text) {
		if !c.midLine {
			marked = append(marked, "# "...)
		}
		marked, c.midLine = append(marked, line...), line[len(line)-1] != '\n'
	}
	if _, err := c.out.Write(marked); err != nil {
		return 0, err
	}
	return len(text), nil
}

// Finish writes the case after the comments, unless it has no steps.
func (c *Comments) Finish(record *Case) error {
	if len(record.Steps) == 0 {
		return nil
	}
	text := record.Marshal()
	if c.midLine {
		text = append([]byte("\n"), text...)
	}
	_, err := c.out.Write(text)
	return err
}
