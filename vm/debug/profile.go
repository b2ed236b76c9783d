package debug

import (
	"pmk/isa"
	"pmk/vm"
)

// Cost is the work done at one step of a program.
type Cost struct {
	Steps int64 // how often it ran
	Words int64
}

// Seconds returns how long a real calculator would have taken.
func (c Cost) Seconds() float64 { return float64(c.Words*vm.WordTime.Microseconds()) / 1e6 }

// Profile is a machine that counts the work done at each step of its program.
type Profile struct {
	vm.Machine
	Costs [isa.ProgramSteps]Cost

	// latest is the step that is charged for the time until the next begins.
	latest int
}

// NewProfile starts to count.
func NewProfile(m vm.Machine) *Profile { return &Profile{Machine: m, latest: m.State().PC.Step()} }

// Press implements vm.Machine. ПП makes a step too.
func (p *Profile) Press(key isa.Key) error {
	step, before := p.State().PC.Step(), p.Clock()
	err := p.Machine.Press(key)
	p.charge(step, before)
	return err
}

// Run implements vm.Machine.
func (p *Profile) Run(steps int64) error {
	for ; steps > 0 && p.Running(); steps-- {
		step, before := p.State().PC.Step(), p.Clock()
		err := p.Machine.Run(1)
		p.charge(step, before)
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *Profile) charge(step int, before vm.Clock) {
	now := p.Clock()
	p.Costs[p.latest].Words += now.Words - before.Words
	if now.Steps > before.Steps {
		p.Costs[step].Steps += now.Steps - before.Steps
		p.latest = step
	}
}

// Total returns the work done at all steps.
func (p *Profile) Total() (total Cost) {
	for _, cost := range p.Costs {
		total.Steps += cost.Steps
		total.Words += cost.Words
	}
	return total
}
