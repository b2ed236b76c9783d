package isa_test

import (
	"testing"

	"pmk/isa"
)

func TestNumberText(t *testing.T) {
	for raw, want := range map[string]string{
		"000000000000": "0",
		"000000000007": "0",
		"014400000002": "144",
		"010000000002": "100",
		"950000000998": "-0.05",
		"031415926000": "3.1415926",
		"000000073007": "73",
		"010000001008": "1.0000001e8",
		"010000000991": "1e-9",
		"010000000160": "1e160",
		"9D0000009007": "-Г0000009",
		"08CFFFBFF000": "8.C___L__",
		"99CFFFBFF997": "-9.C___L__e-3",
	} {
		n, err := isa.ParseRaw(raw)
		if err != nil {
			t.Fatal(err)
		}
		if got := n.Text(); got != want {
			t.Errorf("%s reads %q, want %q", raw, got, want)
		}
	}
}

func TestRegisterName(t *testing.T) {
	for r, want := range map[isa.Register]string{0: "R0", 14: "Re", isa.X: "X", isa.X1: "X1"} {
		if got := r.Name(); got != want {
			t.Errorf("register %d is named %q, want %q", r, got, want)
		}
	}
}
