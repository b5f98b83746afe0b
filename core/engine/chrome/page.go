package chrome

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/engine/chrome/cdp"
	"gander/core/web"
)

// settleLimit bounds the wait that follows a load or an action.
const settleLimit = 5 * time.Second

// page is one document in a tab. It implements [engine.Live] and [Camera].
type page struct {
	engine *Engine
	tab    *tab
	start  engine.Start
	// caller carries who loaded the page, for the requests that it makes later.
	caller  context.Context
	copy    *copier
	traffic *traffic
	notes   []string
	// isStuck says that a script had to be stopped, so the tab's process is not to be trusted with another page.
	isStuck atomic.Bool

	// isCalled says that a call is under way.
	isCalled atomic.Bool
	// hasStorage says that the agent's last account of the storage was received.
	hasStorage bool

	// The rest is written by events, under the tab's lock.
	phase phase
	news  news
}

// phase is how far Chrome has got with the response that the session gave it.
type phase uint8

const (
	unserved phase = iota
	served
	committed
)

// news is what a page has done that the session has not been told.
type news struct {
	engine.Effect
	// leaving is what the agent said of the navigation that is about to be asked for.
	leaving leaving
	// awaited counts the navigations and windows that have been announced and have yet to make their request.
	awaited int
	popups  []*tab
	// windowName is that of the window that was announced last.
	windowName string
}

func (e *Engine) newPage(ctx context.Context, t *tab, start engine.Start) *page {
	return &page{engine: e, tab: t, start: start, caller: context.WithoutCancel(ctx), copy: newCopier(start.Response.URL), traffic: newTraffic()}
}

func (p *page) Engine() string          { return engine.Chrome }
func (p *page) Response() *web.Response { return p.start.Response }
func (p *page) Kind() engine.Kind       { return engine.KindHTML }
func (p *page) Source() string          { return p.start.Source }
func (p *page) Document() *dom.Document { return p.copy.mirror.Document() }
func (p *page) Notes() []string         { return p.notes }

// Close closes the page's tab, and the windows that it opened, unless they have gone on to other pages.
func (p *page) Close() error {
	showsIt := func(t *tab) bool { return t.page.Load() == p }
	for t := p.tab.space.find(showsIt); t != nil; t = p.tab.space.find(showsIt) {
		t.close()
	}
	return nil
}

func (p *page) isReplaceable() bool {
	p.tab.mu.Lock()
	defer p.tab.mu.Unlock()
	return p.tab.page.Load() == p && !p.isStuck.Load() && p.news.Dialog == nil
}

// main returns the realm of the page's own document, waiting for one if it is being replaced.
func (p *page) main(ctx context.Context) (r *realm, err error) {
	err = p.tab.await(ctx, func() bool {
		r = p.tab.realms[p.tab.id]
		return r != nil && p.phase == committed
	})
	return r, err
}

// The causes that end a call's waiting early.
var (
	errDialog  = errors.New("a dialog is open")
	errLeaving = errors.New("the page is leaving")
)

// until returns a context that also ends when the tab dies, or with cause when holds does.
func (p *page) until(ctx context.Context, cause error, holds func() bool) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	stop := context.AfterFunc(p.tab.life, func() { cancel(context.Cause(p.tab.life)) })
	go func() { cancel(cmp.Or(p.tab.await(ctx, holds), cause)) }()
	return ctx, func() {
		stop()
		cancel(nil)
	}
}

// untilDialog is for calls into the page, which a dialog would block.
func (p *page) untilDialog(ctx context.Context) (context.Context, func()) {
	return p.until(ctx, errDialog, func() bool { return p.news.Dialog != nil })
}

// do is the frame of every call: the page learns what the session knows, act runs, the page
// settles for at most limit, and the session learns what the page has done.
func (p *page) do(outer context.Context, limit time.Duration, act func(context.Context) error) (engine.Effect, error) {
	if p.tab.life.Err() != nil {
		return engine.Effect{}, explain(outer, context.Cause(p.tab.life))
	}
	p.isCalled.Store(true)
	defer p.isCalled.Store(false)
	ctx, stop := p.untilDialog(outer)
	defer stop()
	p.tab.space.closePopups()
	var settling engine.Settling
	err := p.pushState(ctx)
	if err == nil {
		err = act(ctx)
	}
	if err == nil && limit > 0 {
		settling, err = p.settle(ctx, limit)
	}
	if err == nil {
		err = p.pull(ctx, limit > 0)
	}
	if err != nil && p.tab.life.Err() != nil {
		err = context.Cause(p.tab.life)
	}
	if errors.Is(err, errClosed) {
		p.note("The page closed its window.")
	}
	if err == nil || errors.Is(err, errDialog) || errors.Is(err, errClosed) {
		err = p.pullCookies(outer)
	}
	switch _, isThrown := errors.AsType[*engine.Thrown](err); {
	case err == nil:
		effect := p.takeNews()
		effect.Settling = settling
		return effect, nil
	case outer.Err() != nil:
		p.stopScript()
	case isThrown:
		return engine.Effect{}, err
	}
	return engine.Effect{}, explain(outer, err)
}

func (p *page) pull(ctx context.Context, force bool) error {
	main, err := p.main(ctx)
	if err != nil {
		return err
	}
	if err := p.unblocked(ctx, func(ctx context.Context) error { return p.pullStorage(ctx, main) }); err != nil {
		return err
	}
	return p.refresh(ctx, main, force)
}

// unblocked runs a short step that needs the page's thread, and stops a script that keeps it waiting.
func (p *page) unblocked(ctx context.Context, step func(context.Context) error) error {
	defer time.AfterFunc(busyGrace, p.stopScript).Stop()
	return step(ctx)
}

// stopScript ends the script that is running. If none is, Chrome ends the next, so it is given one.
func (p *page) stopScript() {
	p.isStuck.Store(true)
	cdp.Send(p.tab.session, runtime.TerminateExecution, cdp.Empty{})
	go p.tab.giveUpUnless(cdp.Send(p.tab.session, runtime.Evaluate, runtime.EvaluateParams{Expression: "0"}))
}

func (p *page) takeNews() engine.Effect {
	p.tab.mu.Lock()
	defer p.tab.mu.Unlock()
	told := p.news
	p.news = news{Effect: engine.Effect{Dialog: told.Dialog}, leaving: told.leaving}
	if told.Navigation != nil {
		p.describe(told.Navigation, told.leaving)
		p.news.leaving = leaving{}
	}
	s := p.tab.space
	s.popupsMu.Lock()
	defer s.popupsMu.Unlock()
	s.popups = append(s.popups, told.popups...)
	return told.Effect
}

func nothing(context.Context) error { return nil }

// Sync implements [engine.Live].
func (p *page) Sync(ctx context.Context) (engine.Effect, error) { return p.do(ctx, 0, nothing) }

// Settle implements [engine.Live]. Chrome's turns cannot be counted.
func (p *page) Settle(ctx context.Context, limit time.Duration, _ int) (engine.Effect, error) {
	return p.do(ctx, limit, nothing)
}

// Answer implements [engine.Live].
func (p *page) Answer(ctx context.Context, accept bool, text string) (engine.Effect, error) {
	p.tab.update(func() {
		if accept && p.news.Dialog != nil && p.news.Dialog.Kind == "beforeunload" {
			p.news.awaited++
		}
		p.news.Dialog = nil
	})
	cdp.Send(p.tab.session, cdppage.HandleJavaScriptDialog, cdppage.HandleJavaScriptDialogParams{Accept: accept, PromptText: text})
	return p.do(ctx, settleLimit, nothing)
}

// Unload implements [engine.Live]. Chrome fires the events itself, when the tab goes on or closes.
func (*page) Unload(context.Context) {}

// Traverse implements [engine.Live].
func (p *page) Traverse(ctx context.Context, delta int) (engine.Effect, error) {
	return p.do(ctx, settleLimit, func(ctx context.Context) error {
		main, err := p.main(ctx)
		if err != nil {
			return err
		}
		return main.ask("traverse", delta).into(ctx, nil)
	})
}

// Evaluate implements [engine.Live].
func (p *page) Evaluate(ctx context.Context, code string) (engine.Value, engine.Effect, error) {
	var result struct{ Type, JSON string }
	effect, err := p.do(ctx, settleLimit, func(ctx context.Context) error {
		main, err := p.main(ctx)
		if err != nil {
			return err
		}
		value, err := evaluation(cdp.Send(main.session, runtime.Evaluate, runtime.EvaluateParams{Expression: code, UniqueContextID: main.UniqueID})).value(ctx)
		if err != nil {
			return err
		}
		return main.askAbout("encode", value).into(ctx, &result)
	})
	if err == nil && result.Type == "" && p.tab.life.Err() != nil {
		err = explain(ctx, context.Cause(p.tab.life))
	}
	return engine.Value{Type: cmp.Or(result.Type, "undefined"), JSON: []byte(cmp.Or(result.JSON, "null"))}, effect, err
}
