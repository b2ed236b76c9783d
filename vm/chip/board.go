package chip

// Pages is the number of pages in the ring.
const Pages = 15

// The processors, in the order in which a page reaches them.
const (
	controller = iota // ИК1302
	arithmetic        // ИК1303
	functions         // ИК1306
	chips
)

// board is the hardware: plain data, so a copy is an assignment.
type board struct {
	processors [chips]processor
	ring       [Pages]page
	position   int   // the page that ИК1302 holds
	scans      int   // words in a row in which ИК1302 has read the keys
	words      int64 // since power-on
}

// pageAt returns the number of the page that a processor holds.
func (b *board) pageAt(chip int) int {
	if b.position < chip {
		return b.position - chip + Pages
	}
	return b.position - chip
}

// word does one machine word.
func (b *board) word(rom *ROM) {
	scan := rom.tables[controller].command(b.address()).isScan()
	for chip := range b.processors {
		p := &b.processors[chip]
		rom.routine(chip, p.address()).run(p, &b.ring[b.pageAt(chip)])
	}
	b.turn(scan)
}

// turn ends a word.
func (b *board) turn(scan bool) {
	b.words++
	if b.position++; b.position == Pages {
		b.position = 0
	}
	if b.scans++; !scan {
		b.scans = 0
	}
}

// address returns the address of ИК1302's next command.
func (b *board) address() uint8 { return b.processors[controller].address() }
