package bcd

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

// serial is the machine's adder as it really works, a digit at a time.
func serial(x, a uint64, digits int, subtract bool) (sum, carry uint64) {
	if subtract {
		carry = 1
	}
	for place := range digits {
		addend := (a>>(4*place) + 6) & 0xF
		if subtract {
			addend = ^a >> (4 * place) & 0xF
		}
		digit := x>>(4*place)&0xF + addend + carry
		if carry = digit >> 4; carry == 0 {
			digit += 10
		}
		sum |= digit & 0xF << (4 * place)
	}
	return sum, carry
}

func TestAdderEqualsTheSerialOneOnAnyDigits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		x, a := Mantissa(random.Uint64())&Full, Mantissa(random.Uint64())&Full
		want, wantCarry := serial(uint64(x), uint64(a), 9, false)
		if got, carry := x.AddCarry(a); uint64(got) != want || uint64(carry) != wantCarry || x.Add(a) != got {
			t.Fatalf("%09X + %09X = %09X carry %d, want %09X carry %d", x, a, got, carry, want, wantCarry)
		}
		want, wantCarry = serial(uint64(x), uint64(a), 9, true)
		if got, borrow := x.SubBorrow(a); uint64(got) != want || borrow != (wantCarry == 0) || x.Sub(a) != got {
			t.Fatalf("%09X - %09X = %09X borrow %t, want %09X", x, a, got, borrow, want)
		}
		e, f := Exponent(x&exponentFull), Exponent(a&exponentFull)
		sum, _ := serial(uint64(e), uint64(f), 3, false)
		difference, _ := serial(uint64(e), uint64(f), 3, true)
		if uint64(e.Add(f)) != sum || uint64(e.Sub(f)) != difference {
			t.Fatalf("%03X ± %03X = %03X and %03X, want %03X and %03X", e, f, e.Add(f), e.Sub(f), sum, difference)
		}
	}
}

func TestDecimalConversions(t *testing.T) {
	for value := uint64(0); value < 1e8; value += 1 + value/5000 {
		for _, v := range []uint64{value, 1e8 - 1 - value} {
			m := FromInt(v)
			if fmt.Sprintf("%X", uint64(m)) != fmt.Sprint(v) || m.Int() != v || m.HasHex() {
				t.Fatalf("%d gives %X, and then %d", v, uint64(m), m.Int())
			}
		}
	}
	for value := range uint64(1000) {
		if got := Exponent(FromInt(value)).Int(); got != int(value) {
			t.Fatalf("exponent %d reads %d", value, got)
		}
	}
}
