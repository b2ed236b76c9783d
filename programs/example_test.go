package programs_test

import (
	"context"
	"fmt"
	"log"

	"pmk/isa"
	"pmk/programs"
	"pmk/vm/trace"
)

// Load a listing, press keys, and read the display.
func Example() {
	card, err := programs.Opener{}.Parse("square", []byte("00. F x²\n01. С/П"))
	if err != nil {
		log.Fatal(err)
	}
	m, err := trace.Player{}.Run(context.Background(), card, "12 В/О С/П")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q\n", m.Display())
	// Output: " 144."
}

// Start a bundled game, and try a move on a copy of the machine.
func ExampleOpen() {
	card, err := programs.Open("dangerous-loading")
	if err != nil {
		log.Fatal(err)
	}
	var player trace.Player // the native engine, an MK-61, radians
	game, err := player.Run(context.Background(), card, "В/О С/П")
	if err != nil {
		log.Fatal(err)
	}
	trial := game.Clone()
	if err := player.Press(context.Background(), trial, []isa.Key{isa.KeyRun}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Display())
	fmt.Println(trial.Display())
	// Output:
	// -9.C   L  -03
	// -9.    CL-
}
