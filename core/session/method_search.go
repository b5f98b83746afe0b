package session

import (
	"context"
	"strings"
	"time"

	"gander/core/config"
	"gander/core/protocol"
	"gander/core/web"
	"gander/core/websearch"
)

// Search implements the search method.
func (s *Session) Search(ctx context.Context, p protocol.SearchParams) (*protocol.SearchResults, error) {
	if strings.TrimSpace(p.Query) == "" {
		return nil, protocol.Errorf(protocol.CodeInvalidCommand, "query is empty; give the words to search for")
	}
	settings, query, read := s.config.Search, p.Query, websearch.SearXNG
	if settings.Format == config.SearchHTML {
		query, read = websearch.QuoteBangs(query), websearch.DuckDuckGo
	}
	request, began := &web.Request{URL: settings.URL(query), ConfiguredURL: settings.URL("")}, time.Now()
	answer, err := s.static.Load(ctx, request)
	if err != nil {
		return nil, err
	}
	hits, err := read(answer.Response(), answer.Document())
	for _, hit := range hits {
		s.client.NoteQuoted(hit.URL)
	}
	if p.Open {
		if _, err := s.arrive(ctx, arrival{page: s.newPage(answer, s.defaultMode()), request: request, began: began}); err != nil {
			return nil, err
		}
	} else {
		defer answer.Close()
	}
	if err != nil {
		return nil, err
	}
	return &protocol.SearchResults{Query: p.Query, Hits: hits[:min(len(hits), p.Count)]}, nil
}
