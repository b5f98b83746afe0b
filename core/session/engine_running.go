package session

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"gander/core/blockmap"
	"gander/core/engine"
	"gander/core/engine/script"
	"gander/core/engine/static"
	"gander/core/protocol"
	"gander/core/store"
	"gander/core/web"
	"gander/core/weburl"
)

// running is a page in an engine that runs scripts.
type running struct {
	engine.Live
	journal *engine.Journal
	writes  *engine.Account
	// inert says that only evaluated code runs, and none of the page's own.
	inert bool
	// started is what the page did while it loaded, which took loadTime.
	started  engine.Effect
	loadTime time.Duration
	// startVersion is that of its document by then.
	startVersion int
	// dialog waits for an answer, and stopped is why the page died. Both are usually nil.
	dialog  *engine.Dialog
	stopped error
}

func (p *Page) level() level { return levelOf(p.Engine()) }

// runsScripts reports whether the page's own scripts run.
func (p *Page) runsScripts() bool { return p.run != nil && !p.run.inert }

// launch runs another copy of a page, and leaves the page itself as it is.
func (s *Session) launch(ctx context.Context, p *Page, at level, inert bool) (*running, error) {
	launcher, err := s.launcher(at)
	if err != nil {
		return nil, err
	}
	served, err := s.servedAs(ctx, p)
	if err != nil {
		return nil, err
	}
	if s.tab.sessionStorage == nil {
		s.tab.sessionStorage = store.NewStorage(s.state.Vault)
	}
	run, began := &running{journal: new(engine.Journal), writes: p.ledger.Open(), inert: inert}, time.Now()
	start := engine.Start{
		Response: served.Response(), Source: static.Markup(served), Referrer: s.tab.current().initiator.Referrer(p.URL()), HistoryLength: len(s.tab.entries),
		Inert: inert, EnhancedShims: cmp.Or(p.mode.shims, s.config.Session.Shims) == "enhanced", LoadsTrackers: s.config.Session.Policy == "off",
		Client: s.client, Jar: s.state.Jar, LocalStorage: s.state.Storage, SessionStorage: s.tab.sessionStorage,
		Allow: p.egress.Allow, Writes: run.writes, Journal: run.journal,
	}
	if left := s.tab.left; left != nil && left.run != nil && left.level() == at {
		start.Replaces, s.tab.left = left.run.Live, nil
	}
	run.Live, run.started, err = launcher.Launch(ctx, start)
	run.loadTime = time.Since(began)
	run.journal.Loading.Finish()
	if run.writes.Rest(); err == nil {
		run.startVersion = run.Document().Version()
	}
	return run, err
}

// servedAs returns the page whose response p starts from. If its scripts have
// moved it to another address, that is what the server gives there.
func (s *Session) servedAs(ctx context.Context, p *Page) (engine.Page, error) {
	response := *p.Response()
	switch {
	case response.URL == p.URL():
		return p.Page, nil
	case weburl.SamePage(response.URL, p.URL()):
		response.URL = p.URL()
		return static.FromResponse(ctx, &response)
	}
	return s.static.Load(ctx, &web.Request{Method: http.MethodGet, URL: p.URL(), Initiator: response.Initiator(), CheckHop: p.egress.CheckHop})
}

// CatchUp takes in what the current page has done by itself since the last call.
// What the caller should know of that is kept for [Session.News].
func (s *Session) CatchUp(ctx context.Context) {
	p := s.tab.page
	if p == nil || p.run == nil || p.run.dialog != nil || p.run.stopped != nil {
		return
	}
	if effect, err := p.run.Sync(ctx); err == nil {
		s.absorbUnasked(ctx, p, effect)
	} else if ctx.Err() == nil {
		p.run.stopped = err
	}
}

func (s *Session) absorbUnasked(ctx context.Context, p *Page, effect engine.Effect) {
	o := &Outcome{Page: p, unasked: true}
	if err := s.absorb(ctx, o, effect); err != nil {
		o.notef("The page tried to load another, which failed: %v.", err)
	}
	if o.Loaded != nil {
		o.notef("The page went to %s by itself.", protocol.Excerpt(o.Loaded.URL()))
	}
	const mostNews = 8
	s.news = append(s.news, o.Notes...)
	s.news = s.news[max(0, len(s.news)-mostNews):]
}

// News returns, once, what pages have done unasked that no reply has told of.
func (s *Session) News() []string {
	news := s.news
	s.news = nil
	return news
}

// Dialog returns the dialog that waits for an answer, or nil.
func (p *Page) Dialog() *protocol.Dialog {
	if p.run == nil || p.run.dialog == nil {
		return nil
	}
	d := p.run.dialog
	return &protocol.Dialog{Kind: d.Kind, Message: p.clip(d.Message, maxDialogChars), Default: p.clip(d.Default, maxDialogChars)}
}

const maxDialogChars = 500

// dialogNotice tells of the dialog that waits for an answer, or is empty.
func (p *Page) dialogNotice() string {
	if d := p.Dialog(); d != nil {
		return fmt.Sprintf("a %s dialog waits to be accepted or dismissed: %s", d.Kind, blockmap.Quote(d.Message))
	}
	return ""
}

func (p *Page) dialogError() error {
	return protocol.Errorf(protocol.CodeDialogOpen, "%s", p.dialogNotice())
}

// ready returns the current page once it can take an action or a script. One that has died is started again.
func (s *Session) ready(ctx context.Context) (*Page, error) {
	p, err := s.Current()
	switch {
	case err != nil || p.run == nil:
		return p, err
	case p.run.dialog != nil:
		return nil, p.dialogError()
	case p.run.stopped == nil:
		return p, nil
	}
	why, _, _ := strings.Cut(p.run.stopped.Error(), ";") // The rest is advice.
	p.ledger = new(engine.Ledger)                        // This is a reload, and is reported as one.
	run, err := s.launch(ctx, p, p.level(), p.run.inert)
	if err != nil {
		return nil, err
	}
	s.news = append(s.news, fmt.Sprintf("The page had stopped (%v), so it was started again and has lost what its scripts held.", why))
	return p, s.stayOn(p, s.adopt(ctx, p, run))
}

// stayOn fails if p has left or opened a dialog, so that what was meant for it is not done to something else.
func (s *Session) stayOn(p *Page, err error) error {
	switch {
	case err != nil:
		return err
	case s.tab.page != p:
		return protocol.Errorf(protocol.CodeStaleRef,
			"the page's scripts took it to %s, so this was not done; read that page", protocol.Excerpt(s.CurrentURL()))
	case p.Dialog() != nil:
		return p.dialogError()
	}
	return nil
}

// launcher returns the session's engine of a level, which is made when first needed.
func (s *Session) launcher(at level) (_ engine.Launcher, err error) {
	if s.launchers[at] == nil {
		s.launchers[at], err = s.newLauncher(at)
	}
	return s.launchers[at], err
}

func (s *Session) newLauncher(at level) (engine.Launcher, error) {
	if limits := s.config.Limits; at == levelScript {
		return script.New(script.Limits{ScriptTime: limits.ScriptTime(), Memory: limits.MaxPageBytes}), nil
	}
	if at == levelChrome && s.browser != nil {
		if err := s.browser.Available(); err != nil {
			return nil, err
		}
		return s.browser.NewEngine(), nil
	}
	return nil, protocol.Errorf(protocol.CodeEngineUnavailable, "this gander has no %s engine", engineNames[at])
}
