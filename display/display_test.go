package display_test

import (
	"fmt"
	"strings"
	"testing"

	"pmk/display"
	"pmk/isa"
	"pmk/vm"
)

func tubeOf(first isa.Digit) display.Tube {
	var d vm.Display
	for i := range d {
		d[i].Digit = min(first+isa.Digit(i), isa.Blank)
	}
	d[1].Point = true
	return display.Light(d)
}

func ExampleTube_Lines() {
	for _, tube := range []display.Tube{tubeOf(0), tubeOf(10), tubeOf(11).Busy()} {
		for _, line := range tube.Lines() {
			fmt.Println(strings.TrimRight("|"+line, " "))
		}
	}
	// Output:
	// |┏━┓   ╻ ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓     ╻
	// |┃ ┃   ┃ ┏━┛ ╺━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫ ╺━╸ ┃
	// |┗━┛   ╹▪┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛     ┗━╸
	// |    ╻   ┏━╸ ┏━╸ ┏━╸
	// |╺━╸ ┃   ┃   ┃   ┣━╸
	// |    ┗━╸▪┗━╸ ╹   ┗━╸
	// |╻   ┏━╸ ┏━╸ ┏━╸
	// |┣━╸ ┣━╸ ┣━╸ ┣━╸ ╺━╸ ╺━╸ ╺━╸ ╺━╸ ╺━╸ ╺━╸ ╺━╸ ╺━╸
	// |┗━╸ ┗━╸▪╹   ┗━╸
}

func TestDots(t *testing.T) {
	const want = `
 ...   ###  
#   # #   . 
#   # #   . 
#   # #   . 
 ###   ###  
.   # .   # 
.   # .   # 
.   # .   # 
 ...   ###  
     .     #`
	var got strings.Builder
	for y := range display.DotsHeight {
		got.WriteByte('\n')
		for x := range 12 {
			got.WriteByte(" .#"[tubeOf(4).Dot(x, y)])
		}
	}
	if got.String() != want {
		t.Errorf("45. is drawn as%s", got.String())
	}
}
