// Package websearch reads a search engine's answer into hits. It gives an empty list only when
// the engine says that it found nothing: any other answer without hits is an error.
package websearch

import (
	"cmp"
	"fmt"
	"html"
	"net/http"
	"strings"

	"gander/core/challenge"
	"gander/core/dom"
	"gander/core/markdown"
	"gander/core/protocol"
	"gander/core/web"
	"gander/core/weburl"
)

// hitList gathers the hits that lead to a web page, once for each URL.
type hitList struct {
	hits []protocol.SearchHit
	seen map[string]bool
}

func (l *hitList) add(title, address, snippet string) {
	u, err := weburl.Parse(address)
	if err != nil || !weburl.IsWeb(u.Scheme) || l.seen[u.String()] {
		return
	}
	if l.seen == nil {
		l.seen = map[string]bool{}
	}
	l.seen[u.String()] = true
	display := u.Host + strings.TrimSuffix(u.EscapedPath(), "/")
	l.hits = append(l.hits, protocol.SearchHit{
		Title: cmp.Or(dom.Collapse(title), display), URL: u.String(), Snippet: dom.Collapse(snippet), DisplayURL: display,
	})
}

// failure explains an answer that has no hits and does not say so. expected names what it should have been.
func failure(resp *web.Response, doc *dom.Document, expected string) error {
	switch wall := challenge.Detect(doc, resp.Status, resp.Header); {
	case wall != nil && wall.RetryAfterSecs != nil:
		return blocked(fmt.Sprintf("it asks for a wait of %d seconds", *wall.RetryAfterSecs))
	case wall != nil, resp.Status == http.StatusForbidden, resp.Status == http.StatusTooManyRequests, resp.Status == http.StatusTeapot:
		return blocked(fmt.Sprintf("it answered with a bot check or a rate limit (HTTP %d)", resp.Status))
	case resp.Status >= http.StatusInternalServerError:
		return protocol.Errorf(protocol.CodeHTTPError, "the search engine failed with status %d; try again", resp.Status)
	}
	return protocol.Errorf(protocol.CodeSearchUnreadable,
		"the search engine's answer (HTTP %d) is not %s, so there may be results that were not read; check search.engine and search.format", resp.Status, expected)
}

func blocked(why string) error {
	return protocol.Errorf(protocol.CodeSearchBlocked, "the search engine did not search: %s; try again later, or set search.engine to another", why)
}

// Markdown returns hits as a numbered list of links, each with its snippet.
func Markdown(hits []protocol.SearchHit) string {
	var list strings.Builder
	for _, hit := range hits {
		fmt.Fprintf(&list, `<li><a href="%s">%s</a><br>%s`, html.EscapeString(hit.URL), html.EscapeString(hit.Title), html.EscapeString(hit.Snippet))
	}
	return markdown.Render(dom.Parse("<ol>"+list.String(), "about:blank"), markdown.Options{IncludeLinks: true}).Text
}
