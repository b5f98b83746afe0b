package dom

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// mergeShadowTrees puts each declarative shadow tree in the place of its host's
// children, and those in its slots. Children that no slot takes are not rendered,
// so they end up in the template.
func (d *Document) mergeShadowTrees() {
	for _, template := range d.index().templates {
		d.mergeShadowTree(template)
	}
	if d.light != nil {
		d.idx = nil
	}
}

func (d *Document) mergeShadowTree(template *html.Node) {
	mode, host := strings.ToLower(Attr(template, "shadowrootmode")), template.Parent
	if mode != "open" && mode != "closed" || host == nil || d.light[host] != nil || !CanHost(host) || !hasRoomBelow(host, nil) {
		return
	}
	tree := shadowTree{slots: map[string]*html.Node{}}
	tree.survey(template)

	light := takeChildren(host)
	put(&d.light, host, slices.DeleteFunc(slices.Clone(light), func(n *html.Node) bool { return n == template }))
	appendAll(host, takeChildren(template))
	filled := map[*html.Node]bool{}
	for _, n := range light {
		slot := tree.slots[Attr(n, "slot")]
		switch {
		case n == template:
			host.AppendChild(n)
		case slot == nil || n.Type == html.CommentNode:
			template.AppendChild(n)
		default:
			if !filled[slot] && (n.Type == html.ElementNode || CountChars(n.Data) > 0) {
				filled[slot] = true
				takeChildren(slot) // its fallback content
			}
			slot.AppendChild(n)
		}
	}
	for _, inner := range tree.templates {
		d.mergeShadowTree(inner)
	}
}

type shadowTree struct {
	slots     map[string]*html.Node // the first of each name
	templates []*html.Node
}

func (tree *shadowTree) survey(parent *html.Node) {
	for n := range parent.ChildNodes() {
		if n.Type != html.ElementNode {
			continue
		}
		if is(n, atom.Template) {
			tree.templates = append(tree.templates, n)
			continue
		}
		if name := Attr(n, "name"); is(n, atom.Slot) && tree.slots[name] == nil {
			tree.slots[name] = n
		}
		tree.survey(n)
	}
}

// CanHost reports whether HTML lets n have a shadow root.
func CanHost(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Article, atom.Aside, atom.Blockquote, atom.Body, atom.Div, atom.Footer, atom.H1, atom.H2, atom.H3,
		atom.H4, atom.H5, atom.H6, atom.Header, atom.Main, atom.Nav, atom.P, atom.Section, atom.Span:
		return true
	}
	return strings.Contains(n.Data, "-")
}
