// Package parallel spreads work over all cores without changing its order.
package parallel

import (
	"iter"
	"runtime"
	"sync"
)

// lookahead is how many results per core may wait for an earlier one. It bounds
// memory, and is enough that one slow item seldom idles the other cores.
const lookahead = 32

type job[In, Out any] struct {
	in  In
	out chan Out
}

// Map yields work(item) for each item, in order. Items are drawn only as fast
// as results are taken, and no work is going on once the loop has ended.
func Map[In, Out any](items iter.Seq[In], work func(In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		cores := runtime.GOMAXPROCS(0)
		jobs := make(chan job[In, Out], cores*lookahead)
		var workers sync.WaitGroup
		for range cores {
			workers.Go(func() {
				for j := range jobs {
					j.out <- work(j.in)
				}
			})
		}
		defer func() {
			close(jobs)
			for range jobs { //nolint:revive // takes away the jobs that no worker has begun
			}
			workers.Wait()
		}()

		pending := make(chan chan Out, cap(jobs))
		for item := range items {
			if len(pending) == cap(pending) && !yield(<-<-pending) {
				return
			}
			out := make(chan Out, 1)
			pending <- out
			jobs <- job[In, Out]{item, out}
		}
		for len(pending) > 0 {
			if !yield(<-<-pending) {
				return
			}
		}
	}
}

// InTurn is Map for work that depends on the work before it.
func InTurn[In, Out any](items iter.Seq[In], work func(In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		for item := range items {
			if !yield(work(item)) {
				return
			}
		}
	}
}
