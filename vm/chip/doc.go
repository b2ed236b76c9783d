// Package chip is the reference engine: the three processors and the ring of
// memory, running ROM tables that the user supplies.
//
//	┌─▶ ИК1302 ──▶ ИК1303 ──▶ ИК1306 ──▶ two delay lines ─┐
//	│   keys,      arithmetic, К functions  (12 pages)     │
//	│   display,   F functions                             │
//	│   program                                            │
//	└──────────────────────────────────────────────────────┘
//
// In one machine word, 42 ticks, each processor runs one command of its ROM on
// the page that it holds. Then the ring moves on by a page.
//
// A command is carried out in two ways. processor.tick states what one tick
// does, and a Scope uses that. A Machine uses routines: the first time that a
// command is reached, its ticks are run on formulas in place of nibbles, and
// what they change is compiled into a few table look-ups.
package chip
