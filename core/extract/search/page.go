package search

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"

	"gander/core/dom"
)

// scopeEnd follows each scope's text. Collapsed text never holds it, so no match crosses it.
const scopeEnd = '\n'

// span is a range of byte offsets.
type span struct{ start, end int }

// element is an element with the part of the page's text that is its own.
type element struct {
	span
	node   *html.Node
	parent int // index in pageText.elements, or -1 for a scope
	chrome bool
}

// pageText is the readable text of some scopes, and their elements in tree order.
type pageText struct {
	text     string
	elements []element
}

// trim drops the spaces that keep an element apart from its neighbours.
func (p *pageText) trim(s span) span {
	if s.start < s.end && p.text[s.start] == ' ' {
		s.start++
	}
	if s.start < s.end && p.text[s.end-1] == ' ' {
		s.end--
	}
	return s
}

type reader struct {
	doc      *dom.Document
	unread   map[*html.Node]bool // scopes that the walk has not met
	text     bytes.Buffer        // which doubles, where append would copy a long text five times over
	elements []element
}

func read(doc *dom.Document, scopes []*html.Node) *pageText {
	if scopes == nil {
		scopes = []*html.Node{doc.Body()}
	}
	r := reader{doc: doc, unread: make(map[*html.Node]bool, len(scopes))}
	for _, scope := range scopes {
		r.unread[scope] = true
	}
	for _, scope := range scopes {
		if r.unread[scope] && dom.Closest(scope, r.isGone) == nil {
			r.walk(scope, -1, false)
			r.text.WriteByte(scopeEnd)
		}
	}
	return &pageText{text: r.text.String(), elements: r.elements}
}

func (r *reader) isGone(n *html.Node) bool { return r.doc.Visibility(n) == dom.Gone }

// walk reads n. Wanted says that a scope lies in the site's chrome, which then counts as content.
func (r *reader) walk(n *html.Node, parent int, wanted bool) {
	visibility := r.doc.Visibility(n)
	if visibility == dom.Gone {
		return
	}
	if r.unread[n] {
		delete(r.unread, n)
		wanted = dom.Closest(n, dom.IsChrome) != nil
	}
	chrome := !wanted && (parent >= 0 && r.elements[parent].chrome || dom.IsChrome(n))
	apart := dom.StandsApart(n)
	r.gapIf(apart)
	self := len(r.elements)
	r.elements = append(r.elements, element{span: span{start: r.text.Len()}, node: n, parent: parent, chrome: chrome})
	for c := n.FirstChild; c != nil; c = c.NextSibling {
		if c.Type == html.ElementNode {
			r.walk(c, self, wanted)
		} else if c.Type == html.TextNode && visibility != dom.Invisible {
			r.write(c.Data)
		}
	}
	r.elements[self].end = r.text.Len()
	r.gapIf(apart)
}

func (r *reader) write(raw string) {
	words := dom.Collapse(raw)
	if words == "" {
		r.gapIf(hasSpace(raw))
		return
	}
	first, _ := utf8.DecodeRuneInString(words)
	last, _ := utf8.DecodeLastRuneInString(words)
	r.gapIf(hasSpace(raw[:strings.IndexRune(raw, first)]))
	r.text.WriteString(words)
	r.gapIf(hasSpace(raw[strings.LastIndexFunc(raw, func(c rune) bool { return c == last }):]))
}

func (r *reader) gapIf(due bool) {
	if due && r.text.Len() > 0 && r.text.Bytes()[r.text.Len()-1] != ' ' {
		r.text.WriteByte(' ')
	}
}

func hasSpace(s string) bool { return strings.ContainsFunc(s, unicode.IsSpace) }
