package blockmap

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/form"
	"gander/core/protocol"
)

// The kinds of element that a block counts.
const (
	links = iota
	buttons
	inputs
	headings
	tables
	lists
	images
	countKinds
)

var countNames = [countKinds]string{"links", "buttons", "inputs", "headings", "tables", "lists", "images"}

type counts [countKinds]int

// place says where an element lies. Lower places matter more to a reader.
type place uint8

const (
	outsideMain place = 1 << iota
	inChrome
	collapsed
	places = 1 << iota
)

// item is an element that a map may list.
type item struct {
	node  *html.Node
	place place
}

// block is a region of the page, with the counts of what it holds.
type block struct {
	item
	role   string
	nested bool // inside another landmark
	counts counts
	chars  int
}

// survey is what one walk over the readable part of a page finds, in page order.
type survey struct {
	doc *dom.Document

	landmarks, bodyChildren                 []block
	headings, links, buttons, fields, forms []item

	counts               counts
	chars                int
	tables, cells, items fill
	selectors            protocol.SelectorCounts
	scripts, jsonScripts int
	openLandmarks        int
}

func surveyOf(doc *dom.Document) *survey {
	s := &survey{doc: doc}
	s.walk(doc.Root, outsideMain, true)
	return s
}

// walk surveys the children of parent, whose own text may be unseen.
func (s *survey) walk(parent *html.Node, at place, textSeen bool) {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		if n.Type == html.ElementNode {
			s.visit(n, at)
		} else if n.Type == html.TextNode && textSeen {
			s.chars += dom.CountChars(n.Data)
		}
	}
}

func (s *survey) visit(n *html.Node, at place) {
	if n.DataAtom == atom.Svg {
		return // icons are many, and hold nothing that a map lists
	}
	visibility := s.doc.Visibility(n)
	switch visibility {
	case dom.Gone:
		s.countScripts(n)
		return
	case dom.Invisible:
		s.walk(n, at, false)
		return
	case dom.Collapsed:
		at |= collapsed
	}
	role := ""
	if s.countSelectors(n) {
		role = s.doc.Role(n)
	}
	landmark := landmarkRole(n, role)
	if landmark == "main" {
		at &^= outsideMain
	} else if landmark != "" && dom.IsChrome(n) {
		at |= inChrome
	}
	switch {
	case landmark != "":
		s.openLandmarks++
		s.measure(&s.landmarks, block{item: item{n, at}, role: landmark, nested: s.openLandmarks > 1}, role)
		s.openLandmarks--
	case n.Parent.DataAtom == atom.Body:
		s.measure(&s.bodyChildren, block{item: item{n, at}, role: dom.ClipLine(n.Data, maxIdentChars)}, role)
	default:
		s.record(item{n, at}, role)
	}
}

// measure records b and adds it to a list, with what the totals gained inside it.
func (s *survey) measure(list *[]block, b block, role string) {
	i, before, chars := len(*list), s.counts, s.chars
	*list = append(*list, b)
	s.record(b.item, role)
	for kind := range before {
		(*list)[i].counts[kind] = s.counts[kind] - before[kind]
	}
	(*list)[i].chars = s.chars - chars
}

// record counts an element, given any role that it declares, and walks into it.
func (s *survey) record(it item, role string) {
	n := it.node
	var filling *fill
	switch tag := n.DataAtom; {
	case role == "button", form.IsButton(n):
		s.add(&s.buttons, it, buttons)
	case dom.IsControl(n):
		s.add(&s.fields, it, inputs)
		return
	case tag == atom.A && dom.HasAttr(n, "href"):
		s.add(&s.links, it, links)
	case role == "heading", len(n.Data) == 2 && n.Data[0] == 'h' && dom.HeadingLevel(n) > 0:
		s.add(&s.headings, it, headings)
	case tag == atom.Form:
		s.forms = append(s.forms, it)
	case tag == atom.Img:
		s.counts[images]++
	case tag == atom.Ul, tag == atom.Ol:
		s.counts[lists]++
	case tag == atom.Table:
		s.counts[tables]++
		filling = &s.tables
	case tag == atom.Td:
		filling = &s.cells
	case tag == atom.Li:
		filling = &s.items
	}
	before := s.content()
	s.walk(n, it.place, true)
	if filling != nil {
		filling.total++
		if s.content() > before {
			filling.filled++
		}
	}
}

// content is a number that grows with everything that fills a cell or an item.
func (s *survey) content() int {
	return s.chars + s.counts[links] + s.counts[buttons] + s.counts[inputs] + s.counts[images]
}

func (s *survey) add(list *[]item, it item, kind int) {
	*list = append(*list, it)
	s.counts[kind]++
}

// countSelectors notes n's attributes, and reports whether it has a role among them.
func (s *survey) countSelectors(n *html.Node) (hasRole bool) {
	for i := range n.Attr {
		switch n.Attr[i].Key {
		case "data-testid":
			s.selectors.DataTestid++
		case "aria-label":
			s.selectors.AriaLabel++
		case "role":
			s.selectors.Role++
			hasRole = true
		}
	}
	return hasRole
}

func (s *survey) countScripts(n *html.Node) {
	if n.DataAtom == atom.Script {
		s.scripts++
		if strings.Contains(strings.ToLower(dom.Attr(n, "type")), "json") {
			s.jsonScripts++
		}
	}
	for c := n.FirstChild; c != nil; c = c.NextSibling {
		s.countScripts(c)
	}
}

// landmarkRole returns the name of the tag that n is or, by its ARIA role, stands for.
func landmarkRole(n *html.Node, role string) string {
	switch role {
	case "main", "article":
		return role
	case "banner":
		return "header"
	case "navigation":
		return "nav"
	case "complementary":
		return "aside"
	case "contentinfo":
		return "footer"
	}
	switch n.DataAtom {
	case atom.Header, atom.Nav, atom.Main, atom.Aside, atom.Footer, atom.Article, atom.Section:
		return n.Data
	}
	return ""
}

// byPlace yields items, those in the places that matter most first, until yield returns false.
func byPlace(items []item) func(yield func(item) bool) {
	return func(yield func(item) bool) {
		for at := range place(places) {
			for _, it := range items {
				if it.place == at && !yield(it) {
					return
				}
			}
		}
	}
}
