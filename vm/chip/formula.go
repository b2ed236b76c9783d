package chip

import "encoding/binary"

// span is the number of values that a cell can hold: a sum with its carry has
// five bits.
const span = 32

// mapping is any function of one cell.
type mapping [span]uint8

// formula stands for a nibble that is not known until the word runs: a mapping
// of one term. With no term it is a constant, and all of the mapping is alike.
type formula struct {
	term *term
	via  mapping
}

// term is a cell as the word finds it, or two formulas joined.
type term struct {
	values int   // it is less than this power of two
	cell   uint8 // where it is kept, if placed
	placed bool

	join   operator
	x, y   formula
	inputs [2]*term  // all that x and y depend on
	table  []mapping // its value by those inputs, once asked for
}

type operator uint8

const (
	plus operator = iota
	or
	and
	xor
)

// everyByte times n is n in each of eight bytes.
const everyByte = 0x0101010101010101

// apply joins two mappings, eight values at a time: no sum outgrows its byte.
func (o operator) apply(x, y *mapping) (z mapping) {
	for i := 0; i < span; i += 8 {
		a, b := binary.LittleEndian.Uint64(x[i:]), binary.LittleEndian.Uint64(y[i:])
		switch o {
		case plus:
			a = (a + b) & ((span - 1) * everyByte)
		case or:
			a |= b
		case and:
			a &= b
		case xor:
			a ^= b
		}
		binary.LittleEndian.PutUint64(z[i:], a)
	}
	return z
}

func always(n uint8) (m mapping) {
	for i := 0; i < span; i += 8 {
		binary.LittleEndian.PutUint64(m[i:], uint64(n)*everyByte)
	}
	return m
}

func constant(n uint8) formula { return formula{via: always(n)} }

func (t *term) formula() formula {
	f := formula{term: t}
	for i := range f.via {
		f.via[i] = uint8(i & (t.values - 1))
	}
	return f
}

// then returns a function of the formula. It costs nothing when the word runs.
func (f formula) then(function func(uint8) uint8) formula {
	for i, n := range f.via {
		f.via[i] = function(n)
	}
	return f.simplified()
}

func (f formula) simplified() formula {
	if f.via == always(f.via[0]) {
		f.term = nil
	}
	return f
}

func (f formula) isZero() bool { return f.term == nil && f.via[0] == 0 }

func (f formula) xor(n uint8) formula    { return join(xor, f, constant(n)) }
func (f formula) and(g formula) formula  { return join(and, f, g) }
func (f formula) plus(g formula) formula { return join(plus, f, g) }
func (f formula) or(g formula) formula   { return join(or, f, g) }

// choose returns one formula if the flag is 1, and the other if it is 0.
func (f formula) choose(ifSet, ifClear formula) formula {
	set := f.then(func(flag uint8) uint8 { return flag * 15 })
	return set.and(ifSet).or(set.xor(15).and(ifClear))
}

func join(o operator, x, y formula) formula {
	switch {
	case y.isZero() && o != and:
		return x
	case x.isZero() && o != and:
		return y
	case x.term == nil:
		return formula{y.term, o.apply(&x.via, &y.via)}.simplified()
	case y.term == nil || y.term == x.term:
		return formula{x.term, o.apply(&x.via, &y.via)}.simplified()
	}
	t := &term{values: 16, join: o, x: x, y: y, inputs: [2]*term{x.term, y.term}}
	if o == plus {
		t.values = span
	}
	// Where one side already depends on all that the other does, the two make
	// one table, and neither need be worked out by itself.
	if y.term.follows(x.term.inputs) {
		t.inputs = x.term.inputs
	} else if x.term.follows(y.term.inputs) {
		t.inputs = y.term.inputs
	}
	return t.formula()
}

// follows reports whether two other terms decide this one.
func (t *term) follows(inputs [2]*term) bool {
	a, b := inputs[0], inputs[1]
	return t == a || t == b || a != nil && (t.inputs == inputs || t.inputs == [2]*term{b, a})
}

// row returns the formula's value for each value of the second input, while the
// first is i.
func (f *formula) row(inputs [2]*term, i int) mapping {
	switch f.term {
	case inputs[0]:
		return always(f.via[i])
	case inputs[1]:
		return f.via
	}
	var row mapping
	table, swapped := f.term.tabulate(), f.term.inputs != inputs
	for j := range inputs[1].values {
		if swapped {
			row[j] = f.via[table[j][i]]
		} else {
			row[j] = f.via[table[i][j]]
		}
	}
	return row
}

func (t *term) tabulate() []mapping {
	if t.table == nil {
		t.table = make([]mapping, t.inputs[0].values)
		for i := range t.table {
			x, y := t.x.row(t.inputs, i), t.y.row(t.inputs, i)
			t.table[i] = t.join.apply(&x, &y)
		}
	}
	return t.table
}
