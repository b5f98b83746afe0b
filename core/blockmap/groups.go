package blockmap

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/form"
)

// group is a run of the control list: the controls of one dialog, of one form, or
// the loose ones of the content or of the site's chrome.
type group struct {
	node     *html.Node // the dialog or form; nil for loose controls
	dialog   string     // the kind of dialog, if it is one
	place    place
	controls []control
}

// control is something to press or fill in.
type control struct {
	node *html.Node
	// handle is what takes the ref: the node, or the label that stands in for a hidden field.
	handle *html.Node
}

// grouper walks a page and sorts its controls into groups.
type grouper struct {
	doc             *dom.Document
	groups          []*group
	byForm          map[*html.Node]*group
	content, chrome group
	unrevealed      int // loose controls in closed menus, tabs and dialogs
}

func groupControls(doc *dom.Document) *grouper {
	g := &grouper{doc: doc, byForm: map[*html.Node]*group{}, chrome: group{place: inChrome}}
	g.walk(doc.Body(), 0, nil)
	g.groups = append(g.groups, &g.content, &g.chrome)
	return g
}

func (g *grouper) walk(parent *html.Node, at place, dialog *group) {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		if n.Type == html.ElementNode {
			g.visit(n, at, dialog)
		}
	}
}

func (g *grouper) visit(n *html.Node, at place, dialog *group) {
	foldedAway := at&collapsed != 0 // with what holds it, so that a field is listed for itself, and not its label too
	switch g.doc.Visibility(n) {
	case dom.Gone:
		return
	case dom.Invisible:
		g.walk(n, at, dialog)
		return
	case dom.Collapsed:
		if !foldedAway && isStyledOver(n) {
			return // its label is listed for it
		}
		at |= collapsed
	}
	if dom.IsChrome(n) {
		at |= inChrome
	}
	if dialog == nil && at&collapsed == 0 {
		if kind := dialogKind(g.doc, n); kind != "" && dom.Attr(n, "aria-hidden") == "true" {
			at |= collapsed // closed by a style sheet that was not read
		} else if kind != "" {
			dialog = &group{node: n, dialog: kind}
			g.groups = append(g.groups, dialog)
		}
	}
	if field := g.hiddenField(n); field != nil && !foldedAway {
		g.add(control{field, n}, at, dialog)
	} else if g.isActive(n) || dialog != nil && n.DataAtom == atom.A && dom.HasAttr(n, "href") {
		g.add(control{n, n}, at, dialog)
		if dom.IsControl(n) {
			return
		}
	}
	if n.DataAtom != atom.Svg {
		g.walk(n, at, dialog)
	}
}

func (g *grouper) add(c control, at place, dialog *group) {
	var owner *html.Node
	if dialog == nil || at&collapsed != 0 {
		owner = g.doc.FormOwner(c.node)
	}
	into := &g.content
	switch {
	case owner != nil:
		if into = g.byForm[owner]; into == nil {
			into = &group{node: owner, place: at}
			g.byForm[owner], g.groups = into, append(g.groups, into)
		}
		into.place &= at
	case at&collapsed != 0:
		g.unrevealed++
		return
	case dialog != nil:
		into = dialog
	case at&inChrome != 0:
		into = &g.chrome
	}
	into.controls = append(into.controls, c)
}

// isStyledOver reports whether n is a kind of field that sites hide behind a styled label.
func isStyledOver(n *html.Node) bool { return form.IsCheckable(n) || dom.InputType(n) == "file" }

// hiddenField returns the field that a label shows in place of, or nil.
func (g *grouper) hiddenField(n *html.Node) *html.Node {
	if n.DataAtom != atom.Label {
		return nil
	}
	field := g.doc.ByIDNear(n, dom.Attr(n, "for"))
	for c := range dom.Elements(n) {
		if field == nil && dom.IsControl(c) {
			field = c
		}
	}
	if field == nil || !isStyledOver(field) || g.doc.Displayed(field) {
		return nil
	}
	return field
}

// isActive reports whether n can be pressed or filled in, other than as a plain link.
func (g *grouper) isActive(n *html.Node) bool {
	if dom.IsControl(n) || n.DataAtom == atom.Summary || g.doc.Clickable(n) {
		return true
	}
	for _, a := range n.Attr {
		switch a.Key {
		case "onclick":
			if n.DataAtom != atom.A || !dom.HasAttr(n, "href") {
				return true
			}
		case "href":
			if n.DataAtom == atom.A && leadsNowhere(strings.TrimSpace(a.Val)) {
				return true
			}
		case "role", "contenteditable":
			if isWidgetRole(g.doc.Role(n)) {
				return true
			}
		}
	}
	return false
}

func isWidgetRole(role string) bool {
	switch role {
	case "button", "checkbox", "radio", "switch", "tab", "combobox", "textbox", "searchbox", "slider", "spinbutton",
		"option", "menuitemcheckbox", "menuitemradio":
		return true
	}
	return false
}
