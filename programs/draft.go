package programs

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"pmk/isa"
	"pmk/isa/listing"
)

const draftCard = `name: %[1]q
title: %[1]q
# author: Who wrote it
# summary: One line, for lists
# help: |
#   What the program does, what to key in, and how to read the display.
listing: |
%[2]s# setup: 9,81 STO 1; 40 +/- STO 2
start: %[3]q
# moves:
#   - {name: fire, keys: 1 R/S, shortcut: space}
# legend:
#   "8": the enemy
# The proof. "pmk verify --update" records what the display shows.
steps:
  - {keys: "%[4]s", pc: "00"}
  # - {keys: %[3]q, display: ""}
`

// Draft returns a card to fill in for a listing that was read from text. A card
// comes back as it is, and a script stays a script, so as to keep its set-up.
func Draft(card *Card, text []byte, writer listing.Writer) string {
	if card.Listing == nil {
		return string(text)
	}
	source := writer.Lines(card.Code)
	if len(card.Script) > 0 {
		source = string(text)
	}
	var block strings.Builder
	for _, line := range strings.FieldsFunc(source, func(r rune) bool { return r == '\n' || r == '\r' }) {
		block.WriteString("  " + strings.ReplaceAll(strings.TrimSpace(line), "\t", "  ") + "\n")
	}
	base := filepath.Base(card.Name)
	name := cmp.Or(strings.TrimSuffix(base, filepath.Ext(base)), base)
	return fmt.Sprintf(draftCard, name, &block, writer.Faces(card.StartKeys().Presses), writer.Faces([]isa.Key{isa.KeyReturn}))
}

// ListingOf returns a card's program and set-up for proofreading.
func ListingOf(card *Card) *listing.Listing {
	if card.Listing != nil {
		return card.Listing
	}
	l := listing.FromCode(card.Place.File, card.Code)
	l.Setup = append(l.Setup, card.Script...)
	l.Setup = append(l.Setup, listing.Action{Keys: card.Setup.Presses})
	return l
}
