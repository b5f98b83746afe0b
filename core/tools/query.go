package tools

import (
	"strings"

	"gander/core/markdown"
	"gander/core/protocol"
	"gander/core/rank"
)

const (
	// answerTokens nearly always holds the section that a query is after. Of a larger budget, matches
	// take only a share, as the rest would go to sections that merely mention its words.
	answerTokens = 1000
	// maxAbsent is how many of a query's words are named as not on the page.
	maxAbsent = 4
)

func answerRoom(out *reply) int { return min(out.room(), max(answerTokens, out.room()*2/5)) }

// quoteMatches adds the sections of a page that best match a query.
func quoteMatches(out *reply, page *markdown.Result, query string) {
	found := rank.Search(*page, query, answerRoom(out))
	if len(found.Matches) == 0 {
		out.line("Nothing on the page matches %q. Try other words, or read_page with view=outline.", protocol.Excerpt(query))
		return
	}
	out.quote(found.Text())
	out.line("These are the best matches in a page of %d tokens.", markdown.Tokens(page.Text))
	if absent := found.Absent; absent != nil {
		out.line("Not on the page: %q. For a link to follow, add view=links.", protocol.Excerpt(strings.Join(absent[:min(len(absent), maxAbsent)], " ")))
	} else if found.Omitted > 0 {
		out.line("%d more sections match: narrow the query, or raise max_tokens.", found.Omitted)
	}
}
