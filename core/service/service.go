// Package service binds the method table to sessions. It keeps each session's calls in order,
// runs different sessions side by side, and redacts all that it hands to a transport.
package service

import (
	"context"
	"sync"

	"gander/core/config"
	"gander/core/engine/chrome"
	"gander/core/protocol"
	"gander/core/secret"
	"gander/core/session"
	"gander/core/web"
)

const (
	// maxPending bounds the calls read ahead. Past it, Submit waits.
	maxPending = 1024
	// defaultMaxSessions keeps a client that invents session names from using up the memory.
	defaultMaxSessions = 256
)

// Options say on whose behalf a Service works.
type Options struct {
	Config  *config.Config
	Network *web.Network
	// Browser, if set, runs the pages that need Chrome. Whoever made it closes it.
	Browser *chrome.Browser
	// Caller decides which addresses and files the calls may reach.
	Caller web.Caller
	// Redact also masks what only looks secret. Known secrets are masked in any case, and
	// a tool call is always redacted.
	Redact bool
	// Persist gives the default session the saved state.
	Persist bool
	// MaxSessions caps the sessions open at once. 0 means the default.
	MaxSessions int
	// Events, if set, receives progress. It must not block.
	Events func(name string, data protocol.Value)
}

// Service holds the sessions of one client. It is safe for concurrent use.
type Service struct {
	opts    Options
	slots   chan struct{}
	pending sync.WaitGroup

	mu    sync.Mutex
	lanes map[string]*lane
	// exposure is the default session's, which the calls that run apart share.
	exposure web.Exposure
}

// New returns a Service with no session yet.
func New(opts Options) *Service {
	if opts.MaxSessions == 0 {
		opts.MaxSessions = defaultMaxSessions
	}
	return &Service{opts: opts, slots: make(chan struct{}, maxPending), lanes: map[string]*lane{}}
}

// MaxRequestBytes is the longest request that a transport should read.
func (s *Service) MaxRequestBytes() int64 { return s.opts.Config.Limits.MaxRequestBytes }

// Submit queues a call behind the earlier ones of its session. It calls done exactly once,
// usually from another goroutine, and before that session's next call starts.
func (s *Service) Submit(ctx context.Context, call Call, done func(Reply)) {
	if l, j := s.accept(ctx, call, done); l != nil {
		go l.work(j)
	}
}

// accept queues a call. If that is next in its lane it returns both, and the caller must start it.
func (s *Service) accept(ctx context.Context, call Call, done func(Reply)) (*lane, *job) {
	method, err := call.method()
	if call.Refusal = err; method != nil && method.SkipsQueue {
		done(s.answerAtOnce(ctx, method, call))
		return nil, nil
	}
	s.slots <- struct{}{}
	s.pending.Add(1)
	ctx, cancel := context.WithCancel(web.WithCaller(ctx, s.opts.Caller))
	return s.enqueue(&job{Call: call, method: method, ctx: ctx, cancel: cancel, done: func(reply Reply) {
		cancel()
		done(reply)
		<-s.slots
		s.pending.Done()
	}})
}

// Do submits a call and waits for its reply.
func (s *Service) Do(ctx context.Context, call Call) Reply {
	replied := make(chan Reply, 1)
	// Running here saves two thread wake-ups, and growing a new stack for each page.
	if l, j := s.accept(ctx, call, func(reply Reply) { replied <- reply }); l != nil {
		if next := l.finish(j); next != nil {
			go l.work(next)
		}
	}
	return <-replied
}

// Wait returns when every call submitted has been answered.
func (s *Service) Wait() { s.pending.Wait() }

// Close cancels the calls that are left and ends every session. No call may follow it.
func (s *Service) Close() {
	s.cancelWhere(func(*job) bool { return true })
	s.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range s.lanes {
		l.saveLastTime()
		l.endSession()
	}
}

// Ready announces that a transport is taking requests.
func (s *Service) Ready() {
	s.Emit(protocol.ReadyEvent{
		Version:          protocol.ProductVersion,
		Protocol:         protocol.Version,
		DispatchBudgetMS: int(s.opts.Config.Session.Timeout().Milliseconds()),
	})
}

// Warn reports a failure that no reply carries.
func (s *Service) Warn(err error) { s.Emit(protocol.Warning(err)) }

// Emit reports an event that belongs to no session.
func (s *Service) Emit(event protocol.Event) { s.emit(nil, event) }

// Redactor masks the configured secrets in text that a transport adds to the replies.
func (s *Service) Redactor() secret.Redactor { return s.redactor(nil) }

func (s *Service) emit(from *session.Session, event protocol.Event) {
	if s.opts.Events != nil {
		s.opts.Events(event.EventName(), s.redactor(from).JSON(protocol.MustMarshal(event)))
	}
}

// redactor returns the redactor for what a session gives out. Without one, the configuration's secrets are still known.
func (s *Service) redactor(from *session.Session) secret.Redactor {
	if from == nil {
		return secret.NewVault(s.opts.Config).Redactor(s.opts.Redact, "")
	}
	return from.Redactor()
}
