// Package battleship has the calculator hunt a four-deck ship. The card
// battleship chooses the shots: this package reads a map, keys it in row by row,
// and notes the columns that the display names.
package battleship

import (
	"context"
	"strings"

	"pmk/programs/operator"
)

// Salvo is the calculator's answer to a map.
type Salvo struct {
	Shots []Square `json:"shots"`
	operator.Effort
}

// closingRow follows the map, since the gunner answers one row behind.
const closingRow = "0 В↑ 0 С/П"

// Fire returns shots after which no four-deck ship can hide on the map.
func Fire(ctx context.Context, config operator.Config, m Map) (Salvo, error) {
	calculator, err := operator.Start(ctx, config, "battleship")
	if err != nil {
		return Salvo{}, err
	}
	rows := []string{"В/О С/П"}
	for _, row := range m {
		rows = append(rows, digits(row[:Size/2])+" В↑ "+digits(row[Size/2:])+" С/П")
	}
	shots := []Square{}
	for keyed, keys := range append(rows, closingRow) {
		column, err := calculator.Ask(ctx, keys, 0, Size)
		for ; column != 0; column, err = calculator.Ask(ctx, "С/П", 0, Size) {
			shots = append(shots, Square{Row: keyed - 1, Column: column})
		}
		if err != nil {
			return Salvo{}, err
		}
	}
	return Salvo{shots, calculator.Effort()}, nil
}

func digits(cells []Cell) string {
	return strings.NewReplacer(string(Miss), "0", string(Unknown), "1", string(Hit), "2").Replace(string(cells))
}
