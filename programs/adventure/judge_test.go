package adventure

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pmk/programs"
	"pmk/programs/operator"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

func start(tb testing.TB, level Level) *Judge {
	tb.Helper()
	judge, err := Start(tb.Context(), operator.Config{Player: trace.Player{Engine: enginetest.Default(tb)}}, level)
	if err != nil {
		tb.Fatal(err)
	}
	return judge
}

func (j *Judge) mustDo(tb testing.TB, command Command) Turn {
	tb.Helper()
	turn, err := j.Do(tb.Context(), command)
	if err != nil {
		tb.Fatalf("%v: %v", command, err)
	}
	return turn
}

func (j *Judge) won(tb testing.TB) bool {
	tb.Helper()
	verdict, err := j.Verdict(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return verdict.Won
}

func wins(tb testing.TB, args []string) bool {
	tb.Helper()
	level, commands, err := Parse(args)
	if err != nil {
		tb.Fatal(err)
	}
	judge := start(tb, level)
	for _, command := range commands {
		judge.mustDo(tb, command)
	}
	return judge.won(tb)
}

func publishedCases(tb testing.TB) (cases [][]string) {
	tb.Helper()
	text, err := os.ReadFile("testdata/cases.txt")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "#") {
			cases = append(cases, strings.Fields(line))
		}
	}
	if len(cases) != 58 {
		tb.Fatalf("%d cases, want 58", len(cases))
	}
	return cases
}

func TestPublishedCases(t *testing.T) {
	for _, c := range publishedCases(t) {
		if won := wins(t, c[1:]); won != (c[0] == "pass") {
			t.Errorf("%v: won = %v", c, won)
		}
	}
}

func TestAgreesWithPlainJudge(t *testing.T) {
	t.Parallel()
	const levels = 5000
	var won, combined int
	for seed := range uint64(levels) {
		game, made := playBoth(t, seed)
		if combined += made; game.won() {
			won++
		}
	}
	t.Logf("%d wins and %d combinations in %d levels", won, combined, levels)
	if won < levels/4 || won > levels*3/4 || combined < levels/4 {
		t.Error("the levels prove too little")
	}
}

// playBoth compares each answer, the verdict and, after a loss, all that the player sees.
func playBoth(t *testing.T, seed uint64) (_ *plainGame, combined int) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	level := randomLevel(random)
	judge, game := start(t, level), newPlainGame(level)
	for i := range random.IntN(100) {
		command := game.randomCommand(random)
		done := judge.mustDo(t, command).Outcome == Done
		if !game.won() && done != game.do(command) {
			t.Fatalf("seed %d, %v, command %d, %v: done = %v", seed, level, i+1, command, done)
		}
		if done && !game.won() && command.Verb == Combine {
			combined++
		}
	}
	if judge.won(t) != game.won() {
		t.Fatalf("seed %d: won = %v", seed, !game.won())
	}
	if !game.won() {
		judge.mustSee(t, game.scene())
	}
	return game, combined
}

func (j *Judge) mustSee(t *testing.T, want Scene) {
	t.Helper()
	got, err := j.Look(t.Context())
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Fatalf("%v; the scene (+) is wrong:\n%s", err, diff)
	}
}

// The pair is the margin against the rounding of ÷, so each one is tried.
func TestEveryPairMakesItsProduct(t *testing.T) {
	t.Parallel()
	var everything []Item
	for item := range Item(Items) {
		everything = append(everything, item)
	}
	product := Item(0)
	for a := range Item(Items) {
		for b := range a {
			product = (product + 1) % Items
			level := Level{Rooms: [Rooms][]Item{everything}, Capacity: Items}
			for range MaxRecipes {
				level.Recipes = append(level.Recipes, Recipe{a, b, product})
			}
			judge, game := start(t, level), newPlainGame(level)
			for _, item := range everything {
				pick := Command{Verb: PickUp, Items: []Item{item}}
				judge.mustDo(t, pick)
				game.do(pick)
			}
			judge.mustDo(t, Command{Verb: Combine, Items: []Item{b, a}})
			game.combine(b, a)
			judge.mustSee(t, game.scene())
		}
	}
}

func TestNoTwoPairsHaveOneSum(t *testing.T) {
	mark := func(item Item) (thousandths int) {
		if _, err := fmt.Sscanf(item.code(), "%d.%d", new(int), &thousandths); err != nil {
			t.Fatal(err)
		}
		return thousandths
	}
	taken := map[int]string{0: "a register without a fraction", 500: "an empty slot"}
	for a := range Item(Items) {
		for b := range a + 1 {
			sum, pair := (mark(a)+mark(b))%1000, a.String()+b.String()
			if other, clash := taken[sum]; clash {
				t.Errorf("%s would be taken for %s", pair, other)
			}
			taken[sum] = pair
		}
	}
}

func TestCardPrintsTheNames(t *testing.T) {
	card, err := programs.Open("adventure-judge")
	if err != nil {
		t.Fatal(err)
	}
	for item, name := range names {
		if row := fmt.Sprintf(" %v +%s +%s", Item(item), name.code, name.product); !regexp.MustCompile(row).MatchString(card.Help) {
			t.Errorf("the help lacks %q", row)
		}
	}
}

func BenchmarkLongestCase(b *testing.B) {
	args := publishedCases(b)[56][1:]
	for b.Loop() {
		wins(b, args)
	}
}
