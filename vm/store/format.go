package store

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"pmk/internal/yamldoc"
)

// format is one kind of stored file. Each opens with its name, its version and
// a checksum; the checksum comes early so that a file cut short still has it.
type format struct {
	name    string
	version int // the one written, and the latest that can be read
	what    string
	flag    string // that takes such a file
}

// Misplaced returns an error if text is a stored file, which says how to give it.
func Misplaced(file string, text []byte) error {
	for _, f := range [...]format{saveFormat, eepromFormat, moduleFormat} {
		if bytes.HasPrefix(text, []byte("format: "+f.name)) {
			return fmt.Errorf("%s is %s, which %s takes", file, f.what, f.flag)
		}
	}
	return nil
}

const checkField = "check"

// encode returns a file that has these fields after the header.
func (f format) encode(body *yaml.Node) []byte {
	root := mapping("format", word(f.name), "version", number(f.version))
	sum := checksum(slices.Concat(root.Content, body.Content))
	sum.LineComment = "delete this line if you edit the file"
	root.Content = slices.Concat(root.Content, []*yaml.Node{word(checkField), sum}, body.Content)

	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(root); err != nil {
		panic(err) // the tree is ours, and a buffer cannot fail
	}
	return out.Bytes()
}

// decode checks a file's header and reads its other fields.
func (f format) decode(path string, data []byte, fields yamldoc.Fields, optional ...string) error {
	if len(data) == 0 {
		return fmt.Errorf("%s is empty, so it is damaged, or not %s", path, f.what)
	}
	if err := Misplaced(path, data); err != nil && !bytes.HasPrefix(data, []byte("format: "+f.name)) {
		return fmt.Errorf("%w, and not %s", err, f.what)
	}
	root, err := yamldoc.Document{Place: yamldoc.Place{File: path, Line: 1}, Text: data}.Parse()
	if err != nil {
		return fmt.Errorf("%w: it is damaged, or not %s", err, f.what)
	}
	if err := f.checkHeader(path, root); err != nil {
		return err
	}
	skip := func(yamldoc.Node) error { return nil }
	maps.Copy(fields, yamldoc.Fields{"format": skip, "version": skip, checkField: skip})
	return readAll(root, fields, append(optional, checkField)...)
}

func (f format) checkHeader(path string, root yamldoc.Node) error {
	header, summed := map[string]string{}, []*yaml.Node(nil)
	if root.IsMapping() {
		for pair := range slices.Chunk(root.YAML().Content, 2) {
			if header[pair[0].Value] = pair[1].Value; pair[0].Value != checkField {
				summed = append(summed, pair...)
			}
		}
	}
	version, _ := strconv.Atoi(header["version"])
	check, hasCheck := header[checkField]
	switch {
	case header["format"] != f.name:
		return fmt.Errorf("%s is damaged, or not %s: it has no line \"format: %s\"", path, f.what, f.name)
	case version > f.version:
		return fmt.Errorf("%s is from a newer pmk: its version is %d, and this one reads up to %d", path, version, f.version)
	case version < 1:
		return fmt.Errorf("%s is damaged: %q is not a version", path, header["version"])
	case hasCheck && !strings.EqualFold(check, checksum(summed).Value):
		return fmt.Errorf("%s is damaged: its checksum does not match (if you edited it, delete its \"check:\" line)", path)
	}
	return nil
}

// checksum covers the words of every name and value, so that line ends, quotes,
// indentation and comments are free to change.
func checksum(nodes []*yaml.Node) *yaml.Node {
	sum := crc32.NewIEEE()
	var add func([]*yaml.Node)
	add = func(nodes []*yaml.Node) {
		for _, node := range nodes {
			for field := range strings.FieldsSeq(node.Value) {
				_, _ = io.WriteString(sum, field+"\n")
			}
			add(node.Content)
		}
	}
	add(nodes)
	return quoted(fmt.Sprintf("%08X", sum.Sum32()))
}

// readAll reads a mapping that must have every field but the optional ones.
func readAll(n yamldoc.Node, fields yamldoc.Fields, optional ...string) error {
	if err := n.Read(fields); err != nil {
		return err
	}
	present := slices.Clone(optional)
	for pair := range slices.Chunk(n.YAML().Content, 2) {
		present = append(present, pair[0].Value)
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(present, name) {
			return n.Errorf("the file is damaged: the field %q is missing", name)
		}
	}
	return nil
}
