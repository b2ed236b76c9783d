// Package eeprom makes an MK-52 of any vm.Machine. The two calculators have the
// same processors; the MK-52 adds an EEPROM of 1024 four-bit cells, a socket
// for read-only modules, two switches and two keys.
//
// A↑ latches an address Word from X. ↑↓ then erases, writes or reads the cells
// that the word names, as the Switches say:
//
//	        EEPROM                          program or registers
//	Erase   each row touched is wiped       cleared
//	Write   contents are ORed into it       cleared
//	Read    unchanged                       replaced
//
// The package touches no file: package store does that.
package eeprom
