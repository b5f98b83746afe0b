package script

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"gander/core/child"
	"gander/core/dom"
	"gander/core/engine"
	"gander/core/engine/mirror"
	"gander/core/engine/script/broker"
	"gander/core/engine/script/host"
	"gander/core/engine/script/wire"
	"gander/core/engine/static"
	"gander/core/protocol"
	"gander/core/web"
)

const (
	// A page is asked to answer before the call's deadline, by this share of the time that is left.
	marginShare = 5
	maxMargin   = 2 * time.Second
	// noDeadline is the wait of a call whose context has none.
	noDeadline = time.Hour
	// stopGrace is how long a page has to answer a call that was cancelled.
	stopGrace = 500 * time.Millisecond
)

// live is an [engine.Live].
type live struct {
	start   engine.Start
	limits  Limits
	process *process
	broker  *broker.Broker
	mirror  *mirror.Mirror
	storage *storage
	batches [][]mirror.Node   // for the next result
	results chan *wire.Result // closed when the process is gone
	notes   []string
	death   error
	unloads bool
}

func open(ctx context.Context, e *Engine, start engine.Start, process *process) *live {
	p := &live{
		start: start, limits: e.limits, process: process, mirror: mirror.New(start.Response.URL),
		storage: newStorage(start), results: make(chan *wire.Result, 1),
	}
	life, end := context.WithCancel(context.WithoutCancel(ctx)) // which keeps the caller, for the gate
	p.broker = broker.New(life, start, &e.cache, func(event wire.NetworkEvent) { process.Send(wire.Down{Network: &event}) })
	go func() {
		defer close(p.results)
		defer end()
		for {
			message, err := process.Receive()
			if err != nil {
				return
			}
			process.spoke.Store(true)
			p.serve(message)
		}
	}()
	return p
}

// serve handles a message from the page, during a call or not.
func (p *live) serve(m wire.Up) {
	switch {
	case m.Nodes != nil:
		p.batches = append(p.batches, m.Nodes)
	case m.Result != nil:
		m.Result.Update.More, p.batches = p.batches, nil
		select {
		case p.results <- m.Result:
		default: // nobody asked
		}
	case m.ID != 0:
		p.broker.Handle(m)
	case m.URL != "":
		p.broker.Move(m.URL)
	case m.SetCookie != "":
		p.broker.SetCookie(m.SetCookie)
	case m.GetCookie:
		p.process.Send(wire.Down{Reply: &wire.Reply{Text: p.broker.Cookie()}})
	case m.Store != nil:
		p.storage.apply(*m.Store)
	case m.Keep != nil:
		p.broker.KeepCode(m.Keep.Key, m.Keep.Text)
	case m.Recall != nil:
		p.process.Send(wire.Down{Reply: &wire.Reply{Text: p.broker.Code(m.Recall.Key)}})
	case m.Log != nil:
		p.start.Journal.Log(m.Log.Level, m.Log.Text)
	case m.Missing != "":
		p.start.Journal.Missing(m.Missing)
	}
}

// call sends a command and takes in its result. A page that does not answer in time is ended.
func (p *live) call(ctx context.Context, command wire.Command) (*wire.Result, engine.Effect, error) {
	if err := cmp.Or(p.death, web.ContextError(ctx, running)); err != nil {
		return nil, engine.Effect{}, err
	}
	left := noDeadline
	if deadline, ok := ctx.Deadline(); ok {
		left = time.Until(deadline)
	}
	left -= min(left/marginShare, maxMargin)
	command.Wait, command.ScriptTime = min(cmp.Or(command.Wait, left), left), min(p.limits.ScriptTime, left)
	command.Storage = p.storage.outsideChanges()

	answered := make(chan struct{})
	defer close(answered)
	defer context.AfterFunc(ctx, func() { p.abandon(ctx, answered) })()
	p.process.Send(wire.Down{Command: &command})
	result, alive := <-p.results
	if !alive {
		p.death = p.causeOfDeath(ctx)
		return nil, engine.Effect{}, p.death
	}
	var effect engine.Effect
	if command.Verb != wire.Cover {
		effect = p.absorb(ctx, result)
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil, effect, web.ContextError(ctx, running)
	}
	return result, effect, nil
}

// abandon ends a call whose context has ended, and the page too if need be.
func (p *live) abandon(ctx context.Context, answered <-chan struct{}) {
	if errors.Is(ctx.Err(), context.Canceled) {
		go p.process.Send(wire.Down{Stop: true})
		select {
		case <-answered:
			return
		case <-time.After(stopGrace):
		}
	}
	p.process.kill()
}

const (
	running    = "running the page's scripts"
	afterDeath = "; the page can still be read as it last was, and the next action or eval starts it again"
)

func (p *live) causeOfDeath(ctx context.Context) error {
	select {
	case <-p.process.gone:
	case <-time.After(stopGrace): // it lives, but sent nonsense
		p.process.kill()
		<-p.process.gone
	}
	switch err := p.process.err; {
	case errors.Is(err, child.ErrMemory):
		return protocol.Errorf(protocol.CodeLimitExceeded,
			"the page was stopped, as its scripts needed more than the %d MiB of limits.max_page_bytes"+afterDeath, p.limits.Memory>>20)
	case errors.Is(ctx.Err(), context.Canceled):
		return protocol.Errorf(protocol.CodeCancelled, "the page was stopped, as the call was cancelled while a script ran"+afterDeath)
	case ctx.Err() != nil, err != nil && err.Error() == wire.Stuck:
		return protocol.Errorf(protocol.CodeTimeout, "the page was stopped, as a script ran out of time and could not be interrupted"+afterDeath)
	default:
		return protocol.Errorf(protocol.CodeSessionError, "the page's scripts crashed its process (%v)"+afterDeath, err)
	}
}

func (p *live) exhausted() *protocol.Error {
	return protocol.Errorf(protocol.CodeTimeout,
		"scripts were stopped for running too long; a call allows them limits.max_script_secs (%v), within its own timeout", p.limits.ScriptTime)
}

// absorb brings the mirror and the journal up to date.
func (p *live) absorb(ctx context.Context, result *wire.Result) engine.Effect {
	if !p.broker.Owns(result.Update.URL) {
		result.Update.URL = ""
	}
	p.mirror.Apply(result.Update)
	p.unloads = result.Unloads
	scripts := result.Scripts
	p.start.Journal.Count(func(r *engine.Report) {
		r.Inline, r.External, r.Async = scripts.Inline, scripts.External, scripts.Async
		r.Executed, r.Blocked, r.Interrupted = scripts.Executed, scripts.Blocked, scripts.Interrupted
	})
	for _, failure := range scripts.FetchErrors {
		p.start.Journal.FetchError(failure)
	}

	effect := engine.Effect{Alerts: result.Alerts, Dialog: result.Dialog, Settling: result.Settling}
	effect.Moves = slices.DeleteFunc(result.Moves, func(move engine.Move) bool { return !p.broker.Owns(move.URL) })
	for _, wish := range result.Navigations {
		if navigation := p.navigation(ctx, wish); !wish.Leaves() {
			effect.Opened = append(effect.Opened, navigation)
		} else {
			effect.Navigation = navigation
		}
	}
	return effect
}

func (p *live) navigation(ctx context.Context, wish host.Navigation) *engine.Navigation {
	navigation := &engine.Navigation{
		Source: p.mirror.Node(mirror.ID(wish.Source)),
		Delta:  wish.Delta, Replace: wish.Replace, Tab: wish.Target, Download: wish.Download, Filename: wish.Filename,
	}
	if wish.Made {
		navigation.Loaded = static.Made(ctx, p.start.Response, wish.ContentType, wish.Body)
	}
	if wish.URL == "" {
		return navigation
	}
	initiator := p.broker.Initiator()
	initiator.ReferrerPolicy = initiator.ReferrerPolicy.Overridden(wish.ReferrerPolicy)
	navigation.Request = &web.Request{URL: wish.URL, Initiator: initiator}
	if wish.Method != "" && wish.Method != http.MethodGet {
		navigation.Request.Method, navigation.Request.Body = http.MethodPost, wish.Body
		navigation.Request.Header = http.Header{"Content-Type": {wish.ContentType}}
	}
	return navigation
}

func (p *live) Engine() string          { return engine.Script }
func (p *live) Response() *web.Response { return p.start.Response }
func (p *live) Kind() engine.Kind       { return engine.KindHTML }
func (p *live) Source() string          { return p.start.Source }
func (p *live) Document() *dom.Document { return p.mirror.Document() }
func (p *live) Notes() []string         { return p.notes }

func (p *live) Close() error {
	p.process.kill()
	return nil
}
