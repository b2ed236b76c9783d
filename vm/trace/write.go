package trace

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"pmk/isa"
)

// Marshal returns the case as a YAML document. If the case has a Source, that
// name stands for the code and the Script.
func (c *Case) Marshal() []byte {
	var w writer
	w.text("name", c.Name)
	w.text("title", c.Title)
	w.text("author", c.Author)
	w.text("summary", c.Summary)
	w.text("help", c.Help)
	word(&w, "model", c.Model)
	word(&w, "angle", c.Angle)
	if c.Source != "" {
		w.text("program", c.Source)
	} else {
		w.text("code", hexOf(c.Code))
	}
	w.text("setup", c.Setup.Text)
	w.text("start", c.Start.Text)
	list(&w, "moves", c.Moves, func(move Move) []string { return move.fields() })
	if len(c.Legend) > 0 {
		w.add("legend:")
	}
	for _, sign := range c.Legend {
		w.add("  " + strconv.Quote(sign.Sign) + ": " + scalar(sign.Meaning))
	}
	list(&w, "steps", c.Steps, func(step Step) []string { return step.fields() })
	return []byte(strings.Join(w.lines, "\n") + "\n")
}

func (m *Move) fields() []string {
	var w writer
	w.text("name", m.Name)
	w.add("keys: " + strconv.Quote(m.Keys.Text))
	if len(m.Shortcuts) > 0 {
		w.text("shortcut", strings.Join(m.Shortcuts, " "))
	}
	return w.lines
}

func (s *Step) fields() []string {
	var w writer
	word(&w, "angle", s.Angle)
	word(&w, "eeprom", s.EEPROM)
	word(&w, "memory", s.Memory)
	word(&w, "bank", s.Bank)
	s.write(&w)
	w.add("keys: " + strconv.Quote(s.Keys.Text))
	return append(w.lines, checkFields(s.Checks)...)
}

// checkFields writes a field for each check, and one for all the raw registers.
func checkFields(checks []Check) (fields []string) {
	var raw []string
	rawAt := 0
	for _, check := range checks {
		if check.Aspect != Raw {
			fields = append(fields, check.Field.String()+": "+check.scalar())
			continue
		}
		if raw == nil {
			rawAt, fields = len(fields), append(fields, "")
		}
		raw = append(raw, check.Register.String()+": "+check.scalar())
	}
	if raw != nil {
		fields[rawAt] = "raw: {" + strings.Join(raw, ", ") + "}"
	}
	return fields
}

func (c Check) scalar() string {
	if c.Aspect == Value || c.Aspect == Words {
		return c.Want
	}
	return strconv.Quote(c.Want)
}

func hexOf(code []isa.Opcode) string {
	steps := make([]string, len(code))
	for i, op := range code {
		steps[i] = op.Hex()
	}
	return strings.Join(steps, " ")
}

type writer struct{ lines []string }

func (w *writer) add(line string) { w.lines = append(w.lines, line) }

// text writes a field unless it is empty.
func (w *writer) text(name, value string) {
	if value != "" {
		w.add(name + ": " + scalar(value))
	}
}

func word[T fmt.Stringer](w *writer, name string, value *T) {
	if value != nil {
		w.text(name, (*value).String())
	}
}

func list[T any](w *writer, name string, items []T, fields func(T) []string) {
	if len(items) > 0 {
		w.add(name + ":")
	}
	for _, item := range items {
		w.add("  - " + strings.Join(fields(item), "\n    "))
	}
}

// scalar quotes all but a plain word. YAML reads every escape that Go writes.
func scalar(text string) string {
	for i, r := range text {
		if !unicode.IsLetter(r) && (i == 0 || r != '-' && !unicode.IsDigit(r)) {
			return strconv.Quote(text)
		}
	}
	if text == "" || strings.EqualFold(text, "null") {
		return strconv.Quote(text)
	}
	return text
}
