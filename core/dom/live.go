package dom

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom/internal/style"
)

// Facts is what an engine that runs a page knows of a node, beyond its markup.
type Facts struct {
	Control *Control
	Listens bool // for clicks
	Modal   bool // a modal dialog, or a popover that is showing
	Focused bool
	Sheets  []Sheet
	Layout  Layout
	// Masked and KeepsLines are what an engine with layout found of -webkit-text-security and white-space.
	Masked, KeepsLines bool

	// Inner is the shadow root, or the frame's document, whose children are shown as the element's own.
	Inner   *html.Node
	IsFrame bool
	// Origin is that of a frame's document, if it is not the page's.
	Origin string
	// Light lists a shadow host's own children, whichever slots they are shown in.
	Light []*html.Node
}

// Control is the state of an input, a textarea or an option.
type Control struct {
	Value string
	// Checked is also an option's being selected.
	Checked bool
}

// Sheet is a style sheet and the media that it applies to.
type Sheet struct{ CSS, Media string }

// Layout is whether, and how, an engine with layout found an element to be out of sight.
type Layout uint8

// The findings. The three after Visible concern the element's own text, and the rest its descendants too.
const (
	Unmeasured Layout = iota
	Visible
	Unpainted  // visibility: hidden
	Illegible  // text of no size or no colour
	Indented   // text pushed out of its box
	Faded      // no opacity
	Flat       // a box of no size that clips its content
	OutOfSight // off the page, or clipped away
	NoBox      // display: none
)

func (l Layout) hiding() style.Hiding { return style.Hiding(l - Visible) }

// NewLive returns an empty document for an engine to fill and change. factsOf may return nil.
func NewLive(pageURL string, factsOf func(*html.Node) *Facts) *Document {
	return &Document{Root: &html.Node{Type: html.DocumentNode}, URL: pageURL, factsOf: factsOf}
}

// IsLive reports whether an engine that runs scripts keeps the document.
func (d *Document) IsLive() bool { return d.factsOf != nil }

// Changed drops all that was derived from the tree. An engine calls it after changing a live document.
func (d *Document) Changed() {
	d.idx, d.visibility = nil, nil
	d.controls = controlState{passwords: d.controls.passwords}
	d.version++
}

// Forget says that n, unless it is still in the document, will never return to it.
func (d *Document) Forget(n *html.Node) {
	if n.Type == html.ElementNode && !d.Contains(n) {
		delete(d.controls.passwords, n)
		d.forgotten = append(d.forgotten, n)
	}
}

// TakeForgotten returns, once, the elements that are gone for good.
func (d *Document) TakeForgotten() []*html.Node {
	forgotten := d.forgotten
	d.forgotten = nil
	return forgotten
}

// Version counts the changes to a live document, so that what is derived from it can be known to be stale.
func (d *Document) Version() int { return d.version }

// Clickable reports whether a script listens for clicks on n for n's own sake, and not
// on behalf of all that n holds, as frameworks do on a list or a whole application.
func (d *Document) Clickable(n *html.Node) bool {
	const maxChars = 300
	if !d.facts(n).Listens || IsControl(n) || is(n, atom.A) && HasAttr(n, "href") || !fitsIn(n, maxChars) {
		return false
	}
	switch n.DataAtom {
	case atom.Html, atom.Body, atom.Main, atom.Nav, atom.Form, atom.Label, atom.Dialog, atom.Ul, atom.Ol, atom.Table, atom.Thead, atom.Tbody:
		return false
	}
	for c := range Elements(n) {
		if !is(n.Parent, atom.Body) {
			break
		}
		if IsControl(c) || is(c, atom.A) || is(c, atom.H1) || d.facts(c).Listens {
			return false
		}
	}
	return true
}

// OriginOf returns the address of the page or, for a node in another origin's frame, that origin.
func (d *Document) OriginOf(n *html.Node) string {
	for ; n != nil; n = n.Parent {
		if origin := d.facts(d.facts(n).Inner).Origin; origin != "" {
			return origin
		}
	}
	return d.URL
}

// Focused reports whether n has the focus, as only an element of a live page can.
func (d *Document) Focused(n *html.Node) bool { return d.facts(n).Focused }

// IsModal reports whether a script has opened n as a modal dialog or a popover.
func (d *Document) IsModal(n *html.Node) bool { return d.facts(n).Modal }

// Contains reports whether n is in the document now.
func (d *Document) Contains(n *html.Node) bool {
	for depth := 0; n.Parent != nil && depth < MaxDepth*MaxDepth; depth++ { // slots multiply the depth
		n = n.Parent
	}
	return n == d.Root
}

var noFacts Facts

func (d *Document) facts(n *html.Node) *Facts {
	if d.factsOf != nil {
		if facts := d.factsOf(n); facts != nil {
			return facts
		}
	}
	return &noFacts
}
