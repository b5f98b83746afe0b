package bulk

import (
	"cmp"
	"context"
	"iter"
	"strings"
	"time"

	"gander/core/internal/pause"
	"gander/core/protocol"
	"gander/core/weburl"
)

const (
	// readAhead bounds the URLs held. It is large so that other hosts are found behind a slow one's many.
	readAhead = 100_000
	maxTries  = 3
	// A host that asks for more than maxWait, or for more than maxPauses with no other answer
	// between, is not waited for. Its URLs fail, unsent, until the time that it named.
	maxWait   = time.Minute
	maxPauses = 5
)

// A task is one URL of the list.
type task struct {
	index int
	url   string
	fault error // why it cannot be fetched
	tries int
	host  *host
}

// An outcome is the end of one try.
type outcome struct {
	task       *task
	result     protocol.Value
	failure    *Failure
	wait       time.Duration // that the host asks for
	repeatable bool
}

type host struct {
	name    string
	waiting []*task
	active  int
	inLine  bool // it is in scheduler.ready

	until   time.Time // the end of its pause; zero if it has none
	pauses  int
	givenUp bool
}

// scheduler belongs to the goroutine of its loop. Hosts take turns at the free places.
type scheduler struct {
	Options
	fetch func(context.Context, *task) outcome
	write func(Line) error
	stop  context.CancelCauseFunc

	hosts    map[string]*host
	ready    []*host
	active   int
	tally    Tally
	outcomes chan outcome
	resumed  chan *host
}

func schedule(ctx context.Context, urls iter.Seq2[string, error], opts Options, fetch func(context.Context, *task) outcome, write func(Line) error) (Tally, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	s := &scheduler{Options: opts, fetch: fetch, write: write, stop: stop, hosts: map[string]*host{}, outcomes: make(chan outcome), resumed: make(chan *host)}
	tasks, ended := stream(ctx, urls), ctx.Done()
	for tasks != nil || s.tally.Done < s.tally.Read {
		more := tasks
		if s.tally.Read-s.tally.Done >= readAhead {
			more = nil
		}
		select {
		case t, ok := <-more:
			if !ok {
				tasks = nil
				break
			}
			s.admit(t)
		case o := <-s.outcomes:
			s.settle(ctx, o)
		case h := <-s.resumed:
			s.resume(ctx, h)
		case <-ended:
			tasks, ended = nil, nil
			for _, h := range s.hosts {
				s.failWaiting(h, context.Canceled)
			}
		}
		s.start(ctx)
		if s.Progress != nil {
			s.Progress(s.tally)
		}
	}
	return s.tally, context.Cause(ctx)
}

// stream reads the list apart from the loop, because it may be a pipe that is slow to fill.
func stream(ctx context.Context, urls iter.Seq2[string, error]) <-chan *task {
	tasks := make(chan *task)
	go func() {
		defer close(tasks)
		for url, err := range urls {
			select {
			case tasks <- &task{url: url, fault: err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return tasks
}

func (s *scheduler) admit(t *task) {
	t.index = s.tally.Read
	s.tally.Read++
	if t.fault != nil {
		s.finish(outcome{task: t, failure: failureOf(t.fault)})
		return
	}
	var name string // Bad URLs share the nameless host, and get their errors from fetch.
	if u, err := weburl.Parse(weburl.Guess(t.url)); err == nil {
		name = strings.Clone(u.Host)
	}
	t.host = cmp.Or(s.hosts[name], &host{name: name})
	s.hosts[name], t.host.waiting = t.host, append(t.host.waiting, t)
	s.review(t.host)
}

// review puts a host in line if it can take a request, and forgets it if it has nothing left.
func (s *scheduler) review(h *host) {
	switch {
	case h.givenUp:
		s.failWaiting(h, protocol.Errorf(protocol.CodeHTTPError,
			"not requested, because %s asked for no requests until %s; try again then", h.name, h.until.UTC().Format(time.RFC3339)))
	case h.inLine, !h.until.IsZero():
	case len(h.waiting) > 0 && h.active < s.PerHost:
		s.ready, h.inLine = append(s.ready, h), true
	case h.active == 0:
		delete(s.hosts, h.name)
	}
}

func (s *scheduler) start(ctx context.Context) {
	for s.active < s.Parallel && len(s.ready) > 0 && ctx.Err() == nil {
		h := s.ready[0]
		s.ready, h.inLine = s.ready[1:], false
		if len(h.waiting) > 0 && h.until.IsZero() {
			t := h.waiting[0]
			h.waiting[0], h.waiting = nil, h.waiting[1:]
			s.active++
			h.active++
			t.tries++
			go func() {
				o := s.fetch(ctx, t)
				o.task = t
				s.outcomes <- o
			}()
		}
		s.review(h)
	}
}

func (s *scheduler) settle(ctx context.Context, o outcome) {
	h := o.task.host
	s.active--
	h.active--
	if o.wait > 0 {
		s.pause(ctx, h, o.wait)
	} else {
		h.pauses = 0
	}
	if o.wait > 0 && o.repeatable && o.task.tries < maxTries && !h.givenUp && ctx.Err() == nil {
		h.waiting = append(h.waiting, o.task)
	} else {
		s.finish(o)
	}
	s.review(h)
}

func (s *scheduler) pause(ctx context.Context, h *host, wait time.Duration) {
	if h.until.IsZero() {
		h.pauses++
		s.resumeAfter(ctx, h, wait)
	}
	if until := time.Now().Add(wait); until.After(h.until) {
		h.until = until
	}
	h.givenUp = h.givenUp || wait > maxWait || h.pauses > maxPauses
}

func (s *scheduler) resumeAfter(ctx context.Context, h *host, wait time.Duration) {
	go func() {
		if pause.For(ctx, wait) != nil {
			return
		}
		select {
		case s.resumed <- h:
		case <-ctx.Done():
		}
	}()
}

func (s *scheduler) resume(ctx context.Context, h *host) {
	if left := time.Until(h.until); left > 0 { // a later answer lengthened the pause
		s.resumeAfter(ctx, h, left)
		return
	}
	h.until, h.givenUp = time.Time{}, false
	s.review(h)
}

func (s *scheduler) failWaiting(h *host, err error) {
	for _, t := range h.waiting {
		s.finish(outcome{task: t, failure: failureOf(err)})
	}
	h.waiting = nil
}

func (s *scheduler) finish(o outcome) {
	s.tally.Done++
	if o.failure != nil {
		s.tally.Failed++
	}
	line := Line{Index: o.task.index, URL: o.task.url, OK: o.failure == nil, Error: o.failure, Result: o.result}
	if err := s.write(line); err != nil {
		s.stop(err)
	}
}
