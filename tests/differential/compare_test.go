package differential

import (
	"errors"
	"fmt"
	"strings"

	"pmk/isa"
	"pmk/isa/listing"
	"pmk/vm"
)

// stepsPerKey is where a program that does not stop is stopped by a key, which ends the case.
const stepsPerKey = 400

// script is one case: what the machines hold at the start, and the keys.
type script struct {
	angle   vm.Angle
	program isa.Program
	set     []listing.Assignment
	keys    []isa.Key
}

// verdict is how a script ended. With neither text, the engines agreed throughout.
type verdict struct {
	difference string
	declined   string // why the native engine would not go on
	keys       int    // pressed so far
	steps      int64  // run since the last of them
	clock      vm.Clock
}

// pair holds the two engines as they are after power-on.
type pair struct{ native, chip vm.Machine }

func (p pair) play(s script) (v verdict) {
	p = pair{p.native.Clone(), p.chip.Clone()}
	for _, m := range []vm.Machine{p.native, p.chip} {
		m.SetAngle(s.angle)
		m.SetProgram(s.program)
		for _, a := range s.set {
			m.SetRegister(a.Register, a.Value)
		}
	}
	for _, key := range s.keys {
		v.keys, v.steps = v.keys+1, 0
		goOn := p.both(&v, func(m vm.Machine) error { return m.Press(key) })
		for goOn && p.native.Running() {
			v.steps++
			goOn = p.both(&v, func(m vm.Machine) error { return m.Run(1) })
			if goOn && v.steps == stepsPerKey && p.native.Running() {
				p.both(&v, func(m vm.Machine) error { return m.Press(isa.KeyRun) })
				return v
			}
		}
		if !goOn {
			break
		}
	}
	return v
}

// both does the same to each engine, and reports whether the case can go on.
func (p pair) both(v *verdict, act func(vm.Machine) error) bool {
	err := act(p.native)
	if unsupported, ok := errors.AsType[*vm.UnsupportedError](err); ok {
		v.declined = unsupported.What
		return false
	}
	if chipErr := act(p.chip); !errors.Is(err, chipErr) {
		v.difference = fmt.Sprintf("native: %v; chip: %v", err, chipErr)
	} else if err == nil {
		v.difference = p.difference()
	}
	v.clock = p.native.Clock()
	return err == nil && v.difference == ""
}

func (p pair) difference() string {
	native, chip := observe(p.native), observe(p.chip)
	// In a drift a step's effects land during the next ones, and the two engines
	// look at different moments. The stop shows whether they agree.
	if native == chip || p.native.Running() && p.chip.Running() && p.native.Inner()["drift-on"] != "" {
		return ""
	}
	return fmt.Sprintf("\nnative %s\nchip   %s", native, chip)
}

type observation struct {
	state   vm.State
	display vm.Display
	clock   vm.Clock
	uptime  int64
}

func observe(m vm.Machine) observation {
	o := observation{m.State(), m.Display(), m.Clock(), 0}
	if m.Running() {
		o.display[0].Digit = isa.Blank // the tests use it as scratch; the flash is not modelled there
	} else {
		o.uptime = m.(interface{ Uptime() int64 }).Uptime()
	}
	// After an overflow X2's exponent can be junk, which the native engine
	// declines to use. Where it is used, X shows it.
	o.state.X2 &= 1<<36 - 1
	return o
}

func (o observation) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%q pc %s returns %X mode %d prefix %d %+v uptime %d x2 %s", o.display, o.state.PC,
		o.state.Returns, o.state.Mode, o.state.Prefix, o.clock, o.uptime, o.state.X2.Raw())
	for r, n := range o.state.Registers {
		if n != 0 {
			fmt.Fprintf(&text, " %s %s", isa.Register(r), n.Raw())
		}
	}
	return text.String()
}
