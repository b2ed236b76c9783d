package yamldoc

import (
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"pmk/internal/suggest"
)

// Limits on a document's shape. No format of ours nests a tenth as deep, and
// aliases may repeat a part, but not blow the document up.
const (
	maxDocumentMB  = 16
	maxDepth       = 64
	aliasGrowth    = 16
	aliasAllowance = 1 << 16
)

const nullTag = "!!null"

// Node is a value in a document.
type Node struct {
	node  *yaml.Node
	start Place // of the document
}

// Place returns the line on which the value starts.
func (n Node) Place() Place { return Place{n.start.File, n.start.Line + n.node.Line - 1} }

// Errorf returns an error that starts with the value's place.
func (n Node) Errorf(format string, args ...any) error { return n.Place().Errorf(format, args...) }

// IsNull reports whether the value was left out.
func (n Node) IsNull() bool { return n.node.Kind == yaml.ScalarNode && n.node.Tag == nullTag }

// IsMapping reports whether the value consists of fields.
func (n Node) IsMapping() bool { return n.node.Kind == yaml.MappingNode }

// YAML returns the library's node, whose lines count from the document's start.
func (n Node) YAML() *yaml.Node { return n.node }

// Text returns a scalar as it was typed, and nothing for a value left out.
func (n Node) Text() (string, error) {
	if n.node.Kind != yaml.ScalarNode {
		return "", n.mistyped("text")
	}
	if n.IsNull() {
		return "", nil
	}
	return n.node.Value, nil
}

// Items calls read for each item of a list.
func (n Node) Items(read func(Node) error) error {
	if n.node.Kind != yaml.SequenceNode && !n.IsNull() {
		return n.mistyped(`a list, with "- " before each item`)
	}
	for _, item := range n.node.Content {
		if err := read(n.child(item)); err != nil {
			return err
		}
	}
	return nil
}

// Pairs calls read for each field of a mapping, in the file's order.
func (n Node) Pairs(read func(name string, key, value Node) error) error {
	return n.pairs(func(name string) string { return name }, read)
}

// Named is Pairs for names that the format defines, which it gives in lower case.
func (n Node) Named(read func(name string, key, value Node) error) error {
	return n.pairs(strings.ToLower, read)
}

func (n Node) pairs(fold func(string) string, read func(name string, key, value Node) error) error {
	if !n.IsMapping() && !n.IsNull() {
		return n.mistyped(`fields, written "name: value"`)
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(n.node.Content, 2) {
		key := n.child(pair[0])
		name, err := key.Text()
		if err != nil {
			return err
		}
		if name = fold(name); seen[name] {
			return key.Errorf("%q stands twice", name)
		}
		seen[name] = true
		if err := read(name, key, n.child(pair[1])); err != nil {
			return err
		}
	}
	return nil
}

// Fields gives the reader of each field that a mapping may have.
type Fields map[string]func(Node) error

// Read reads a mapping. A field that is not listed is an error.
func (n Node) Read(fields Fields) error {
	return n.Named(func(name string, key, value Node) error {
		read, ok := fields[name]
		if !ok {
			return key.Unknown("field", name, slices.Sorted(maps.Keys(fields)))
		}
		return read(value)
	})
}

// Unknown returns the error for a name that is not among the known ones.
func (n Node) Unknown(kind, name string, known []string) error {
	return n.Errorf("unknown %s %.60q%s", kind, name, suggest.Hint(name, known))
}

// Text returns a reader that stores a scalar.
func Text(to *string) func(Node) error {
	return func(n Node) (err error) {
		*to, err = n.Text()
		return err
	}
}

// Parsed returns a reader that stores what parse makes of a scalar.
func Parsed[T any](to *T, parse func(string) (T, error)) func(Node) error {
	return func(n Node) error {
		text, err := n.Text()
		if err != nil {
			return err
		}
		if *to, err = parse(text); err != nil {
			return n.Errorf("%w", err)
		}
		return nil
	}
}

// Optional is Parsed for a field whose absence matters: *to stays nil without it.
func Optional[T any](to **T, parse func(string) (T, error)) func(Node) error {
	return func(n Node) error {
		*to = new(T)
		return Parsed(*to, parse)(n)
	}
}

// Each returns a reader that appends what read makes of each item of a list.
func Each[T any](to *[]T, read func(Node) (T, error)) func(Node) error {
	return func(list Node) error {
		return list.Items(func(node Node) error {
			item, err := read(node)
			*to = append(*to, item)
			return err
		})
	}
}

func (n Node) child(node *yaml.Node) Node {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	return Node{node, n.start}
}

func (n Node) mistyped(want string) error {
	found := map[yaml.Kind]string{yaml.ScalarNode: "text", yaml.SequenceNode: "a list", yaml.MappingNode: "fields"}
	return n.Errorf("want %s; found %s", want, found[n.node.Kind])
}

// checkSize walks the document with its aliases spelled out, until that proves
// too deep or uses up the budget of bytes.
func (n Node) checkSize(node *yaml.Node, depth int, budget *int) error {
	child := n.child(node)
	if depth > maxDepth {
		return child.Errorf("nested more than %d deep", maxDepth)
	}
	if *budget -= 1 + len(child.node.Value); *budget < 0 {
		return n.Errorf("aliases make this document more than %d times as large", aliasGrowth)
	}
	for _, item := range child.node.Content {
		if err := n.checkSize(item, depth+1, budget); err != nil {
			return err
		}
	}
	return nil
}
