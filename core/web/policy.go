package web

import (
	"context"
	"net/url"
	"sync"

	"gander/core/protocol"
	"gander/core/weburl"
)

// Caller says who names the URLs of a call, and so which addresses they may reach.
type Caller int

const (
	// CallerRemote is a client of a listening server. It may not reach private
	// addresses. It is the zero value, so a context that names no caller gets it.
	CallerRemote Caller = iota
	// CallerModel is a model on a local transport. It may reach private addresses
	// until its session has read a public page, which could be steering it; after
	// that, only the private origins that the session has already opened.
	CallerModel
	// CallerLocal is a person or program on a local transport. It may reach private addresses.
	CallerLocal
)

type callerKey struct{}

// WithCaller returns a context whose requests are judged as coming from caller.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerOf returns the caller that ctx carries, or CallerRemote.
func CallerOf(ctx context.Context) Caller {
	caller, _ := ctx.Value(callerKey{}).(Caller)
	return caller
}

// Exposure is what the policy remembers of a session. Clients that serve one model share one.
type Exposure struct {
	mu             sync.Mutex
	readPublic     bool
	privateOrigins map[string]bool
}

func (e *Exposure) record(h *hop, public bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if public {
		// A local app that loads a library from a CDN has shown the model nothing.
		e.readPublic = e.readPublic || h.req.Destination.isPage()
		return
	}
	if e.privateOrigins == nil {
		e.privateOrigins = map[string]bool{}
	}
	e.privateOrigins[weburl.Origin(h.url)] = true
}

// NoteQuoted records that the session was shown text from the page at address by
// way of another server. A private search engine relays public pages' words.
func (c *Client) NoteQuoted(address string) {
	u, err := weburl.Parse(address)
	if err != nil {
		return
	}
	from := zoneOfName(u.Hostname())
	if fixed := fixedAddresses(u.Hostname()); fixed != nil {
		from = zoneOf(fixed[0])
	}
	c.Exposure.mu.Lock()
	defer c.Exposure.mu.Unlock()
	c.Exposure.readPublic = c.Exposure.readPublic || from == zonePublic
}

func (e *Exposure) modelMayOpen(u *url.URL) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return !e.readPublic || e.privateOrigins[weburl.Origin(u)]
}

// checkPrivate returns nil if the hop may go to a private address, else the refusal.
func (c *Client) checkPrivate(ctx context.Context, h *hop) error {
	var who string
	switch caller := CallerOf(ctx); {
	case c.network.allowHosts.match(h.url):
		return nil
	case h.fromPublic:
		who = "a public page"
	case caller == CallerLocal, h.isConfigured(), caller == CallerModel && c.Exposure.modelMayOpen(h.url):
		return nil
	case caller == CallerModel:
		who = "a model that has read a public page"
	default:
		who = "a client of this server"
	}
	return protocol.Errorf(protocol.CodeBlockedByPolicy,
		"%s is a loopback or private address, which %s may not open; to allow it, start gander with --allow-host %[1]s", h.url.Host, who)
}

func forbiddenError(host string) error {
	return protocol.Errorf(protocol.CodeBlockedByPolicy,
		"%s is a link-local, multicast or cloud metadata address; gander never opens those, even with --allow-host", host)
}

// checkURL applies the rules that need no address.
func (n *Network) checkURL(u *url.URL) error {
	if !weburl.IsWeb(u.Scheme) {
		return protocol.Errorf(protocol.CodeInvalidURL, "%s: URLs are not opened; use an http or https URL", u.Scheme)
	}
	if len(n.onlyHosts) > 0 && !n.onlyHosts.match(u) {
		return protocol.Errorf(protocol.CodeBlockedByPolicy,
			"%s is not among the hosts that gander is confined to; to add it, start gander with --only-host %[1]s as well", u.Host)
	}
	return nil
}
