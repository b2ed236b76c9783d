package kfunc

import (
	"pmk/isa"
	"pmk/vm/native/internal/bcd"
)

// random is К СЧ. It stirs X, Y and the last leftover together, divides by 3,
// and moves the first digit to the end. The generator is as poor as it looks.
func (u *unit) random(x, y, leftover isa.Number) isa.Number {
	u.Words += 30
	xm, _ := bcd.Split(x)
	ym, _ := bcd.Split(y)
	seed, _ := bcd.Split(leftover)

	mix := ym.Add(xm&^0xF | 7)
	for _, digit := range [...]bcd.Mantissa{2, 1, 2, 1, 0, 1} {
		mix = mix.Left(1).WithSign(mix.Sign()).Add(0)
		if mix |= digit; digit == 0 {
			mix |= 0xA // the adder's correction of a digit that was not given its 6
		}
	}
	mix = mix.Add(ym).Add(seed)

	third := u.third(mix)
	rotated := (third.Left(1) | third.Right(7)).Left(1) & bcd.Eight
	return u.normalize(bcd.Join(rotated, bcd.MinusOne))
}
