package chrome

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/chromedp/cdproto/browser"
	cdptarget "github.com/chromedp/cdproto/target"

	"gander/core/config"
	"gander/core/engine"
	"gander/core/engine/chrome/cdp"
	"gander/core/engine/chrome/provider"
	"gander/core/engine/chrome/proxy"
	"gander/core/protocol"
	"gander/core/web"
	"gander/core/web/cookie"
)

// Engine runs one session's pages. It implements [engine.Launcher].
type Engine struct {
	browser  *Browser
	viewport Viewport
	space    *space // nil until a page needs it
}

// NewEngine returns an engine whose cookies, storage and cache no other shares.
func (b *Browser) NewEngine() *Engine {
	width, height, _ := config.ParseViewport(b.settings.Viewport) // checked when it was read
	return &Engine{browser: b, viewport: Viewport{width, height}}
}

// space is a session's part of a running browser: a browser context.
type space struct {
	*instance
	id    cdp.BrowserContextID // "" for the browser's own
	proxy *proxy.Proxy         // nil for a remote browser

	// The cookies that each side had, and the storage by origin that both had, when they last agreed.
	inJar, inChrome map[cookie.Key]cookie.Cookie
	storage         map[string]items

	popupsMu sync.Mutex
	popups   []*tab // opened by pages, and not yet given a page by the session
}

// Launch implements [engine.Launcher].
func (e *Engine) Launch(ctx context.Context, start engine.Start) (engine.Live, engine.Effect, error) {
	if err := e.checkEnforceable(ctx, start.Client); err != nil {
		return nil, engine.Effect{}, err
	}
	t, err := e.tabFor(ctx, start)
	if err != nil {
		return nil, engine.Effect{}, explain(ctx, err)
	}
	p := e.newPage(ctx, t, start)
	effect, err := p.load(ctx)
	if err != nil {
		p.Close()
		return nil, engine.Effect{}, err
	}
	start.Journal.Count(p.countScripts)
	return p, effect, nil
}

// checkEnforceable refuses a remote browser where the user counts on the gate, which cannot see its connections.
func (e *Engine) checkEnforceable(ctx context.Context, client *web.Client) error {
	switch {
	case provider.IsLocal(e.browser.settings):
		return nil
	case client.IsConfined():
		return Unenforceable("--only-host")
	case web.CallerOf(ctx) == web.CallerRemote:
		return Unenforceable("the rule that keeps a server's clients from private addresses")
	}
	return nil
}

// tabFor returns the tab of the page that is replaced, else the window that was opened for this one, else a new one.
func (e *Engine) tabFor(ctx context.Context, start engine.Start) (*tab, error) {
	if e.space == nil || !e.space.isAlive() {
		e.Close()
		in, err := e.browser.connect(ctx, start.Client.Roots())
		if err != nil {
			return nil, err
		}
		if e.space, err = in.newSpace(ctx); err != nil {
			return nil, err
		}
	}
	var t *tab
	if old, ok := start.Replaces.(*page); ok && old.isReplaceable() {
		t = old.tab
	} else if start.Replaces == nil && start.Referrer != "" {
		t = e.space.takePopup()
	}
	// A page goes on making requests while it unloads, so a public one must not share a tab with a private one.
	if t != nil && t.life.Err() == nil && (start.Response.Public || !t.showsPublicPage()) {
		return t, nil
	}
	return e.space.newTab(ctx)
}

// Close implements [engine.Launcher].
func (e *Engine) Close() error {
	s := e.space
	if e.space = nil; s == nil {
		return nil
	}
	if s.proxy != nil {
		s.proxy.Close()
	}
	s.closePopups()
	if s.id != "" {
		cdp.Send(s.root, cdptarget.DisposeBrowserContext, cdptarget.DisposeBrowserContextParams{BrowserContextID: s.id})
	}
	return nil
}

func (in *instance) newSpace(ctx context.Context) (s *space, err error) {
	s = &space{instance: in, inChrome: map[cookie.Key]cookie.Cookie{}, storage: map[string]items{}}
	if in.remote != nil && in.remote.TakeOwnContext() {
		return s, nil
	}
	params := cdptarget.CreateBrowserContextParams{DisposeOnDetach: new(true)}
	if in.remote == nil {
		if s.proxy, err = proxy.Start(in.secure); err != nil {
			return nil, err
		}
		params.ProxyServer, params.ProxyBypassList = s.proxy.Rules, "<-loopback>"
	}
	created, err := cdp.Call(ctx, s.root, cdptarget.CreateBrowserContext, params)
	if err != nil {
		if s.proxy != nil {
			s.proxy.Close()
		}
		return nil, err
	}
	s.id = created.BrowserContextID
	// The session saves files.
	cdp.Send(s.root, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "deny", BrowserContextID: s.id, EventsEnabled: new(true)})
	return s, nil
}

func (s *space) takePopup() *tab {
	s.popupsMu.Lock()
	defer s.popupsMu.Unlock()
	if len(s.popups) == 0 {
		return nil
	}
	t := s.popups[0]
	s.popups = slices.Delete(s.popups, 0, 1)
	return t
}

func (s *space) closePopups() {
	for t := s.takePopup(); t != nil; t = s.takePopup() {
		t.close()
	}
}

// explain turns the failure of a call to the browser into a coded error.
func explain(ctx context.Context, err error) error {
	if _, isCoded := errors.AsType[*protocol.Error](err); isCoded || err == nil {
		return err
	}
	if ended := web.ContextError(ctx, "waiting for Chrome"); ended != nil {
		return ended
	}
	if errors.Is(err, cdp.ErrGone) {
		return errCrashed()
	} else if errors.Is(err, errClosed) {
		return protocol.Errorf(protocol.CodeBrowserCrashed, "%v", err)
	}
	return protocol.Errorf(protocol.CodeSessionError, "Chrome failed: %v", err)
}

func errCrashed() error {
	return protocol.Errorf(protocol.CodeBrowserCrashed, "Chrome crashed or was disconnected; load the page again")
}

var errClosed = errors.New("the page's window was closed; load a page or switch tabs")
