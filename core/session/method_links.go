package session

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/engine/static"
	"gander/core/internal/substring"
	"gander/core/markdown"
	"gander/core/protocol"
	"gander/core/web"
)

// Links implements the links method.
func (s *Session) Links(context.Context) (*protocol.LinkList, error) {
	page, err := s.Current()
	if err != nil {
		return nil, err
	}
	links := page.list(markdown.Links(page.Document()))
	return &protocol.LinkList{Links: links, Count: len(links)}, nil
}

// list numbers links for a reply, and remembers the numbers so that a later index means the same link.
func (p *Page) list(links []markdown.Link) []protocol.Link {
	p.listed = append([]markdown.Link{}, links...)
	numbered := make([]protocol.Link, len(links))
	for i, link := range links {
		numbered[i] = protocol.Link{I: i, Text: link.Text, Href: link.Href}
	}
	return numbered
}

// linkRequest returns the request that a click on a link would make if no script took it over.
func (s *Session) linkRequest(p *Page, index *int, text string) (*web.Request, error) {
	link, err := p.findLink(index, text)
	if err != nil {
		return nil, err
	}
	navigation := static.Follow(p, link)
	if navigation == nil {
		return nil, protocol.Errorf(protocol.CodeInvalidURL, "that link is a script and no address; click it")
	}
	s.prepare(p, navigation)
	return navigation.Request, nil
}

// findLink returns the link with an index or, without one, the first that shows text. For
// an address that a reply lists and no link has, such as a frame's, it makes one up.
func (p *Page) findLink(index *int, text string) (*html.Node, error) {
	doc, links := p.Document(), p.listed
	first := func(fits func(*html.Node) bool) *html.Node {
		for n := range dom.Elements(doc.Root) {
			if dom.IsLink(n) && fits(n) && doc.Readable(n) {
				return n
			}
		}
		return nil
	}
	if index == nil {
		// A URL is listed once, under its first text, so the elements are searched as well as the list.
		if n := first(func(n *html.Node) bool { return substring.ContainsFold(doc.Text(n), text) }); n != nil {
			return n, nil
		}
		links = markdown.Links(doc)
		index = new(slices.IndexFunc(links, func(link markdown.Link) bool { return substring.ContainsFold(link.Text, text) }))
	} else if links == nil {
		links = markdown.Links(doc)
	}
	switch {
	case *index < 0:
		return nil, protocol.Errorf(protocol.CodeLinkNotFound, "no link's text contains %q; call links to see them", protocol.Excerpt(text))
	case *index >= len(links):
		return nil, protocol.Errorf(protocol.CodeLinkNotFound, "there is no link %d among the %d listed; call links to see them", *index, len(links))
	}
	url := links[*index].URL
	return cmp.Or(
		first(func(n *html.Node) bool { href, _ := doc.Resolve(dom.Attr(n, "href")); return href == url }),
		&html.Node{Type: html.ElementNode, DataAtom: atom.A, Data: "a", Attr: []html.Attribute{{Key: "href", Val: url}}},
	), nil
}
