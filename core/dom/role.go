package dom

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Role returns n's ARIA role: the one it declares, or else the one that HTML-AAM
// gives its tag. It is "" for an element with no meaning of its own. Inputs that
// ARIA has no role for are a "textbox" if typed into and a "button" if pressed.
func (d *Document) Role(n *html.Node) string {
	switch role := explicitRole(n); role {
	case "":
	case "none", "presentation", "generic":
		// An element that takes focus cannot give up its role.
		if !IsControl(n) && !IsLink(n) && !HasAttr(n, "tabindex") {
			return ""
		}
	default:
		return role
	}
	if role := contextRole(n); role != "" {
		return role
	}
	return tagRole(n.DataAtom)
}

// explicitRole returns the first token of the role attribute that ARIA defines.
func explicitRole(n *html.Node) string {
	for token := range tokens(Attr(n, "role")) {
		if token = strings.ToLower(token); isRole(token) {
			return token
		}
	}
	return ""
}

func isRole(name string) bool {
	switch name {
	case "alert", "alertdialog", "application", "article", "banner", "blockquote", "button", "caption", "cell",
		"checkbox", "code", "columnheader", "combobox", "complementary", "contentinfo", "definition", "deletion",
		"dialog", "directory", "document", "emphasis", "feed", "figure", "form", "generic", "grid", "gridcell",
		"group", "heading", "image", "img", "insertion", "link", "list", "listbox", "listitem", "log", "main", "mark",
		"marquee", "math", "menu", "menubar", "menuitem", "menuitemcheckbox", "menuitemradio", "meter", "navigation",
		"none", "note", "option", "paragraph", "presentation", "progressbar", "radio", "radiogroup", "region", "row",
		"rowgroup", "rowheader", "scrollbar", "search", "searchbox", "separator", "slider", "spinbutton", "status",
		"strong", "subscript", "superscript", "switch", "tab", "table", "tablist", "tabpanel", "term", "textbox",
		"time", "timer", "toolbar", "tooltip", "tree", "treegrid", "treeitem":
		return true
	}
	return strings.HasPrefix(name, "doc-") || strings.HasPrefix(name, "graphics-")
}

// IsLink reports whether n is an anchor or an image map's area that has an address.
func IsLink(n *html.Node) bool {
	return (n.DataAtom == atom.A || n.DataAtom == atom.Area) && HasAttr(n, "href")
}

func hasOwnName(n *html.Node) bool {
	return Attr(n, "aria-label") != "" || Attr(n, "aria-labelledby") != "" || Attr(n, "title") != ""
}

// contextRole returns the roles that depend on attributes or on ancestors.
func contextRole(n *html.Node) string {
	switch tag := n.DataAtom; {
	case IsLink(n):
		return "link"
	case is(n, atom.Input):
		return inputRole(n)
	case tag == atom.Select && IsDropDown(n):
		return "combobox"
	case tag == atom.Img:
		if alt, ok := LookupAttr(n, "alt"); !ok || alt != "" || hasOwnName(n) {
			return "img"
		}
	case tag == atom.Header && !inSection(n):
		return "banner"
	case tag == atom.Footer && !inSection(n):
		return "contentinfo"
	case tag == atom.Section && hasOwnName(n):
		return "region"
	case tag == atom.Th && headsRow(n):
		return "rowheader"
	}
	if IsEditor(n) {
		return "textbox"
	}
	return ""
}

func headsRow(th *html.Node) bool {
	if scope := strings.ToLower(Attr(th, "scope")); scope != "" {
		return strings.HasPrefix(scope, "row")
	}
	return th.Parent != nil && !is(th.Parent.Parent, atom.Thead) && firstChild(th.Parent, atom.Td) != nil
}

func inputRole(n *html.Node) string {
	switch kind := InputType(n); {
	case kind == "hidden":
		return ""
	case kind == "checkbox", kind == "radio":
		return kind
	case kind == "submit", kind == "reset", kind == "button", kind == "image", kind == "file", kind == "color":
		return "button"
	case kind == "range":
		return "slider"
	case kind == "number":
		return "spinbutton"
	case HasAttr(n, "list"):
		return "combobox"
	case kind == "search":
		return "searchbox"
	}
	return "textbox"
}

func tagRole(tag atom.Atom) string {
	switch tag {
	case atom.Article, atom.Blockquote, atom.Button, atom.Caption, atom.Code, atom.Dialog, atom.Figure, atom.Form,
		atom.Main, atom.Math, atom.Meter, atom.Option, atom.Search, atom.Table:
		return tag.String()
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return "heading"
	case atom.Summary:
		return "button"
	case atom.Textarea:
		return "textbox"
	case atom.Select, atom.Datalist:
		return "listbox"
	case atom.Nav:
		return "navigation"
	case atom.Aside:
		return "complementary"
	case atom.Ul, atom.Ol, atom.Menu:
		return "list"
	case atom.Li:
		return "listitem"
	case atom.Dt:
		return "term"
	case atom.Dd:
		return "definition"
	case atom.P:
		return "paragraph"
	case atom.Hr:
		return "separator"
	case atom.Details, atom.Fieldset, atom.Optgroup, atom.Address, atom.Hgroup:
		return "group"
	case atom.Thead, atom.Tbody, atom.Tfoot:
		return "rowgroup"
	case atom.Tr:
		return "row"
	case atom.Th:
		return "columnheader"
	case atom.Td:
		return "cell"
	case atom.Progress:
		return "progressbar"
	case atom.Output:
		return "status"
	}
	return ""
}
