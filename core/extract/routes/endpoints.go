package routes

import (
	"cmp"
	"iter"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/protocol"
	"gander/core/weburl"
)

const (
	maxEndpoints = 10
	// maxCandidates bounds the addresses that are resolved and ranked.
	maxCandidates    = 500
	maxEndpointBytes = 300
)

// Endpoints returns the addresses named by the page that look as if they serve data, best first.
func (f *Finder) Endpoints() []protocol.APIEndpoint {
	var found []protocol.APIEndpoint
	seen := map[string]bool{}
	add := func(written, kind, source string) {
		if kind == "" || len(seen) >= maxCandidates || len(written) > maxEndpointBytes {
			return
		}
		address, ok := f.doc.Resolve(written)
		base, _, _ := strings.Cut(address, "?")
		if !ok || seen[base] || !f.offers(address) {
			return
		}
		seen[base] = true
		prior := 0.3
		if f.isLocal(address) {
			prior = 0.7
		}
		if source == "link" {
			prior += 0.2
		}
		m := match{name: f.goal.termsIn(f.addressWords(address))}
		found = append(found, protocol.APIEndpoint{URL: address, Kind: kind, Source: source, Score: f.goal.score(m, prior), MatchedTerms: f.goal.matched(m)})
	}
	for n := range dom.Elements(f.doc.Root) {
		href := dom.Attr(n, "href")
		switch {
		case n.DataAtom == atom.Link && isFeed(n):
			add(href, feed, "link")
		case n.DataAtom == atom.Link && dom.Attr(n, "rel") != "manifest":
			add(href, dataKind(href), "link")
		case n.DataAtom == atom.A && dataKind(href) == "json": // a person's link to /api/ leads to its manual
			add(href, "json", "link")
		case n.DataAtom == atom.Script && dom.Attr(n, "type") != "application/ld+json":
			for written := range quotedAddresses(dom.TextContent(n)) {
				add(written, dataKind(written), "script")
			}
		}
		for _, a := range n.Attr {
			if (strings.HasPrefix(a.Key, "data-") || a.Key == "hx-get") && isAddress(a.Val) {
				add(a.Val, dataKind(a.Val), "attribute")
			}
		}
	}
	slices.SortStableFunc(found, func(a, b protocol.APIEndpoint) int { return cmp.Compare(b.Score, a.Score) })
	return found[:min(len(found), maxEndpoints)]
}

// dataKind returns the kind of data that an address looks as if it serves, or "".
func dataKind(address string) string {
	where := weburl.WithoutQuery(strings.ToLower(address))
	switch ext := path.Ext(where); {
	case strings.Contains(where, "/oembed"), strings.HasSuffix(where, "manifest.json"):
		return "" // these describe the page to other programs
	case ext == ".json":
		return "json"
	case ext != "" && strings.Count(where, "/") > 2 || ext != "" && !strings.Contains(where, "//"):
		return "" // a script, a picture or a page
	case strings.Contains(where, "/graphql"):
		return "graphql"
	case strings.Contains(where+"/", "/api/"), strings.Contains(where, "//api."), strings.Contains(where, "-json/"):
		return "api"
	}
	return ""
}

// isAddress reports whether text is a whole URL or path, and not a template or a sentence.
func isAddress(text string) bool {
	rooted := strings.HasPrefix(text, "/") || weburl.IsWebAddress(text)
	return rooted && !strings.ContainsAny(text, " \t\n<>{}[]*\\") && !strings.Contains(text, "/:")
}

// quotedAddresses yields the strings of a script that are addresses. It looks between any two
// neighbouring quotes, so that a stray quote in a comment or a pattern cannot hide the rest.
func quotedAddresses(script string) iter.Seq[string] {
	const quotes = "\"'`"
	unescape := strings.NewReplacer(`\/`, "/", `\u002F`, "/", `\u0026`, "&")
	return func(yield func(string) bool) {
		for start := strings.IndexAny(script, quotes); start >= 0; {
			length := strings.IndexAny(script[start+1:], quotes)
			if length < 0 {
				return
			}
			// The closing quote of a string within a string is escaped.
			text := strings.TrimRight(script[start+1:start+1+length], `\`)
			if script[start] == script[start+1+length] && text != "" && len(text) <= maxEndpointBytes && strings.ContainsAny(text[:1], `/h\`) {
				if text = unescape.Replace(text); isAddress(text) && !yield(text) {
					return
				}
			}
			start += 1 + length
		}
	}
}
