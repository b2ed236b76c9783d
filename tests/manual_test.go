package tests

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheReadmesListEveryPage(t *testing.T) {
	for _, readme := range glob(t, repository+"/README*.md") {
		text := readFile(t, readme)
		for _, page := range glob(t, repository+"/docs/*.md") {
			if link := "](docs/" + filepath.Base(page) + ") |"; !strings.Contains(text, link) {
				t.Errorf("the table in %s has no row for %s", readme, page)
			}
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([\w./-]+)(?:#[^)]*)?\)`)
	for _, page := range pages(t) {
		for _, found := range link.FindAllStringSubmatch(fencedBlock.ReplaceAllString(readFile(t, page), ""), -1) {
			if !exists(filepath.Join(filepath.Dir(page), found[1])) {
				t.Errorf("%s links to %s, which does not exist", page, found[1])
			}
		}
	}
}
