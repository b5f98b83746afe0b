package loop

import "time"

// Work is something in flight outside the loop, such as a request. Its methods are safe for concurrent use.
type Work struct {
	loop *Loop
	descent
	until time.Time // when settling stops waiting for it
}

// Begin starts work on behalf of the running task. Settling waits for it for
// as long as patience. Its results are older than the running task by cost.
func (l *Loop) Begin(cost, patience time.Duration) *Work {
	w := &Work{loop: l}
	l.change(func() { w.descent = l.descent })
	w.Extend(cost, patience)
	return w
}

// Extend makes the work older by cost, and has settling wait for it for patience from now.
func (w *Work) Extend(cost, patience time.Duration) {
	w.loop.change(func() {
		w.age, w.until = w.age+cost, time.Now().Add(patience)
		w.loop.work[w] = true
	})
}

// Post queues a task that handles a result of the work.
func (w *Work) Post(run func()) {
	w.loop.change(func() { w.loop.tasks = append(w.loop.tasks, task{run, w.descent}) })
}

// End says that nothing more is expected of the work.
func (w *Work) End() { w.loop.change(func() { delete(w.loop.work, w) }) }
