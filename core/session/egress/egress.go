// Package egress decides which of a page's own requests may leave. A script can disguise a secret
// in any way, so a page that has been given one by its handle is held to that secret's site.
package egress

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"

	"gander/core/engine"
	"gander/core/protocol"
	"gander/core/secret"
	"gander/core/weburl"
)

// Guard watches the requests of one page. It is safe for concurrent use.
type Guard struct {
	vault *secret.Vault

	mu      sync.Mutex
	handles []string // texts as they were given
	// readOnly is set while values are entered a second time, so that what they sent is not sent again.
	readOnly bool
	writes   int
	refused  []string // hosts, until they are reported

	// A page keeps what it was given for life, since its scripts may have made copies.
	hasSecret, hasModelCode atomic.Bool
}

// New returns a guard for a page that holds none of the vault's secrets yet.
func New(vault *secret.Vault) *Guard { return &Guard{vault: vault} }

// Confine holds the page to the site of each secret whose handle is in text.
func (g *Guard) Confine(text string) {
	g.NoteSecret()
	g.mu.Lock()
	defer g.mu.Unlock()
	if !slices.Contains(g.handles, text) {
		g.handles = append(g.handles, text)
	}
}

// NoteSecret records that the page has been given a secret that a model has not seen.
func (g *Guard) NoteSecret() { g.hasSecret.Store(true) }

// HoldsSecret reports whether it has.
func (g *Guard) HoldsSecret() bool { return g.hasSecret.Load() }

// NoteModelCode records that code which a model wrote has run in the page.
func (g *Guard) NoteModelCode() { g.hasModelCode.Store(true) }

// HasModelCode reports whether any has.
func (g *Guard) HasModelCode() bool { return g.hasModelCode.Load() }

// Allow is [engine.Start.Allow].
func (g *Guard) Allow(method, address string) error {
	const mostReported = 5
	g.mu.Lock()
	defer g.mu.Unlock()
	host := weburl.Host(address)
	for _, text := range g.handles {
		if err := g.vault.Check(text, host); err != nil {
			if len(g.refused) < mostReported && !slices.Contains(g.refused, host) {
				g.refused = append(g.refused, host)
			}
			return fmt.Errorf("%w. A page that holds it may reach no other site; to go there, load the address yourself", err)
		}
	}
	if !engine.IsWrite(method) {
		return nil
	}
	if g.readOnly {
		return protocol.Errorf(protocol.CodeBlockedByPolicy, "this %s was sent before the page changed engines, and is not sent again", method)
	}
	g.writes++
	return nil
}

// CheckHop is Allow for a load that the session makes for the page.
func (g *Guard) CheckHop(u *url.URL, _ bool) error { return g.Allow(http.MethodGet, u.String()) }

// SetReadOnly says whether requests that could change something on a server are refused.
func (g *Guard) SetReadOnly(on bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.readOnly = on
}

// Written counts the requests that may have changed something on a server.
func (g *Guard) Written() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.writes
}

// TakeRefused returns, once, the hosts that the page was kept from.
func (g *Guard) TakeRefused() []string {
	g.mu.Lock()
	defer g.mu.Unlock()
	hosts := g.refused
	g.refused = nil
	return hosts
}
