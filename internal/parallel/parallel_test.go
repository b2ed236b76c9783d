package parallel

import (
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
)

func naturals(drawn *int) func(func(int) bool) {
	return func(yield func(int) bool) {
		for *drawn = 1; yield(*drawn); *drawn++ {
			runtime.Gosched()
		}
	}
}

func TestMapKeepsTheOrder(t *testing.T) {
	want := make([]int, 5000)
	for i := range want {
		want[i] = i
	}
	got := slices.Collect(Map(slices.Values(want), func(n int) int {
		for range n % 7 {
			runtime.Gosched()
		}
		return n
	}))
	if !slices.Equal(got, want) {
		t.Error("the results came out of order")
	}
}

func TestMapDrawsLittleAheadAndLeavesNoWorkBehind(t *testing.T) {
	var drawn int
	var busy atomic.Int32
	work := func(n int) int {
		busy.Add(1)
		defer busy.Add(-1)
		runtime.Gosched()
		return n
	}
	for n := range Map(naturals(&drawn), work) {
		if ahead := drawn - n; ahead > runtime.GOMAXPROCS(0)*lookahead {
			t.Fatalf("%d items were drawn ahead", ahead)
		}
		if n == 1000 {
			break
		}
	}
	if busy.Load() != 0 {
		t.Error("work goes on after the loop")
	}
}
