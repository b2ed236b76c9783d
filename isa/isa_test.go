package isa

import (
	"fmt"
	"testing"
)

func TestEveryOpcodeHasItsOwnNamesAndKeys(t *testing.T) {
	seen, keyed := map[string]Opcode{}, 0
	for code := range 256 {
		op := Opcode(code)
		labels := []string{"name " + op.String(), "ascii " + op.ASCII()}
		if op.Keys() != nil {
			keyed++
			labels = append(labels, fmt.Sprintf("keys %v", op.Keys()))
		}
		for _, label := range labels {
			if other, taken := seen[label]; taken {
				t.Errorf("%s and %s share the %s", other.Hex(), op.Hex(), label)
			}
			seen[label] = op
		}
	}
	// Without keys: 1F, 2B..2F, 3C..3F, 4F..EF ending in F, and F0..FF.
	if want := 256 - 1 - 5 - 4 - 11 - 16; keyed != want {
		t.Errorf("%d opcodes have keys, want %d", keyed, want)
	}
}

func TestAddressesPastTheEndLeadBackIn(t *testing.T) {
	for address, want := range map[Address]int{0x00: 0, 0x0C: 12, 0xA4: 104, 0xA5: 0, 0xB1: 6, 0xB2: 0, 0xF9: 47, 0xFF: 53} {
		if got := address.Step(); got != want {
			t.Errorf("%s is step %d, want %d", address, got, want)
		}
	}
}

func TestNumberParts(t *testing.T) {
	n := NewNumber(true, 0x14400000, -2)
	if n.Raw() != "914400000998" || !n.Negative() || n.Mantissa() != 0x14400000 || n.Exponent() != -2 {
		t.Errorf("-0.0144 is stored as %s, with exponent %d", n.Raw(), n.Exponent())
	}
}

func FuzzParseRaw(f *testing.F) {
	f.Add("9D0000009007")
	f.Add("+14400000002")
	f.Fuzz(func(t *testing.T, text string) {
		n, err := ParseRaw(text)
		if again, _ := ParseRaw(n.Raw()); err == nil && (again != n || len(text) != len(n.Raw())) {
			t.Errorf("%q reads as %s, and that as %s", text, n.Raw(), again.Raw())
		}
	})
}
