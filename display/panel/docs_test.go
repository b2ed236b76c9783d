package panel

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the tables of keys in the manual")

func (s helpSection) markdown() string {
	var table strings.Builder
	table.WriteString("| PC key | Name | Meaning |\n|---|---|---|\n")
	for _, row := range s.rows {
		fmt.Fprintf(&table, "| `%s` | %s | %s |\n", strings.ReplaceAll(row.keys, " ", "` `"), row.name, row.meaning)
	}
	return table.String()
}

// TestManualHasTheKeys holds each table in the manual, between a comment with
// its title and an end mark, to the help.
func TestManualHasTheKeys(t *testing.T) {
	const end = "\n<!-- end -->"
	found := 0
	for _, path := range []string{"../../docs/panel.md", "../../docs/debugger.md"} {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		page := strings.ReplaceAll(string(file), "\r\n", "\n")
		want := page
		for _, section := range helpSections(calculatorView, false) {
			start := "<!-- " + section.title + " -->"
			if before, rest, ok := strings.Cut(want, start); ok {
				_, after, _ := strings.Cut(rest, end)
				want = before + start + "\n\n" + section.markdown() + end + after
				found++
			}
		}
		if *update {
			writeFile(t, path, want)
		} else if page != want {
			t.Errorf("%s is out of date: run go test ./display/panel -update", path)
		}
	}
	if want := len(helpSections(calculatorView, false)); found != want {
		t.Errorf("the manual has %d of the %d tables", found, want)
	}
}
