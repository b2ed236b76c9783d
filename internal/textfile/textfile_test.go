package textfile

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

func TestReadFrom(t *testing.T) {
	for _, c := range []struct{ data, encoding, want string }{
		{"П1", "", "П1"},
		{"\uFEFFП1", "cp1251", "П1"},
		{"\xFF\xFE\x1F\x041\x00", "", "П1"},
		{"\xCF1", "cp1251", "П1"},
		{"\x8F1", "CP866", "П1"},
		{"\xF01", "koi8-r", "П1"},
	} {
		if got, err := ReadFrom("f", strings.NewReader(c.data), Options{Encoding: c.encoding}); err != nil || string(got) != c.want {
			t.Errorf("%q as %q: got %q, %v", c.data, c.encoding, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ data, encoding, want string }{
		{"1\n\xCF1", "", "f: line 2 is not UTF-8: name the file's encoding, as in --encoding cp1251"},
		{"\xCF1", "utf-8", "not UTF-8"},
		{"1", "klingon", `unknown --encoding "klingon"`},
		{"\xAC\xED\x00\x05", "", "Android"},
		{"1\x002", "cp1251", "binary"},
		{strings.Repeat("1", MB+1), "", "f: the file is over the limit of 1 MB"},
	} {
		_, err := ReadFrom("f", strings.NewReader(c.data), Options{Encoding: c.encoding})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q: got %v, want %s", c.data, err, c.want)
		}
	}
}

func TestMissingFileIsNamedOnce(t *testing.T) {
	_, err := Read(filepath.Join(t.TempDir(), "absent"), Options{})
	if !errors.Is(err, fs.ErrNotExist) || strings.Count(err.Error(), "absent") != 1 {
		t.Errorf("got %v", err)
	}
}
