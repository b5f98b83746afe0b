package markdown

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

// maxWrapperExtra is how much text, in characters, may share a wrapper with a
// heading that still counts as alone in it: room for an edit link or a permalink.
const maxWrapperExtra = 24

// run is a stretch of siblings that is rendered as it flows on the page.
type run struct {
	root  *html.Node // the node that the caller asked for
	nodes []*html.Node
}

// selectRoots turns the caller's roots into runs that do not overlap.
func selectRoots(doc *dom.Document, opts Options) []run {
	if opts.Roots == nil {
		return []run{{doc.Body(), []*html.Node{doc.Body()}}}
	}
	runs := make([]run, 0, len(opts.Roots))
	chosen := make(map[*html.Node]bool, len(opts.Roots))
	for _, root := range opts.Roots {
		nodes := []*html.Node{root}
		if opts.ExpandHeadings && dom.HeadingLevel(root) > 0 && doc.Readable(root) {
			nodes = sectionOf(doc, root)
		} else if opts.ExpandHeadings && root.DataAtom == atom.Dt && len(opts.Roots) == 1 {
			nodes = entryOf(root)
		}
		fresh := nodes[:0]
		for _, n := range nodes {
			if !chosen[n] {
				chosen[n] = true
				fresh = append(fresh, n)
			}
		}
		runs = append(runs, run{root, fresh})
	}
	for i := range runs {
		outermost := runs[i].nodes[:0]
		for _, n := range runs[i].nodes {
			if !isCovered(doc, n, chosen) {
				outermost = append(outermost, n)
			}
		}
		runs[i].nodes = outermost
	}
	return runs
}

// isCovered reports whether an ancestor of n is rendered anyway, or hides it.
func isCovered(doc *dom.Document, n *html.Node, chosen map[*html.Node]bool) bool {
	for p := n.Parent; p != nil; p = p.Parent {
		if chosen[p] || doc.Visibility(p) == dom.Gone {
			return true
		}
	}
	return false
}

// sectionOf returns a heading, or its wrapper, and the siblings that belong under it.
func sectionOf(doc *dom.Document, heading *html.Node) []*html.Node {
	level, box := dom.HeadingLevel(heading), boxOf(doc, heading)
	ends := func(n *html.Node) bool {
		own := dom.HeadingLevel(n)
		return own > 0 && own <= level && boxOf(doc, n) == box
	}
	start := heading
	for start.Parent != box && wrapsAlone(doc, start) {
		start = start.Parent
	}
	nodes := []*html.Node{start}
	for n := start.NextSibling; n != nil; n = n.NextSibling {
		var ended bool
		if nodes, ended = appendUntilHeading(doc, nodes, n, ends); ended {
			break
		}
	}
	return nodes
}

// entryOf returns a term, those that share its definitions, and the definitions.
func entryOf(term *html.Node) []*html.Node {
	nodes := []*html.Node{term}
	for n := nextElement(term); n != nil && (n.DataAtom != atom.Dt || nodes[len(nodes)-1].DataAtom == atom.Dt); n = nextElement(n) {
		nodes = append(nodes, n)
	}
	return nodes
}

// appendUntilHeading appends n, or if n holds a heading that ends the section,
// only the parts of n that come before it.
func appendUntilHeading(doc *dom.Document, nodes []*html.Node, n *html.Node, ends func(*html.Node) bool) (_ []*html.Node, ended bool) {
	if n.Type != html.ElementNode {
		return append(nodes, n), false
	}
	if doc.Visibility(n) == dom.Gone {
		return nodes, false
	}
	if ends(n) {
		return nodes, true
	}
	before := len(nodes)
	for c := n.FirstChild; c != nil; c = c.NextSibling {
		if nodes, ended = appendUntilHeading(doc, nodes, c, ends); ended {
			return nodes, true
		}
	}
	return append(nodes[:before], n), false
}

// wrapsAlone reports whether n's parent exists only to dress n up.
func wrapsAlone(doc *dom.Document, n *html.Node) bool {
	parent := n.Parent
	switch parent.DataAtom {
	case atom.Body, atom.Html, atom.Main, atom.Article, atom.Section, atom.Li, atom.Td, atom.Th, atom.Details:
		return false
	case atom.Header, atom.Hgroup, atom.Summary:
		return firstHeading(parent) == firstHeading(n)
	}
	room := maxWrapperExtra
	for c := parent.FirstChild; c != nil && room >= 0; c = c.NextSibling {
		if c == n {
			continue
		}
		text, _ := doc.TextPrefix(c, room+1)
		if text != "" && (c.Type == html.TextNode || dom.IsBlock(c)) {
			return false
		}
		room -= len(text)
	}
	return room >= 0 && parent.Type == html.ElementNode
}

// firstHeading returns n if it is a heading, else the first one in it, else nil.
func firstHeading(n *html.Node) *html.Node {
	if dom.HeadingLevel(n) > 0 {
		return n
	}
	for c := range dom.Elements(n) {
		if dom.HeadingLevel(c) > 0 {
			return c
		}
	}
	return nil
}
