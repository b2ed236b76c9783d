package arith

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/native/internal/bcd"
)

// reduced is an angle as a number of right angles and a small rest.
type reduced struct {
	quadrant isa.Digit
	rest     isa.Number // in radians, from the nearer axis
	over     bool       // that axis is the one that ends the quadrant
}

// circular returns sin, cos or tg. All three come from k = ctg of the reduced
// angle: they are k, 1/k, k/√(1+k²) or 1/√(1+k²).
func (u *unit) circular(op isa.Opcode, x isa.Number, unit vm.Angle) isa.Number {
	angle := u.reduce(x, unit)
	k := angle.rest
	u.words += 4
	if !isZero(k) {
		u.words++
		k = u.continuedFraction(cotangent, u.reciprocal(k))
	}
	quadrant := angle.quadrant
	halfTurns := quadrant // bit 1 is the sign of the result
	switch op {
	case isa.OpCos:
		quadrant++
		halfTurns++
	case isa.OpTan:
		halfTurns *= 2
	}
	if op != isa.OpCos && x.Sign() != 0 {
		halfTurns += 2
	}
	sign := halfTurns >> 1 & 1 * bcd.Minus
	m, e := bcd.Split(k)
	k = bcd.Join(m.WithSign(sign), e)
	steep := (quadrant&1 != 0) != angle.over

	if op == isa.OpTan {
		u.words += 4
		if steep {
			return k
		}
		return u.reciprocal(k)
	}
	side := k
	if !steep {
		side = bcd.Join(bcd.One.WithSign(sign), 0)
	}
	u.words += 12
	m, e = bcd.Split(u.ratio(side, u.squareRoot(u.sum(one, u.multiply(k, k)))))
	// The result is at most 1, which mends an exponent that k² made overflow.
	if e = e.Short(); e != 0 {
		e = e.WithHundreds(9)
	}
	return bcd.Join(m, e)
}

// reduce divides |x| by a right angle. Degrees and grads are reduced exactly,
// and radians by a π/2 of eight digits.
func (u *unit) reduce(x isa.Number, unit vm.Angle) (angle reduced) {
	x = magnitude(x)
	m, e := bcd.Split(x)
	if e.Hundreds() == 0 && e.Tens() != 0 {
		u.refuse(1)
		return angle
	}
	u.words += 11
	right := rightDeg
	switch unit {
	case vm.Radians:
		right = u.constant(halfPi)
	case vm.Grads:
		u.words += 2
		m, e = bcd.Split(u.multiply(isa.Number(rightDeg), x))
		e = e.Sub(1)
		fallthrough
	default:
		u.words++
		e = e.Sub(1)
	}
	angle.over = m == 0
	if e.Hundreds() == 0 && (e.Units() != 0 || m.Digit(7) >= threshold(right)) {
		u.words++
		rights, rest, negative := u.longDivide(m, right, int(e.Units())+1)
		angle.quadrant = 2*rights.Digit(1) + rights.Digit(0) // the same modulo 4
		m, angle.over = u.fromNearerAxis(rest, negative)
		e = 0
	}
	angle.rest = u.normalize(m, e, 0)
	if unit != vm.Radians {
		angle.rest = u.divide(angle.rest, isa.Number(u.constant(radianDeg)))
	}
	return angle
}

// fromNearerAxis turns the remainder of the division into a positive angle. In
// degrees it also adds or takes away a right angle, as 10 less than the 100 that
// the complement is worth, to stay within 50°.
func (u *unit) fromNearerAxis(rest bcd.Mantissa, negative bool) (_ bcd.Mantissa, over bool) {
	if rest == 0 {
		return 0, true
	}
	tens := rest.Sign()
	over = tens >= 5
	if negative {
		tens--
	}
	if !over {
		return rest.WithSign(tens).Right(1), false
	}
	u.words++
	return rest.WithSign(tens + 1).Neg().Right(1), true
}
