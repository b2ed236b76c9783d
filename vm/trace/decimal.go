package trace

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"pmk/isa"
)

// decimal is a number's value, whichever way it was stored or typed: a counter
// that indirect addressing has left as 0.0000073·10⁷ is 73.
type decimal struct {
	negative bool
	digits   string // without leading or trailing zeros, so empty for 0
	exponent int    // of the first digit
}

func newDecimal(negative bool, digits string, exponent int) decimal {
	significant := strings.TrimLeft(digits, "0")
	if significant == "" {
		return decimal{}
	}
	return decimal{negative, strings.TrimRight(significant, "0"), exponent - len(digits) + len(significant)}
}

// decimalOf returns a stored number's value. One with hex digits has none.
func decimalOf(n isa.Number) (decimal, bool) {
	raw := n.Raw()
	if !isDigits(raw) || n.Sign() != 0 && !n.Negative() {
		return decimal{}, false
	}
	return newDecimal(n.Negative(), raw[1:1+isa.MantissaDigits], n.Exponent()), true
}

func valueText(n isa.Number) string {
	if value, ok := decimalOf(n); ok {
		return value.String()
	}
	return "no decimal number (raw " + n.Raw() + ")"
}

// parseDecimal reads 144, -0,5 and 1.5e-07.
func parseDecimal(text string) (decimal, error) {
	folded := strings.ReplaceAll(strings.Map(foldGlyph, strings.TrimSpace(text)), ",", ".")
	mantissa, power, hasPower := strings.Cut(folded, "E")
	if !hasPower {
		power = "0"
	}
	mantissa, negative := strings.CutPrefix(mantissa, "-")
	if !negative {
		mantissa = strings.TrimPrefix(mantissa, "+")
	}
	whole, fraction, _ := strings.Cut(mantissa, ".")
	exponent, err := strconv.ParseInt(power, 10, 16)
	if err != nil || !isDigits(whole+fraction) {
		return decimal{}, fmt.Errorf("%q is not a decimal number; check hex digits with raw or display", text)
	}
	return newDecimal(negative, whole+fraction, int(exponent)+len(whole)-1), nil
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// String writes 144 and 0.05 in full, and 1.5e-12 with an exponent.
func (d decimal) String() string {
	text := d.magnitude()
	if d.negative {
		return "-" + text
	}
	return text
}

func (d decimal) magnitude() string {
	switch whole := d.exponent + 1; {
	case d.digits == "":
		return "0"
	case whole > isa.MantissaDigits || whole <= -isa.MantissaDigits:
		return strings.TrimSuffix(d.digits[:1]+"."+d.digits[1:], ".") + "e" + strconv.Itoa(d.exponent)
	case whole <= 0:
		return "0." + strings.Repeat("0", -whole) + d.digits
	case whole >= len(d.digits):
		return d.digits + strings.Repeat("0", whole-len(d.digits))
	default:
		return d.digits[:whole] + "." + d.digits[whole:]
	}
}

func (d decimal) sign() int {
	switch {
	case d.digits == "":
		return 0
	case d.negative:
		return -1
	}
	return 1
}

func (d decimal) compare(other decimal) int {
	magnitude := cmp.Or(cmp.Compare(d.exponent, other.exponent), cmp.Compare(d.digits, other.digits))
	return cmp.Or(cmp.Compare(d.sign(), other.sign()), d.sign()*magnitude)
}
