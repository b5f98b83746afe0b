package blockmap

import (
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

// searchNames are the names that sites give to what is searched for.
func searchNames() []string {
	return []string{"q", "query", "search", "s", "term", "keyword", "keywords"}
}

// IsSearchField reports whether n takes the words of a search.
func IsSearchField(n *html.Node) bool {
	return dom.InputType(n) == "search" || dom.InputType(n) == "text" && slices.Contains(searchNames(), dom.Attr(n, "name"))
}

// SearchUnanswered reports whether the page's address asks for a search that the server took no notice of.
// A server that searches repeats the words in the title, the headline or the search field. A static
// site serves the same page whatever the words, and its scripts do the searching.
func SearchUnanswered(doc *dom.Document) bool {
	words := SearchedWords(doc.URL)
	if words == "" || !doc.HasScripts() {
		return false
	}
	for n := range dom.Elements(doc.Root) {
		if strings.EqualFold(dom.Collapse(dom.Attr(n, "value")), words) || repeatsSearch(n, words) {
			return false
		}
	}
	return true
}

// repeatsSearch reports whether n is a title that quotes words, and does not just happen to have them.
func repeatsSearch(n *html.Node, words string) bool {
	if n.DataAtom != atom.Title && n.DataAtom != atom.H1 {
		return false
	}
	text := strings.ToLower(dom.Collapse(dom.TextContent(n)))
	return strings.Contains(text, words) && (strings.Contains(text, "search") || strings.Contains(text, "result"))
}

// SearchedWords returns, in lower case, what an address searches for in its query or its fragment.
func SearchedWords(address string) string {
	at := strings.IndexAny(address, "?#")
	if at < 0 {
		return ""
	}
	values, _ := url.ParseQuery(strings.NewReplacer("#", "&", "?", "&").Replace(address[at:])) // It keeps the pairs that are sound.
	for _, name := range searchNames() {
		// A lone letter and a number are as often a share code or a sort order.
		if words := dom.Collapse(values.Get(name)); len(words) > 1 && strings.Trim(words, "0123456789") != "" {
			return strings.ToLower(words)
		}
	}
	return ""
}
