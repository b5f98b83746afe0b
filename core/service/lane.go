package service

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"gander/core/internal/pause"
	"gander/core/protocol"
	"gander/core/session"
	"gander/core/session/deadline"
	"gander/core/store"
	"gander/core/web"
)

// job is a call on its way through a lane.
type job struct {
	Call
	method *protocol.Method
	ctx    context.Context
	cancel context.CancelFunc
	done   func(Reply)
}

// lane runs the calls of one named session, in order. It has a goroutine only while it has calls.
type lane struct {
	service  *Service
	name     string
	exposure *web.Exposure

	// queue starts with the running job, and open says that session is set. Service.mu guards both.
	queue []*job
	open  bool

	// Only the running job touches these.
	session            *session.Session
	minPause, maxPause time.Duration
	unsaved            bool
}

func (s *Service) enqueue(j *job) (idle *lane, first *job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if j.Apart {
		j.Session = fmt.Sprintf("\x00%p", j)
	}
	l := s.lanes[j.Session]
	if l == nil {
		l = &lane{service: s, name: j.Session, exposure: &s.exposure}
		if j.Session != "" && !j.Apart {
			l.exposure = new(web.Exposure)
		}
		s.lanes[j.Session] = l
	}
	if l.queue = append(l.queue, j); len(l.queue) == 1 {
		return l, j
	}
	return nil, nil
}

func (l *lane) work(j *job) {
	for j != nil {
		j = l.finish(j)
	}
}

// finish answers the running job and returns the next, or nil.
func (l *lane) finish(j *job) *job {
	reply := l.answer(j)
	l.service.mu.Lock()
	j.ID = nil // It is too late to cancel.
	l.service.mu.Unlock()
	j.done(reply)
	return l.advance()
}

// advance drops the finished job and returns the next, or nil.
func (l *lane) advance() *job {
	l.service.mu.Lock()
	defer l.service.mu.Unlock()
	l.queue[0] = nil
	if l.queue = l.queue[1:]; len(l.queue) > 0 {
		return l.queue[0]
	}
	if !l.open {
		delete(l.service.lanes, l.name)
	}
	return nil
}

// cancelWhere cancels the running and waiting jobs that match, and reports whether there were any.
func (s *Service) cancelWhere(match func(*job) bool) (found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range s.lanes {
		for _, j := range l.queue {
			if match(j) {
				j.cancel()
				found = true
			}
		}
	}
	return found
}

func (l *lane) answer(j *job) Reply {
	result, err := l.run(j)
	l.save()
	reply := l.service.reply(l.session, j.method, result, err)
	if err == nil && j.method.EndsSession {
		l.service.mu.Lock()
		defer l.service.mu.Unlock()
		l.endSession()
	}
	return reply
}

// save puts what a call has changed on disk before its reply goes out, even if it failed: a
// redirect may have set a cookie. A failure is reported once, until a save succeeds.
func (l *lane) save() {
	if l.session == nil {
		return
	}
	err := l.session.Save()
	if err != nil && !l.unsaved {
		l.service.emit(l.session, protocol.Warning(err))
	}
	l.unsaved = err != nil
}

// saveLastTime tries again what could not be saved, in case the cause has gone since the last call.
func (l *lane) saveLastTime() {
	if l.session != nil && l.unsaved {
		l.unsaved = false
		l.save()
	}
}

func (l *lane) run(j *job) (result any, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = protocol.Errorf(protocol.CodeSessionError, "%s met a bug in gander: %v. The session can go on", j.Method, fault)
		}
	}()
	if j.Refusal != nil {
		return nil, j.Refusal
	}
	if !j.method.EndsSession && !j.Apart {
		if err := l.prepare(j.ctx); err != nil {
			return nil, err
		}
	}
	ctx, cancel := deadline.Set(j.ctx, l.service.opts.Config.Session.Timeout())
	defer cancel()
	return j.method.Invoke(ctx, l.handler(), j.Params, j.Author)
}

// prepare starts the session if this is its first call, takes the pause that config asked for, and catches up with the page.
func (l *lane) prepare(ctx context.Context) error {
	if l.session == nil {
		if err := l.startSession(ctx); err != nil {
			return err
		}
	}
	l.session.SetRedaction(l.service.opts.Redact)
	if l.maxPause > 0 {
		if err := pause.For(ctx, l.minPause+rand.N(l.maxPause-l.minPause+1)); err != nil {
			return err
		}
	}
	catchingUp, cancel := deadline.Set(ctx, l.service.opts.Config.Session.Timeout())
	defer cancel()
	l.session.CatchUp(catchingUp)
	return ctx.Err()
}

func (l *lane) startSession(ctx context.Context) error {
	s := l.service
	state, err := store.NewState(s.opts.Config)
	if err != nil {
		return err
	}
	if err := s.admit(l); err != nil {
		return err
	}
	l.session = session.New(session.Options{
		Config:   s.opts.Config,
		Network:  s.opts.Network,
		Browser:  s.opts.Browser,
		State:    state,
		Exposure: l.exposure,
		Emit:     func(event protocol.Event) { s.emit(l.session, event) },
	})
	l.session.SetRedaction(s.opts.Redact)
	if s.opts.Persist && l.name == "" {
		l.session.Resume()
	}
	l.session.Start(ctx)
	return nil
}

func (s *Service) admit(l *lane) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	open := 0
	for _, other := range s.lanes {
		if other.open {
			open++
		}
	}
	if open >= s.opts.MaxSessions {
		return protocol.Errorf(protocol.CodeLimitExceeded, "%d sessions are open, which is the limit; close one first", open)
	}
	l.open = true
	return nil
}

// endSession needs Service.mu.
func (l *lane) endSession() {
	if l.session != nil {
		l.session.End()
	}
	l.session, l.open, l.minPause, l.maxPause = nil, false, 0, 0
}

func (s *Service) answerAtOnce(ctx context.Context, method *protocol.Method, call Call) Reply {
	result, err := method.Invoke(ctx, handler{service: s}, call.Params, call.Author)
	return s.reply(nil, method, result, err)
}

func (s *Service) reply(from *session.Session, method *protocol.Method, result any, err error) Reply {
	var encoded protocol.Value
	restoreImage := setImageAside(result)
	if err == nil {
		encoded, err = protocol.Marshal(result)
	}
	if err != nil {
		failure := protocol.AsError(err)
		failure.Message = s.redactor(from).Text(failure.Message)
		return Reply{Method: method, Err: failure}
	}
	// The spec holds no secret, and a password that is one of its words must not spoil it.
	if method.Name != "rpc.discover" {
		encoded = s.redactor(from).JSON(encoded)
	}
	return Reply{Method: method, Result: restoreImage(encoded)}
}
