package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/rogpeppe/go-internal/lockedfile"
)

// maxFileSize is some fifty times the largest file that pmk writes, a full module.
const maxFileSize = 1 << 20

// readFile returns a stored file's bytes.
func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, fileError("read", path, err)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is a folder or a device, not a file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError("read", path, err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	switch {
	case err != nil:
		return nil, fileError("read", path, err)
	case len(data) > maxFileSize:
		return nil, fmt.Errorf("%s is over 1 MB, and no file that pmk stores is", path)
	}
	return data, nil
}

// readIfAny is readFile, but gives nil for a file that is not there yet.
func readIfAny(path string) ([]byte, error) {
	data, err := readFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// update replaces a file with what change makes of its bytes, while no other
// pmk can. If change gives no bytes, the file stays.
func update(path string, change func(old []byte) ([]byte, error)) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	unlock, err := lock(hidden(target, ".lock"))
	if err != nil {
		return fileError("write", path, err)
	}
	defer unlock()
	old, err := readIfAny(path)
	if err != nil {
		return err
	}
	data, err := change(old)
	if err != nil || data == nil {
		return err
	}
	return fileError("write", path, replace(target, data))
}

// lock waits for a lock, which the system takes back if the process dies. The
// lock's file is removed after use, so whoever waited on it must start again.
func lock(path string) (unlock func(), err error) {
	for {
		file, err := lockedfile.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
		if err != nil {
			return nil, err
		}
		held, err := file.Stat()
		if named, _ := os.Stat(path); err == nil && os.SameFile(held, named) {
			return func() {
				_ = os.Remove(path)
				_ = file.Close()
			}, nil
		}
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
	}
}

// replace writes a draft and renames it over the file. Under the lock the draft
// can have a fixed name, so the next write sweeps up after a killed process.
func replace(path string, data []byte) error {
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if mode = info.Mode().Perm(); mode&0o200 == 0 {
			return errors.New("the file is read-only")
		}
	}
	draft := hidden(path, ".new")
	_ = os.Remove(draft)
	err := create(draft, data, mode)
	if err == nil {
		err = atomic.ReplaceFile(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}

func create(path string, data []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

// keepCopy writes data under the first free name such as game.kept-1.yaml.
// The caller holds the lock of path.
func keepCopy(path string, data []byte) (string, error) {
	ext := filepath.Ext(path)
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.kept-%d%s", strings.TrimSuffix(path, ext), n, ext)
		if _, err := os.Lstat(name); err != nil {
			return name, fileError("write", name, replace(name, data))
		}
	}
}

func hidden(path, suffix string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+suffix)
}

// fileError names the user's file, not the lock or the draft that the system spoke of.
func fileError(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return &fs.PathError{Op: "cannot " + verb, Path: path, Err: err}
}
