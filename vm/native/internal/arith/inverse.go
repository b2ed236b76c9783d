package arith

import (
	"pmk/isa"
	"pmk/vm"
	"pmk/vm/native/internal/bcd"
)

// inverseCircular returns arcsin, arccos or arctg. It finds an angle of at most
// 45° from a tangent, and then adds or subtracts right angles.
func (u *unit) inverseCircular(op isa.Opcode, x isa.Number, unit vm.Angle) isa.Number {
	u.words += 3
	angle, rights := u.acuteAngle(op, x)
	angle, right, scale := u.inUnits(angle, unit)
	m, e := bcd.Split(angle)
	negate := func() {
		u.words++
		m = m.Neg()
	}
	u.words += 9
	if rights != 0 {
		negate()
	}
	switch negative := x.Sign() >= 4; {
	case op == isa.OpAcos && negative:
		u.words++
		rights++
	case op == isa.OpAcos:
		negate()
		rights = 1 - rights
	case negative:
		negate()
		if rights = rights.Neg(); rights == 0 {
			u.words++
			rights = minusZero
		}
	}
	m, e = bcd.Split(u.addMultiple(m, e, right, rights))
	return bcd.Join(m, e.Add(scale))
}

// minusZero is a count that adds nothing, yet is negative. As it is not 0, the
// angle goes to fixed point: arcsin −x has fewer good digits than arcsin x.
const minusZero bcd.Exponent = 0xA00

// acuteAngle returns an angle in radians, and 1 if it is the complement of the
// arcsin or arctg of |x|.
func (u *unit) acuteAngle(op isa.Opcode, x isa.Number) (angle isa.Number, rights bcd.Exponent) {
	sign := x.Sign()
	if x = magnitude(x); op != isa.OpAtan {
		u.words += 5
		cosine := u.squareRoot(u.oneMinus(u.multiply(x, x)))
		if u.words++; isZero(cosine) {
			u.words++
			return 0, 1
		}
		u.words += 2
		x, sign = u.ratio(x, cosine), 0
	}
	u.words += 2
	m, e := bcd.Split(x)
	if _, below := m.SubBorrow(bcd.One); !below && e.Hundreds() == 0 {
		rights = 1
	} else {
		u.words++
		if m == 0 {
			return x, 0
		}
		x = u.reciprocal(x)
	}
	u.words++
	inverse := u.continuedFraction(arctangent, x)
	if rights == 1 && e >= 8 {
		// The fraction was cut short, and kept a stale sign: arctg −10⁸ is −90.000001°.
		inverse |= isa.Number(bcd.Mantissa(0).WithSign(sign))
	}
	return u.reciprocal(inverse), rights
}

// inUnits converts radians, and returns a right angle too; both are to be
// multiplied by 10 to the power of scale.
func (u *unit) inUnits(angle isa.Number, unit vm.Angle) (_ isa.Number, right bcd.Mantissa, scale bcd.Exponent) {
	u.words += 2
	right = rightDeg
	switch unit {
	case vm.Radians:
		return angle, u.constant(halfPi), 0
	case vm.Grads:
		u.words += 2
		m, e := bcd.Split(u.divide(angle, isa.Number(rightDeg)))
		angle, right = bcd.Join(m, e.Add(1)), bcd.One.Left(1)
	}
	u.words += 2
	return u.multiply(isa.Number(u.constant(radianDeg)), angle), right, 1
}
