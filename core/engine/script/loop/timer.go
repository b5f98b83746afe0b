package loop

import (
	"cmp"
	"container/heap"
	"slices"
	"time"
)

// longestShort is the longest delay that may be skipped. Debounces and
// transitions are shorter; notices that vanish, redirects and logouts are longer.
const longestShort = time.Second

type timer struct {
	task
	due   time.Duration
	order int
	index int // in its queue, or -1
}

// After runs a task once delay has passed.
func (l *Loop) After(delay time.Duration, run func()) (cancel func()) {
	if delay > longestShort {
		return l.schedule(&l.long, time.Since(l.started)+delay, delay, run)
	}
	return l.schedule(&l.short, l.Elapsed()+delay, max(delay, postAge), run)
}

func (l *Loop) schedule(queue *timerQueue, due, cost time.Duration, run func()) (cancel func()) {
	l.timersSet++
	t := &timer{task: task{run, l.older(cost)}, due: due, order: l.timersSet}
	heap.Push(queue, t)
	return func() {
		if t.index >= 0 {
			heap.Remove(queue, t.index)
		}
	}
}

// nextTimer returns the queue whose first timer is due soonest, and how soon. It is nil if there is no timer.
func (l *Loop) nextTimer() (queue *timerQueue, wait time.Duration) {
	if len(l.short) > 0 {
		queue, wait = &l.short, l.short[0].due-l.Elapsed()
	}
	if len(l.long) > 0 {
		if longWait := l.long[0].due - time.Since(l.started); queue == nil || longWait < wait {
			return &l.long, longWait
		}
	}
	return queue, wait
}

// timerQueue is a heap with the earliest timer first.
type timerQueue []*timer

func (q *timerQueue) take() task { return heap.Pop(q).(*timer).task }

// dropAfter cancels the timers that were set after the one of that order.
func (q *timerQueue) dropAfter(order int) {
	for _, t := range slices.Clone(*q) {
		if t.order > order {
			heap.Remove(q, t.index)
		}
	}
}

func (q timerQueue) Len() int { return len(q) }

func (q timerQueue) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(q[i].due, q[j].due), q[i].order-q[j].order) < 0
}

func (q timerQueue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].index, q[j].index = i, j
}

func (q *timerQueue) Push(t any) {
	t.(*timer).index = len(*q)
	*q = append(*q, t.(*timer))
}

func (q *timerQueue) Pop() any {
	last := (*q)[len(*q)-1]
	last.index, *q = -1, (*q)[:len(*q)-1]
	return last
}
