// Package routes finds the ways on from a page, and the things on it, that best
// serve a goal. Routes, data endpoints and the page model are views of one [Finder].
package routes

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/protocol"
	"gander/core/weburl"
)

const (
	maxLabelChars    = 100
	maxURLBytes      = 1000
	maxSelectorBytes = 100
)

// Options say what a Finder looks for.
type Options struct {
	// Goal is a few words, or "".
	Goal string
	// SameOrigin leaves out whatever leads to another origin.
	SameOrigin bool
	// Ref names the elements that are output.
	Ref dom.RefFunc
}

// Finder ranks the parts of a document. Like the document, it is for one goroutine at a time.
type Finder struct {
	doc    *dom.Document
	opts   Options
	goal   *goal
	origin string
	spots  map[*html.Node]spot
	links  []link // best first
}

// spot is where a link, form or table lies.
type spot struct {
	heading *html.Node
	chrome  bool
}

// New returns a Finder for doc as it is now.
func New(doc *dom.Document, opts Options) *Finder {
	f := &Finder{doc: doc, opts: opts, goal: newGoal(opts.Goal), spots: map[*html.Node]spot{}}
	if u, err := weburl.Parse(doc.URL); err == nil {
		f.origin = weburl.Origin(u)
	}
	f.locate(doc.Body(), &spot{})
	f.links = f.rankLinks()
	return f
}

// locate notes the spots below parent. The headings of the site's chrome, and of an item, stay inside it.
func (f *Finder) locate(parent *html.Node, at *spot) {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		if n.Type != html.ElementNode || n.DataAtom == atom.Svg || f.doc.Visibility(n) == dom.Gone {
			continue
		}
		if dom.HeadingLevel(n) > 0 {
			at.heading = n
		}
		start := *at
		switch {
		case dom.IsChrome(n):
			f.locate(n, &spot{chrome: true})
		case n.DataAtom == atom.Article, n.DataAtom == atom.Li:
			f.locate(n, new(start))
		default:
			f.locate(n, at)
		}
		switch n.DataAtom {
		case atom.A: // a link around a heading comes under that one
			f.spots[n] = *at
		case atom.Form, atom.Table:
			f.spots[n] = start
		}
	}
}

// Routes returns the best limit links, with the page's forms and search addresses.
func (f *Finder) Routes(limit int) *protocol.RouteList {
	list := &protocol.RouteList{URL: f.doc.URL, Title: dom.ClipLine(f.doc.Title(), maxLabelChars), Goal: protocol.OrNull(f.goal.text)}
	for _, l := range f.links[:min(limit, len(f.links))] {
		list.Routes = append(list.Routes, f.route(l))
	}
	list.Forms = f.forms()
	list.InferredURLs = f.searchURLs(list.Forms)
	list.Summary = protocol.RouteSummary{
		Routes: len(list.Routes), TotalRoutes: len(f.links), Forms: len(list.Forms), InferredURLs: len(list.InferredURLs),
	}
	for _, l := range f.links {
		if l.match.any() != 0 {
			list.Summary.MatchingRoutes++
		}
	}
	return list
}

// Merged returns a list's links and search addresses together, best first, each with its source.
func Merged(list *protocol.RouteList, scripted func(url string) bool, limit int) []protocol.Route {
	all := slices.Concat(list.Routes, list.InferredURLs)
	for i := range all {
		source, confidence := "static_dom", 1.0
		if i >= len(list.Routes) {
			source, confidence = "form_inference", 0.7
		} else if scripted(all[i].URL) {
			source = "js_dom"
		}
		all[i].Source, all[i].Sources, all[i].Confidence = source, []string{source}, &confidence
	}
	slices.SortStableFunc(all, func(a, b protocol.Route) int { return cmp.Compare(b.Score, a.Score) })
	return all[:min(len(all), limit)]
}

// isLocal reports whether an absolute URL is on the page's origin.
func (f *Finder) isLocal(url string) bool { return strings.HasPrefix(url, f.origin+"/") }

// offers reports whether an absolute URL can be loaded and is wanted.
func (f *Finder) offers(url string) bool {
	return weburl.IsWebAddress(url) && len(url) <= maxURLBytes && (!f.opts.SameOrigin || f.isLocal(url))
}

func (f *Finder) headingOf(n *html.Node) string {
	if heading := f.spots[n].heading; heading != nil {
		text, _ := f.doc.TextPrefix(heading, maxLabelChars)
		return text
	}
	return ""
}

func (f *Finder) provenance(n *html.Node, reason string) []protocol.Provenance {
	p := protocol.Provenance{Source: "dom", Ref: new(f.opts.Ref(n)), Reason: reason}
	if selector := f.doc.SelectorFor(n); len(selector) <= maxSelectorBytes {
		p.Selector = &selector
	}
	return []protocol.Provenance{p}
}
