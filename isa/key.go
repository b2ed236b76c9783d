package isa

import "fmt"

// Key is a key of the calculator, named for its face.
type Key uint8

// The keys, in the order of the keyboard matrix: three rows of ten.
const (
	Key0 Key = iota
	Key1
	Key2
	Key3
	Key4
	Key5
	Key6
	Key7
	Key8
	Key9

	KeyAdd
	KeySub
	KeyMul
	KeyDiv
	KeySwap
	KeyPoint    // register a
	KeySign     // register b
	KeyExponent // register c
	KeyClear    // register d
	KeyEnter    // register e

	KeyRun
	KeyGoto
	KeyReturn
	KeyCall
	KeyStore
	KeyForward
	KeyRecall
	KeyBack
	KeyK
	KeyF

	// The MK-52 alone has these two; they go to its EEPROM, not to the matrix.
	KeyAddress
	KeyTransfer
)

// MatrixKeys is the number of keys that both models have: Key0..KeyF.
const MatrixKeys = int(KeyF) + 1

var keyFaces = [...]string{
	"0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
	"+", "-", "×", "÷", "↔", ".", "/-/", "ВП", "Cx", "В↑",
	"С/П", "БП", "В/О", "ПП", "x→П", "ШГ→", "П→x", "ШГ←", "К", "F",
	"A↑", "↑↓",
}

// String returns the key's face, as traces write it.
func (k Key) String() string {
	if int(k) >= len(keyFaces) {
		return fmt.Sprintf("Key(%d)", uint8(k))
	}
	return keyFaces[k]
}

// Digit returns the digit 0..E that the key stands for where a register or an
// address is expected.
func (k Key) Digit() (Digit, bool) {
	switch {
	case k <= Key9:
		return Digit(k), true
	case k >= KeyPoint && k <= KeyEnter:
		return Digit(k-KeyPoint) + 10, true
	}
	return 0, false
}
