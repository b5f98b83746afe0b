package naming

import (
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/form"
)

// IsClickable reports whether n is meant to be clicked.
func IsClickable(doc *dom.Document, n *html.Node) bool {
	if dom.IsLink(n) || dom.IsControl(n) || n.DataAtom == atom.Summary || dom.HasAttr(n, "onclick") || doc.Clickable(n) {
		return true
	}
	return dom.HasAttr(n, "role") && slices.Contains([]string{
		"button", "link", "tab", "checkbox", "radio", "switch", "option", "treeitem", "menuitem", "menuitemcheckbox", "menuitemradio",
	}, doc.Role(n))
}

// IsToggle reports whether n is a checkbox or a radio button, or stands for one.
func IsToggle(_ *dom.Document, n *html.Node) bool {
	return form.IsCheckable(n) || dom.HasAttr(n, "aria-checked")
}

// TakesText reports whether a person can type into n.
func TakesText(_ *dom.Document, n *html.Node) bool {
	return form.TakesText(n) || dom.IsEditor(n)
}

// IsReachable reports whether a person could get at n. Sites hide a checkbox, a select or a
// file input to draw their own in its place, but a hidden text field is a trap for robots.
func IsReachable(doc *dom.Document, n *html.Node) bool {
	return doc.Readable(n) || n.DataAtom == atom.Select || dom.InputType(n) == "file" ||
		form.IsCheckable(n) && slices.ContainsFunc(doc.LabelsOf(n), doc.Readable)
}
