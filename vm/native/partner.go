package native

import (
	"pmk/isa"
	"pmk/vm/native/internal/arith"
	"pmk/vm/native/internal/kfunc"
)

// partner is ИК1303 or ИК1306 as the ring sees it: which page it reads or
// writes how many words after a marker. It is needed only in a drift; at
// other times calculate gives the same result at once.
type partner struct {
	stage stage
	sleep int // words until it acts again
	op    isa.Opcode
	held  [4]isa.Number // the operands, and then what is to be written
	next  int           // of held
	mute  bool          // after an error: it ignores commands until it sees an answer
}

type stage uint8

const (
	listening stage = iota
	readingCommand
	awaitingOperands
	readingX
	readingY
	awaitingAnswer
	answering
	readingZ
	readingT
	writing
	looping
	stages
)

func (p *partner) idle() bool { return p.stage == listening && p.sleep == 0 && !p.mute }

func (p *partner) wakes() bool {
	if p.sleep == 0 {
		return true
	}
	p.sleep--
	return false
}

// then goes on to a stage so many words later.
func (p *partner) then(words int, next stage) { p.sleep, p.stage = words-1, next }

// act takes the steps that the two chips have in common.
func (p *partner) act(page *isa.Number) {
	switch {
	case p.stage == readingX:
		p.held[0] = *page
		p.then(1, readingY)
	case p.stage == answering:
		*page |= answered
		p.then(2, writing)
	case !isMarker(*page):
	case p.stage == awaitingOperands:
		p.then(3, readingX)
	default:
		p.then(1, p.stage+1)
	}
}

// movesStack reports whether the command needs a turn to read Z and T first.
func movesStack(op isa.Opcode) bool { return op <= isa.OpDiv || op == isa.OpRotate }

func (m *Machine) actArithmetic(p *partner, page *isa.Number) {
	switch {
	case p.stage == readingCommand:
		p.considerArithmetic(commandOn(*page))
	case p.stage == readingY:
		m.beginArithmetic(p, *page)
	case p.stage == answering && movesStack(p.op) && p.next == 0:
		p.act(page)
		p.then(4, readingZ)
	case p.stage == readingZ:
		p.held[1] = *page
		p.then(1, readingT)
	case p.stage == readingT:
		p.held[2], p.next = *page, len(p.held)
		if p.op == isa.OpRotate {
			p.then(6, awaitingAnswer)
			return
		}
		p.held[3] = *page
		p.then(7, awaitingAnswer)
	case p.stage == looping:
		m.unsupported("%s has kept ИК1303 in a loop for a quarter of an hour, and may yet end", p.op)
	case p.stage == writing:
		p.writeArithmetic(page)
	default:
		p.act(page)
	}
}

func (p *partner) considerArithmetic(op isa.Opcode) {
	switch {
	case op&0xF == 0xF || p.mute:
		p.mute = op&0xF != 0xF
		p.then(2, listening)
	case arith.Handles(op):
		p.op = op
		p.then(2, readingX)
	case op>>4 == 2:
		p.then(8, listening)
	default:
		p.then(7, listening)
	}
}

func (m *Machine) beginArithmetic(p *partner, y isa.Number) {
	x := p.held[0]
	result, words, fault := arith.Compute(p.op, x, y, m.angle)
	p.held, p.next = [...]isa.Number{result, 0, 0, x}, 0
	next := awaitingAnswer
	switch fault {
	case arith.Refused:
		p.mute, next = true, listening
	case arith.Endless:
		next = looping
	case arith.Lost:
		m.unsupported("%s with X = %s and Y = %s sends ИК1303 astray", p.op, x.Raw(), y.Raw())
	}
	p.then(words-4, next)
}

// writeArithmetic writes from X up. ↔ and π pass each old value on to the next page.
func (p *partner) writeArithmetic(page *isa.Number) {
	p.next %= len(p.held)
	old, pages := *page, 1
	*page = p.held[p.next]
	p.next++
	switch {
	case movesStack(p.op), p.op == isa.OpPi:
		pages = len(p.held)
	case p.op == isa.OpSwap:
		pages = 2
	}
	if p.next == pages {
		p.next = 0
		p.then(2, listening)
	} else if !movesStack(p.op) {
		p.held[p.next] = old
	}
}

func (m *Machine) actKFunctions(p *partner, page *isa.Number) {
	switch p.stage {
	case readingCommand:
		p.op = commandOn(*page)
		next := listening
		if kfunc.Handles(p.op) {
			next = awaitingOperands
		}
		p.then(kfunc.DecodingWords(p.op), next)
	case readingY:
		outcome := kfunc.Compute(p.op, p.held[0], *page, m.seed)
		m.seed, p.held[0] = outcome.Leftover, outcome.Result
		next := awaitingAnswer
		if outcome.Refused {
			next = listening
		}
		p.then(outcome.Words-kfunc.OperandWords, next)
	case writing:
		*page = p.held[0]
		p.then(1, listening)
	default:
		p.act(page)
	}
}
