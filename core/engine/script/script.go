// Package script is the engine that runs a page's scripts, in goja. This package
// is the browser's side of it. Each page runs in a process of its own (package
// page), which can be ended whatever its scripts are doing, and which reaches the
// outside only through a broker here.
package script

import (
	"context"
	"time"

	"gander/core/engine"
	"gander/core/engine/script/broker"
	"gander/core/engine/script/host"
	"gander/core/engine/script/wire"
	"gander/core/protocol"
)

// Limits bound what a page may use.
type Limits struct {
	// ScriptTime is how long scripts may run during one call.
	ScriptTime time.Duration
	// Memory is the size of the page's process, in bytes.
	Memory int64
}

// Engine is an [engine.Launcher]. The program must pass page.Task to child.Main.
type Engine struct {
	limits Limits
	cache  broker.Cache
}

// New returns a session's script engine. It starts a process at once, which gets ready while the first page is fetched.
func New(limits Limits) *Engine {
	e := &Engine{limits: limits}
	e.prepare()
	return e
}

func (e *Engine) prepare() { spare.fill(e.limits.Memory) }

// Launch implements [engine.Launcher].
func (e *Engine) Launch(ctx context.Context, start engine.Start) (engine.Live, engine.Effect, error) {
	ready := spare.take(e.limits.Memory)
	p, effect, err := e.launchIn(ctx, start, ready)
	// The spare may have been killed as it waited. A process that never spoke has done nothing that could be repeated.
	if err != nil && protocol.AsError(err).Code == protocol.CodeSessionError && !ready.spoke.Load() {
		return e.launchIn(ctx, start, startProcess(e.limits.Memory))
	}
	return p, effect, err
}

func (e *Engine) launchIn(ctx context.Context, start engine.Start, process *process) (engine.Live, engine.Effect, error) {
	p := open(ctx, e, start, process)
	document := &wire.Page{URL: start.Response.URL, Source: start.Source, Inert: start.Inert, Settings: host.Settings{
		UserAgent: start.Client.UserAgent, Referrer: start.Referrer, HistoryLength: start.HistoryLength, EnhancedShims: start.EnhancedShims,
	}}
	if !start.Inert {
		document.Preloads = preloads(start.Source, start.Response.URL)
	}
	for _, preload := range document.Preloads {
		p.broker.Preload(preload.Request)
	}
	result, effect, err := p.call(ctx, wire.Command{Verb: wire.Load, Page: document})
	if err != nil {
		_ = p.Close()
		return nil, effect, err
	}
	if result.Exhausted {
		p.notes = []string{"the page may be incomplete: " + p.exhausted().Message}
	}
	// A one-shot command is gone by then, and so pays for no second process.
	time.AfterFunc(spareDelay, e.prepare)
	return p, effect, nil
}

// Close implements [engine.Launcher].
func (e *Engine) Close() error { return nil }
