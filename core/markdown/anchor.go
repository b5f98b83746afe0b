package markdown

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/weburl"
)

// pendingLink is a link whose text is being written.
type pendingLink struct {
	target
	anchor *html.Node
	r      *renderer
}

// appendEnd closes the link. Only now, known to have text, does it get a number.
func (l *pendingLink) appendEnd(buf []byte, inCell bool) []byte {
	if !l.r.opts.CompactLinks {
		href := l.href
		if l.r.opts.BriefLinks {
			if fragment, ok := strings.CutPrefix(l.url, weburl.WithoutFragment(l.r.doc.URL)); ok && strings.HasPrefix(fragment, "#") {
				href = fragment
			}
		}
		return appendDestination(append(buf, ']'), href, inCell)
	}
	index := l.r.links.add(l.r.doc, l.anchor, l.target)
	return append(strconv.AppendInt(append(buf, "]["...), int64(index), 10), ']')
}

// appendDestination appends "(href)", escaped so that it parses back as href.
func appendDestination(buf []byte, href string, inCell bool) []byte {
	buf = append(buf, '(')
	if !strings.ContainsAny(href, "() \\|<;`") {
		return append(append(buf, href...), ')')
	}
	balanced := hasBalancedParens(href)
	for i := range len(href) {
		switch c := href[i]; {
		case c == ' ':
			buf = append(buf, "%20"...)
		case c == '\\', c == '<', c == '`', c == '|' && inCell, c == ';' && endsInEntityName(buf), (c == '(' || c == ')') && !balanced:
			buf = append(buf, '\\', c)
		default:
			buf = append(buf, c)
		}
	}
	return append(buf, ')')
}

func hasBalancedParens(s string) bool {
	depth := 0
	for i := 0; i < len(s) && depth >= 0; i++ {
		switch s[i] {
		case '(':
			depth++
		case ')':
			depth--
		}
	}
	return depth == 0
}

func (r *renderer) anchor(e *element) {
	href, isLink := dom.LookupAttr(e.Node, "href")
	inPage := strings.HasPrefix(href, "#")
	if inPage && r.isPermalink(e, href) {
		return
	}
	if r.opts.StripNav && inPage && r.isSkipLink(e) {
		return
	}
	r.partFromSibling(e)
	if r.w.linkEnd == len(r.w.buf) && isLink {
		r.w.separate(space)
	}
	before := len(r.w.buf)
	switch {
	case !isLink || r.inLink || r.w.inHeading && inPage:
		r.children(e.Node, e.seen)
	case !leadsSomewhere(href) && r.opts.Ref != nil && isPhrase(e.Node):
		r.button(e, "button")
	case r.opts.IncludeLinks:
		r.link(e, href)
	default:
		r.children(e.Node, e.seen)
	}
	if isLink && len(r.w.buf) > before {
		r.w.linkEnd = len(r.w.buf)
	}
}

// isPermalink reports whether e, a link within the page, is only the sign that gives a heading or a term its address.
func (r *renderer) isPermalink(e *element, href string) bool {
	if r.w.inHeading {
		return !hasWord(r.doc.Text(e.Node))
	}
	sign, cut := r.doc.TextPrefix(e.Node, 1)
	return !cut && href != "#" && (sign == "¶" || sign == "§" || sign == "#" || sign == "🔗")
}

// isSkipLink reports whether e is the keyboard shortcut past a site's navigation.
func (r *renderer) isSkipLink(e *element) bool {
	if r.textBytes > 0 || e.Node == r.root {
		return false
	}
	text, _ := r.doc.TextPrefix(e.Node, len("skip "))
	return strings.EqualFold(text, "skip") || strings.Contains(e.class, "skip")
}

// link writes a link on one line if it can. Otherwise, as with a card, the
// link goes on the heading inside it, or else on its first line.
func (r *renderer) link(e *element, href string) {
	to, ok := r.urls.resolve(href)
	if !ok {
		r.children(e.Node, e.seen)
		return
	}
	if r.spareLink(e, to) {
		return
	}
	link := &pendingLink{target: to, anchor: e.Node, r: r}
	switch {
	case r.w.flat > 0:
		r.linked(e, link)
	case isPhrase(e.Node):
		around := none
		if holdsBlock(e) {
			around = lineBreak
		}
		r.w.separate(around)
		r.w.flat++
		r.linked(e, link)
		r.w.flat--
		r.w.separate(around)
	case r.holdsTitle(e):
		r.headingLink = link
		r.children(e.Node, e.seen)
		r.headingLink = nil
	default:
		r.linked(e, link)
	}
}

func (r *renderer) holdsTitle(e *element) bool {
	heading := firstHeading(e.Node)
	return heading != nil && r.showsText(heading) && !r.skips(heading)
}

func holdsBlock(e *element) bool {
	for c := range dom.Elements(e.Node) {
		if dom.IsBlock(c) {
			return true
		}
	}
	return false
}

// linked renders what is in e as the text of link. An icon goes by its
// name, unless the link beside it leads to the same place.
func (r *renderer) linked(e *element, link *pendingLink) {
	w := &r.w
	if r.inLink {
		r.children(e.Node, e.seen)
		return
	}
	r.inLink = true
	w.pushSpan(span{open: "[", link: link, once: true})
	before := len(w.buf)
	r.children(e.Node, e.seen)
	if len(w.buf) == before && e.seen && r.opts.Skip == nil && link.url != r.lastURL && !r.showsText(link.anchor) && !r.isRepeatedNext(link.anchor) {
		if name := iconName(r.doc, link.anchor); name != "" {
			w.text(" " + name + " ")
		}
	}
	w.popSpan()
	r.inLink = false
	if len(w.buf) > before {
		r.lastURL = link.url
	}
}

// isRepeatedNext reports whether the link after a, close by, has text and leads
// to the same place, as the title under a thumbnail does.
func (r *renderer) isRepeatedNext(a *html.Node) bool {
	const maxLevels, maxSiblings = 4, 3
	for n, up := a, 0; n != nil && n != r.root && up < maxLevels; n, up = n.Parent, up+1 {
		for s, i := nextElement(n), 0; s != nil && i < maxSiblings; s, i = nextElement(s), i+1 {
			next := s
			if s.DataAtom != atom.A {
				next = firstTag(s, atom.A)
			}
			if next != nil {
				return dom.Attr(next, "href") == dom.Attr(a, "href") && r.showsText(next)
			}
		}
	}
	return false
}
