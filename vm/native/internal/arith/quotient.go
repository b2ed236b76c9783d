package arith

import "math/bits"

// share is a remainder in units of the divisor, as a binary fraction. It has
// enough bits to tell any two remainders apart after nine digits of division.
type share uint64

const (
	sharePoint       = 59
	fullShare  share = 1 << sharePoint
	// tieBreak lifts a share over the error of its making, and not near the next remainder.
	tieBreak share = 16
)

func shareOf(n, divisor uint64) share {
	s, _ := bits.Div64(n>>(64-sharePoint), n<<sharePoint, divisor)
	return share(s)
}

var powersOfTen = [...]uint64{1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}

// decimalQuotient is longDivide for ordinary mantissas, where the quotient is
// simply the true one; unity is the share of 1.0000000. The loop only counts the
// passes: a digit d takes d, or 9−d from a negative remainder, and one more if the
// remainder's sign turns. It uses masks, since no branch could be predicted.
func (u *unit) decimalQuotient(rest share, divisor uint64, unity share, digits int) uint64 {
	rest += tieBreak
	high, low := bits.Mul64(uint64(rest), powersOfTen[digits-1])
	small := unity * share((uint32(divisor)/1e7+1)/2)
	passes := share(1 + digits)
	for range digits {
		left := rest % fullShare
		// The sign turns if much is left, or if the digit is 0 and the remainder did not begin 00.
		turns := share(int64((small-1-left)|(unity-1-rest)&(rest-fullShare)) >> 63)
		passes += rest/fullShare - turns
		rest = (left ^ turns%fullShare) * 10
	}
	u.words += int(passes)
	return high<<(64-sharePoint) | low>>sharePoint
}
