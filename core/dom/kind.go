package dom

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// InputType returns the type of an <input> in lower case, with "text" for a
// missing or unknown one. For a <button> it returns "submit", "reset" or
// "button", and for any other node "".
func InputType(n *html.Node) string {
	if !is(n, atom.Input) && !is(n, atom.Button) {
		return ""
	}
	kind := strings.ToLower(Attr(n, "type"))
	if n.DataAtom == atom.Button {
		if kind == "reset" || kind == "button" {
			return kind
		}
		return "submit"
	}
	switch kind {
	case "hidden", "search", "tel", "url", "email", "password", "date", "month", "week", "time", "datetime-local",
		"number", "range", "color", "checkbox", "radio", "file", "submit", "image", "reset", "button":
		return kind
	}
	return "text"
}

// IsControl reports whether n is an input, select, textarea or button.
func IsControl(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Input, atom.Select, atom.Textarea, atom.Button:
		return n.Namespace == ""
	}
	return false
}

// IsEditor reports whether n's contenteditable attribute lets a person type into it.
func IsEditor(n *html.Node) bool {
	editable, ok := LookupAttr(n, "contenteditable")
	return ok && !strings.EqualFold(editable, "false")
}

// IsProgram reports whether n is a script element whose type is that of code, and not of data or a template.
func IsProgram(n *html.Node) bool {
	if n.DataAtom != atom.Script {
		return false
	}
	kind := strings.ToLower(strings.TrimSpace(Attr(n, "type")))
	return kind == "" || strings.Contains(kind, "module") || strings.HasSuffix(kind, "script")
}

// IsBlock reports whether n, by its tag, starts a new line or table cell.
func IsBlock(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Address, atom.Article, atom.Aside, atom.Blockquote, atom.Body, atom.Caption, atom.Center, atom.Dd,
		atom.Details, atom.Dialog, atom.Dir, atom.Div, atom.Dl, atom.Dt, atom.Fieldset, atom.Figcaption, atom.Figure,
		atom.Footer, atom.Form, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Header, atom.Hgroup,
		atom.Hr, atom.Html, atom.Legend, atom.Li, atom.Listing, atom.Main, atom.Menu, atom.Nav, atom.Ol, atom.P,
		atom.Plaintext, atom.Pre, atom.Search, atom.Section, atom.Summary, atom.Table, atom.Tbody, atom.Td,
		atom.Tfoot, atom.Th, atom.Thead, atom.Tr, atom.Ul, atom.Xmp:
		return true
	}
	return false
}

// HeadingLevel returns 1 to 6 for a heading, by tag or by role, and otherwise 0.
func HeadingLevel(n *html.Node) int {
	switch n.DataAtom {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return int(n.Data[1] - '0')
	}
	if explicitRole(n) != "heading" {
		return 0
	}
	if level, err := strconv.Atoi(Attr(n, "aria-level")); err == nil && level > 0 {
		return min(level, 6)
	}
	return 2
}

// IsChrome reports whether n is a site's navigation, header, footer or aside,
// by tag or by role. The header or footer of an article, a section or the main
// content belongs to that content.
func IsChrome(n *html.Node) bool {
	switch explicitRole(n) {
	case "navigation", "contentinfo", "complementary":
		return true
	case "banner":
		return !inSection(n)
	case "main", "article", "note":
		return false
	}
	switch n.DataAtom {
	case atom.Nav, atom.Aside:
		return true
	case atom.Header, atom.Footer:
		return !inSection(n)
	}
	return false
}

// inSection reports whether a header or footer at n is a section's and not the page's.
func inSection(n *html.Node) bool {
	return Closest(n.Parent, func(p *html.Node) bool {
		switch p.DataAtom {
		case atom.Article, atom.Main, atom.Section, atom.Aside, atom.Nav:
			return true
		}
		switch explicitRole(p) {
		case "article", "main", "region", "complementary", "navigation":
			return true
		}
		return false
	}) != nil
}
