package trace_test

import (
	"testing"

	"pmk/isa"
	"pmk/vm"
	"pmk/vm/trace"
)

// outcome shows -9.C   L  -03 at step A4, with these registers.
func outcome(t *testing.T) *trace.Outcome {
	t.Helper()
	o := &trace.Outcome{Words: 135}
	for i, digit := range []isa.Digit{0xA, 9, 0xC, 0xF, 0xF, 0xF, 0xB, 0xF, 0xF, 0xA, 0, 3} {
		o.Display[i] = vm.Cell{Digit: digit, Point: i == 1}
	}
	o.State.PC = 0xA4
	for register, raw := range map[isa.Register]string{
		isa.X: "014400000002", isa.Y: "915000000993", isa.Z: "900000000007", 7: "000000073007", 0xD: "9D0000009007", 1: "012000000150",
	} {
		n, err := isa.ParseRaw(raw)
		if err != nil {
			t.Fatal(err)
		}
		o.State.Registers[register] = n
	}
	return o
}

func TestChecks(t *testing.T) {
	for field, holds := range map[string]bool{
		`display: "-9.C   L  -03"`:   true,
		`display: "−9.с   l  –О3  "`: true,
		`display: "-9.C  L   -03"`:   false,
		`display: "-9C   L  -03"`:    false,
		`display: " -9.C   L  -03"`:  false,
		`shows: "-9,С L -03."`:       true,
		`shows: "-9CL-03"`:           false,
		`pc: a4`:                     true,
		`pc: 104`:                    true,
		`pc: 04`:                     false,
		`x: 144`:                     true,
		`x: +1,440E2`:                true,
		`x: 144.000001`:              false,
		`x: -144`:                    false,
		`x: 14.4`:                    false,
		`y: -.00000015`:              true,
		`y: -1.5e-07`:                true,
		`z: 0`:                       true,
		`r7: 73`:                     true,
		`r1: 1.2e150`:                true,
		`rd: -130000009`:             false,
		`raw: {x: 014400000002}`:     true,
		`raw: {r7: "073000000001"}`:  false,
		`raw: {Rd: 9d0000009007}`:    true,
		`words: 135`:                 true,
		`words: 136`:                 false,
	} {
		check := read(t, "steps:\n- "+field).Steps[0].Checks[0]
		if got := outcome(t).Meets(check); got != holds {
			t.Errorf("%s holds: %v, want %v", field, got, holds)
		}
	}
}

func TestValuesAreWrittenAsPeopleWould(t *testing.T) {
	for typed, want := range map[string]string{
		"1.44e2": "144", "1200": "1200", "0,050": "0.05", "-3.25": "-3.25", "-0": "0", "1e8": "1e8", "0.0000000015": "1.5e-9",
	} {
		if check, err := trace.ParseCheck(trace.Field{Aspect: trace.Value}, typed); check.Want != want || err != nil {
			t.Errorf("%s reads as %q, %v; want %q", typed, check.Want, err, want)
		}
	}
}

func TestConditions(t *testing.T) {
	for text, holds := range map[string]bool{
		"x=144": true, "X == 144": true, "x!=144": false, "x>143.9": true, "x>144": false, "x>=144": true,
		"x<=144": true, "x<1000": true, "x<99": false, "y<0": true, "y>-1": true, "y<-1e-7": true, "z>=0": true, "z>0": false,
		"rd<0": false, "rd>=0": false, "rd!=0": true, "raw.rd=9D0000009007": true, "pc=A4": true,
		"shows=-9.CL-03": true, "display=-9.CL-03": false, "display~C   L": true, "shows~CL": true, "display!~E": true,
	} {
		condition, err := trace.ParseCondition(text)
		if err != nil {
			t.Fatal(err)
		}
		if got := condition.Holds(outcome(t)); got != holds {
			t.Errorf("%s holds: %v, want %v", text, got, holds)
		}
	}
	for _, text := range []string{"", "r5", "rf=1", "x=", "x=>1", "x~1", "display>1", "words=1", "raw.x=1"} {
		if _, err := trace.ParseCondition(text); err == nil {
			t.Errorf("%q is taken for a condition", text)
		}
	}
}

func FuzzParseCondition(f *testing.F) {
	f.Add("r5>=9")
	f.Add("display~ЕГГ0Г")
	f.Fuzz(func(t *testing.T, text string) {
		if condition, err := trace.ParseCondition(text); err == nil {
			condition.Holds(outcome(t))
		} else if err.Error() == "" {
			t.Error("an error without words")
		}
	})
}
