// Package loop is a page's event loop. Its clock runs with real time, and
// jumps over the idle time before a short timer while someone waits for the
// page to settle.
//
// Every task descends from a cause, such as the load or a click, and has an
// age: the waiting that lies between the two. Settling waits only for young
// tasks. So a debounce, a transition or a chain of requests is seen through,
// while a poll or an animation grows old and is left to run in the background.
package loop

import (
	"fmt"
	"sync"
	"time"

	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

const (
	// maxAge is the age past which settling no longer waits for a task.
	maxAge    = 1500 * time.Millisecond
	quickLoop = 100 * time.Millisecond
	// postAge is what posting a task adds, so that a loop of messages grows old too.
	postAge = 250 * time.Microsecond
)

// Loop runs a realm's tasks on one goroutine. Only Post and the methods of [Work] may be called from others.
type Loop struct {
	realm   *js.Realm
	started time.Time
	skipped time.Duration
	// Short timers are due by the page's clock. Long ones are due by the real
	// one, so that no amount of skipping brings a logout nearer.
	short, long timerQueue
	timersSet   int
	watchdog    watchdog
	stats       Stats

	enqueue    goja.Value // a script function that makes its argument a microtask
	microtasks []func()   // queued while no script was running

	mu      sync.Mutex
	descent // of the running task
	tasks   []task
	work    map[*Work]bool
	// wake has a value when the above have changed.
	wake, roused chan struct{}
}

type task struct {
	run func()
	descent
}

// descent is what a task passes on to those that it sets off.
type descent struct {
	age time.Duration
	// prompted says that its cause is something the caller did, and not the load.
	prompted bool
}

func (d descent) older(by time.Duration) descent { return descent{d.age + by, d.prompted} }

// New returns the loop of a realm, whose Date follows the loop's clock from now on.
func New(realm *js.Realm) *Loop {
	l := &Loop{realm: realm, started: time.Now(), work: map[*Work]bool{}, wake: make(chan struct{}, 1), roused: make(chan struct{}, 1)}
	realm.VM.SetTimeSource(l.Now)
	return l
}

// Restart makes now the beginning of the page's time. No timer may be set.
func (l *Loop) Restart() { l.started = time.Now() }

// Now is the page's time.
func (l *Loop) Now() time.Time { return l.started.Add(l.Elapsed()) }

// Elapsed is the page's time since it began, as performance.now gives it.
func (l *Loop) Elapsed() time.Duration { return time.Since(l.started) + l.skipped }

// Post queues a task. What a task throws is reported to the realm.
func (l *Loop) Post(run func()) {
	l.change(func() { l.tasks = append(l.tasks, task{run, l.older(postAge)}) })
}

func (l *Loop) change(edit func()) {
	l.mu.Lock()
	edit()
	l.mu.Unlock()
	signal(l.wake)
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Load runs a task at once, as the cause of all that the page does by itself.
func (l *Loop) Load(run func()) { l.run(task{run: run}) }

// Prompted reports whether the running task descends from a call of Do.
func (l *Loop) Prompted() bool { return l.prompted }

// Do runs a task at once, as a new cause. No other task may be running.
func (l *Loop) Do(run func()) {
	l.run(task{run, descent{prompted: true}})
	// A quick loop that was running already may be what shows the result, so it is waited for once more.
	for _, t := range l.short {
		if t.due-l.Elapsed() <= quickLoop {
			t.age = min(t.age, maxAge)
		}
	}
}

func (l *Loop) run(t task) {
	l.setDescent(t.descent)
	defer l.setDescent(descent{})
	older := l.timersSet
	l.watchdog.start(l.realm.VM)
	l.try(t.run)
	l.Checkpoint()
	if l.watchdog.stop(); l.watchdog.interrupted { // or it could start itself again
		l.short.dropAfter(older)
		l.long.dropAfter(older)
	}
	l.try(l.realm.Release)
}

func (l *Loop) setDescent(d descent) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.descent = d
}

// Microtask queues fn with the promise jobs. It never runs fn before it returns.
func (l *Loop) Microtask(fn func()) {
	var frames [2]goja.StackFrame
	if len(l.realm.VM.CaptureCallStack(1, frames[:0])) == 0 {
		l.microtasks = append(l.microtasks, fn) // goja would run it at once
		return
	}
	l.enqueueJob(fn)
}

func (l *Loop) enqueueJob(fn func()) {
	if l.enqueue == nil {
		// Unlike then, await cannot be patched by the page.
		l.enqueue, _ = l.realm.VM.RunString("(async job => { await 0; job() })")
	}
	l.realm.Invoke(l.enqueue, nil, func(goja.FunctionCall) goja.Value {
		l.try(fn)
		return goja.Undefined()
	})
}

// Checkpoint runs the queued microtasks, unless a script is running. Every task ends with one.
func (l *Loop) Checkpoint() {
	for len(l.microtasks) > 0 {
		fn := l.microtasks[0]
		l.microtasks = l.microtasks[1:]
		l.try(func() { l.enqueueJob(fn) })
	}
}

// try reports whatever ends fn early: an exception, an interrupt, or a fault in a web API.
func (l *Loop) try(fn func()) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *goja.InterruptedError:
			l.realm.Report(fault)
		case *goja.StackOverflowError:
			l.realm.Report(fault)
		default:
			l.realm.Report(fmt.Errorf("InternalError: %v", fault))
		}
	}()
	if thrown := l.realm.VM.Try(fn); thrown != nil {
		l.realm.Report(thrown)
	}
}
