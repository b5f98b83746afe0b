package engine

import (
	"context"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/form"
	"gander/core/web"
)

// Actor does to a page what a person's hands would. Nodes belong to the page's
// Document. The session has already chosen the target and checked that it suits
// the action, and it alone navigates: an Actor only says where the page wants to go.
//
// An action that would send a form which breaks its constraints fails with a [form.Invalid].
type Actor interface {
	// Cover returns the element that keeps a person from reaching n, such as a modal dialog, or nil.
	// It returns n itself if n is not drawn, or if presses pass through it to what holds it.
	Cover(ctx context.Context, n *html.Node) *html.Node
	// Click clicks any element.
	Click(ctx context.Context, n *html.Node) (Effect, error)
	// Press presses a key while n has the focus.
	Press(ctx context.Context, n *html.Node, key Key) (Effect, error)
	// SetValue replaces the text of a field.
	SetValue(ctx context.Context, field *html.Node, value string) (Effect, error)
	// Select makes options, and no others, the selection of a <select>.
	Select(ctx context.Context, sel *html.Node, options []*html.Node) (Effect, error)
	// SetFiles replaces the files chosen in a file input.
	SetFiles(ctx context.Context, input *html.Node, files []form.File) (Effect, error)
	// Submit sends a form as Enter would, or as it stands if it has no submit button.
	Submit(ctx context.Context, form *html.Node) (Effect, error)
}

// Effect is what came of an action. With no Changes and no Navigation, nothing did.
type Effect struct {
	Changes    []Change
	Navigation *Navigation
	// Notes say why nothing happened, or why a browser might have done otherwise.
	Notes []string
	// NeedsScripts says that the engine ran no scripts, and that one might have reacted.
	NeedsScripts bool

	// The rest is only for a [Live] page.

	// Moves came before any Navigation.
	Moves []Move
	// Opened lists the loads that leave the page where it is: other tabs, and downloads.
	Opened []*Navigation
	// Alerts were shown and dismissed at once.
	Alerts []string
	// Dialog is a confirm, prompt or beforeunload dialog that now waits for [Live.Answer].
	Dialog   *Dialog
	Settling Settling
}

// AlreadySet is the note of an action that gave a control the value that it had.
const AlreadySet = "It already had that value."

// Change is something that happened to an element.
type Change struct {
	Node *html.Node
	Kind ChangeKind
}

// ChangeKind is what happened, as a past participle.
type ChangeKind string

// The kinds of change.
const (
	Set       ChangeKind = "set" // a field, select or file input has another value
	Checked   ChangeKind = "checked"
	Unchecked ChangeKind = "unchecked"
	Opened    ChangeKind = "opened" // details, a dialog or a popover
	Closed    ChangeKind = "closed"
	Reset     ChangeKind = "reset" // a form
)

// IsValue reports whether the change is to the value of a control.
func (k ChangeKind) IsValue() bool { return k == Set || k == Checked || k == Unchecked }

// Navigation is a load that a link, a form or a script asks for.
type Navigation struct {
	// Source is the link or the form, if there is one.
	Source *html.Node
	// Request is nil for a move of Delta entries through the tab's history, where 0 reloads.
	Request *web.Request
	Delta   int
	// Replace takes the place of the current history entry.
	Replace bool
	// Loaded is set, in place of Request, by an engine that could not help loading the page itself.
	// That page keeps the [Start] of the one that led to it.
	Loaded Page
	// Tab is "" for the page's own tab, NewTab, or the name of a tab to reuse or open.
	Tab string
	// Download says that the link asks for its response to be saved, as Filename if that is set.
	Download bool
	Filename string
}

// NewTab is the [Navigation.Tab] that always opens another.
const NewTab = "_blank"

// ClickTarget returns the element whose built-in behaviour a click on n sets
// off: a link, a control, which a label stands for, or the summary of details.
// It is nil if only a script could react.
func ClickTarget(doc *dom.Document, n *html.Node) *html.Node {
	for ; n != nil; n = n.Parent {
		switch {
		case dom.IsLink(n), n.DataAtom == atom.Summary && n.Parent.DataAtom == atom.Details:
			return n
		case doc.ControlOf(n) != n:
			return doc.ControlOf(n)
		case dom.IsControl(n) && !isPlainButtonInLink(doc, n):
			return n
		}
	}
	return nil
}

// isPlainButtonInLink finds <a href><button>, which is invalid and common: browsers follow the link.
func isPlainButtonInLink(doc *dom.Document, n *html.Node) bool {
	kind := dom.InputType(n)
	return (kind == "button" || kind == "submit" && doc.FormOwner(n) == nil) && !doc.Disabled(n) && dom.Closest(n, dom.IsLink) != nil
}
