// Package page is the process that one scripted page runs in. It puts the
// realm, the event loop, the DOM and the web APIs together, and serves the
// browser's commands. Between commands the page goes on living.
package page

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"gander/core/child"
	"gander/core/engine"
	"gander/core/engine/script/host"
	"gander/core/engine/script/wire"
)

// Task is the child process of a page.
var Task = child.Task{Name: "page", Serve: serve}

// tidyDelay is how long after a call the process gives its garbage back, much of which is the compiler's.
const tidyDelay = 2 * time.Second

// A call is a command that has arrived.
type call struct {
	*wire.Command
	// ctx ends when the result is due.
	ctx context.Context
	end context.CancelFunc
}

// server takes commands from the pipe to the page, and results back.
type server struct {
	*page
	conn    *wire.Conn[wire.Up, wire.Down]
	calls   chan *call
	current *call // nil between calls
	// answered is the call whose answer a dialog has had.
	answered *call
	tidy     *time.Timer
}

func serve(in io.Reader, out io.Writer) error {
	s := &server{conn: wire.NewConn[wire.Up, wire.Down](in, out), calls: make(chan *call, 1)}
	s.page = newPage(s.conn.Send, s.leave, s.confirm)
	s.loop.OnStuck(func() {
		fmt.Fprintln(os.Stderr, wire.Stuck)
		os.Exit(1)
	})
	s.tidy = time.AfterFunc(tidyDelay, debug.FreeOSMemory)
	go s.work()
	return s.listen()
}

// listen reads the pipe until the browser closes it.
func (s *server) listen() error {
	stop := func() {}
	for {
		switch m, err := s.conn.Receive(); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case m.Command != nil:
			ctx, end := context.WithTimeout(context.Background(), m.Command.Wait)
			stop = end
			s.calls <- &call{m.Command, ctx, end}
			s.loop.Rouse()
		case m.Stop:
			stop()
		case m.Network != nil:
			s.door.receive(*m.Network)
		case m.Reply != nil:
			s.door.replies <- m.Reply.Text
		}
	}
}

// work is the page's one thread.
func (s *server) work() {
	for {
		s.loop.Idle(func() bool { return s.current != nil || len(s.calls) > 0 })
		if s.current == nil { // or else a dialog has taken the call that answered it
			s.begin(<-s.calls)
			s.perform(s.current)
		}
		s.finish()
	}
}

func (s *server) begin(c *call) {
	s.current = c
	s.loop.Allow(c.ScriptTime)
	s.loop.TakeStats()
	s.door.done = 0
	if c.Verb == wire.Load {
		s.door.stored = c.Storage
		return
	}
	for _, change := range c.Storage {
		s.door.onStorage(change)
	}
}

// finish lets the page settle and sends the result.
func (s *server) finish() {
	var settled bool
	for waited := (*call)(nil); waited != s.current; { // a dialog on the way changes the call
		waited = s.current
		if waited.Verb == wire.Sync || waited.Verb == wire.Cover || waited.Verb == wire.Unload || s.isLeaving() {
			s.reply()
			return
		}
		settled = s.loop.SettleWithin(waited.ctx, waited.MaxTurns)
	}
	s.door.news.Settling = s.settling(settled)
	s.reply()
}

func (s *server) settling(settled bool) engine.Settling {
	stats := s.loop.TakeStats()
	report := engine.Settling{
		Reason: engine.Idle, Turns: stats.Turns, TimersFired: stats.TimersFired, TimersPending: stats.TimersPending,
		RequestsDone: s.door.done, RequestsOutstanding: s.door.outstanding(),
	}
	switch {
	case s.isLeaving():
	case !settled && stats.Turns == s.current.MaxTurns:
		report.Reason = engine.MaxTurns
	case !settled:
		report.Reason = engine.BudgetExhausted
	case stats.Looping || report.RequestsOutstanding > 0:
		report.Reason = engine.Polling
	}
	return report
}

func (s *server) reply() {
	var result wire.Result
	if s.current.Verb == wire.Cover { // which has no effect to tell the news in
		result.Covering, s.door.news.Covering = s.door.news.Covering, 0
	} else {
		result, s.door.news = s.door.news, wire.Result{}
		result.Exhausted = s.loop.Exhausted()
		s.describe(&result)
	}
	s.conn.Send(wire.Up{Result: &result})
	s.current.end()
	s.current = nil
	s.tidy.Reset(tidyDelay)
}

func (s *server) isLeaving() bool {
	return slices.ContainsFunc(s.door.news.Navigations, host.Navigation.Leaves)
}

func (s *server) leave() {
	if s.current != nil {
		s.current.end()
	}
}

// confirm holds the script up until a dialog is answered. Any other call only hears of the dialog.
func (s *server) confirm(dialog engine.Dialog) (text string, accepted bool) {
	s.loop.Pause(func() {
		for s.current == nil || s.current.Verb != wire.Answer || s.answered == s.current {
			if s.current != nil {
				s.door.news.Dialog = &dialog
				s.reply()
			}
			s.begin(<-s.calls)
		}
	})
	s.answered = s.current
	return s.current.Text, s.current.Accept
}
