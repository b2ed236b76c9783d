package trace_test

import (
	"context"
	"fmt"
	"log"

	"pmk/vm/trace"
)

func ExamplePlayer_Verify() {
	cases, err := trace.Reader{}.Read("power.yaml", []byte("steps: [{keys: 2 В↑ 2 F xʸ, shows: 4}]"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(trace.Player{}.Verify(context.Background(), cases[0]))
	// Output:
	// power.yaml:1: case "line 1", step 1, keys "2 В↑ 2 F xʸ"
	//   shows, line 1
	//     expected "4"
	//     actual   "3.9999996"
	//               ^ ^^^^^^^
}
