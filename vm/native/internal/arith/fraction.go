package arith

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// fraction is one of the four continued fractions behind every F function.
// They differ in two choices, which is why one routine serves them all:
//
//	coth 1/u     = u + 1/(3u + 1/(5u + 1/(7u + …)))
//	cot 1/u      = u − 1/(3u − 1/(5u − 1/(7u − …)))
//	1/arctg 1/u  = u + 1/(3u + 4/(5u + 9/(7u + …)))
//	1/artanh 1/u = u − 1/(3u − 4/(5u − 9/(7u − …)))
type fraction struct {
	squares     bool // the numerators are 1, 4, 9 …
	alternating bool // each level is subtracted
}

var (
	hyperbolicCotangent = fraction{}
	cotangent           = fraction{alternating: true}
	arctangent          = fraction{squares: true}
	areaTangent         = fraction{squares: true, alternating: true}
)

// continuedFraction evaluates ten levels from the inside out, in fixed point,
// with the point where the argument has it.
func (u *unit) continuedFraction(f fraction, argument isa.Number) isa.Number {
	m, e := bcd.Split(argument)
	u.words += 4
	if e.Short() >= 8 { // all the levels are below the last digit
		return u.normalize(m, e, m.Sign())
	}
	if e < 7 && m.Ordinary() {
		return u.normalize(u.decimalLevels(f, int64(m.Int()), int(e)), e, 0)
	}
	return u.normalize(u.levels(f, m, e), e, 0)
}

// decimalLevels is levels for an ordinary argument, in whole numbers.
func (u *unit) decimalLevels(f fraction, m int64, exponent int) bcd.Mantissa {
	var tail int64
	for n := int64(10); ; n-- {
		u.words += 10 + int(n)
		numerator, denominator := share(n-1), (2*n-1)*m+n*tail
		if !f.squares {
			u.words++
			numerator, denominator = 1, (2*n-1)*m+tail
		}
		if n == 1 {
			return bcd.FromInt(uint64(denominator) % 1e8).WithSign(isa.Digit(denominator / 1e8))
		}
		shifts := -int((1e8-1-denominator)>>63 + (1e9-1-denominator)>>63)
		by := [...]uint32{uint32(denominator), uint32(denominator) / 10, uint32(denominator) / 100}[shifts]
		u.words += 2 + 2*shifts
		digits := 8 - 2*exponent - shifts
		if digits <= 0 {
			continue
		}
		unity := shareOf(1e7, uint64(by))
		tail = int64(u.decimalQuotient(numerator*unity, uint64(by), unity, digits))
		if u.words += 2; f.alternating {
			u.words++
			tail = -tail
		}
	}
}

// levels does the work as the chip does, for any digits at all.
func (u *unit) levels(f fraction, m bcd.Mantissa, e bcd.Exponent) bcd.Mantissa {
	// The hundreds of the exponent leak into the number of levels.
	levels := (10 + e.Hundreds()) & 0xF
	if levels == 0 {
		u.fail(Lost)
		return 0
	}
	var tail bcd.Mantissa
	for level := levels; ; level-- {
		denominator := u.denominator(f, m, tail, level)
		if level == 1 {
			return denominator & bcd.Full
		}
		tail = u.nextTail(f, denominator, tail, level, e.Units())
	}
}

// denominator returns the ten digits of (2n−1)·m + tail. Where the numerators
// are squares, the tail holds only one factor n of its n², and gets the other here.
func (u *unit) denominator(f fraction, m, tail bcd.Mantissa, n isa.Digit) bcd.Mantissa {
	u.words += 10 + int(n)
	var step, last bcd.Mantissa
	if f.squares {
		step = tail
	} else {
		u.words++
		last = tail
	}
	step = step.Add(m).Add(m)
	total := m.Neg()
	var tenth, carry isa.Digit
	for range n {
		total, carry = total.AddCarry(step)
		tenth = decimalDigit(tenth + carry)
	}
	total, carry = last.AddCarry(total)
	tenth = decimalDigit((tenth+last.Sign()-1)&0xF + carry)
	return total | bcd.Mantissa(tenth)<<36
}

func decimalDigit(d isa.Digit) isa.Digit {
	if d >= 10 {
		return d - 10
	}
	return d
}

// nextTail divides the level's numerator by its denominator, to as many digits
// as reach into the argument's eight.
func (u *unit) nextTail(f fraction, denominator, tail bcd.Mantissa, level, exponent isa.Digit) bcd.Mantissa {
	u.words += 2
	firstPlace := 8 + 2*exponent
	for ; denominator > bcd.Eight; firstPlace++ {
		u.words += 2
		denominator = denominator.Right(1)
	}
	firstPlace &= 0xF
	numerator := bcd.One
	if f.squares {
		numerator, tail = bcd.One*bcd.Mantissa(level-1), 0
	}
	if firstPlace < 8 {
		return tail & bcd.Eight
	}
	u.words += 2
	tail = u.quotient(numerator, denominator, int(16-firstPlace))
	if f.alternating {
		u.words++
		return tail.Neg()
	}
	return tail
}
