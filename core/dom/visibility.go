package dom

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Visibility says whether a person can see a node.
type Visibility uint8

const (
	// Shown is displayed, as far as its ancestors are.
	Shown Visibility = iota
	// Collapsed is not displayed now, but a person can reveal it, so it is content.
	Collapsed
	// Invisible has unseen text of its own, but its descendants may be shown.
	Invisible
	// Gone can never be seen, and neither can its descendants.
	Gone
)

// Visibility returns the visibility of n for a walk from the top, which has
// already dealt with Collapsed and Gone ancestors. It is judged from attributes,
// inline styles and the page's own style elements, for a desktop screen.
func (d *Document) Visibility(n *html.Node) Visibility {
	switch n.Type {
	case html.ElementNode:
		if neverRendered(n) {
			return Gone
		}
		return d.unseen()[n]
	case html.TextNode:
		if d.unseen()[n.Parent] == Invisible {
			return Invisible
		}
		if isFolded(n.Parent) {
			return Collapsed
		}
	case html.CommentNode:
		return Gone
	}
	return Shown
}

// ShowsFrame reports whether n is an iframe that a person can see or reveal. Its [Document.Visibility]
// is Gone all the same, because the text in its tag is never shown.
func (d *Document) ShowsFrame(n *html.Node) bool {
	return is(n, atom.Iframe) && d.unseen()[n] <= Collapsed
}

func isFolded(n *html.Node) bool { return is(n, atom.Details) && !HasAttr(n, "open") }

// neverRendered reports whether n is of a kind that shows no text of its own.
func neverRendered(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Head, atom.Script, atom.Style, atom.Template, atom.Title, atom.Iframe, atom.Datalist,
		atom.Noembed, atom.Rp:
		return true
	case atom.Noframes:
		return !is(n.Parent, atom.Frameset)
	case atom.Desc:
		return n.Namespace == "svg"
	case atom.Input:
		return InputType(n) == "hidden"
	}
	return false
}

// HiddenChars counts the characters of text that are left out because a person
// could never see them. Scripts, styles and the like are not text.
func (d *Document) HiddenChars() int {
	count := 0
	for n, visibility := range d.unseen() {
		if visibility == Gone {
			count += measure(n).chars
		}
		for c := n.FirstChild; c != nil && visibility == Invisible; c = c.NextSibling {
			if c.Type == html.TextNode {
				count += CountChars(c.Data)
			}
		}
	}
	return count
}

// Readable reports whether n counts as content: a person can see or reveal it.
func (d *Document) Readable(n *html.Node) bool {
	return d.Visibility(n) <= Collapsed && !d.insideGone(n)
}

// Displayed reports whether n is on screen now, or would be after scrolling.
func (d *Document) Displayed(n *html.Node) bool {
	return d.Visibility(n) == Shown && Closest(n.Parent, func(p *html.Node) bool {
		v := d.Visibility(p)
		return v == Gone || v == Collapsed
	}) == nil
}

func (d *Document) insideGone(n *html.Node) bool {
	return Closest(n.Parent, func(p *html.Node) bool { return d.Visibility(p) == Gone }) != nil
}
