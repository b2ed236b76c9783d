package vm

// Angle is a position of the Р-ГРД-Г switch.
type Angle uint8

// The angle units.
const (
	Radians Angle = iota
	Degrees
	Grads
)

// String returns rad, deg or grad.
func (a Angle) String() string { return [...]string{"rad", "deg", "grad"}[a] }
