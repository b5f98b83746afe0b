package tools

import (
	"context"

	"gander/core/protocol"
	"gander/core/websearch"
)

const searchBudget = 4000

// WebSearch implements the web_search tool.
func (h handler) WebSearch(ctx context.Context, args protocol.WebSearchArgs) (string, error) {
	found, err := h.session.Search(ctx, protocol.SearchParams{Query: args.Query, Count: args.Count})
	if err != nil {
		return "", err
	}
	if len(found.Hits) == 0 {
		return "The search engine found nothing. Try fewer or other words.", nil
	}
	out := newReply(searchBudget)
	if out.quoteFrom(h.session.Redactor(), websearch.Markdown(found.Hits), 0, out.room()) > 0 {
		out.line("The later results were left out for length. Narrow the query to see them.")
	}
	return out.String(), nil
}
