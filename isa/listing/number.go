package listing

import (
	"strconv"
	"strings"

	"pmk/isa"
)

// decimal is a number as people write it: -9,81 or 1.5e-3.
type decimal struct {
	mantissa, exponent         string // digits, the mantissa's with at most one point
	negative, negativeExponent bool
}

// parseDecimal reads a folded word.
func parseDecimal(word string) (d decimal, ok bool) {
	mantissa, exponent, hasExponent := strings.Cut(strings.Replace(word, ",", ".", 1), "E")
	d.mantissa, d.negative = strings.CutPrefix(mantissa, "-")
	d.exponent, d.negativeExponent = strings.CutPrefix(exponent, "-")
	if !d.negativeExponent {
		d.exponent = strings.TrimPrefix(exponent, "+")
	}
	ok = allDigits(strings.Replace(d.mantissa, ".", "", 1)) &&
		(!hasExponent || allDigits(d.exponent) && len(d.exponent) <= 2)
	return d, ok
}

func allDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}

// opcodes returns the steps that type the number.
func (d decimal) opcodes() []isa.Opcode {
	if strings.HasPrefix(d.mantissa, ".") {
		d.mantissa = "0" + d.mantissa // the point key does not start a number
	}
	ops := appendTyped(nil, d.mantissa, d.negative)
	if d.exponent != "" {
		ops = appendTyped(append(ops, isa.OpExponent), d.exponent, d.negativeExponent)
	}
	return ops
}

func appendTyped(ops []isa.Opcode, digits string, negative bool) []isa.Opcode {
	for _, digit := range digits {
		if digit == '.' {
			ops = append(ops, isa.OpPoint)
		} else {
			ops = append(ops, isa.Opcode(digit-'0'))
		}
	}
	if negative {
		ops = append(ops, isa.OpSign)
	}
	return ops
}

// parseByte reads a folded word of two hex digits.
func parseByte(word string) (isa.Opcode, bool) {
	const digits = "0123456789ABCDEF"
	word = strings.ReplaceAll(word, "Д", "D")
	if len(word) != 2 {
		return 0, false
	}
	high, low := strings.IndexByte(digits, word[0]), strings.IndexByte(digits, word[1])
	return isa.Opcode(high<<4 | low), high >= 0 && low >= 0
}

// parseAddress reads a folded address: 42, 9, 2C, and A0, -0, .0 or 100 for step 100.
func parseAddress(word string) (isa.Address, bool) {
	switch {
	case len(word) == 1 && allDigits(word):
		word = "0" + word
	case len(word) == 2 && (word[0] == '-' || word[0] == '.') && allDigits(word[1:]):
		word = "A" + word[1:]
	case len(word) == 3 && word >= "100" && word <= "104" && allDigits(word):
		word = "A" + word[2:]
	}
	code, ok := parseByte(word)
	return isa.Address(code), ok
}

// parseHexLiteral reads a folded 0FFh or 0xFF, which is a code wherever it stands.
func parseHexLiteral(word string) (isa.Opcode, bool) {
	digits, ok := strings.CutPrefix(word, "0X")
	if !ok {
		digits, ok = strings.CutSuffix(word, "H")
		if len(digits) == 3 {
			digits = strings.TrimPrefix(digits, "0")
		}
	}
	op, isByte := parseByte(digits)
	return op, ok && isByte
}

// value returns the number as a register stores it, if one can.
func (d decimal) value() (isa.Number, bool) {
	const largestExponent = 99
	whole, fraction, _ := strings.Cut(d.mantissa, ".")
	digits := strings.TrimLeft(whole+fraction, "0")
	exponent, _ := strconv.Atoi(d.exponent) // none is 0
	if d.negativeExponent {
		exponent = -exponent
	}
	exponent += len(digits) - len(fraction) - 1
	digits = strings.TrimRight(digits, "0")
	if digits == "" {
		return 0, true
	}
	if len(digits) > isa.MantissaDigits || max(exponent, -exponent) > largestExponent {
		return 0, false
	}
	mantissa, err := strconv.ParseUint(digits+strings.Repeat("0", isa.MantissaDigits-len(digits)), 16, 32)
	return isa.NewNumber(d.negative, uint32(mantissa), exponent), err == nil
}
