package session

import (
	"context"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/engine"
	"gander/core/naming"
)

// obstacle says what would stop a person, or is empty.
func (p *Page) obstacle(ctx context.Context, planned *plan) string {
	doc, n := p.Document(), planned.node
	reacting := engine.ClickTarget(doc, n)
	if reacting == nil {
		reacting = n
	}
	switch {
	case !planned.passive && doc.Unavailable(reacting):
		return "is disabled"
	case planned.unseen:
		return ""
	case !planned.passive && isInert(doc, n) && (p.run != nil || !hasBehaviour(doc)):
		return "is in an inert part of the page, which a person could not use; a dialog may have to be closed first"
	case !naming.IsReachable(doc, n):
		return "is hidden, so a person could not use it"
	}
	switch cover := p.Cover(ctx, n); {
	case cover == nil:
	case cover != n && dom.IsLink(cover):
		return "is covered by " + p.Describe(cover) + ", which would take the click; click that if it is meant"
	case cover != n:
		return "is covered by " + p.Describe(cover) + "; close that first"
	case !planned.clicks:
	case !dom.IsLink(reacting) && blockmap.InClosedDialog(doc, n):
		return "is in a dialog that is closed; open that first"
	case doc.Displayed(n) && clickable().suits(doc, n) && n.DataAtom != atom.Option && len(doc.LabelsOf(n)) == 0 && !passesClicksOn(doc, n):
		return "takes no clicks (pointer-events: none), as a control does that is switched off or behind a dialog"
	}
	return ""
}

// passesClicksOn reports whether something around n reacts to a click that goes through n.
func passesClicksOn(doc *dom.Document, n *html.Node) bool {
	return engine.ClickTarget(doc, n.Parent) != nil || dom.Closest(n.Parent, func(a *html.Node) bool { return clickable().suits(doc, a) }) != nil
}

// isInert reports whether the inert attribute holds for n. A modal dialog escapes that of its ancestors.
func isInert(doc *dom.Document, n *html.Node) bool {
	nearest := dom.Closest(n, func(a *html.Node) bool { return dom.HasAttr(a, "inert") || doc.IsModal(a) })
	return nearest != nil && dom.HasAttr(nearest, "inert")
}
