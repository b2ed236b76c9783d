package snake

import (
	"math/rand/v2"
	"strings"
	"testing"

	"pmk/programs/operator"
	"pmk/vm/engine/enginetest"
	"pmk/vm/trace"
)

func config(tb testing.TB) operator.Config {
	tb.Helper()
	return operator.Config{Player: trace.Player{Engine: enginetest.Default(tb)}}
}

func start(tb testing.TB) *Robot {
	tb.Helper()
	robot, err := Start(tb.Context(), config(tb))
	if err != nil {
		tb.Fatal(err)
	}
	return robot
}

// checkMove holds a move to the two promises, which Greedy keeps by construction.
func checkMove(tb testing.TB, robot *Robot, v View) {
	tb.Helper()
	got, err := robot.Choose(tb.Context(), v)
	if err != nil {
		tb.Fatalf("%+v: %v", v, err)
	}
	plain, _ := Greedy{}.Choose(tb.Context(), v)
	if !v.Blocked[plain] && (v.Blocked[got] || v.leadsToApple(plain) && !v.leadsToApple(got)) {
		tb.Fatalf("%+v: went %v, where it could go %v", v, got, plain)
	}
}

func TestPromisesHoldWhateverCameBefore(t *testing.T) {
	robot, random := start(t), rand.New(rand.NewPCG(1, 0))
	offsets := []int{-farthest, -30, -1, 0, 0, 1, 2, farthest}
	for range 10_000 {
		v := View{Apple: Point{offsets[random.IntN(len(offsets))], offsets[random.IntN(len(offsets))]}}
		for way := range ways {
			v.Blocked[way] = random.IntN(2) == 0
		}
		checkMove(t, robot, v)
	}
}

func TestPromisesHoldAtTheTightestCoil(t *testing.T) {
	for _, turn := range []Way{Right, Left} {
		for cells := range 1 << ways {
			robot := start(t)
			for i := range Way(60) {
				v := View{Blocked: [ways]bool{true, true, true, true}}
				v.Blocked[i*turn%ways] = false
				checkMove(t, robot, v)
			}
			checkMove(t, robot, View{[ways]bool{cells&1 != 0, cells&2 != 0, cells&4 != 0, cells&8 != 0}, Point{0, 1}})
		}
	}
}

func TestMemoryFadesToNothingWithoutAnError(t *testing.T) {
	robot := start(t)
	checkMove(t, robot, View{Blocked: [ways]bool{Left: true}, Apple: Point{0, 1}})
	for range 3000 {
		checkMove(t, robot, View{Apple: Point{0, 1}})
	}
}

func TestEatsMoreThanGreedy(t *testing.T) {
	t.Parallel()
	score, err := Contest{Field: Field{20, 20}, Games: 200}.Run(t.Context(), config(t))
	t.Logf("%+v", score)
	if err != nil || score.Greedy < 25 || score.Calculator < 1.4*score.Greedy {
		t.Errorf("want 40%% more apples than a greedy robot; error: %v", err)
	}
}

// exchange is a peer that sends a line only once the last has been answered.
type exchange struct {
	lines   []string
	answers []string
}

func (e *exchange) Read(p []byte) (int, error) {
	if len(e.answers) == len(e.lines) {
		return copy(p, "over\n"), nil
	}
	return copy(p, e.lines[len(e.answers)]), nil
}

func (e *exchange) Write(p []byte) (int, error) {
	e.answers = append(e.answers, string(p))
	return len(p), nil
}

func TestServeAnswersEachLineBeforeItReadsOn(t *testing.T) {
	peer := &exchange{lines: []string{"\uFEFF0 # # 0 -10 2\r\n", "\n 0\t@ # 0 0 +1\n", "# # 0 # -1 0\n", "0 0 0 0 0 -3\n"}}
	err := start(t).Serve(t.Context(), peer, peer)
	if got := strings.Join(peer.answers, ""); got != "-1 0\n0 1\n1 0\n0 -1\n" {
		t.Errorf("answered %q", got)
	}
	if err == nil || !strings.HasPrefix(err.Error(), "standard input:6: want 6 fields") {
		t.Errorf("ended with %v", err)
	}
}

func FuzzParseView(f *testing.F) {
	f.Add("0 0 # 0 -10 2")
	f.Add("@ # # # 99999999 -0")
	f.Fuzz(func(t *testing.T, line string) {
		if v, err := ParseView(line); err == nil {
			checkMove(t, start(t), v)
		}
	})
}

func BenchmarkChoose(b *testing.B) {
	robot := start(b)
	for i := 0; b.Loop(); i++ {
		checkMove(b, robot, View{Blocked: [ways]bool{Down: true}, Apple: Point{i%7 - 3, i%5 - 2}})
	}
}
