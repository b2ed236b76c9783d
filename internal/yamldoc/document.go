// Package yamldoc reads YAML strictly, for the files that people write: every
// error names the file, the line and the cause, an unknown field is an error,
// and a scalar is taken as it was typed, so that 07 stays "07".
package yamldoc

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

const maxItems = 1_000_000

// Place is a line of a file. Line 0 stands for the file as a whole.
type Place struct {
	File string
	Line int
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// Errorf returns an error that starts with the place.
func (p Place) Errorf(format string, args ...any) error {
	return fmt.Errorf("%v: %w", p, fmt.Errorf(format, args...))
}

// Document is the text of one document, not yet parsed.
type Document struct {
	Place // of its first line
	Text  []byte
}

// Split cuts a file before each "---" line, so that its documents can be parsed
// one at a time, or side by side. The parts add up to the whole text.
func Split(file string, text []byte) iter.Seq[Document] {
	return func(yield func(Document) bool) {
		first, start, end, number := 1, 0, 0, 1
		for line := range bytes.Lines(text) {
			if isMarker(line) && hasContent(text[start:end]) {
				if !yield(Document{Place{file, first}, text[start:end]}) {
					return
				}
				first, start = number, end
			}
			end += len(line)
			number++
		}
		yield(Document{Place{file, first}, text[start:]})
	}
}

func isMarker(line []byte) bool {
	rest, ok := bytes.CutPrefix(line, []byte("---"))
	return ok && (len(rest) == 0 || rest[0] <= ' ')
}

// hasContent tells a document from the comments and directives that precede one.
func hasContent(text []byte) bool {
	for line := range bytes.Lines(text) {
		if line = bytes.TrimSpace(line); len(line) > 0 && line[0] != '#' && line[0] != '%' {
			return true
		}
	}
	return false
}

// Parse returns the document's root, which IsNull if the document is empty.
func (d Document) Parse() (Node, error) {
	if len(d.Text) > maxDocumentMB<<20 {
		return Node{}, d.Errorf("this one document is over the limit of %d MB", maxDocumentMB)
	}
	// The library spends some hundred bytes on each item, however short it is.
	if bytes.Count(d.Text, []byte("\n"))+bytes.Count(d.Text, []byte(",")) > maxItems {
		return Node{}, d.Errorf("this one document is over the limit of %d lines and items", maxItems)
	}
	var tree, next yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(d.Text))
	err := decoder.Decode(&tree)
	if err == nil {
		err = decoder.Decode(&next) // the library would pass over what follows in silence
	}
	if err == nil {
		return Node{}, Node{&next, d.Place}.Errorf(`a second document starts here: end the lines before "---" with line feeds`)
	} else if !errors.Is(err, io.EOF) {
		return Node{}, d.syntaxError(err)
	}
	root := &yaml.Node{Kind: yaml.ScalarNode, Tag: nullTag, Line: 1}
	if len(tree.Content) > 0 {
		root = tree.Content[0]
	}
	node := Node{root, d.Place}
	budget := aliasGrowth*len(d.Text) + aliasAllowance
	return node, node.checkSize(root, 0, &budget)
}

// syntaxError restates the library's error with the line counted in the file.
func (d Document) syntaxError(err error) error {
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`).FindStringSubmatch(err.Error())
	place := d.Place
	if line, err := strconv.Atoi(parts[1]); err == nil {
		place.Line += line - 1
		if strings.HasPrefix(parts[2], "did not find expected") {
			place.Line++ // the library's parser counts from 0, unlike its scanner
		}
	}
	return place.Errorf("malformed YAML: %s%s", parts[2], d.likelyCause())
}

// likelyCause names a slip that the library's messages do not.
func (d Document) likelyCause() string {
	for _, slip := range [...]struct{ pattern, advice string }{
		{"^```", "take away the ``` lines of Markdown"},
		{`^[ -]*\t`, "YAML is indented with blanks, not tabs"},
		{`(^[ -]*|:)\x{A0}`, "a no-break space stands where YAML needs a blank"},
		{`^[ -]*\w+: +([-*]( |$)|[%@])`, "put a value that starts with such a sign in quotes"},
	} {
		if regexp.MustCompile("(?m)" + slip.pattern).Match(d.Text) {
			return "; " + slip.advice
		}
	}
	return ""
}
