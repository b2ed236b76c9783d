// Package textfile is the one place where a user's file becomes UTF-8 text.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MB is the unit of size limits.
const MB = 1 << 20

// Options say how to read a file. The zero value reads up to 1 MB of UTF-8.
type Options struct {
	Encoding string // the value of --encoding; a byte order mark overrides it
	Limit    int    // in bytes
}

// Read returns the text of the file at path. Errors name the file.
func Read(path string, options Options) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, named(path, err)
	}
	defer func() { _ = file.Close() }()
	return ReadFrom(path, file, options)
}

// ReadFrom returns the text of a stream, which errors call by the given name.
func ReadFrom(name string, stream io.Reader, options Options) ([]byte, error) {
	limit := options.Limit
	if limit == 0 {
		limit = MB
	}
	data, err := io.ReadAll(io.LimitReader(stream, int64(limit)+1))
	if err != nil {
		return nil, named(name, err)
	}
	if len(data) > limit {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MB", name, limit/MB)
	}
	text, err := decode(data, options.Encoding)
	if err != nil {
		return nil, named(name, err)
	}
	return text, nil
}

// named puts the file's name first, and once.
func named(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

func decode(data []byte, encodingName string) ([]byte, error) {
	if kind := binaryKind(data); kind != "" {
		return nil, fmt.Errorf("this is %s", kind)
	}
	charset, err := lookUp(encodingName)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(charset.NewDecoder()), data)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot decode the text: %w", err)
	case bytes.IndexByte(text, 0) >= 0:
		return nil, errors.New("this is a binary file, not text (if it is UTF-16, use --encoding utf-16le)")
	case !utf8.Valid(text):
		return nil, fmt.Errorf("line %d is not UTF-8: name the file's encoding, as in --encoding cp1251", firstInvalidLine(text))
	}
	return text, nil
}

// lookUp leaves UTF-8 as it is, because its decoder would hide bad bytes.
func lookUp(name string) (encoding.Encoding, error) {
	if name == "" {
		return encoding.Nop, nil
	}
	charset, err := htmlindex.Get(name)
	if err != nil {
		return nil, fmt.Errorf("unknown --encoding %q: try cp1251, cp866, koi8-r or utf-16le", name)
	}
	if charset == unicode.UTF8 {
		return encoding.Nop, nil
	}
	return charset, nil
}

func firstInvalidLine(text []byte) int {
	number := 1
	for line := range bytes.Lines(text) {
		if !utf8.Valid(line) {
			break
		}
		number++
	}
	return number
}

// binaryKind names the files that people mistake for a listing.
func binaryKind(data []byte) string {
	for _, kind := range [...]struct{ magic, name string }{
		{"\xAC\xED\x00\x05", "a state file of the Android emulator (a serialised Java object): export the program from it as text"},
		{"%PDF-", "a PDF document: copy the listing from it into a text file"},
		{"AT&TFORM", "a DjVu scan: type the listing into a text file"},
		{"\xD0\xCF\x11\xE0", "an office document: save it as plain text"},
		{"PK\x03\x04", "a ZIP archive or an office document: unpack it, or save it as plain text"},
		{"\x1F\x8B", "a gzip archive: unpack it first"},
		{"\x89PNG", "a PNG image, not text"},
		{"\xFF\xD8\xFF", "a JPEG image, not text"},
		{"\x7FELF", "an executable file, not text"},
	} {
		if bytes.HasPrefix(data, []byte(kind.magic)) {
			return kind.name
		}
	}
	return ""
}
