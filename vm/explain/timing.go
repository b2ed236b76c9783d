package explain

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"pmk/isa"
	"pmk/isa/listing"
	"pmk/vm"
)

// The operands with which a command is timed, unless its entry gives another X.
// They use all eight digits, since some functions are quicker on round numbers.
const (
	sampleY = "2.3456789"
	sampleX = "0.4512345"
)

func timeFact(op isa.Opcode, entry Entry, fresh vm.Machine) string {
	if entry.Fails == Always {
		return ""
	}
	x := cmp.Or(entry.sample, sampleX)
	words, err := measure(op, x, fresh)
	if err != nil {
		return ""
	}
	fact := fmt.Sprintf("%.2f s in a program (%d machine words)", (time.Duration(words) * vm.WordTime).Seconds(), words)
	switch {
	case entry.Formula != "" && entry.Apply("", "Y") != entry.Apply("", ""):
		return fact + " for X = " + x + ", Y = " + sampleY
	case entry.Formula != "" && entry.Apply("X", "") != entry.Apply("", ""):
		return fact + " for X = " + x
	}
	return fact
}

var errAstray = errors.New("the command did not lead on to the next")

// measure returns the words by which a command makes a program longer. Its
// jumps, of whatever kind, all lead to the step after it.
func measure(op isa.Opcode, x string, fresh vm.Machine) (int64, error) {
	command := []isa.Opcode{op}
	if op.Operand() == isa.AddressOperand {
		command = append(command, 0x02)
	}
	pointer := isa.NewNumber(false, uint32(1-Counts(op.Register()))<<28, 0)
	with, err := timeRun(command, x, op.Register(), pointer, fresh)
	if err != nil {
		return 0, err
	}
	without, err := timeRun(nil, x, op.Register(), pointer, fresh)
	return with - without, err
}

// timeRun runs a command and К НОП, during which a function finishes its work.
func timeRun(command []isa.Opcode, x string, r isa.Register, pointer isa.Number, fresh vm.Machine) (int64, error) {
	const enoughSteps = 8
	var program isa.Program
	length := copy(program[:], append(command, isa.OpNop, isa.OpStop))
	m := fresh.Clone()
	m.SetProgram(program)
	m.SetRegister(r, pointer)
	keys, err := listing.ParseKeys(sampleY + " В↑ " + x + " КНОП В/О С/П")
	for _, key := range keys {
		err = cmp.Or(err, m.Press(key))
	}
	if err = cmp.Or(err, m.Run(enoughSteps)); err == nil && m.State().PC.Step() != length {
		err = errAstray
	}
	return m.Clock().Words, err
}
