package vm

import "errors"

// ErrHung means that the calculator itself has locked up: it neither runs its
// program nor reads the keyboard, and a real one would have to be switched off.
var ErrHung = errors.New("the calculator has locked up and no longer reads its keys")

// ErrNoSuchKey is the answer of an MK-61 to a key that only the MK-52 has.
var ErrNoSuchKey = errors.New("the MK-61 has no such key: use --model mk52")

// UnsupportedError means that the native engine has met a state that it does
// not model. The machine gives this error until it is resumed or copied over.
type UnsupportedError struct {
	What string
}

func (e *UnsupportedError) Error() string {
	return "unsupported: " + e.What + "; --engine chip can go on"
}
