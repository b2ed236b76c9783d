package yamldoc_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pmk/internal/yamldoc"
)

func document(text string) yamldoc.Document {
	return yamldoc.Document{Place: yamldoc.Place{File: "f", Line: 11}, Text: []byte(text)}
}

func TestSplit(t *testing.T) {
	for text, want := range map[string][]int{
		"":                                  {1},
		"# title\n%YAML 1.1\n---\na: 1\n":   {1},
		"a: 1\n---\nb: 2\r\n---\r\nc: 3":    {1, 2, 4},
		"a: |\n  ---\n--- # two\n----: 1\n": {1, 3},
	} {
		var lines []int
		for d := range yamldoc.Split("f", []byte(text)) {
			lines = append(lines, d.Line)
		}
		if !slices.Equal(lines, want) {
			t.Errorf("%q: documents start on lines %v, want %v", text, lines, want)
		}
	}
}

func TestErrorsNameTheLineInTheFile(t *testing.T) {
	bomb := []byte("a0: &a0 [x, x]\n")
	for i := 1; i < 40; i++ {
		bomb = fmt.Appendf(bomb, "a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	for text, want := range map[string]string{
		"name: a\nnmae: b":        `f:12: unknown field "nmae"; did you mean "name"?`,
		"name: a\nname: b":        `f:12: "name" stands twice`,
		"name:\n  - a":            "f:12: want text; found a list",
		"- name":                  `f:11: want fields, written "name: value"; found a list`,
		"\nname: a: b":            "f:12: malformed YAML: mapping values are not allowed in this context",
		"name: a\n...\nname: b":   "f:13: malformed YAML",
		"name: - 5":               "f:11: malformed YAML: block sequence entries are not allowed in this context; put a value that starts with such a sign in quotes",
		"```yaml\nname: a":        "f:11: malformed YAML: found character that cannot start any token; take away",
		"name:\u00a0a\nb: c":      "f:12: malformed YAML: mapping values are not allowed in this context; a no-break space",
		"name: &a [*a]":           "f:11: nested more than 64 deep",
		strings.Repeat("- ", 100): "f:11: nested more than 64 deep",
		string(bomb):              "f:11: aliases make this document more than 16 times as large",
	} {
		root, err := document(text).Parse()
		if err == nil {
			err = root.Read(yamldoc.Fields{"name": yamldoc.Text(new(string))})
		}
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func TestScalarsStayAsTyped(t *testing.T) {
	for _, want := range []string{"07", "1e5", "no", "0x1F", "144."} {
		var got string
		root, err := document("name: " + want).Parse()
		if err == nil {
			err = root.Read(yamldoc.Fields{"name": yamldoc.Text(&got)})
		}
		if got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestEditor(t *testing.T) {
	for text, want := range map[string]string{
		"ключ: old   # why\n\n# next\n":        "ключ: new   # why\nadded: 1\n\n# next\n",
		"ключ: 'it''s'\r\nb: 2":                "ключ: new\r\nb: 2\r\nadded: 1",
		"ключ: \"a\\\"b\"\nb: |\n  x\n\n  y\n": "ключ: new\nb: |\n  x\n\n  y\nadded: 1\n",
		"{ключ: old, b: \"}\" } # why":         "{ключ: new, b: \"}\", added: 1 } # why",
	} {
		d := document(text)
		editor := d.Edit()
		root, err := d.Parse()
		if err != nil {
			t.Fatal(err)
		}
		err = root.Read(yamldoc.Fields{
			"ключ": func(n yamldoc.Node) error { return editor.Replace(n, "new") },
			"b":    yamldoc.Text(new(string)),
		})
		if err == nil {
			err = editor.Append(root, []string{"added: 1"})
		}
		if got := string(editor.Text()); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func FuzzSplitAndEdit(f *testing.F) {
	f.Add([]byte("a: 1\n---\n{b: 'x', c: \"y\"}\r\n--- |\n text"))
	f.Fuzz(func(t *testing.T, text []byte) {
		var whole []byte
		for d := range yamldoc.Split("f", text) {
			whole = append(whole, d.Text...)
			root, err := d.Parse()
			if err != nil {
				continue
			}
			editor := d.Edit()
			if root.Pairs(func(_ string, _, value yamldoc.Node) error { return editor.Replace(value, "1") }) == nil &&
				editor.Append(root, []string{"added: 1"}) == nil && len(editor.Text()) == 0 {
				t.Error("the editor lost the document")
			}
		}
		if !bytes.Equal(whole, text) {
			t.Errorf("the documents add up to %q", whole)
		}
	})
}
