package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pmk/isa"
	"pmk/vm/trace"
)

// readDisplay explains text that could stand on the display, and is more than a key or two.
func readDisplay(text string) (Article, bool) {
	text = folded(trace.Display, strings.NewReplacer(",", ".", "_", " ").Replace(text))
	text = strings.TrimSpace(text)
	if _, ok := digitsOf(strings.ReplaceAll(text, ".", "")); !ok || len([]rune(text)) < 2 {
		return Article{}, false
	}
	if article, ok := readProgramming(text); ok {
		return article, true
	}
	return readNumber(text)
}

// digitsOf returns the digits that the display draws as the signs of text.
func digitsOf(text string) (digits []isa.Digit, ok bool) {
	var glyphs []rune
	for digit := range isa.Blank + 1 {
		glyphs = append(glyphs, digit.Glyph())
	}
	for _, sign := range text {
		digit := slices.Index(glyphs, sign)
		if digit < 0 {
			return nil, false
		}
		digits = append(digits, isa.Digit(digit))
	}
	return digits, true
}

// readProgramming reads up to three codes and an address.
func readProgramming(text string) (Article, bool) {
	const shownCodes = 3
	var pairs []uint8
	for field := range strings.FieldsSeq(text) {
		digits, _ := digitsOf(field)
		if len(digits) != 2 {
			return Article{}, false
		}
		pairs = append(pairs, uint8(digits[0]<<4|digits[1]))
	}
	codes, address := pairs[:len(pairs)-1], isa.Address(pairs[len(pairs)-1])
	if len(codes) == 0 || len(codes) != min(address.Step(), shownCodes) {
		return Article{}, false
	}
	a := Article{Title: text, Summary: "is programming mode: the last codes stored, the latest first, and then the next address"}
	for i, code := range slices.Backward(codes) {
		op := isa.Opcode(code)
		a.add("Step "+isa.AddressOf(address.Step()-1-i).String(), fmt.Sprintf("%s is %s, unless it is the address of a jump", op.Hex(), op))
	}
	a.add("Step "+address.String(), "is where the next command will go")
	return a, true
}

// readNumber reads a sign, a mantissa and an exponent.
func readNumber(text string) (Article, bool) {
	mantissa, exponent, hasExponent := cutExponent(text)
	mantissa, negative := strings.CutPrefix(mantissa, "-")
	if strings.HasPrefix(mantissa, ".") && negative { // the minus was the digit A
		mantissa, negative = "-"+mantissa, false
	}
	whole, fraction, _ := strings.Cut(strings.TrimRight(mantissa, " "), ".")
	digits, ok := digitsOf(whole + fraction)
	if !ok || whole == "" || len(digits) > isa.MantissaDigits {
		return Article{}, false
	}
	var packed uint32
	for i, digit := range digits {
		packed |= uint32(digit) << (4 * (isa.MantissaDigits - 1 - i))
	}
	number := isa.NewNumber(negative, packed, exponent+len([]rune(whole))-1)

	a := Article{Title: text, Summary: "is the number " + number.Text()}
	if number.HasHex() {
		a.Summary = "is a number with hex digits, which a program most likely means as a picture"
		a.add("Digits", fmt.Sprintf("%X: the display draws A as -, B as L, C as C, D as Г, E as E and F as a blank", packed>>(4*(isa.MantissaDigits-len(digits)))))
	}
	if hasExponent {
		a.add("Exponent", fmt.Sprintf("%d: the last three places are the power of ten", exponent))
	}
	if len(digits) > 1 && digits[0] == 0 && whole != "0" {
		a.add("Zeros", "leading zeros mark a register that was used as a counter or a pointer")
	}
	return a, true
}

// cutExponent takes off a final blank or minus and two digits.
func cutExponent(text string) (mantissa string, exponent int, found bool) {
	signs := []rune(text)
	cut := len(signs) - len("-00")
	if cut < 1 || signs[cut] != ' ' && signs[cut] != '-' {
		return text, 0, false
	}
	exponent, err := strconv.Atoi(strings.TrimPrefix(string(signs[cut:]), " "))
	if err != nil {
		return text, 0, false
	}
	return string(signs[:cut]), exponent, true
}
