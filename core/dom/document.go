// Package dom is the document that every engine yields and every reader takes:
// an x/net/html tree, with what a browser would know about it. That is which
// parts a person can see, what its elements are called, and the state of its
// form controls. Whatever derives from the tree is computed when first needed.
package dom

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/weburl"
)

// Document is a parsed page. One goroutine may use it at a time, reading included.
type Document struct {
	// Root is the document node, the parent of <html>.
	Root *html.Node
	// URL is the page's own address, after redirects.
	URL string

	source      string // as it was parsed
	idx         *index
	controls    controlState
	visibility  map[*html.Node]Visibility   // see unseen
	lineKeepers map[*html.Node]bool         // see KeepsLines
	light       map[*html.Node][]*html.Node // the own children of each host of a declarative shadow tree

	factsOf   func(*html.Node) *Facts // nil unless the document is live
	version   int
	forgotten []*html.Node
}

// RefFunc is a session's way to name an element, as in "e:12". Readers call it
// only for the elements that they output.
type RefFunc func(*html.Node) string

// Body returns <body>, or the <frameset> that stands for it. It is never nil.
func (d *Document) Body() *html.Node {
	root := d.rootElement()
	for c := root.FirstChild; c != nil; c = c.NextSibling {
		if is(c, atom.Body) || is(c, atom.Frameset) {
			return c
		}
	}
	return root
}

func (d *Document) rootElement() *html.Node {
	for c := d.Root.FirstChild; c != nil; c = c.NextSibling {
		if c.Type == html.ElementNode {
			return c
		}
	}
	return d.Root
}

// Title returns the text of the first <title>, with white space collapsed.
func (d *Document) Title() string {
	if title := d.index().title; title != nil {
		return Collapse(TextContent(title))
	}
	return ""
}

// Lang returns the language that the page declares, or "".
func (d *Document) Lang() string {
	if lang := strings.TrimSpace(Attr(d.rootElement(), "lang")); lang != "" {
		return lang
	}
	return d.Meta("content-language")
}

// Meta returns the trimmed content of the first <meta> that has some and whose
// name, property or http-equiv is key, in any letter case.
func (d *Document) Meta(key string) string {
	for _, meta := range d.index().metas {
		for _, a := range meta.Attr {
			if (a.Key == "name" || a.Key == "property" || a.Key == "http-equiv") && strings.EqualFold(a.Val, key) {
				if content := strings.TrimSpace(Attr(meta, "content")); content != "" {
					return content
				}
			}
		}
	}
	return ""
}

// HasScripts reports whether the page has a script element that a browser would run.
func (d *Document) HasScripts() bool {
	return slices.ContainsFunc(d.index().scripts, func(n *html.Node) bool {
		return (n.FirstChild != nil || HasAttr(n, "src")) && IsProgram(n)
	})
}

// ByID returns the first element with that id, or nil.
func (d *Document) ByID(id string) *html.Node { return d.index().byID[id] }

// Resolve makes href absolute against the page's <base>, or else its URL. It
// reports false if the result is not a valid URL.
func (d *Document) Resolve(href string) (absolute string, ok bool) {
	x := d.index()
	if x.baseURL == nil {
		x.baseURL = weburl.NewBase(d.URL)
		if x.base != nil {
			if declared, ok := x.baseURL.Resolve(Attr(x.base, "href")); ok {
				x.baseURL = weburl.NewBase(declared)
			}
		}
	}
	return x.baseURL.Resolve(href)
}
