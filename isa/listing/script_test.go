package listing

import (
	"strings"
	"testing"
)

func describeSetup(l *Listing) string {
	var parts []string
	for _, action := range l.Setup {
		switch {
		case action.Program != nil:
			parts = append(parts, "load "+hexOf(action.Program[:2]))
		case action.Set != nil:
			parts = append(parts, action.Set.Register.String()+"="+action.Set.Value.Raw())
		default:
			parts = append(parts, action.Angle+FormatKeys(action.Keys))
		}
	}
	return strings.Join(parts, ", ") + " | " + FormatKeys(l.Start)
}

func TestScriptSetup(t *testing.T) {
	const run = "F /-/ В/О С/П"
	for text, want := range map[string]string{
		"hin 0000 2250": " | ",
		"kbd 9\nhin 0000 4150\nrun\ncmd 03\ncmd 4A\nhin 0000 6150\nrun":                     "grad, load 41 50, " + run + ", 3, x→П . | " + run,
		"hin 0000 6150\nR3= 49.50\nRC=-0.01\npoke Y 1.5e02\ncmd 51\ncmd 02\ncmd 05\ncmd 50": "r3=049500000001, rc=910000000998, y=015000000002 | БП 2 5 С/П",
		"kbd 04\nR1= 1\nkbd E\nreinit\nhin 0000 6150\ncmd 52\ncmd 50\nprint \"a\"\nwait 5":  "rad | В/О С/П",
		"hin 0000 4150\nrun\nR0= 0\nkbd 15":                                                 "load 41 50, " + run + ", r0=000000000000, 1 | ",
		"open help.txt\nrun :go\n:skipped\nR1= 1\n:go\nhin 0000 50\nrun\nret\nR2= 2":        " | " + run,
		"hin 0000 50\n:again\nrun\nrun :again":                                              " | " + run,
	} {
		l := mustRead(t, text)
		if got := describeSetup(l); got != want || l.Warnings != nil {
			t.Errorf("%q:\n got %s %v\nwant %s", text, got, l.Warnings, want)
		}
	}
}
