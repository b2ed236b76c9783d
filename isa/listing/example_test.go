package listing_test

import (
	"fmt"
	"log"

	"pmk/isa/listing"
)

func ExampleRead() {
	l, err := listing.Read("square.pmk", []byte("again: F x^2  С/П  БП again"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(listing.Writer{}.Hex(l.Steps()))
	// Output: 22 50 51 00
}

func ExampleParseKeys() {
	keys, err := listing.ParseKeys("9,81 хП1; F sin")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(listing.FormatKeys(keys))
	// Output: 9 . 8 1 x→П 1 F 7
}
