package naming

import (
	"slices"

	"golang.org/x/net/html"

	"gander/core/dom"
)

// Fields finds many of a document's fields for the price of one walk. The document must not change meanwhile.
type Fields struct {
	doc *dom.Document
	// called lists the fields that each folded text is the whole of a name of. It is nil until the first Find.
	called map[string][]*html.Node
}

// NewFields does no work yet.
func NewFields(doc *dom.Document) *Fields { return &Fields{doc: doc} }

// Find gives what the function [Find] does without anything. Only controls and editors may suit.
func (f *Fields) Find(text string, suits func(*dom.Document, *html.Node) bool) []*html.Node {
	if f.called == nil {
		f.list()
	}
	// A whole name beats a part of one, so any of these will be the best.
	if found, best := bestAmong(f.doc, slices.Values(f.called[Fold(text)]), text, suits, false); best > hasWords {
		return found
	}
	return Find(f.doc, text, suits, false)
}

func (f *Fields) list() {
	f.called = map[string][]*html.Node{}
	for n := range dom.Elements(f.doc.Root) {
		if !dom.IsControl(n) && !dom.IsEditor(n) {
			continue
		}
		names := append(ownNames(f.doc, n), Fold(Caption(f.doc, n)), Fold(dom.Attr(n, "name")), Fold(dom.Attr(n, "id")))
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			f.called[name] = append(f.called[name], n)
		}
	}
}
