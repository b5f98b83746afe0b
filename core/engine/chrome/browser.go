// Package chrome is the engine that runs pages in a real browser, over the DevTools protocol.
//
// A process has one [Browser], and each session an [Engine] with a context of its own in it.
// The session stays in charge of top-level pages: the engine answers Chrome's request for one with
// the response that the session already has, and hands back, unsent, each that a page asks for.
package chrome

import (
	"context"
	"crypto/x509"
	"sync"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/runtime"
	cdptarget "github.com/chromedp/cdproto/target"

	"gander/core/config"
	"gander/core/engine/chrome/cdp"
	"gander/core/engine/chrome/launch"
	"gander/core/engine/chrome/provider"
	"gander/core/engine/chrome/proxy"
	"gander/core/protocol"
)

// Browser is launched, or connected to, when a page first needs it, and again if it has died.
// It is safe for concurrent use.
type Browser struct {
	settings config.Chrome
	turn     chan struct{} // held while current is read or replaced
	current  *instance
}

// NewBrowser starts no browser.
func NewBrowser(settings config.Chrome) *Browser {
	return &Browser{settings: settings, turn: make(chan struct{}, 1)}
}

// Sweep cleans up, in the background, after any gander that was killed. Starting a browser does so too.
// It reads the whole temporary folder, which a short command has no time for.
func (b *Browser) Sweep() {
	b.turn <- struct{}{}
	go func() {
		launch.Sweep()
		<-b.turn
	}()
}

// Available returns the reason why there is no browser to be had, as far as that is known without starting one.
func (b *Browser) Available() error {
	if provider.IsLocal(b.settings) {
		_, err := launch.Find(b.settings.Path)
		return err
	}
	return provider.Check(b.settings)
}

// Close ends a browser that was launched or rented, and leaves running one that was attached to. Its engines are closed first.
func (b *Browser) Close() {
	b.turn <- struct{}{}
	defer func() { <-b.turn }()
	if b.current != nil {
		b.current.stop()
		b.current = nil
	}
}

// connect returns the running browser. roots, if not nil, are the certificates that a local one is to trust.
func (b *Browser) connect(ctx context.Context, roots *x509.CertPool) (_ *instance, err error) {
	select {
	case b.turn <- struct{}{}:
		defer func() { <-b.turn }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if b.current != nil && b.current.isAlive() {
		return b.current, nil
	} else if b.current != nil {
		b.current.stop()
	}
	if provider.IsLocal(b.settings) {
		b.current, err = startLocal(ctx, b.settings, roots)
	} else {
		b.current, err = attachRemote(ctx, b.settings)
	}
	return b.current, err
}

// instance is one run of a browser.
type instance struct {
	conn *cdp.Conn
	root cdp.Session
	stop func()
	// remote is nil for a browser that was launched.
	remote *provider.Remote
	secure *proxy.Terminator

	mu   sync.Mutex
	tabs map[cdp.FrameID]*tab // by target
}

func startLocal(ctx context.Context, settings config.Chrome, roots *x509.CertPool) (*instance, error) {
	program, err := launch.Find(settings.Path)
	if err != nil {
		return nil, err
	}
	in, flags := &instance{}, engineFlags(settings.Headed)
	if roots != nil {
		if in.secure, err = proxy.NewTerminator(roots); err != nil {
			return nil, err
		}
		flags = append(flags, in.secure.Flag)
	}
	process, err := launch.Start(ctx, program, flags...)
	if err != nil {
		return nil, err
	}
	return in.begin(ctx, process.Conn, process.Stop)
}

func engineFlags(headed bool) []string {
	flags := []string{
		// Nothing leaves but through a session's proxy, which also resolves the names.
		"--proxy-server=none.invalid", "--proxy-bypass-list=<-loopback>", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--disable-quic", "--webrtc-ip-handling-policy=disable_non_proxied_udp",
		// Every tab is somebody's current one.
		"--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows", "--disable-renderer-backgrounding",
		"--disable-popup-blocking", "--disable-hang-monitor", "--disable-ipc-flooding-protection", "--allow-pre-commit-input",
		// The session keeps the history, the gate judges addresses, and the rest is work that nobody would see.
		"--disable-features=BackForwardCache,Prerender2,LocalNetworkAccessChecks,HttpsUpgrades,PaintHolding,RenderDocument," +
			"Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,SpareRendererForSitePerProcess," +
			"IsolateSandboxedIframes," + // in a process of its own, a srcdoc frame makes requests before they can be held back
			"WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI", // half the cost of a start
	}
	if !headed {
		flags = append(flags, "--headless", "--hide-scrollbars", "--mute-audio",
			"--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4") // a mouse
	}
	return flags
}

func attachRemote(ctx context.Context, settings config.Chrome) (*instance, error) {
	remote, err := provider.Connect(ctx, settings)
	if err != nil {
		return nil, err
	}
	return (&instance{remote: remote}).begin(ctx, remote.Conn, remote.Close)
}

func (in *instance) begin(ctx context.Context, conn *cdp.Conn, stop func()) (*instance, error) {
	in.conn, in.root, in.stop, in.tabs = conn, conn.Session(""), stop, map[cdp.FrameID]*tab{}
	in.root.Listen(in.onEvent)
	if _, err := autoAttach(in.root, "page", "shared_worker", "service_worker").Wait(ctx); err != nil {
		stop()
		return nil, err
	}
	go conn.CloseIfSilent(browser.CommandGetVersion)
	return in, nil
}

func (in *instance) isAlive() bool {
	select {
	case <-in.conn.Gone():
		return false
	default:
		return true
	}
}

// autoAttach has new targets of some types held back until they are set up.
func autoAttach(session cdp.Session, types ...string) cdp.Reply[cdp.Empty] {
	filter := make(cdptarget.Filter, len(types))
	for i, name := range types {
		filter[i].Type = name
	}
	return cdp.Send(session, cdptarget.SetAutoAttach, cdptarget.SetAutoAttachParams{AutoAttach: true, WaitForDebuggerOnStart: true, Flatten: new(true), Filter: filter})
}

func (in *instance) onEvent(event cdp.Event) {
	cdp.On(event, cdptarget.AttachedToTarget, in.onAttached)
	cdp.On(event, cdptarget.DetachedFromTarget, func(e *cdptarget.EventDetachedFromTarget) {
		if t := in.find(func(t *tab) bool { return t.session.ID == e.SessionID }); t != nil {
			t.end(errClosed)
		}
	})
	cdp.On(event, browser.DownloadWillBegin, func(e *browser.EventDownloadWillBegin) {
		if t := in.find(func(t *tab) bool { return t.hasFrame(e.FrameID) }); t != nil {
			t.page.Load().note("A frame began a download, which was not saved; fetch " + protocol.Excerpt(e.URL) + " for it.")
		}
	})
}

// onAttached takes on the windows and workers that our pages start, and lets all others go.
func (in *instance) onAttached(e *cdptarget.EventAttachedToTarget) {
	session, info := in.conn.Session(e.SessionID), e.TargetInfo
	if opener := in.find(func(t *tab) bool { return t.id == cdp.FrameID(info.OpenerID) }); opener != nil {
		opener.adoptPopup(session, info.TargetID)
		return
	}
	if info.Type != "page" {
		if owner := in.find(func(t *tab) bool { return t.mayOwn(info.BrowserContextID, info.URL) }); owner != nil {
			(&target{tab: owner, session: session}).watchRequests()
			return
		}
	}
	if e.WaitingForDebugger {
		cdp.Send(session, runtime.RunIfWaitingForDebugger, cdp.Empty{})
	}
}

func (in *instance) find(matches func(*tab) bool) *tab {
	in.mu.Lock()
	defer in.mu.Unlock()
	for _, t := range in.tabs {
		if matches(t) {
			return t
		}
	}
	return nil
}
