package chip

import (
	"errors"

	"pmk/vm"
)

// AppendIdentity implements vm.Machine.
func (m *Machine) AppendIdentity(b []byte) []byte {
	for i := range m.ring {
		b = append(b, m.ring[i][:]...)
	}
	for i := range m.processors {
		b = append(append(b, m.processors[i].r()[:]...), m.processors[i].st()[:]...)
	}
	return append(b, byte(m.angle))
}

// Inner implements vm.Machine.
func (m *Machine) Inner() vm.Inner { return nil }

// Resume implements vm.Machine.
func (m *Machine) Resume(vm.State, vm.Clock, vm.Inner) error {
	return errors.New("the chip engine cannot resume a saved state")
}
