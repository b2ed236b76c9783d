package programs

import (
	"embed"
	"io/fs"
	"strings"
)

const (
	shelfDir      = "shelf"
	cardExtension = ".yaml"
)

// Each card on the shelf is named for its file. Further documents in the file
// are further proof.
//
//go:embed shelf/*.yaml
var shelf embed.FS

// Names returns the names of the bundled programs, sorted.
func Names() []string {
	entries, _ := shelf.ReadDir(shelfDir) // the compiler has checked that it exists
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), cardExtension)
	}
	return names
}

// Shelf returns the bundled programs, sorted by name.
func Shelf() ([]*Card, error) {
	var cards []*Card
	for _, name := range Names() {
		card, err := Open(name)
		if err != nil {
			return nil, err
		}
		cards = append(cards, card)
	}
	return cards, nil
}

// IsBundled reports whether a bundled program has that name.
func IsBundled(name string) bool {
	_, err := fs.Stat(shelf, shelfPath(name))
	return err == nil
}

func bundled(name string) ([]byte, bool) {
	text, err := shelf.ReadFile(shelfPath(name))
	return text, err == nil
}

func shelfPath(name string) string { return shelfDir + "/" + name + cardExtension }
