package chrome

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/chromedp/cdproto/fetch"
	cdppage "github.com/chromedp/cdproto/page"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/engine/chrome/cdp"
	"gander/core/protocol"
	"gander/core/weburl"
)

// load has the tab show the page.
func (p *page) load(ctx context.Context) (engine.Effect, error) {
	t, address := p.tab, p.start.Response.URL
	// Chrome would only scroll to a fragment of the address that it is at.
	old := t.page.Swap(p)
	if old != nil && strings.Contains(address, "#") && weburl.SamePage(old.Document().URL, address) {
		if _, err := cdp.Call(ctx, t.session, cdppage.Navigate, cdppage.NavigateParams{URL: "about:blank"}); err != nil {
			return engine.Effect{}, explain(ctx, err)
		}
	}
	if t.viewport != p.engine.viewport {
		t.resize(p.engine.viewport)
	}
	return p.do(ctx, settleLimit, func(ctx context.Context) error {
		prelude, err := cdp.Call(ctx, t.session, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: p.prelude()})
		if err != nil {
			return err
		}
		defer cdp.Send(t.session, cdppage.RemoveScriptToEvaluateOnNewDocument, cdppage.RemoveScriptToEvaluateOnNewDocumentParams(prelude))
		navigated, err := cdp.Call(ctx, t.session, cdppage.Navigate, cdppage.NavigateParams{URL: address, Referrer: p.start.Referrer, ReferrerPolicy: cdppage.ReferrerPolicyUnsafeURL})
		if err == nil && navigated.ErrorText != "" {
			return &cdp.Error{Method: cdppage.CommandNavigate, Message: navigated.ErrorText}
		} else if err == nil {
			_, err = p.main(ctx)
		}
		return err
	})
}

// countScripts fills in the report from the document, since Chrome does not say which scripts it has run.
func (p *page) countScripts(r *engine.Report) {
	for n := range dom.Elements(p.Document().Root) {
		switch {
		case !dom.IsProgram(n), dom.HasAttr(n, "nomodule"):
		case !dom.HasAttr(n, "src"):
			r.Inline++
		case dom.HasAttr(n, "async"):
			r.Async++
			fallthrough
		default:
			r.External++
		}
	}
	if !p.start.Inert {
		r.Executed = max(0, r.Inline+r.External-len(r.FetchErrors))
	}
}

// prelude is the script that gives the document the session's history and storage before its own scripts run.
func (p *page) prelude() string {
	origin := originOf(p.start.Response.URL)
	return fmt.Sprintf("if (window === top && location.origin === %s) { %s; %s }", protocol.Quote(origin),
		callSource("setHistoryLength", p.start.HistoryLength), callSource("writeStorage", p.storageChanges(origin)))
}

// serve answers Chrome's request for the page with the session's response.
func (p *page) serve(session cdp.Session, requestID fetch.RequestID) {
	response, body := p.start.Response, p.start.Source
	header := response.Header.Clone()
	if header == nil {
		header = http.Header{}
	}
	// The jar has the cookies, and the body is whole, decoded and to be shown.
	for _, name := range []string{"Set-Cookie", "Content-Length", "Content-Encoding", "Transfer-Encoding", "Content-Disposition", "Location", "WWW-Authenticate"} {
		header.Del(name)
	}
	if response.MediaType() == "text/html" && !strings.HasSuffix(response.Body, body) {
		body = response.Body // a page's forms are sent in its own charset
	} else if response.MediaType() != "application/xhtml+xml" {
		header.Set("Content-Type", "text/html; charset=utf-8")
	}
	if p.start.Inert {
		header.Add("Content-Security-Policy", "script-src 'unsafe-eval'")
	}
	status := response.Status
	// Chrome shows nothing for some statuses, and a page of its own for an error with no body.
	if body == "" || status > http.StatusAccepted && status < http.StatusBadRequest || status == http.StatusProxyAuthRequired {
		status = http.StatusOK
	}
	fulfil(session, requestID, status, header, []byte(body))
}

// fulfil answers a request that is held back.
func fulfil(session cdp.Session, id fetch.RequestID, status int, header http.Header, body []byte) {
	cdp.Send(session, fetch.FulfillRequest, fetch.FulfillRequestParams{
		RequestID: id, ResponseCode: int64(status), ResponsePhrase: cmp.Or(http.StatusText(status), "Unknown"), ResponseHeaders: headerEntries(header), Body: body,
	})
}

func headerEntries(header http.Header) (entries []*fetch.HeaderEntry) {
	for name, values := range header {
		for _, value := range values {
			entries = append(entries, &fetch.HeaderEntry{Name: name, Value: value})
		}
	}
	return entries
}
