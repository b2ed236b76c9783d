package chip

// command is what a processor does in one word. Its bytes, from the lowest: the
// sequences for ticks 0-26, 27-35 and 36-41, and a flag that protects R.
type command uint32

const (
	middleTick   = 27 // the second sequence starts here
	addressTick  = 36 // and here the third, which makes the next address
	jumpSequence = 95
)

func (c command) third() uint8 { return uint8(c >> 16) }

// isScan reports whether the command drives the display and reads the keys.
func (c command) isScan() bool { return c.third() < 4 }

// jump returns the address that the command carries in place of a third sequence.
func (c command) jump() (target uint8, ok bool) { return c.third(), c.third() >= 32 }

func (c command) writesR(tick int) bool { return c>>24 == 0 || tick >= addressTick }

// entry returns the sequence that a tick belongs to, and which of its nine
// entries the tick takes.
func (c command) entry(tick int) (sequence uint8, entry int) {
	_, jumps := c.jump()
	switch {
	case tick >= addressTick && jumps:
		return jumpSequence, tick % sequenceLength
	case tick >= addressTick:
		return c.third(), tick % sequenceLength
	case tick >= middleTick:
		return uint8(c >> 8), tick % sequenceLength
	case tick >= 6 && tick < 24:
		return uint8(c), 3 + tick%3
	}
	return uint8(c), tick % sequenceLength
}

func (t *tables) command(address uint8) command { return command(t.commands[address]) }

// control returns the control word of a tick. The last eight come in pairs, of
// which the carry picks one.
func (t *tables) control(c command, tick int, carry uint8) control {
	const firstPair = 60
	sequence, entry := c.entry(tick)
	n := int(t.sequences[int(sequence)*sequenceLength+entry] & 63)
	if n >= firstPair {
		n = firstPair + 2*(n-firstPair) + int(1-carry)
	}
	return control(t.controls[n])
}
