// Package isa describes what an MK-61 or MK-52 can be told: its keys, its 256
// opcodes, its addresses and registers, and the numbers that it stores.
package isa
