package routes

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/markdown"
	"gander/core/protocol"
	"gander/core/weburl"
)

// The roles of a route.
const (
	contentLink = "content"
	navLink     = "navigation"
	pagination  = "pagination"
	download    = "download"
	feed        = "feed"
)

// link is a ranked way to another page.
type link struct {
	node             *html.Node
	role, label, url string
	match            match
	score            float64
}

func (f *Finder) rankLinks() []link {
	var links []link
	seen := map[string]bool{weburl.WithoutFragment(f.doc.URL): true}
	headingTerms := map[*html.Node]termSet{}
	for _, found := range append(markdown.Links(f.doc), f.headLinks()...) {
		// An application's routes may be fragments; any other fragment is a place in a page already listed.
		key := found.URL
		if !strings.Contains(key, "#/") && !strings.Contains(key, "#!/") {
			key = weburl.WithoutFragment(key)
		}
		if seen[key] || !f.offers(found.URL) {
			continue
		}
		seen[key] = true
		l := link{node: found.Node, label: dom.ClipLine(found.Text, maxLabelChars), url: found.URL}
		l.role = f.roleOf(l)
		heading := f.spots[l.node].heading
		if _, known := headingTerms[heading]; !known {
			headingTerms[heading] = f.goal.termsIn(f.headingOf(l.node))
		}
		l.match = match{f.goal.termsIn(l.label), f.goal.termsIn(f.addressWords(l.url), impliedWords(l.role)), headingTerms[heading]}
		links = append(links, l)
	}
	f.goal.weighBy(links)
	for i, l := range links {
		links[i].score = f.goal.score(l.match, f.prior(l))
	}
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(b.score, a.score) })
	return links
}

// headLinks returns the next and previous pages and the feeds that <link> elements declare.
func (f *Finder) headLinks() []markdown.Link {
	var links []markdown.Link
	for n := range dom.Elements(f.doc.Root) {
		if n.DataAtom != atom.Link || !isFeed(n) && !turnsPage(n) {
			continue
		}
		if address, ok := f.doc.Resolve(dom.Attr(n, "href")); ok {
			links = append(links, markdown.Link{Text: cmp.Or(dom.Attr(n, "title"), dom.Attr(n, "rel")), URL: address, Node: n})
		}
	}
	return links
}

func isFeed(n *html.Node) bool {
	switch strings.ToLower(dom.Attr(n, "type")) {
	case "application/rss+xml", "application/atom+xml", "application/feed+json":
		return true
	}
	return false
}

func turnsPage(n *html.Node) bool {
	return slices.ContainsFunc(strings.Fields(strings.ToLower(dom.Attr(n, "rel"))), func(rel string) bool {
		return rel == "next" || rel == "prev"
	})
}

func (f *Finder) roleOf(l link) string {
	switch strings.ToLower(strings.Trim(l.label, " «»‹›<>←→")) {
	case "next", "next page", "previous", "prev", "previous page", "older posts", "newer posts":
		return pagination
	}
	address := weburl.WithoutQuery(l.url)
	switch strings.ToLower(path.Ext(address)) {
	case ".pdf", ".csv", ".xlsx", ".xls", ".docx", ".pptx", ".zip", ".gz", ".tgz", ".epub", ".dmg", ".exe", ".msi":
		return download
	}
	switch {
	case turnsPage(l.node):
		return pagination
	case isFeed(l.node):
		return feed
	case dom.HasAttr(l.node, "download"):
		return download
	case f.spots[l.node].chrome:
		return navLink
	}
	return contentLink
}

// impliedWords are what a goal may call a kind of route that the page words otherwise.
func impliedWords(role string) string {
	switch role {
	case feed:
		return "feed rss"
	case download:
		return "download file"
	}
	return ""
}

// addressWords returns what an address says of its page. The page's own host, and
// a query that only hands on some other address, say nothing.
func (f *Finder) addressWords(address string) string {
	if f.isLocal(address) {
		address = address[len(f.origin):]
	} else {
		_, address, _ = strings.Cut(address, "://")
		address, _, _ = strings.Cut(address, "?")
	}
	if decoded, err := url.PathUnescape(address); err == nil {
		address = decoded
	}
	if where, query, _ := strings.Cut(address, "?"); strings.Contains(query, "/") {
		return where
	}
	return address
}

// prior says how useful a link is likely to be, whatever the goal.
func (f *Finder) prior(l link) float64 {
	prior := 0.3
	switch l.role {
	case pagination:
		prior = 0.8
	case contentLink, download:
		prior = 0.5
		if f.spots[l.node].heading != nil {
			prior += 0.1 // what comes before every heading is often a menu with no markup to say so
		}
	}
	if f.isLocal(l.url) {
		prior += 0.1
	}
	if strings.Contains(l.label, " ") {
		prior += 0.05
	}
	return prior
}

func (f *Finder) route(l link) protocol.Route {
	return protocol.Route{
		Kind: "link_route", Role: l.role, Label: l.label, URL: l.url, Ref: new(f.opts.Ref(l.node)), NearbyHeading: protocol.OrNull(f.headingOf(l.node)),
		Score: l.score, MatchedTerms: f.goal.matched(l.match), PageOwned: f.isLocal(l.url),
		Provenance: f.provenance(l.node, l.match.reason()),
	}
}

// reason names the best part of a match.
func (m match) reason() string {
	switch {
	case m.name != 0:
		return "name matches"
	case m.detail != 0:
		return "details match"
	case m.heading != 0:
		return "heading matches"
	}
	return "on the page"
}
