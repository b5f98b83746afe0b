package session

import (
	"context"
	"net/http"
	"slices"

	"gander/core/engine"
	"gander/core/engine/static"
	"gander/core/internal/substring"
	"gander/core/protocol"
	"gander/core/web"
	"gander/core/weburl"
)

// Back implements the back method.
func (s *Session) Back(ctx context.Context) (*protocol.Page, error) { return s.revisit(ctx, false) }

// Forward implements the forward method.
func (s *Session) Forward(ctx context.Context) (*protocol.Page, error) { return s.revisit(ctx, true) }

// Traverse moves one entry through the history.
func (s *Session) Traverse(ctx context.Context, forward bool) error {
	position, direction := s.tab.position-1, "back"
	if forward {
		position, direction = s.tab.position+1, "forward"
	}
	// As on a phone, so that a client which knows nothing of tabs can follow any link and come back.
	if position < 0 && s.tab.opener != nil {
		s.closeTab(ctx, s.tab)
		return nil
	}
	if position < 0 || position >= len(s.tab.entries) {
		return protocol.Errorf(protocol.CodeNoHistory, "there is no page to go %s to", direction)
	}
	return s.goTo(ctx, position)
}

// goTo shows the history entry at a position. If the current page's scripts made that entry, they show it.
func (s *Session) goTo(ctx context.Context, position int) error {
	t, e := s.tab, s.tab.entries[position]
	if p := t.page; p != nil && p.navigationID == e.navigationID && p.run != nil && p.run.dialog == nil && p.run.stopped == nil {
		effect, err := p.run.Traverse(ctx, position-t.position)
		if err != nil {
			return err
		}
		t.position = position
		s.absorbUnasked(ctx, p, effect)
		return nil
	}
	loaded, err := s.reopen(ctx, e)
	if err != nil {
		return err
	}
	page := s.newPage(loaded, e.mode)
	defer t.leave(ctx)()
	t.moveTo(position, page)
	return s.start(ctx, page)
}

// revisit moves through the history and describes the page in the format of its first visit.
func (s *Session) revisit(ctx context.Context, forward bool) (*protocol.Page, error) {
	if err := s.Traverse(ctx, forward); err != nil {
		return nil, err
	}
	result, err := s.pageResult(s.tab.current().format)
	if err != nil {
		// The selector of the first visit does not match the page as it was loaded again.
		return s.pageResult(s.pageFormat(nil))
	}
	return result, nil
}

func (s *Session) reopen(ctx context.Context, e *entry) (engine.Page, error) {
	switch {
	case e.response != nil && weburl.SamePage(e.response.URL, e.url):
		response := *e.response
		response.URL = e.url
		return static.FromResponse(ctx, &response)
	case e.method == http.MethodGet:
		return s.static.Load(ctx, &web.Request{URL: e.url, Initiator: e.initiator})
	}
	return static.FromResponse(ctx, &web.Response{
		URL: e.url, Method: e.method, Status: e.status,
		Header: http.Header{"Content-Type": {"text/plain"}},
		Body:   "[This page answered a " + e.method + " and is no longer in memory. The request was not sent again.]",
	})
}

// History implements the history method.
func (s *Session) History(_ context.Context, p protocol.HistoryParams) (*protocol.HistoryList, error) {
	var entries []protocol.HistoryEntry
	for i, e := range slices.Backward(s.tab.entries) {
		if len(entries) == p.Limit {
			break
		}
		if substring.ContainsFold(e.url, p.Query) || substring.ContainsFold(e.title, p.Query) {
			entries = append(entries, protocol.HistoryEntry{Index: i, URL: e.url, Title: e.title, Status: e.status, Current: i == s.tab.position})
		}
	}
	return &protocol.HistoryList{Entries: entries, Count: len(entries), Total: len(s.tab.entries)}, nil
}
