// Package trials plays the rest of a league many times, on all cores, for odds and comparisons.
// Workers merge whole numbers, so the answer does not depend on how the trials were shared out.
package trials

import (
	"context"
	"sync"
	"sync/atomic"

	"pennant/engine/season"
)

// Pool says how trials are run.
type Pool struct {
	Jobs     int
	Progress func(done, total int) // told of the trials after each batch, from any core; may be nil

	done  *atomic.Int64
	total int
}

// expect starts the count of progress.
func (pool *Pool) expect(trials int) { pool.done, pool.total = new(atomic.Int64), trials }

// worker plays batches of trials on one core.
type worker interface {
	play(first, last int)
}

// batchGames is about how many games a worker plays between looks at the clock and the queue.
const batchGames = 10_000

// share has new workers play trials 1 to count between them, and returns the workers.
func share[W worker](ctx context.Context, pool Pool, count, gamesEach int, newWorker func() W) ([]W, error) {
	const trialOverhead = 20 // in games, for the playoffs and the sums
	jobs := max(pool.Jobs, 1)
	batch := max(batchGames/(gamesEach+trialOverhead), season.MostAbreast)
	batch = max(min(batch, count/(8*jobs)), 1)
	workers := make([]W, max(min(jobs, count/batch), 1))
	var taken atomic.Int64
	var group sync.WaitGroup
	for i := range workers {
		group.Go(func() {
			w := newWorker()
			workers[i] = w
			for ctx.Err() == nil {
				first := int(taken.Add(int64(batch))) - batch + 1
				if first > count {
					return
				}
				last := min(first+batch-1, count)
				w.play(first, last)
				if pool.Progress != nil {
					pool.Progress(int(pool.done.Add(int64(last-first+1))), pool.total)
				}
			}
		})
	}
	group.Wait()
	return workers, ctx.Err()
}
