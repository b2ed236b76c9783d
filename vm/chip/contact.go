package chip

import (
	"pmk/isa"
	"pmk/vm"
)

// contact is the closed crossing of a processor's key matrix, numbered from 1
// down each column of three. The columns are 2..12.
type contact uint8

const noContact contact = 0

const contacts = 32

func contactAt(row, column int) contact { return contact(1 + row + 3*(column-2)) }

func keyContact(key isa.Key) contact { return contactAt(int(key/10), int(key%10)+2) }

// angleContact is the angle switch: a key held for ever on ИК1303.
func angleContact(angle vm.Angle) contact { return contactAt(0, 10+int(angle)) }

// rowCode returns what the processor reads from the key.
func (c contact) rowCode() uint8 { return [3]uint8{9, 1, 8}[c%3] }

// in reports whether a key is down in the column that a tick drives.
func (c contact) in(tick int) bool { return c != noContact && int(c-1)/3+2 == tick/3+1 }

// outside reports whether a key is down in any other column.
func (c contact) outside(tick int) bool { return c != noContact && !c.in(tick) }
