package chrome

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/runtime"
	cdptarget "github.com/chromedp/cdproto/target"

	"gander/core/engine/chrome/cdp"
	"gander/core/protocol"
	"gander/core/weburl"
)

// tab is a page target. It shows one page after another.
type tab struct {
	space   *space
	id      cdp.FrameID // of the target and of its main frame
	session cdp.Session
	// opener is the tab that opened this one as a window with that name. Only events use them.
	opener *tab
	name   string
	// life ends, with the reason, when the tab crashes or is closed.
	life context.Context
	kill context.CancelCauseFunc
	// page is replaced by the session's goroutine and read by events. In a popup it is at first the opener's.
	page           atomic.Pointer[page]
	viewport       Viewport
	sessionStorage map[string]items // what Chrome and the session last agreed on, by origin

	// mu guards the rest, and the news of the tab's page.
	mu      sync.Mutex
	realms  map[cdp.FrameID]*realm      // by frame
	parents map[cdp.FrameID]cdp.FrameID // of frames
	changed chan struct{}               // closed and replaced whenever there is news
}

func (s *space) newTab(ctx context.Context) (*tab, error) {
	id, session, err := s.openTarget(ctx, s.id)
	if err != nil {
		return nil, err
	}
	return s.addTab(session, id), nil
}

// openTarget opens a blank tab in a context, and attaches to it.
func (in *instance) openTarget(ctx context.Context, contextID cdp.BrowserContextID) (id cdptarget.ID, session cdp.Session, err error) {
	created, err := cdp.Call(ctx, in.root, cdptarget.CreateTarget, cdptarget.CreateTargetParams{URL: "about:blank", BrowserContextID: contextID})
	if err == nil {
		session, err = in.attach(ctx, created.TargetID)
	}
	return created.TargetID, session, err
}

func (in *instance) attach(ctx context.Context, id cdptarget.ID) (cdp.Session, error) {
	joined, err := cdp.Call(ctx, in.root, cdptarget.AttachToTarget, cdptarget.AttachToTargetParams{TargetID: id, Flatten: new(true)})
	return in.conn.Session(joined.SessionID), err
}

func (in *instance) closeTarget(id cdptarget.ID) {
	cdp.Send(in.root, cdptarget.CloseTarget, cdptarget.CloseTargetParams{TargetID: id})
}

func (s *space) addTab(session cdp.Session, id cdptarget.ID) *tab {
	t := &tab{
		space: s, id: cdp.FrameID(id), session: session, sessionStorage: map[string]items{},
		realms: map[cdp.FrameID]*realm{}, parents: map[cdp.FrameID]cdp.FrameID{}, changed: make(chan struct{}),
	}
	t.life, t.kill = context.WithCancelCause(context.Background())
	s.mu.Lock()
	s.tabs[t.id] = t
	s.mu.Unlock()
	go func() {
		select {
		case <-s.conn.Gone():
			t.end(errCrashed())
		case <-t.life.Done():
		}
	}()
	cdp.Send(session, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	(&target{tab: t, session: session}).watchDocuments()
	return t
}

// adoptPopup holds on to a window that the tab's page has opened, so that the two can talk once the session has loaded it.
func (t *tab) adoptPopup(session cdp.Session, id cdptarget.ID) {
	popup, opener := t.space.addTab(session, id), t.page.Load()
	popup.page.Store(opener)
	t.update(func() { popup.opener, popup.name = t, opener.news.windowName })
}

func (t *tab) showsPublicPage() bool {
	p := t.page.Load()
	return p != nil && p.start.Response.Public
}

func (t *tab) hasFrame(id cdp.FrameID) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.parents[id] != ""
}

// mayOwn reports whether the tab's page could have started a shared or a service worker.
func (t *tab) mayOwn(contextID cdp.BrowserContextID, workerURL string) bool {
	p := t.page.Load()
	return p != nil && (t.space.id == contextID || t.space.id == "") && originOf(workerURL) == originOf(p.start.Response.URL)
}

// originOf returns the origin of an http or https URL, and otherwise "".
func originOf(address string) string {
	if u, err := weburl.Parse(address); err == nil && weburl.IsWeb(u.Scheme) {
		return weburl.Origin(u)
	}
	return ""
}

func (t *tab) close() {
	t.end(errClosed)
	t.space.closeTarget(cdptarget.ID(t.id))
}

// giveUpUnless takes the tab for crashed if its process, whose script has been stopped, does not answer a call.
func (t *tab) giveUpUnless(reply cdp.Reply[runtime.EvaluateResult]) {
	ctx, cancel := context.WithTimeout(t.life, busyGrace)
	defer cancel()
	_, _ = reply.Wait(ctx) // Any answer will do.
	t.mu.Lock()
	hangs := errors.Is(ctx.Err(), context.DeadlineExceeded) && t.page.Load().news.Dialog == nil
	t.mu.Unlock()
	if hangs {
		t.kill(protocol.Errorf(protocol.CodeBrowserCrashed, "the page's process in Chrome stopped answering; load the page again"))
		t.close()
	}
}

func (t *tab) end(cause error) {
	t.kill(cause)
	t.space.mu.Lock()
	defer t.space.mu.Unlock()
	delete(t.space.tabs, t.id)
}

// update makes a change under the tab's lock, and wakes whoever waits for one.
func (t *tab) update(change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change()
	close(t.changed)
	t.changed = make(chan struct{})
}

// await returns when holds, which runs under the tab's lock, is true, or with the cause of ctx's end.
func (t *tab) await(ctx context.Context, holds func() bool) error {
	for {
		t.mu.Lock()
		held, changed := holds(), t.changed
		t.mu.Unlock()
		if held {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}
