package trace

import (
	"fmt"
	"strings"

	"pmk/internal/suggest"
	"pmk/isa"
)

// Condition is a question about an outcome, such as r5>=9 or shows=ЕГГ0Г.
type Condition struct {
	Field

	relation relation
	want     string
	number   decimal // want, for the relations of order
}

type relation string

const (
	equal     relation = "="
	unequal   relation = "!="
	contains  relation = "~"
	lacks     relation = "!~"
	less      relation = "<"
	atMost    relation = "<="
	greater   relation = ">"
	atLeast   relation = ">="
	relations          = "=!~<>"
)

// ParseCondition reads FIELD RELATION VALUE. The fields are those of a step,
// with raw.x for a stored number. The relations are =, !=, ~ (contains) and !~,
// and for a register's value also <, <=, > and >=.
func ParseCondition(text string) (Condition, error) {
	at := strings.IndexAny(text, relations)
	if at < 0 {
		return Condition{}, fmt.Errorf("%q is not a condition: want one such as r5=9, x>100 or shows=ЕГГ0Г", text)
	}
	value := strings.TrimLeft(text[at:], relations)
	c := Condition{relation: relation(strings.Replace(text[at:len(text)-len(value)], "==", "=", 1))}
	var err error
	if c.Field, err = ParseField(text[:at]); err == nil {
		err = c.setValue(strings.TrimSpace(value))
	}
	if err != nil {
		return Condition{}, fmt.Errorf("condition %q: %w", text, err)
	}
	return c, nil
}

// ParseField reads what Field.String writes, for all that belongs to a state.
func ParseField(name string) (Field, error) {
	name = strings.ToLower(strings.TrimSpace(name))
	registerName, isRaw := strings.CutPrefix(name, "raw.")
	if register, ok := registerNamed(registerName); ok && isRaw {
		return Field{Raw, register}, nil
	}
	if field, ok := fieldNamed(name); ok && field.Aspect != Words {
		return field, nil
	}
	known := append([]string{"display", "shows", "pc", "raw.x"}, registerNames()...)
	return Field{}, fmt.Errorf("unknown field %q%s", name, suggest.Hint(name, known))
}

func (c *Condition) setValue(value string) (err error) {
	switch c.relation {
	case equal, unequal:
		c.want, err = c.canonical(value)
	case contains, lacks:
		if c.Aspect != Display && c.Aspect != Shows {
			return fmt.Errorf("%s looks into display or shows only", c.relation)
		}
		c.want, err = c.canonical(value)
	case less, atMost, greater, atLeast:
		if c.Aspect != Value {
			return fmt.Errorf("%s compares a register's value only", c.relation)
		}
		c.number, err = parseDecimal(value)
	default:
		err = fmt.Errorf("unknown relation %q: want =, !=, <, <=, >, >=, ~ or !~", c.relation)
	}
	return err
}

// Holds answers the question. A number with hex digits is in no order with others.
func (c *Condition) Holds(o *Outcome) bool {
	switch c.relation {
	case equal, unequal:
		return c.isEqual(o.Read(c.Field)) == (c.relation == equal)
	case contains, lacks:
		return strings.Contains(o.Read(c.Field), c.want) == (c.relation == contains)
	default:
		return c.isInOrder(o.State.Registers[c.Register])
	}
}

// isEqual forgives in a display what a command line makes awkward to type: the
// blanks before it and the point after it.
func (c *Condition) isEqual(got string) bool {
	bare := func(display string) string { return strings.TrimSuffix(strings.TrimSpace(display), ".") }
	return bare(got) == bare(c.want)
}

func (c *Condition) isInOrder(n isa.Number) bool {
	value, ok := decimalOf(n)
	if !ok {
		return false
	}
	switch order := value.compare(c.number); {
	case order < 0:
		return c.relation == less || c.relation == atMost
	case order > 0:
		return c.relation == greater || c.relation == atLeast
	default:
		return c.relation == atMost || c.relation == atLeast
	}
}
