package trace

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/eeprom"
	"pmk/vm/engine"
)

// ErrStepLimit means that a program was still running when its steps ran out.
var ErrStepLimit = errors.New("the program is still running at the step limit")

var errNoSuchSwitch = fmt.Errorf("eeprom, memory and bank are switches of the MK-52: %w", vm.ErrNoSuchKey)

// slicesPerSecond is how often a long run looks up from its work.
const slicesPerSecond = 50

// Player works a calculator. The zero value has an MK-61 on the native engine.
// It is safe for concurrent use.
type Player struct {
	Engine engine.Engine
	Model  engine.Model // for a case that names none
	Angle  vm.Angle     // likewise

	// Module, if set, is plugged into each MK-52.
	Module *eeprom.Module
	// EEPROM, if set, is that of each MK-52, and Verify leaves in it what a case
	// has written. Cases must then be played one at a time.
	EEPROM *eeprom.Memory

	// MaxSteps bounds each call of Press. 0 stands for the engine's default.
	MaxSteps int64
	// Timing makes Verify check words too.
	Timing bool
	// Progress, if set, is called many times a second during a long run.
	Progress func(vm.Clock)
}

// StepLimit returns the number of steps that a call of Press may take.
func (p Player) StepLimit() int64 { return cmp.Or(p.MaxSteps, p.Engine.DefaultMaxSteps()) }

// Press presses keys, and after each lets the machine run until it waits for
// the next. At ErrStepLimit, or when ctx ends, the program is left running.
func (p Player) Press(ctx context.Context, m vm.Machine, keys []isa.Key) error {
	left := p.StepLimit()
	for _, key := range keys {
		if err := m.Press(key); err != nil {
			return err
		}
		if err := p.run(ctx, m, &left); err != nil {
			return err
		}
	}
	return nil
}

// Wait lets a program that is already running go on until it stops.
func (p Player) Wait(ctx context.Context, m vm.Machine) error {
	left := p.StepLimit()
	return p.run(ctx, m, &left)
}

func (p Player) run(ctx context.Context, m vm.Machine, left *int64) error {
	for m.Running() {
		if *left <= 0 {
			return fmt.Errorf("%w of %d: raise --max-steps to go on", ErrStepLimit, p.StepLimit())
		}
		before := m.Clock().Steps
		if err := m.Run(min(*left, p.Engine.DefaultMaxSteps()/slicesPerSecond)); err != nil {
			return err
		}
		*left -= max(1, m.Clock().Steps-before)
		if !m.Running() || ctx.Err() != nil {
			break
		}
		if p.Progress != nil {
			p.Progress(m.Clock())
		}
	}
	return ctx.Err()
}

// PowerOn returns a calculator of the case's model, just switched on and empty.
func (p Player) PowerOn(c *Case) vm.Machine {
	m := p.Engine.New(*cmp.Or(c.Model, &p.Model))
	m.SetAngle(*cmp.Or(c.Angle, &p.Angle))
	if mk52, ok := m.(*eeprom.Machine); ok {
		if p.Module != nil {
			mk52.Plug(p.Module)
		}
		if p.EEPROM != nil {
			mk52.Memory = *p.EEPROM
		}
	}
	return m
}

// Load gives a machine the case's program, and keys its set-up.
func (p Player) Load(ctx context.Context, m vm.Machine, c *Case) error {
	for _, step := range c.loading() {
		err := step.prepare(m)
		if err == nil {
			err = p.Press(ctx, m, step.Keys.Presses)
		}
		if err != nil {
			return fmt.Errorf("in the set-up: %w", err)
		}
	}
	return nil
}

// Start is PowerOn and then Load. It returns the machine also after an error.
func (p Player) Start(ctx context.Context, c *Case) (vm.Machine, error) {
	m := p.PowerOn(c)
	return m, p.Load(ctx, m, c)
}

// Run is Start, and then Press of keys written as in a trace.
func (p Player) Run(ctx context.Context, c *Case, keys string) (vm.Machine, error) {
	parsed, err := ParseKeys(keys)
	if err != nil {
		return nil, err
	}
	m, err := p.Start(ctx, c)
	if err != nil {
		return m, err
	}
	return m, p.Press(ctx, m, parsed.Presses)
}

// Play moves a step's switches and presses its keys. It checks nothing.
func (p Player) Play(ctx context.Context, m vm.Machine, step *Step) (Outcome, error) {
	if err := step.prepare(m); err != nil {
		return Outcome{}, err
	}
	before := m.Clock()
	err := p.pressStep(ctx, m, step)
	return Observe(m, before), err
}

// prepare does all that comes before a step's keys.
func (s *Step) prepare(m vm.Machine) error {
	s.apply(m)
	if s.Angle != nil {
		m.SetAngle(*s.Angle)
	}
	if s.EEPROM == nil && s.Memory == nil && s.Bank == nil {
		return nil
	}
	mk52, ok := m.(*eeprom.Machine)
	if !ok {
		return errNoSuchSwitch
	}
	mk52.Switches = s.Switches(mk52.Switches)
	return nil
}

// Switches returns where the step puts the MK-52's switches, given where they are now.
func (s *Step) Switches(now eeprom.Switches) eeprom.Switches {
	return eeprom.Switches{
		Operation: *cmp.Or(s.EEPROM, &now.Operation),
		Area:      *cmp.Or(s.Memory, &now.Area),
		Bank:      *cmp.Or(s.Bank, &now.Bank),
	}
}
