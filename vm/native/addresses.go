package native

import (
	"pmk/isa"
	"pmk/vm"
)

// addresses is one register of twelve digits: the step counter in the highest
// two, and below it the five return addresses, latest first.
type addresses uint64

const (
	counterShift           = 8 * vm.ReturnDepth
	returnsMask  addresses = 1<<counterShift - 1
)

func (a addresses) pc() isa.Address { return isa.Address(a >> counterShift) }

func (a addresses) caller(depth int) isa.Address {
	return isa.Address(a >> (counterShift - 8*(depth+1)))
}

func (a *addresses) jump(to isa.Address) { *a = *a&returnsMask | addresses(to)<<counterShift }

func (a *addresses) advance() { a.jump(following(a.pc())) }

// following counts on in decimal. Hex units carry like a 9, and the tens go on to F.
func following(pc isa.Address) isa.Address {
	if pc&0xF >= 9 {
		return pc&0xF0 + 0x10 | (pc+7)&0xF
	}
	return pc + 1
}

// back counts back by at most nine steps.
func (a *addresses) back(steps isa.Address) {
	pc := a.pc()
	if pc&0xF < steps {
		pc -= 6
	}
	a.jump(pc - steps)
}

// push keeps the counter as the latest return address, and loses the oldest.
func (a *addresses) push() { *a = *a&^returnsMask | *a>>8 }

// pop shifts the register up. Its last digit stays and is repeated, which is
// why В/О without a call goes to 00, 11, 22 … and then one step on.
func (a *addresses) pop() { *a = *a&returnsMask<<8 | *a&0xF*0x11 }

// pushKeepsFlag reports whether ИК1302 will still know, after a push, that the
// next byte is no command: the flag for that is the lost address's tens, plus 1.
func (a addresses) pushKeepsFlag() bool { return a>>4&0xF != 0xF }
