package session

import (
	"context"
	"net/http"
	"strconv"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/engine/chrome"
	"gander/core/engine/static"
	"gander/core/internal/substring"
)

// sitting is a page in front of Chrome's camera.
type sitting struct {
	chrome.Camera
	// page is the session's and shown the one in Chrome, in which find gives page's elements.
	page, shown *Page
	find        func(*html.Node) *html.Node
}

// sit puts the current page in front of the camera. need says what asks for that. A page whose
// scripts hold what a move would lose stays where it is, and Chrome is shown a still of it.
func (s *Session) sit(ctx context.Context, need string) (*sitting, error) {
	reason := need + " needs Chrome"
	p, err := s.ready(ctx)
	if err != nil {
		return nil, err
	}
	if p.level() == levelScript && p.input.used && s.refuseChrome(p, reason) == nil {
		return s.sitForStill(ctx, p)
	}
	if p, err = s.InChrome(ctx, reason); err != nil {
		return nil, err
	}
	return &sitting{cameraOf(p), p, p, func(n *html.Node) *html.Node { return n }}, nil
}

func cameraOf(p *Page) chrome.Camera {
	return p.run.Live.(chrome.Camera) //nolint:forcetypeassert // Every page in Chrome is one.
}

// finishStill does for a still what markup cannot. Pages hide custom elements until they are defined.
const finishStill = `(function finish(root) {
	for (const e of root.querySelectorAll('*')) try {
		if (e.shadowRoot) finish(e.shadowRoot)
		if (e.hasAttribute('` + dom.StillModal + `')) e.popover ? e.showPopover() : (e.open = false, e.showModal())
		if (!e.matches(':defined')) customElements.define(e.localName, class extends HTMLElement {})
	} catch {}
})(document)`

func (s *Session) sitForStill(ctx context.Context, p *Page) (*sitting, error) {
	const doctypeWithin = 1024
	markup, originals := p.Document().Still()
	if source := p.Source(); substring.ContainsFold(source[:min(len(source), doctypeWithin)], "<!doctype") {
		markup = "<!doctype html>" + markup
	}
	response := *p.Response()
	response.URL, response.Body, response.Header = p.URL(), markup, http.Header{"Content-Type": {"text/html; charset=utf-8"}}
	served, err := static.FromResponse(ctx, &response)
	if err != nil {
		return nil, err
	}
	shown := &Page{Page: served, Redactor: p.Redactor, egress: p.egress, ledger: new(engine.Ledger)}
	if shown.run, err = s.launch(ctx, shown, levelChrome, true); err != nil {
		return nil, err
	}
	shown.Page = shown.run.Live
	if _, _, err := shown.run.Evaluate(ctx, finishStill); err != nil {
		_ = shown.Close() // It has failed already.
		return nil, err
	}
	twins := map[*html.Node]*html.Node{}
	for n := range dom.Elements(shown.Document().Root) {
		if i, err := strconv.Atoi(dom.Attr(n, dom.StillIndex)); err == nil && uint(i) < uint(len(originals)) {
			twins[originals[i]] = n
		}
	}
	return &sitting{cameraOf(shown), p, shown, func(n *html.Node) *html.Node { return twins[n] }}, nil
}

func (t *sitting) end() {
	if t.shown != t.page {
		_ = t.shown.Close() // It has served.
	}
}

// warning says why a picture may not be what a person would see, or is empty.
func (t *sitting) warning() string {
	if t.shown != t.page {
		return joinNotes("it was drawn from the top of a copy of the page, without scripts, so a canvas is blank", t.page.run.writes.Doubt())
	}
	return t.page.run.writes.Doubt()
}
