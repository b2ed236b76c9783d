package chip

import "pmk/isa"

// Addresses in ИК1302's ROM that tell how far it is with a program step.
const (
	fetchAddress  = 0xC9 // the last command of reading a step from the ring
	stepAddress   = 0x06 // it takes up an opcode; traces count words between these
	awaitAddress  = 0x9B // it waits for the others to finish the step before
	decodeAddress = 0x9E // they have its result, and no error
	shiftedScans  = 0xF0 // from here up it waits for the key after F

	wordsToAwait     = 4 // from stepAddress
	wordsToPassStack = 7 // from decodeAddress, until all three have had the stack's pages
)

// Places in ИК1302's R. Where a byte is kept, this is its high nibble, and the
// low one is three places lower.
const (
	modeFlag      = 3*1 + 2 // 8 or more in programming mode, while the machine waits
	pendingDigits = 3*7 + 2 // operand digits still to be keyed, or F after К
	fetchedOpcode = 3*11 + 0
	stepCounter   = 3*11 + 1 // the return addresses follow it downwards
)

const (
	numberDigits = 12
	stepsInPage  = 7
	stackPage    = 10 // X1; the stack follows
)

func (p *page) number(lane int) (n isa.Number) {
	for digit := range numberDigits {
		n |= isa.Number(p[3*digit+lane]) << (4 * digit)
	}
	return n
}

func (p *page) setNumber(lane int, n isa.Number) {
	for digit := range numberDigits {
		p[3*digit+lane] = uint8(n>>(4*digit)) & 0xF
	}
}

func (p *page) byteAt(high int) uint8 { return p[high]<<4 | p[high-3] }

func (p *page) setByte(high int, b uint8) { p[high], p[high-3] = b>>4, b&0xF }

// registerHome returns the page and the lane of a register.
func (b *board) registerHome(r isa.Register) (*page, int) {
	if r < isa.X1 {
		return &b.ring[r], 0
	}
	return &b.ring[stackPage+r-isa.X1], 1
}

func (b *board) register(r isa.Register) isa.Number {
	page, lane := b.registerHome(r)
	return page.number(lane)
}

func (b *board) setRegister(r isa.Register, n isa.Number) {
	page, lane := b.registerHome(r)
	page.setNumber(lane, n)
}

// stepHome returns the page and the place of a step. The first of a page's
// steps lies at its end.
func (b *board) stepHome(step int) (*page, int) {
	return &b.ring[step/stepsInPage], ahead(6*(step%stepsInPage), -1)
}

func (b *board) opcode(step int) isa.Opcode {
	page, place := b.stepHome(step)
	return isa.Opcode(page.byteAt(place))
}

func (b *board) setOpcode(step int, op isa.Opcode) {
	page, place := b.stepHome(step)
	page.setByte(place, uint8(op))
}

// controlR returns ИК1302's R: the display, the addresses and the mode.
func (b *board) controlR() *page { return b.processors[controller].r() }

func (b *board) counter() isa.Address { return isa.Address(b.controlR().byteAt(stepCounter)) }

func (b *board) setCounter(a isa.Address) { b.controlR().setByte(stepCounter, uint8(a)) }

func returnPlace(depth int) int { return stepCounter - 6*(depth+1) }
