package engine

import (
	"fmt"
	"strings"
)

// Model is one of the two calculators.
type Model uint8

// The models.
const (
	MK61 Model = iota
	MK52
)

// String returns mk61 or mk52.
func (m Model) String() string { return [...]string{"mk61", "mk52"}[m] }

// ParseModel reads what Model.String writes, and the names on the cases: МК-61.
func ParseModel(text string) (Model, error) {
	switch strings.ReplaceAll(strings.ToLower(text), "-", "") {
	case "mk61", "мк61":
		return MK61, nil
	case "mk52", "мк52":
		return MK52, nil
	}
	return 0, fmt.Errorf("unknown model %q: want mk61 or mk52", text)
}
