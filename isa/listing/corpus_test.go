package listing

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Published listings are other people's work, so they lie beside the repository.
const shared = "../../../shared/"

func published(tb testing.TB, pattern string) map[string]string {
	tb.Helper()
	paths, _ := filepath.Glob(shared + pattern) // the patterns are well formed
	if len(paths) == 0 {
		tb.Skip("needs " + shared + pattern)
	}
	texts := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		texts[filepath.Base(path)] = string(text)
	}
	return texts
}

func TestCorpusGivesTheExpectedOpcodes(t *testing.T) {
	texts := published(t, "corpus/mkpro/*")
	for row := range strings.Lines(published(t, "corpus/*.tsv")["mkpro-opcodes.tsv"]) {
		fields := strings.Split(strings.TrimSpace(row), "\t")
		if got := hexOf(mustRead(t, texts[fields[0]]).Steps()); got != fields[2] {
			t.Errorf("%s:\n got %s\nwant %s", fields[0], got, fields[2])
		}
	}
}

func TestCorpusLoadsOrIsRefusedHoweverItIsSaved(t *testing.T) {
	garbled := words(`bulls-and-cows-2 cave harvest-extensive-model kaufsten-heavy memory-training odd-even-1
		tank-battle tank-battle-math-variant`)
	slips := words(`bitva-4 brodyaga-vselennoy-3 futbol kazanova kendo klingi-2m2 minesweeper monte-karlo
		poedinok-na-orbite puteshestvie tamagotchi tankovaya-ataka-renat-notebook-2 volki-i-kozlik-8x8 winner`)
	for name, text := range published(t, "corpus/*/*") {
		l, err := Read(name, []byte(text))
		name = strings.TrimSuffix(name, ".txt")
		if isGarbled := slices.Contains(garbled, name); (err != nil) != (isGarbled || slices.Contains(slips, name)) ||
			err != nil && isGarbled != strings.Contains(err.Error(), "garbled") {
			t.Errorf("%s: the error is %v", name, err)
			continue
		}
		for variant, text := range variants(text) {
			other, otherErr := Read(name, []byte(text))
			if (otherErr != nil) != (err != nil) || err == nil && !slices.Equal(other.Steps(), l.Steps()) {
				t.Errorf("%s, %s: another result (%v)", name, variant, otherErr)
			}
		}
	}
}

func TestCorpusOfSemicoAgreesWithItsLabels(t *testing.T) {
	for name, text := range published(t, "corpus/sergev-brp4/*") {
		if l := mustRead(t, text); l.Length != 100 || l.Warnings != nil {
			t.Errorf("%s: %d steps, warnings %v", name, l.Length, l.Warnings)
		}
	}
}

func TestCorpusListingsAgreeWithTheirScripts(t *testing.T) {
	texts := published(t, "corpus/m*/*")
	for _, pair := range []struct {
		listing, script string
		differ          []int
	}{
		{"chase-h-q.txt", "Chase HQ.m61", nil},
		{"pogonya.txt", "Pogonya-autoexec.m61", nil},
		{"polet-shmelya.txt", "Bumblebee Fly.m61", []int{67, 87}},
	} {
		var differ []int
		for _, d := range mustRead(t, texts[pair.listing]).Compare(mustRead(t, texts[pair.script])) {
			differ = append(differ, d.Step)
		}
		if !slices.Equal(differ, pair.differ) {
			t.Errorf("%s differs from its script in steps %v, want %v", pair.listing, differ, pair.differ)
		}
	}
}

func TestCorpusArticleGivesItsProgram(t *testing.T) {
	for variant, text := range variants(published(t, "seeds/dangerous*")["dangerous-loading.txt"]) {
		l := mustRead(t, text)
		got := hexOf(l.Steps())
		if l.Length != 103 || !strings.HasPrefix(got, "0D 44 45 4A A8") || !strings.HasSuffix(got, "15 04 10 4B 52") || l.Warnings != nil {
			t.Errorf("%s: got %s, warnings %v", variant, got, l.Warnings)
		}
	}
}

func BenchmarkCorpus(b *testing.B) {
	texts := published(b, "corpus/*/*")
	for b.Loop() {
		for name, text := range texts {
			_, _ = Read(name, []byte(text))
		}
	}
}

// A slip in one line of a listing must not change the program in silence.
func TestCorpusShowsADamagedLine(t *testing.T) {
	random := rand.New(rand.NewPCG(61, 4))
	texts := published(t, "corpus/mkpro/*")
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		whole, err := Read(name, []byte(texts[name]))
		lines := strings.Split(strings.TrimSpace(texts[name]), "\n")
		if err != nil || whole.Warnings != nil || len(lines) != whole.Length {
			continue
		}
		for _, at := range []int{0, 1, random.IntN(len(lines)), len(lines) - 2, len(lines) - 1} {
			address, step := words(lines[at])[0], strings.Join(words(lines[at])[1:], " ")
			if at == 100 {
				continue // a repeated A0 is the next step
			}
			for _, slip := range []string{
				step, address, address + " нечто", address + " " + step + " нечто", "З" + address + " " + step,
				fmt.Sprintf("%02d %s", random.IntN(100), step), lines[at] + "\n" + lines[at],
			} {
				damaged := strings.Join(slices.Concat(lines[:at], []string{slip}, lines[at+1:]), "\n")
				if l, err := Read(name, []byte(damaged)); err == nil && l.Warnings == nil && !slices.Equal(l.Steps(), whole.Steps()) {
					t.Errorf("%s: %q in line %d goes unnoticed", name, slip, at+1)
				}
			}
		}
	}
}
