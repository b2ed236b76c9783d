package listing

import "pmk/isa"

// The spellings that people use, besides the two names in the opcode table.
// They are parted by spaces and compared after folding (see fold.go), so case,
// look-alike letters and the ways to type an arrow need no entries.
//
// A command's own F or К may be written before any of them. A spelling that
// would mean something else without the prefix is listed with it, as F_e.
var commandSpellings = [256]string{
	isa.OpPoint:    ", • ·",
	isa.OpSign:     "neg chs ±",
	isa.OpExponent: "E",
	isa.OpEnter:    "↑ ^ В^ enter",
	isa.OpLastX:    "ANS",
	isa.OpMul:      "⋅",
	isa.OpDiv:      ":",
	isa.OpSwap:     "XY X↔Y swap",

	isa.OpPow10:      "10x 10**x",
	isa.OpExp:        "F_e EXP ex e**x",
	isa.OpAsin:       "arcsin sin-1",
	isa.OpAcos:       "arccos cos-1",
	isa.OpAtan:       "arctg arctan tg-1 tan-1 tan^-1",
	isa.OpTan:        "tan",
	isa.OpPi:         "пи",
	isa.OpSqrt:       "КвКор корень",
	isa.OpSquare:     "x2 x**2 SQR",
	isa.OpReciprocal: "INV",
	isa.OpPower:      "F_xy x**y",
	isa.OpRotate:     "→ ⟳ F_ѻ F_o F_круг F_R",

	isa.OpFromMinutes: "МГ М→Г",
	isa.OpErrorSub:    "K_√",
	isa.OpErrorDiv:    "K_:",
	isa.OpFromSeconds: "МЧ М→Ч °→′′′",
	isa.OpToSeconds:   "ЧМ Ч→М °←′′′",
	isa.OpToMinutes:   "ГМ Г→М",
	isa.OpSignum:      "sign",
	isa.OpInt:         "K_[] trunc",
	isa.OpFrac:        "K_{} (x)",
	isa.OpAnd:         `Λ K_Л /\ K_^ Ʌ ⋀ K_A`,
	isa.OpOr:          `V \/ ⋁ K_B`,
	isa.OpXor:         "(+) K_C",
	isa.OpNot:         "K_D K_Д",
	isa.OpRandom:      "rand RAN K_E K_↑",
	opCopyY:           "x←y",

	isa.OpStop:          `СП С\П stop`,
	isa.OpGoto:          "GTO",
	isa.OpReturn:        `В/0 ВО В\О RET`,
	isa.OpCall:          "CALL GOSUB",
	isa.OpIfNonZero:     "x#0 x<>0",
	isa.OpIfNotNegative: "x>/=0 x>0",
	isa.OpIfZero:        "x==0",
	isa.OpLoop0:         "F_LO",

	isa.OpStore:  "П хП х-П M MS",
	isa.OpRecall: "ИП Пх П-х RM MR",
}

// opCopyY copies Y to X. No keys give it, but one emulator names it.
const opCopyY isa.Opcode = 0x3E

// indirect gives the family that К makes of a command, in any of its spellings.
var indirect = [...]struct{ direct, family isa.Opcode }{
	{isa.OpIfNonZero, isa.OpIndirectIfNonZero},
	{isa.OpGoto, isa.OpIndirectGoto},
	{isa.OpIfNotNegative, isa.OpIndirectIfNotNegative},
	{isa.OpCall, isa.OpIndirectCall},
	{isa.OpStore, isa.OpIndirectStore},
	{isa.OpIfNegative, isa.OpIndirectIfNegative},
	{isa.OpRecall, isa.OpIndirectRecall},
	{isa.OpIfZero, isa.OpIndirectIfZero},
}

// keySpellings are for the keystrokes that store no step. Only ParseKeys takes them.
var keySpellings = [...]struct {
	spellings string
	keys      []isa.Key
}{
	{"F", []isa.Key{isa.KeyF}},
	{"К", []isa.Key{isa.KeyK}},
	{"ШГ→ →ШГ SST", []isa.Key{isa.KeyForward}},
	{"ШГ← ←ШГ BST", []isa.Key{isa.KeyBack}},
	{"F_ПРГ ПРГ F_PRG PRG", []isa.Key{isa.KeyF, isa.KeyExponent}},
	{"F_АВТ АВТ F_AUT AUT", []isa.Key{isa.KeyF, isa.KeySign}},
	{"F_CF CF", []isa.Key{isa.KeyF, isa.KeyClear}},
	{"A↑ A^", []isa.Key{isa.KeyAddress}},
	{"↑↓ ⇅ ^v", []isa.Key{isa.KeyTransfer}},
}
