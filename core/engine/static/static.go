// Package static is the engine that runs no scripts: HTTP and the parser, in process.
package static

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"gander/core/engine"
	"gander/core/web"
	"gander/core/weburl"
)

const maxRefreshes = 5

// Engine loads pages through a session's client.
type Engine struct {
	client *web.Client
}

// New returns the static engine for a session's client.
func New(client *web.Client) *Engine { return &Engine{client} }

// Load implements [engine.Engine]. It follows the refreshes and script
// redirects of pages that only forward to another. One that fails or loops
// leaves the page that asked for it, with a note.
func (e *Engine) Load(ctx context.Context, req *web.Request) (engine.Page, error) {
	current, err := e.load(ctx, req)
	if err != nil {
		return nil, err
	}
	var forwarders []string
	for {
		target, ok := current.forwardsTo()
		switch {
		case !ok:
			return current, nil
		case slices.Contains(forwarders, current.resp.URL):
			return current.withNote("the page forwards to %s, which leads back to it", target), nil
		case len(forwarders) == maxRefreshes:
			return current.withNote("the page forwards to %s; stopped after %d such pages", target, maxRefreshes), nil
		}
		forwarders = append(forwarders, current.resp.URL)

		req = refreshRequest(req, current.resp, target)
		next, err := e.load(ctx, req)
		if errors.Is(ctx.Err(), context.Canceled) && err != nil {
			return nil, err
		}
		if err != nil {
			return current.withNote("the page forwards to %s, which failed: %v", target, err), nil
		}
		current = next
	}
}

func (e *Engine) load(ctx context.Context, req *web.Request) (*page, error) {
	resp, err := e.client.Do(ctx, req)
	if err != nil {
		return nil, err
	}
	return newPage(ctx, resp)
}

// FromResponse builds a fresh page from a response that is already held, with
// no request. It fails only if ctx ends while a PDF is being read.
func FromResponse(ctx context.Context, resp *web.Response) (engine.Page, error) {
	p, err := newPage(ctx, resp)
	if err != nil {
		return nil, err
	}
	return p, nil
}

// refreshRequest is the request that the page in from makes for target. The
// caller's headers go on only while every URL has been of one origin.
func refreshRequest(previous *web.Request, from *web.Response, target *url.URL) *web.Request {
	next := *previous
	next.Method, next.URL, next.Body, next.Initiator = http.MethodGet, target.String(), nil, from.Initiator()
	next.Header = nil
	if origin := weburl.Origin(target); weburl.HasOrigin(previous.URL, origin) && weburl.HasOrigin(from.URL, origin) {
		next.Header = previous.Header.Clone()
		next.Header.Del("Content-Type")
	}
	return &next
}
