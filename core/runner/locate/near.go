package locate

import (
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/naming"
	"gander/core/runner/grammar"
	"gander/core/session"
)

// near keeps the elements that share the smallest part of the page with a text, if one is given.
func near(p *session.Page, found []*html.Node, text string) []*html.Node {
	if text == "" || len(found) == 0 {
		return found
	}
	doc := p.Document()
	// holding lists, for each ancestor of a candidate, the candidates in it.
	holding := map[*html.Node][]*html.Node{}
	for _, n := range found {
		for a := n; a != nil; a = a.Parent {
			holding[a] = append(holding[a], n)
		}
	}
	kept := map[*html.Node]bool{}
	for _, anchor := range anchors(doc, naming.Fold(text)) {
		var branch *html.Node
		for ; holding[anchor] == nil; anchor = anchor.Parent {
			branch = anchor
		}
		for _, n := range holding[anchor] {
			kept[n] = kept[n] || branch == nil || !inAnotherItem(doc, n, branch)
		}
	}
	return dom.Filter(found, func(n *html.Node) bool { return kept[n] })
}

// anchors returns the smallest elements that show exactly a text or, failing those, its words among others.
func anchors(doc *dom.Document, sought string) []*html.Node {
	var found []*html.Node
	exact := map[*html.Node]bool{}
	var search func(n *html.Node)
	search = func(n *html.Node) {
		if text := naming.Fold(Text(doc, n)); n.Type == html.ElementNode && naming.HasWords(text, sought) {
			found, exact[n] = append(found, n), text == sought
			for child := range n.ChildNodes() {
				search(child)
			}
		}
	}
	search(doc.Body())
	return dom.Prefer(innermost(found), func(n *html.Node) bool { return exact[n] })
}

// inAnotherItem reports whether n is in a sibling of branch that is a row or a card in its own
// right. Then the item with the text has no such element, and its neighbour's must not stand in.
func inAnotherItem(doc *dom.Document, n, branch *html.Node) bool {
	item := dom.Closest(n, func(a *html.Node) bool { return a.Parent == branch.Parent })
	if item == nil || item.Data != branch.Data || item.DataAtom == atom.Td {
		return false
	}
	return item.DataAtom == atom.Tr || item.DataAtom == atom.Li || hasOwnText(doc, item, n) && dom.FirstClass(item) == dom.FirstClass(branch)
}

func hasOwnText(doc *dom.Document, item, n *html.Node) bool { return Text(doc, item) != Text(doc, n) }

// Fingerprint returns a target that finds n again, by its role and its name. Among its like, the
// text beside it tells it apart, so that a list may be reordered. A selector is the last resort.
func Fingerprint(p *session.Page, n *html.Node, kind Kind) grammar.Target {
	doc := p.Document()
	t := grammar.Target{Role: doc.Role(n)}
	// What is read may change, and with it the name.
	if names := naming.Names(p.Document(), n); len(names) > 0 && (kind != Anything || dom.IsControl(n)) {
		t.Name = names[0]
		if name := doc.Name(n); slices.Contains(names, naming.Fold(name)) {
			t.Name = name
		}
	}
	finds := func(t grammar.Target) bool {
		found, _ := All(p, t, kind)
		return len(found) == 1 && found[0] == n
	}
	if t.Name != "" {
		if finds(t) {
			return t
		}
		for item := n.Parent; item != nil && item != doc.Body(); item = item.Parent {
			if !hasOwnText(doc, item, n) {
				continue
			}
			beside := t
			if beside.Near = firstTextBeside(doc, item, n); beside.Near != "" && finds(beside) {
				return beside
			}
			break
		}
	}
	t.CSS = doc.SelectorFor(n)
	return t
}

func firstTextBeside(doc *dom.Document, item, n *html.Node) string {
	for text := range item.Descendants() {
		if text.Type == html.TextNode && doc.Displayed(text.Parent) && !slices.Contains(slices.Collect(text.Ancestors()), n) && dom.Collapse(text.Data) != "" {
			return dom.Collapse(text.Data)
		}
	}
	return ""
}
