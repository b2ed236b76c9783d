package suggest

import "testing"

func TestHint(t *testing.T) {
	known := []string{"display", "shows", "keys", "x"}
	for word, want := range map[string]string{
		"dispaly": `; did you mean "display"?`,
		"KEY":     `; did you mean "keys"?`,
		"show":    `; did you mean "shows"?`,
		"program": "",
		"y":       "",
		"":        "",
	} {
		if got := Hint(word, known); got != want {
			t.Errorf("Hint(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestIsSlip(t *testing.T) {
	for word, want := range map[string]bool{"dispaly": true, "Display": true, "dsply": false} {
		if got := IsSlip(word, []string{"display"}); got != want {
			t.Errorf("IsSlip(%q) = %v", word, got)
		}
	}
}
