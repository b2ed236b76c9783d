package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"pmk/internal/plain"
)

// These build the YAML tree of a stored file.

// word is a scalar that needs no quotes.
func word(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func number[T int | int64](n T) *yaml.Node { return word(strconv.FormatInt(int64(n), 10)) }

func quoted(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: plain.Text(text)}
}

// mapping takes a name and a *yaml.Node for each field.
func mapping(fields ...any) *yaml.Node {
	node := &yaml.Node{Kind: yaml.MappingNode}
	add(node, fields...)
	return node
}

func add(to *yaml.Node, fields ...any) {
	for field := range slices.Chunk(fields, 2) {
		value, _ := field[1].(*yaml.Node)
		to.Content = append(to.Content, word(fmt.Sprint(field[0])), value)
	}
}

// list has one line for each item.
func list[T any](items []T, fields func(T) *yaml.Node) *yaml.Node {
	node := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		line := fields(item)
		line.Style = yaml.FlowStyle
		node.Content = append(node.Content, line)
	}
	return node
}

// hexBytes writes opcodes or addresses, ten to a line.
func hexBytes[T ~uint8](values []T) *yaml.Node {
	const perLine = 10
	var lines []string
	for chunk := range slices.Chunk(values, perLine) {
		line := make([]byte, len(chunk))
		for i, value := range chunk {
			line[i] = byte(value)
		}
		lines = append(lines, fmt.Sprintf("% X", line))
	}
	if len(lines) == 1 {
		return quoted(lines[0])
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.LiteralStyle, Value: strings.Join(lines, "\n") + "\n"}
}
