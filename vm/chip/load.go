package chip

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strconv"
	"text/scanner"

	"pmk/internal/textfile"
)

const romAdvice = "the chip engine needs ik1302.c, ik1303.c and ik1306.c from firmware/ in " +
	"https://github.com/sergev/mk-61: name their folder with --rom or PMK_ROM"

// fileNames returns what each processor is called in the names of files.
func fileNames() [chips]string { return [...]string{"ik1302", "ik1303", "ik1306"} }

// checksums returns the CRC-32 of each table of each processor, in the order of parts.
func checksums() [chips][3]uint32 {
	return [chips][3]uint32{
		{0x8CB1AFD0, 0x621A5AD9, 0x0F9C9E23},
		{0xA09F4CFC, 0x2AFA93E2, 0xE2F8384F},
		{0xEBB30970, 0xB9A0EF31, 0xA419F188},
	}
}

// part is one of a processor's three tables.
type part struct {
	name    string
	numbers []uint32
}

func (t *tables) parts() [3]part {
	return [...]part{{"control words", t.controls[:]}, {"commands", t.commands[:]}, {"sequences", t.sequences[:]}}
}

// LoadROM reads ik1302.c, ik1303.c and ik1306.c from a folder.
func LoadROM(dir string) (*ROM, error) {
	rom := new(ROM)
	if err := rom.load(dir); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, romAdvice)
	}
	return rom, nil
}

func (rom *ROM) load(dir string) error {
	if dir == "" {
		return errors.New("no ROM tables were given")
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return fmt.Errorf("%s is not a folder", dir)
	}
	for chip, name := range fileNames() {
		path := filepath.Join(dir, name+".c")
		// Only the comments go past ASCII, and Latin-1 refuses no byte.
		text, err := textfile.Read(path, textfile.Options{Encoding: "latin1"})
		if err != nil {
			return err
		}
		if err := rom.tables[chip].read(text, checksums()[chip]); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

// read takes the three tables from C source.
func (t *tables) read(text []byte, sums [3]uint32) error {
	source := newSource(text)
	for i, part := range t.parts() {
		line, numbers, err := source.nextArray()
		switch {
		case err != nil:
			return fmt.Errorf("the table of %s: %w", part.name, err)
		case len(numbers) != len(part.numbers):
			return fmt.Errorf("line %d: the table of %s has %d numbers, and should have %d",
				line, part.name, len(numbers), len(part.numbers))
		case checksum(numbers) != sums[i]:
			return fmt.Errorf("line %d: the table of %s is not this chip's: its CRC-32 is %08X, and should be %08X",
				line, part.name, checksum(numbers), sums[i])
		}
		copy(part.numbers, numbers)
	}
	return nil
}

func checksum(numbers []uint32) uint32 {
	data := make([]byte, 0, 4*len(numbers))
	for _, n := range numbers {
		data = binary.LittleEndian.AppendUint32(data, n)
	}
	return crc32.ChecksumIEEE(data)
}

// source is the tokens of a C file, without its comments.
type source struct{ scanner.Scanner }

func newSource(text []byte) *source {
	s := new(source)
	s.Init(bytes.NewReader(text))
	s.Mode = scanner.ScanIdents | scanner.ScanInts | scanner.ScanComments | scanner.SkipComments
	s.Error = func(*scanner.Scanner, string) {} // nextArray names what is wrong in a table
	return s
}

// nextArray returns the numbers of the next "= { … }", and the line that it starts on.
func (s *source) nextArray() (line int, numbers []uint32, err error) {
	for last, token := rune(0), s.Scan(); last != '=' || token != '{'; last, token = token, s.Scan() {
		if token == scanner.EOF {
			return 0, nil, errors.New("it is not in the file")
		}
	}
	line = s.Line
	for {
		switch s.Scan() {
		case '}':
			return line, numbers, nil
		case scanner.EOF:
			return 0, nil, fmt.Errorf("the file ends after %d of its numbers", len(numbers))
		case ',':
		default:
			n, err := strconv.ParseUint(s.TokenText(), 0, 32)
			if err != nil {
				return 0, nil, fmt.Errorf("line %d: %.20q is not a number of 32 bits", s.Line, s.TokenText())
			}
			numbers = append(numbers, uint32(n))
		}
	}
}
