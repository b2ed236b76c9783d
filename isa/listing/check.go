package listing

import (
	"fmt"
	"slices"
	"strings"

	"pmk/isa"
)

// FromCode returns a listing of steps that come from elsewhere than a text.
func FromCode(name string, code []isa.Opcode) *Listing {
	l := &Listing{Name: name}
	l.Length = copy(l.Program[:], code)
	return l
}

// Skipped returns the addresses that the text leaves out, such as "10" and "33..34".
func (l *Listing) Skipped() []string {
	var gaps []string
	for _, gap := range spans(l.skipped[:]) {
		gaps = append(gaps, gap.String())
	}
	return gaps
}

// Check proofreads the program. Its notes are no errors: games do most of these
// things on purpose.
func (l *Listing) Check() []Problem {
	f := l.flow()
	notes := slices.Concat(l.checkJumps(f), l.checkReach(f))
	slices.SortStableFunc(notes, func(a, b Problem) int { return a.Step - b.Step })
	for _, message := range [...]string{l.checkRegisters(f), l.checkB334(f)} {
		if message != "" {
			notes = append(notes, Problem{File: l.Name, Step: NoStep, Message: message})
		}
	}
	return notes
}

// commands returns the steps that are commands as the listing is read from the
// top, and those that only a jump makes so.
func (l *Listing) commands(f *flow) []int {
	var steps []int
	for step, isOperand := range operands(l.Program[:l.unpadded(f)]) {
		if !l.skipped[step] && (f.executed[step] || !isOperand && !f.operand[step]) {
			steps = append(steps, step)
		}
	}
	return steps
}

// unpadded returns the length without the 00 or FF that fill the rest of a dump.
func (l *Listing) unpadded(f *flow) int {
	const filler = 0xFF
	end := l.Length
	for end > 1 && (l.Program[end-1] == 0 && !f.operand[end-1] || l.Program[end-1] == filler) {
		end--
	}
	return end
}

func (l *Listing) checkJumps(f *flow) []Problem {
	var notes []Problem
	isOperand := operands(l.Steps())
	noted := map[isa.Address]bool{}
	for _, step := range l.commands(f) {
		op := l.Program[step]
		if op.Operand() != isa.AddressOperand {
			continue
		}
		if step+1 == l.Length && l.Length < isa.ProgramSteps {
			notes = append(notes, l.problemAt(step, fmt.Sprintf("%s is the last step, and has no address", op)))
			continue
		}
		address := isa.Address(l.Program[(step+1)%isa.ProgramSteps])
		if landing := l.oddLanding(address, isOperand); landing != "" && !noted[address] {
			notes = append(notes, l.problemAt(step, fmt.Sprintf("%s %s jumps %s", op, address, landing)))
			noted[address] = true
		}
	}
	return notes
}

// oddLanding says what is unusual about the target of a jump, if anything.
func (l *Listing) oddLanding(address isa.Address, isOperand []bool) string {
	switch target := address.Step(); {
	case target >= l.Length:
		return fmt.Sprintf("past the end: the last step is %s", isa.AddressOf(l.Length-1))
	case l.skipped[target]:
		return "to a step that the listing skips"
	case isOperand[target]:
		return fmt.Sprintf("into the operand of %s at %s, and runs it as %s",
			l.Program[target-1], isa.AddressOf(target-1), l.Program[target])
	case address > isa.AddressOf(isa.ProgramSteps-1):
		return fmt.Sprintf("past the end of memory, which the machine takes for step %s", isa.AddressOf(target))
	}
	return ""
}

func (l *Listing) checkReach(f *flow) []Problem {
	if f.computed {
		return nil
	}
	unreached := make([]bool, l.unpadded(f))
	for step := range unreached {
		unreached[step] = !f.executed[step] && !f.operand[step] && !l.skipped[step]
	}
	var notes []Problem
	for _, gap := range spans(unreached) {
		notes = append(notes, l.problemAt(gap.start,
			fmt.Sprintf("nothing reaches %s, unless you start there", gap.describe("step", "steps"))))
	}
	return notes
}

// registerUse is a set of memory registers.
type registerUse [isa.MemoryRegisters]bool

func (l *Listing) checkRegisters(f *flow) string {
	var read registerUse
	written, indirectly := l.writtenBySetup(), false
	for _, step := range l.commands(f) {
		op := l.Program[step]
		if counter := slices.Index([]isa.Opcode{isa.OpLoop0, isa.OpLoop1, isa.OpLoop2, isa.OpLoop3}, op); counter >= 0 {
			read[counter] = true
		}
		switch {
		case op.Family() == isa.OpStore:
			written[op.Register()] = true
		case op.Operand() == isa.RegisterOperand:
			read[op.Register()] = true
			indirectly = indirectly || op.Family() == isa.OpIndirectStore
		}
	}
	var unset []string
	for register := range read {
		if read[register] && !written[register] {
			unset = append(unset, fmt.Sprintf("R%x", register))
		}
	}
	switch {
	case unset == nil:
		return ""
	case indirectly:
		return "read but never written, except perhaps by К x→П, so set before the start: " + strings.Join(unset, " ")
	}
	return "read but never written, so set before the start: " + strings.Join(unset, " ")
}

func (l *Listing) writtenBySetup() (written registerUse) {
	for _, action := range l.Setup {
		if action.Set != nil && action.Set.Register < isa.MemoryRegisters {
			written[action.Set.Register] = true
		}
		for i, key := range action.Keys {
			if register, ok := key.Digit(); ok && i > 0 && action.Keys[i-1] == isa.KeyStore {
				written[register] = true
			}
		}
		if action.Program != nil {
			written.addStores(action.Program[:])
		}
	}
	return written
}

func (u *registerUse) addStores(code []isa.Opcode) {
	for step, isOperand := range operands(code) {
		if !isOperand && code[step].Family() == isa.OpStore {
			u[code[step].Register()] = true
		}
	}
}

// checkB334 names what the program needs that the older B3-34 and MK-54 do not have.
func (l *Listing) checkB334(f *flow) string {
	const b334Steps, registerE = 98, 0xE
	var lacking []string
	add := func(what string) {
		if !slices.Contains(lacking, what) {
			lacking = append(lacking, what)
		}
	}
	if length := l.unpadded(f); length > b334Steps {
		add(fmt.Sprintf("room for %d steps (it has %d)", length, b334Steps))
	}
	for _, step := range l.commands(f) {
		switch op := l.Program[step]; {
		case op.Operand() == isa.RegisterOperand && op.Register() == registerE:
			add("register e")
		case op == isa.OpFromMinutes, op == isa.OpFromSeconds, op >= isa.OpToSeconds && op <= isa.OpRandom:
			add(op.String())
		}
	}
	if lacking == nil {
		return ""
	}
	return "a B3-34 lacks " + strings.Join(lacking, ", ")
}
