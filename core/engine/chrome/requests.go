package chrome

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"

	"gander/core/engine"
	"gander/core/engine/chrome/cdp"
	"gander/core/protocol"
	"gander/core/web"
	"gander/core/weburl"
)

// paused is a request that Chrome holds back until it is told what to do.
type paused = *fetch.EventRequestPaused

func (p *page) onPaused(t *target, r paused) {
	if r.ResourceType != network.ResourceTypeDocument || r.FrameID != t.id {
		go p.admit(t, r) // it may have to look a name up
		return
	}
	isOurs := false
	p.tab.update(func() {
		if isOurs = p.phase == unserved && weburl.WithoutFragment(p.start.Response.URL) == r.Request.URL; isOurs {
			p.phase = served
		}
	})
	if isOurs {
		p.serve(t.session, r.RequestID)
		return
	}
	// Aborting leaves the document as it is.
	cdp.Send(t.session, fetch.FailRequest, fetch.FailRequestParams{RequestID: r.RequestID, ErrorReason: network.ErrorReasonAborted})
	navigation := &engine.Navigation{Request: p.requestOf(t, r)}
	driver := p.driver(t)
	driver.report(func(n *news) {
		n.awaited = max(0, n.awaited-1)
		if t.tab == driver.tab {
			n.Navigation = navigation
			return
		}
		navigation.Tab = cmp.Or(t.name, engine.NewTab)
		if n.Opened = added(n.Opened, navigation); t.tab != p.tab {
			n.popups = added(n.popups, t.tab)
		}
	})
}

// requestOf turns Chrome's request for a top-level page into one for the session to send.
func (p *page) requestOf(t *target, r paused) *web.Request {
	header := headerOf(r)
	request := &web.Request{Method: r.Request.Method, URL: r.Request.URL + r.Request.URLFragment, Initiator: p.initiator(t)}
	// Chrome has applied the page's referrer policy. A navigation that a frame began is the frame's.
	request.Initiator.URL = cmp.Or(header.Get("Referer"), request.Initiator.URL)
	request.Initiator.ReferrerPolicy = request.Initiator.ReferrerPolicy.Overridden("unsafe-url")
	if header.Get("Referer") == "" {
		request.Initiator.ReferrerPolicy = web.NoReferrer
	}
	if originOf(header.Get("Referer")) != originOf(p.start.Response.URL) && p.traffic.hasPublicFrames() {
		request.Initiator.Public = true
	}
	if r.Request.HasPostData || request.Method == http.MethodPost {
		request.Header = http.Header{"Content-Type": header["Content-Type"], "Origin": header["Origin"]}
	}
	request.Body = bodyOf(r)
	return request
}

func headerOf(r paused) http.Header {
	header := http.Header{}
	for name, value := range r.Request.Headers {
		header.Set(name, fmt.Sprint(value))
	}
	return header
}

// admit lets a request go on, with the session's headers, if the policy allows it.
func (p *page) admit(t *target, r paused) {
	if p.answerRepeat(t, r) {
		return
	}
	u, err := weburl.Parse(r.Request.URL)
	var pass *web.Pass
	if err == nil {
		pass, err = p.check(r.Request.Method, u, t.isPublic(p) || p.traffic.isPublic(r), r.ResourceType == network.ResourceTypeDocument)
	}
	if err != nil {
		reason := network.ErrorReasonBlockedByClient
		if protocol.AsError(err).Code == protocol.CodeHTTPError {
			reason = network.ErrorReasonNameNotResolved
		}
		cdp.Send(t.session, fetch.FailRequest, fetch.FailRequestParams{RequestID: r.RequestID, ErrorReason: reason})
		return
	}
	if pass != nil && pass.Public {
		p.traffic.markPublic(r)
	}
	if proxy := t.space.proxy; proxy != nil {
		proxy.Admit(pass)
	}
	p.start.Writes.Record(r.Request.Method, r.Request.URL, bodyOf(r), 0)(nil)
	header, client := headerOf(r), p.start.Client
	header.Set("User-Agent", client.UserAgent) // a site may tie a login to it
	if client.SiteHeaders != nil {
		maps.Copy(header, client.SiteHeaders(u))
	}
	cdp.Send(t.session, fetch.ContinueRequest, fetch.ContinueRequestParams{RequestID: r.RequestID, Headers: headerEntries(header)})
}

// admitSocket gives the proxy a pass for a WebSocket, if the policy allows it.
func (p *page) admitSocket(t *target, address string) {
	u, err := weburl.Parse("http" + strings.TrimPrefix(address, "ws"))
	if err != nil || t.space.proxy == nil {
		return
	}
	if pass, err := p.check(http.MethodGet, u, t.isPublic(p), false); err == nil {
		t.space.proxy.AdmitSocket(pass, u.Scheme == "https", func() error { return p.start.Allow(http.MethodPost, u.String()) })
	}
}

// check applies the session's rules and the gate. Without an error, the pass is nil
// only for a host that cannot be found from here, which a remote browser may know.
func (p *page) check(method string, u *url.URL, fromPublic, isFrame bool) (pass *web.Pass, err error) {
	if err = p.start.Allow(method, u.String()); err == nil {
		pass, err = p.traffic.passFor(passKey{weburl.Origin(u), fromPublic, isFrame}, func() (*web.Pass, error) {
			return p.start.Client.Admit(p.caller, u, fromPublic, isFrame)
		})
	}
	if err != nil && p.tab.space.remote != nil && protocol.AsError(err).Code == protocol.CodeHTTPError {
		return nil, nil
	} else if err != nil {
		p.start.Journal.Log("error", "a request was not sent: "+err.Error())
	}
	return pass, err
}
