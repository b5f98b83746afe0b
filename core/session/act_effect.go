package session

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"gander/core/blockmap"
	"gander/core/challenge"
	"gander/core/engine"
	"gander/core/protocol"
	"gander/core/web"
)

// The most alerts that are reported, and tabs and downloads that are opened, for one call.
const maxAlerts, maxOpened = 3, 3

// absorb brings the session up to date with what o's page, the current one, has done, and makes the loads that it asked for.
func (s *Session) absorb(ctx context.Context, o *Outcome, effect engine.Effect) error {
	p, home := o.Page, s.tab
	effect.Notes = append(o.Notes, effect.Notes...)
	o.Effect = effect
	if p.run != nil {
		s.absorbLive(o)
	}
	if effect.Navigation != nil {
		if err := s.follow(ctx, o, effect.Navigation); err != nil {
			return err
		}
	}
	for _, opened := range effect.Opened[:min(len(effect.Opened), maxOpened)] {
		s.tab = home
		if err := s.follow(ctx, o, opened); err != nil && o.requested == "" {
			return err
		} else if err != nil {
			o.notef("The page tried to open another, which failed: %v.", err)
		}
	}
	// A tab that nobody asked for does not take the caller away from its page.
	if o.unasked && s.tab != home && slices.Contains(s.tabs.open, home) {
		o.notef("The page opened %s in tab %d.", protocol.Excerpt(s.CurrentURL()), s.tab.id)
		if s.tab, o.Tab, o.Loaded = home, 0, nil; home.page != p {
			o.Loaded = home.page
		}
	}
	return nil
}

func (s *Session) absorbLive(o *Outcome) {
	p := o.Page
	if doc := p.Document(); doc.Version() != p.derived.version {
		p.derived = derived{version: doc.Version()}
		if p.Challenge != nil {
			p.Challenge = challenge.Detect(doc, p.Response().Status, p.Response().Header)
		}
	}
	for _, n := range p.Document().TakeForgotten() {
		delete(p.elements, p.refs[n])
		delete(p.refs, n)
	}
	for _, move := range o.Moves {
		s.tab.move(move)
	}
	if s.tab.retitle(); len(o.Moves) > 0 {
		s.noticeEntry(s.tab.current())
	}
	p.run.dialog = o.Dialog
	for _, alert := range o.Alerts[:min(len(o.Alerts), maxAlerts)] {
		o.notef("An alert said %s.", blockmap.Quote(p.clip(alert, maxDialogChars)))
	}
	if hosts := p.egress.TakeRefused(); hosts != nil {
		o.notef("The page holds a secret of its own site, so its requests to %s were blocked.", strings.Join(hosts, ", "))
	}
}

// traverseFor goes through the history as a script asked.
func (s *Session) traverseFor(ctx context.Context, o *Outcome, delta int) (err error) {
	switch position, here := s.tab.position+delta, s.tab.current(); {
	case position < 0 || position >= len(s.tab.entries):
		return nil
	case delta != 0:
		err = s.goTo(ctx, position)
	case here.method != http.MethodGet:
		o.notef("The page asked to be loaded again. It answered a %s, which was not sent again.", here.method)
	default:
		request := &web.Request{URL: here.url, Initiator: o.Page.Response().Initiator()}
		return s.follow(ctx, o, &engine.Navigation{Request: request, Replace: true})
	}
	if s.tab.page != o.Page {
		o.Loaded = s.tab.page
	}
	return err
}
