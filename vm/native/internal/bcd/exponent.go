package bcd

import "pmk/isa"

// Exponent is three digits in ten's complement: 0x999 is -1.
type Exponent uint64

const (
	exponentOnes = 0x111
	exponentFull = 0xFFF

	// MinusOne is the exponent of 0.1 to 0.99999999.
	MinusOne Exponent = 0x999
)

// Units returns the last digit.
func (e Exponent) Units() isa.Digit { return isa.Digit(e & 0xF) }

// Tens returns the middle digit.
func (e Exponent) Tens() isa.Digit { return isa.Digit(e >> 4 & 0xF) }

// Hundreds returns the first digit: 0 or 9 in a number that can be displayed.
func (e Exponent) Hundreds() isa.Digit { return isa.Digit(e >> 8) }

// Short returns the last two digits.
func (e Exponent) Short() Exponent { return e & 0xFF }

// WithHundreds replaces the first digit.
func (e Exponent) WithHundreds(d isa.Digit) Exponent { return e.Short() | Exponent(d&0xF)<<8 }

// Add returns e+a, modulo 1000.
func (e Exponent) Add(a Exponent) Exponent {
	return Exponent(chain(uint64(e), plusSix(uint64(a), exponentOnes), 0, exponentOnes)) & exponentFull
}

// Sub returns e-a, modulo 1000.
func (e Exponent) Sub(a Exponent) Exponent {
	return Exponent(chain(uint64(e), uint64(a^exponentFull), 1, exponentOnes)) & exponentFull
}

// Neg returns the ten's complement.
func (e Exponent) Neg() Exponent { return Exponent(0).Sub(e) }

// HasHex reports whether any digit is above 9.
func (e Exponent) HasHex() bool { return hasHex(uint64(e)) }

// Int returns the stored digits as a value, 0..999.
func (e Exponent) Int() int { return int(e - e>>4*(0x10-10) - e>>8*(0xA0-100)) }
