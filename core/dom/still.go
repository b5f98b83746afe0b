package dom

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// The attributes by which a still's elements give their places in the list of originals, and say that they are modal.
const (
	StillIndex = "data-gander-index"
	StillModal = "data-gander-modal"
)

// Still returns markup that looks as a live document does now, and the elements that it was made from.
// It has the controls' states and the styles that scripts have made, but no script and no password.
func (d *Document) Still() (markup string, originals []*html.Node) {
	s := still{doc: d, trees: d.authored()}
	return s.markup(d.Root, d.Root), s.originals
}

type still struct {
	doc       *Document
	trees     *authored
	originals []*html.Node
}

func (s *still) markup(shownIn, root *html.Node) string {
	copied := &html.Node{Type: html.DocumentNode}
	s.fill(copied, shownIn, root)
	return InnerHTML(copied)
}

// fill gives twin the children that are shown in n, and the sheets that root has adopted.
func (s *still) fill(twin, n, root *html.Node) {
	for c := range n.ChildNodes() {
		if s.trees == nil || !s.trees.slotted[c] {
			s.append(twin, c)
		}
	}
	appendSheets(twin, s.doc.facts(root).Sheets)
}

func appendSheets(parent *html.Node, sheets []Sheet) {
	for _, sheet := range sheets {
		style := &html.Node{Type: html.ElementNode, Data: "style", Attr: []html.Attribute{{Key: "media", Val: sheet.Media}}}
		style.AppendChild(&html.Node{Type: html.TextNode, Data: strings.ReplaceAll(sheet.CSS, "</", `<\/`)})
		parent.AppendChild(style)
	}
}

func (s *still) append(parent, n *html.Node) {
	facts := s.doc.facts(n)
	switch {
	case is(n, atom.Script), is(n, atom.Noscript), is(n, atom.Meta) && HasAttr(n, "http-equiv"), n.Type == html.DoctypeNode:
		return
	case is(n, atom.Style) && facts.Sheets != nil:
		appendSheets(parent, facts.Sheets)
		return
	}
	twin := &html.Node{Type: n.Type, DataAtom: n.DataAtom, Data: n.Data, Namespace: n.Namespace, Attr: slices.Clone(n.Attr)}
	if parent.AppendChild(twin); n.Type != html.ElementNode {
		return
	}
	setFlag(twin, StillModal, facts.Modal)
	setAttr(twin, StillIndex, strconv.Itoa(len(s.originals)))
	s.originals = append(s.originals, n)
	switch {
	case facts.IsFrame && facts.Inner != nil:
		setAttr(twin, "srcdoc", s.markup(n, facts.Inner))
	case facts.Inner != nil:
		shadow := &html.Node{Type: html.ElementNode, Data: "template", Attr: []html.Attribute{{Key: "shadowrootmode", Val: "open"}}}
		twin.AppendChild(shadow)
		s.fill(shadow, n, facts.Inner)
		for _, c := range facts.Light {
			s.append(twin, c)
		}
	case is(n, atom.Textarea) && s.doc.IsPassword(n):
		twin.AppendChild(&html.Node{Type: html.TextNode, Data: s.stars(n)})
	case is(n, atom.Textarea):
		twin.AppendChild(&html.Node{Type: html.TextNode, Data: s.doc.Value(n)})
	case s.doc.IsPassword(n):
		setAttr(twin, "value", s.stars(n))
	case InputType(n) == "checkbox", InputType(n) == "radio":
		setFlag(twin, "checked", s.doc.Checked(n))
	case is(n, atom.Input):
		if value := s.doc.Value(n); value != Attr(n, "value") {
			setAttr(twin, "value", value)
		}
	default:
		if is(n, atom.Option) {
			setFlag(twin, "selected", s.doc.Selected(n))
		}
		s.fill(twin, n, nil)
	}
}

func (s *still) stars(n *html.Node) string { return strings.Repeat("*", min(8, 8*len(s.doc.Value(n)))) }

func setFlag(n *html.Node, name string, on bool) { n.Attr = withAttr(n.Attr, name, "", on) }

func setAttr(n *html.Node, name, value string) { n.Attr = withAttr(n.Attr, name, value, true) }
