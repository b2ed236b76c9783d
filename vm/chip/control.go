package chip

// control is a control word: what a processor does in one tick. The adder sums
// α, β and γ, each the OR of the inputs whose bits are set.
type control uint32

const (
	alphaR control = 1 << iota
	alphaM
	alphaST
	alphaNotR
	alphaTenIfNotL
	alphaS
	alphaFour

	betaS
	betaNotS
	betaQ
	betaSix
	betaOne

	gammaL
	gammaNotL
	gammaNotT

	_ // three bits that choose what R[i] takes: see rSources
	_
	_
	sumToR1 // one place behind
	sumToR2 // two places behind
	sToM
	carryToL
	qToS
	sumToS
	sumToQ
	keyToQ
	pushST
	rotateST
)

const (
	alphaInputs = betaS - alphaR
	betaInputs  = gammaL - betaS
	gammaInputs = gammaL | gammaNotL | gammaNotT

	toR control = 7 << 15
)

func (c control) has(bits control) bool { return c&bits != 0 }

// sources is a set of the nibbles that R[i] can take the OR of.
type sources uint8

const (
	fromR sources = 1 << iota
	fromNextDigit
	fromS
	fromSum
)

func (s sources) has(source sources) bool { return s&source != 0 }

func (c control) rSources() sources {
	return [8]sources{
		fromR, fromNextDigit, fromSum, fromS,
		fromR | fromS | fromSum, fromS | fromSum, fromR | fromS, fromR | fromSum,
	}[c&toR>>15]
}
