package dom

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom/internal/style"
	"gander/core/weburl"
)

// index holds what one pass over the tree finds, so that look-ups need no more.
// Lists are in tree order.
type index struct {
	byID      map[string]*html.Node
	title     *html.Node
	main      *html.Node
	base      *html.Node
	metas     []*html.Node
	styles    []*html.Node // style and link elements
	labels    []*html.Node
	controls  []*html.Node
	scripts   []*html.Node
	templates []*html.Node
	frames    []*html.Node // that have not been read
	hosts     []*html.Node // of shadow trees and frames' documents

	linksStyles bool // the page has style sheets that we do not load

	// These are nil until they are first needed.
	census   *census
	authored *authored
	sheets   map[*html.Node]*style.Sheet
	baseURL  *weburl.Base
	labelsOf map[*html.Node][]*html.Node
	byValue  map[string][]*html.Node // the elements with each value of an attribute

	valueLookups int
}

func (d *Document) index() *index {
	if d.idx == nil {
		d.idx = &index{byID: map[string]*html.Node{}}
		d.idx.addChildren(d, d.Root)
	}
	return d.idx
}

func (x *index) addChildren(d *Document, parent *html.Node) {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		if n.Type == html.ElementNode {
			x.add(n)
			if _, isHost := d.lightChildren(n); isHost {
				x.hosts = append(x.hosts, n)
			}
			if d.facts(n).IsFrame {
				x.addFrame(d, n)
			} else if !is(n, atom.Template) { // its content is no part of the page
				x.addChildren(d, n)
			}
		}
	}
}

// addFrame leaves out what a frame's document says of itself, which is not said of the page.
func (x *index) addFrame(d *Document, frame *html.Node) {
	title, main, base, metas := x.title, x.main, x.base, x.metas
	x.addChildren(d, frame)
	x.title, x.main, x.base, x.metas = title, main, base, metas
}

func (x *index) add(n *html.Node) {
	if id := Attr(n, "id"); id != "" && x.byID[id] == nil {
		x.byID[id] = n
	}
	if n.DataAtom == atom.Style || n.DataAtom == atom.Link {
		x.styles = append(x.styles, n)
	}
	if n.Namespace != "" {
		return
	}
	switch n.DataAtom {
	case atom.Title:
		if x.title == nil {
			x.title = n
		}
	case atom.Main:
		if x.main == nil && !HasAttr(n, "hidden") { // the way to mark a spare one
			x.main = n
		}
	case atom.Iframe:
		x.frames = append(x.frames, n)
	case atom.Base:
		if x.base == nil && HasAttr(n, "href") {
			x.base = n
		}
	case atom.Link:
		x.linksStyles = x.linksStyles || strings.Contains(Attr(n, "rel"), "stylesheet") || Attr(n, "as") == "style"
	case atom.Script:
		x.scripts = append(x.scripts, n)
	case atom.Template:
		x.templates = append(x.templates, n)
	case atom.Meta:
		x.metas = append(x.metas, n)
	case atom.Label:
		x.labels = append(x.labels, n)
	case atom.Input, atom.Select, atom.Textarea, atom.Button:
		x.controls = append(x.controls, n)
	}
}
