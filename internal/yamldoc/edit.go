package yamldoc

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// Editor changes values in a document's text, and leaves every other byte as it
// is. Encoding the tree again would drop empty lines and move comments.
type Editor struct {
	text  []byte
	lines []int // the offset of each line, and of the end
	edits []edit
	last  position // spares a document on one long line a count from its start for each value
}

type position struct{ line, column, offset int }

type edit struct {
	from, to int
	text     string
}

// Edit returns an editor for the nodes that Parse gives.
func (d Document) Edit() *Editor {
	e := &Editor{text: d.Text, lines: []int{0}}
	for line := range bytes.Lines(d.Text) {
		e.lines = append(e.lines, e.lines[len(e.lines)-1]+len(line))
	}
	return e
}

// Replace puts YAML text in the place of a scalar.
func (e *Editor) Replace(scalar Node, text string) error {
	from, to, err := e.extent(scalar)
	if err == nil {
		e.edits = append(e.edits, edit{from, to, text})
	}
	return err
}

// Append adds fields, each of them "name: value", to a mapping of scalars.
func (e *Editor) Append(mapping Node, fields []string) error {
	content := mapping.node.Content
	if len(content) == 0 {
		return mapping.Errorf("there is no field here to add to")
	}
	if mapping.node.Style&yaml.FlowStyle != 0 {
		_, end, err := e.extent(Node{content[len(content)-1], mapping.start})
		if err == nil {
			e.edits = append(e.edits, edit{end, end, ", " + strings.Join(fields, ", ")})
		}
		return err
	}
	lastKey := content[len(content)-2]
	indent := lastKey.Column - 1
	end := e.endOfField(lastKey.Line-1, indent)
	newline := "\n"
	if bytes.Contains(e.line(0), []byte("\r\n")) {
		newline = "\r\n"
	}
	newline += strings.Repeat(" ", indent)
	e.edits = append(e.edits, edit{end, end, newline + strings.Join(fields, newline)})
	return nil
}

// Text returns the document with the changes made.
func (e *Editor) Text() []byte {
	slices.SortStableFunc(e.edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var text []byte
	done := 0
	for _, change := range e.edits {
		if change.from >= done { // an alias can bring one place up twice
			text = append(append(text, e.text[done:change.from]...), change.text...)
			done = change.to
		}
	}
	return append(text, e.text[done:]...)
}

// line returns a line by its index, with its end; past the last, nothing.
func (e *Editor) line(index int) []byte {
	if index+1 >= len(e.lines) {
		return nil
	}
	return e.text[e.lines[index]:e.lines[index+1]]
}

func (e *Editor) lineStart(index int) int { return e.lines[min(index, len(e.lines)-1)] }

// endOfField returns the end of the last line that is indented under a key's.
func (e *Editor) endOfField(keyLine, indent int) int {
	last := keyLine
	for i := keyLine + 1; e.line(i) != nil; i++ {
		line := e.line(i)
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		if len(line)-len(bytes.TrimLeft(line, " ")) <= indent {
			break
		}
		last = i
	}
	return e.lineStart(last) + len(bytes.TrimRight(e.line(last), "\r\n"))
}

// offset returns where a node starts. The library counts columns in characters.
func (e *Editor) offset(node *yaml.Node) int {
	at := &e.last
	if at.line != node.Line || at.column > node.Column {
		*at = position{node.Line, 1, e.lineStart(node.Line - 1)}
	}
	for ; at.column < node.Column; at.column++ {
		_, size := utf8.DecodeRune(e.text[at.offset:])
		at.offset += size
	}
	return at.offset
}

// extent returns the offsets of a scalar's text, with its quotes.
func (e *Editor) extent(scalar Node) (from, to int, err error) {
	from = e.offset(scalar.node)
	rest := e.text[from:]
	length := 0
	if bytes.HasPrefix(rest, []byte(`"`)) || bytes.HasPrefix(rest, []byte(`'`)) {
		length = quotedLength(rest)
	} else if bytes.HasPrefix(rest, []byte(scalar.node.Value)) {
		length = len(scalar.node.Value)
	}
	if length == 0 {
		return 0, 0, scalar.Errorf("cannot rewrite this value: put it on one line, in quotes and without an anchor")
	}
	return from, from + length, nil
}

func quotedLength(text []byte) int {
	quote := text[0]
	for i := 1; i < len(text); i++ {
		switch {
		case quote == '"' && text[i] == '\\', quote == '\'' && bytes.HasPrefix(text[i:], []byte("''")):
			i++
		case text[i] == quote:
			return i + 1
		}
	}
	return 0
}
