package store

import (
	"bytes"
	"fmt"

	"pmk/vm"
)

// ReadSave reads a saved state.
func ReadSave(path string) (*Save, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return decodeSave(path, data)
}

// restoreFrom is Restore, with the save's path in what it has to say.
func (s *Save) restoreFrom(path string, m vm.Machine) (notes []string, err error) {
	if notes, err = s.Restore(m); err != nil {
		return nil, fmt.Errorf("%s cannot be resumed: %w", path, err)
	}
	return notes, nil
}

// SaveFile is a file that a state is written to, once or many times.
type SaveFile struct {
	path  string
	seen  []byte // what the file held when it was last read or written
	first *Save  // what it held when it was opened, or nil

	// setAside stores a save that another pmk wrote here, and says where.
	setAside func(theirs *Save, data []byte) (string, error)
}

// OpenSaveFile makes sure, before any work is done, that the path is free or
// holds a save that may be replaced.
func OpenSaveFile(path string) (*SaveFile, error) {
	f := &SaveFile{path: path}
	f.setAside = func(_ *Save, data []byte) (string, error) { return keepCopy(path, data) }
	var err error
	if f.seen, err = readIfAny(path); err == nil && len(f.seen) > 0 {
		f.first, err = decodeSave(path, f.seen)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; it is left as it is", err)
	}
	return f, nil
}

// Write replaces the file. If another pmk has written it meanwhile, that save
// is first set aside, and the note says where.
func (f *SaveFile) Write(s *Save) (note string, err error) {
	data := s.encode()
	err = update(f.path, func(old []byte) ([]byte, error) {
		if len(old) == 0 || bytes.Equal(old, f.seen) || bytes.Equal(old, data) {
			return data, nil
		}
		theirs, err := decodeSave(f.path, old)
		if err != nil {
			return nil, err
		}
		where, err := f.setAside(theirs, old)
		note = "another pmk has saved here meanwhile; its state is kept as " + where
		return data, err
	})
	if err != nil {
		return "", err
	}
	f.seen = data
	return note, nil
}
