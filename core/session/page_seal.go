package session

import (
	"context"
	"fmt"
	"slices"

	"gander/core/protocol"
	"gander/core/store"
	"gander/core/web/cookie"
	"gander/core/weburl"
)

// Code can disguise a value past any redactor. So a model's code and a secret that the model has
// not seen are never in the open pages together, whichever came first.

type modelKey struct{}

// ByModel marks the calls that are made with a context as written by a model.
func ByModel(ctx context.Context) context.Context { return context.WithValue(ctx, modelKey{}, true) }

func isByModel(ctx context.Context) bool { return ctx.Value(modelKey{}) != nil }

// admitCode refuses a model's code where it could read a secret, and otherwise notes that the page has it.
func (s *Session) admitCode(ctx context.Context, p *Page) error {
	if !isByModel(ctx) {
		return nil
	}
	if where, remedy := s.secretInReach(p); where != "" {
		return protocol.Errorf(protocol.CodeSecretRefused,
			"the code was not run, because it could read a secret that %s; use read_page or extract, or %s", where, remedy)
	}
	p.egress.NoteModelCode()
	return nil
}

// secretInReach says where code in p could find a secret that was entrusted to a site, or is empty.
func (s *Session) secretInReach(p *Page) (where, remedy string) {
	vault := s.state.Vault
	if !vault.HasEntrusted() {
		return "", ""
	}
	const logOut = "have the site remove it, as logging out may"
	site := cookie.Site(weburl.Host(p.URL()))
	isOfSite := func(address string) bool { return cookie.Site(weburl.Host(address)) == site }
	inAddress := func(e *entry) bool {
		return isOfSite(e.url) && vault.FindsEntrusted(e.url+" "+e.initiator.Referrer(e.url), false)
	}
	for _, t := range s.tabs.open { // Windows can reach one another.
		switch {
		case t.page != nil && t.page.egress.HoldsSecret():
			return "was typed into an open page", s.howToClear(t, "load that page again")
		case t.page != nil && isOfSite(t.page.URL()) && vault.FindsEntrusted(t.page.Response().Body, true):
			return "the site sent back in an open page", s.howToClear(t, "load another page")
		case slices.ContainsFunc(t.entries, inAddress):
			return "is in an address of this site's history", s.howToClear(t, "go on in a new session")
		case holdsEntrusted(s.state, t.sessionStorage, p.URL()):
			return "is in this site's storage", s.howToClear(t, logOut)
		}
	}
	inCookie := func(c cookie.Cookie) bool { return !c.HTTPOnly && vault.FindsEntrusted(c.Value, false) }
	if holdsEntrusted(s.state, s.state.Storage, p.URL()) || slices.ContainsFunc(s.state.Jar.List(site), inCookie) {
		return "is in this site's cookies or storage", logOut
	}
	return "", ""
}

// howToClear returns the remedy for what is in t. No call in the current tab would change another.
func (s *Session) howToClear(t *tab, ifCurrent string) string {
	if t == s.tab {
		return ifCurrent
	}
	return fmt.Sprintf("close tab %d with close_tab", t.id)
}

func holdsEntrusted(state *store.State, storage *store.Storage, origin string) bool {
	if storage == nil {
		return false
	}
	items, _ := storage.List(origin) // A page without an origin has none.
	return slices.ContainsFunc(items, func(item store.Item) bool { return state.Vault.FindsEntrusted(item.Value, false) })
}

// admitSecret refuses a known secret's handle while a model's code may be lying in wait for it.
func (s *Session) admitSecret(handle string) error {
	at := slices.IndexFunc(s.tabs.open, func(t *tab) bool { return t.page != nil && t.page.egress.HasModelCode() })
	if at < 0 {
		return nil
	}
	return protocol.Errorf(protocol.CodeSecretRefused,
		"%s was not used, because code that was evaluated in an open page could read it; first %s",
		handle, s.howToClear(s.tabs.open[at], "load that page again"))
}
