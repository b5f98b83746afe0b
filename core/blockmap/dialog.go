package blockmap

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/form"
	"gander/core/internal/substring"
)

// maxBannerChars tells a banner from a page about cookies, or a wrapper of the whole page.
const maxBannerChars = 1500

// dialogKind returns "dialog" or "consent dialog" if n lies over the page when shown, and otherwise "".
func dialogKind(doc *dom.Document, n *html.Node) string {
	declared, named := n.DataAtom == atom.Dialog, false
	for _, a := range n.Attr {
		switch a.Key {
		case "role":
			declared = declared || strings.HasSuffix(doc.Role(n), "dialog")
		case "aria-modal":
			declared = declared || a.Val == "true"
		case "id", "class", "aria-label":
			named = named || dom.ConsentHintIn(a.Val) == dom.NamesConsentBanner
		}
	}
	switch {
	case declared && named, named && isConsentBanner(doc, n):
		return "consent dialog"
	case declared:
		return "dialog"
	}
	return ""
}

// ShowsDialog reports whether a dialog or a consent banner lies over the page.
func ShowsDialog(doc *dom.Document) bool {
	return slices.ContainsFunc(groupControls(doc).groups, func(g *group) bool { return g.dialog != "" })
}

// IsClosedDialog reports whether n is a dialog that is not on the screen.
func IsClosedDialog(doc *dom.Document, n *html.Node) bool {
	return n.Type == html.ElementNode && !doc.Displayed(n) && (dialogKind(doc, n) != "" || slices.Contains(strings.Fields(dom.Attr(n, "class")), "modal"))
}

// InClosedDialog reports whether n is in a dialog that is not on the screen.
func InClosedDialog(doc *dom.Document, n *html.Node) bool {
	return !doc.Displayed(n) && dom.Closest(n.Parent, func(a *html.Node) bool { return IsClosedDialog(doc, a) }) != nil
}

// isConsentBanner checks that an element named like a banner is one: a short text
// about cookies or privacy with something to press, and not a part of a form.
func isConsentBanner(doc *dom.Document, n *html.Node) bool {
	if !dom.IsBlock(n) || n.DataAtom == atom.Body || n.DataAtom == atom.Html || n.DataAtom == atom.Li || doc.FormOwner(n) != nil {
		return false
	}
	text, cut := doc.TextPrefix(n, maxBannerChars)
	if cut || len(text) < 30 || !substring.ContainsAny(strings.ToLower(text), "cookie", "consent", "privacy", "tracking") {
		return false
	}
	pressable := false
	for c := range dom.Elements(n) {
		if c.DataAtom == atom.Main || c.DataAtom == atom.H1 && !standsBesideMain(doc, n) {
			return false
		}
		pressable = pressable || form.IsButton(c) || c.DataAtom == atom.A || dom.Attr(c, "role") == "button"
	}
	return pressable
}

// standsBesideMain reports whether the page has a main element, and n is outside it.
func standsBesideMain(doc *dom.Document, n *html.Node) bool {
	mains, _ := doc.Query(nil, "main, [role=main]")
	return len(mains) > 0 && dom.Closest(n, func(a *html.Node) bool { return a == mains[0] }) == nil
}
