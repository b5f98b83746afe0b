package naming

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/extract/search"
	"gander/core/form"
)

// likeness is how well an element answers to a text. More is better.
type likeness int

const (
	unlike     likeness = iota
	hasWords            // its name holds the text as whole words
	isCaption           // the text stands before it, or is the legend of its group
	isCodeName          // its name or id attribute is the text
	isLabel             // it is a field of that name, so a click on "Search" goes to the button beside it
	isName
)

// Find returns the suited elements that answer best to a text. With anything, an element
// of any kind that shows just that text will do when no suited one has the name.
func Find(doc *dom.Document, text string, suits func(*dom.Document, *html.Node) bool, anything bool) []*html.Node {
	found, best := bestAmong(doc, dom.Elements(doc.Root), text, suits, anything)
	// A script may react to a caption itself.
	if anything && (len(found) == 0 || best == isCaption && doc.IsLive()) {
		if showing := showingOnly(doc, text); len(showing) > 0 {
			return showing
		}
	}
	return found
}

func bestAmong(doc *dom.Document, elements iter.Seq[*html.Node], text string, suits func(*dom.Document, *html.Node) bool, anything bool) (found []*html.Node, best likeness) {
	best, sought := hasWords, Fold(text)
	for n := range elements {
		if !suits(doc, n) {
			continue
		}
		like := likenessOf(doc, n, text, sought)
		if like == isName && anything && form.TakesText(n) {
			like = isLabel
		}
		switch {
		case like < best || !IsReachable(doc, n):
		case like > best:
			best, found = like, []*html.Node{n}
		default:
			found = append(found, n)
		}
	}
	return found, best
}

// showingOnly returns the deepest elements of any kind whose whole text is text.
func showingOnly(doc *dom.Document, text string) []*html.Node {
	const most = 1000
	var found []*html.Node
	for _, passage := range search.Find(doc, search.Query{Text: text}, most, 0) {
		if shown, _ := doc.TextPrefix(passage.Element, 2*len(text)); Fold(shown) == Fold(text) {
			found = append(found, passage.Element)
		}
	}
	return found
}

func likenessOf(doc *dom.Document, n *html.Node, text, sought string) likeness {
	names := ownNames(doc, n)
	switch {
	case slices.Contains(names, sought):
		return isName
	case (dom.IsControl(n) || n.DataAtom == atom.Form) && (dom.Attr(n, "name") == text || dom.Attr(n, "id") == text):
		return isCodeName
	case Fold(Caption(doc, n)) == sought:
		return isCaption
	case slices.ContainsFunc(names, func(name string) bool { return HasWords(name, sought) }):
		return hasWords
	}
	return unlike
}

// Chosen returns the options, radio buttons or checkboxes that answer best to a choice.
func Chosen(doc *dom.Document, offered []*html.Node, choice string) []*html.Node {
	sought := Fold(choice)
	for _, fits := range []func(*html.Node) bool{
		func(n *html.Node) bool { return doc.Value(n) == choice },
		func(n *html.Node) bool { return Fold(ChoiceLabel(doc, n)) == sought },
		func(n *html.Node) bool { return strings.EqualFold(doc.Value(n), choice) },
		func(n *html.Node) bool { return sought != "" && HasWords(Fold(ChoiceLabel(doc, n)), sought) },
	} {
		if found := dom.Filter(offered, fits); len(found) > 0 {
			return found
		}
	}
	return nil
}

// ChoiceLabel returns what a person reads on an option, a radio button or a checkbox.
func ChoiceLabel(doc *dom.Document, n *html.Node) string {
	if n.DataAtom == atom.Option {
		return dom.Collapse(cmp.Or(dom.Attr(n, "label"), dom.TextContent(n)))
	}
	return doc.Name(n)
}
