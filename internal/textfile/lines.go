package textfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
)

// EachLine hands over each line of a stream as soon as it arrives, trimmed. It
// ends with the stream, or when do wants no more or fails. An error names the
// stream and the line.
func EachLine(name string, stream io.Reader, do func(line string) (more bool, err error)) error {
	lines, number := bufio.NewScanner(stream), 1
	for ; lines.Scan(); number++ {
		line := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\uFEFF"))
		if more, err := do(line); err != nil {
			return fmt.Errorf("%s:%d: %w", name, number, err)
		} else if !more {
			return nil
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("%s:%d: the line is longer than %d bytes", name, number, bufio.MaxScanTokenSize)
	}
	return lines.Err()
}
