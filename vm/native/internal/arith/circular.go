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
	var k isa.Number
	u.words += 4
	if angle.rest != 0 {
		u.words++
		k = u.continuedFraction(cotangent, u.reciprocal(angle.rest))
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
		u.words += 3
		if steep {
			return k
		}
		return u.reciprocal(k)
	}
	side := k
	if !steep {
		side = bcd.Join(bcd.One.WithSign(sign), 0)
	}
	u.words += 11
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
		u.fail(Refused)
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
		e = e.Sub(1)
	}
	if half := (right.Digit(7) + 1) / 2; e.Hundreds() == 0 && (e.Units() != 0 || m.Digit(7) >= half) {
		u.words++
		q := u.longDivide(m, right, int(e.Units())+1)
		angle.quadrant, angle.over = 2*q.digits.Digit(1)+q.digits.Digit(0), q.over
		m, e = q.distance, 0
	}
	if m != 0 && angle.over {
		u.words++
	}
	angle.over = angle.over || m == 0
	angle.rest = u.normalize(m, e, 0)
	if unit != vm.Radians {
		angle.rest = u.divide(angle.rest, isa.Number(u.constant(radianDeg)))
	}
	return angle
}
