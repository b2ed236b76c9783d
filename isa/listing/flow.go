package listing

import "pmk/isa"

// flow is where a program can go when it is started at its first step.
type flow struct {
	*Listing
	executed [isa.ProgramSteps]bool // reached as a command
	operand  [isa.ProgramSteps]bool // reached as a jump's address
	computed bool                   // an indirect jump is reached, so any step may be
	seen     map[visit]bool
}

type visit struct {
	step   int
	inCall bool
}

func (l *Listing) flow() *flow {
	f := &flow{Listing: l, seen: map[visit]bool{}}
	first := 0
	for first < l.Length-1 && l.skipped[first] {
		first++
	}
	f.follow(first, false)
	return f
}

func (f *flow) follow(step int, inCall bool) {
	if step >= f.Length || f.seen[visit{step, inCall}] {
		return
	}
	f.seen[visit{step, inCall}], f.executed[step] = true, true
	op, next := f.Program[step], (step+1)%isa.ProgramSteps
	switch {
	case op == isa.OpReturn:
		if !inCall {
			f.follow(1, false) // with nothing to return to, В/О goes to step 01
		}
	case op.Operand() == isa.AddressOperand:
		f.operand[next] = true
		f.follow(isa.Address(f.Program[next]).Step(), inCall || op == isa.OpCall)
		if op != isa.OpGoto {
			f.follow((next+1)%isa.ProgramSteps, inCall)
		}
	default:
		f.computed = f.computed || isIndirectJump(op)
		if op.Family() != isa.OpIndirectGoto {
			f.follow(next, inCall)
		}
	}
}

func isIndirectJump(op isa.Opcode) bool {
	family := op.Family()
	return family >= isa.OpIndirectIfNonZero && op.Operand() == isa.RegisterOperand &&
		family != isa.OpIndirectStore && family != isa.OpIndirectRecall
}
