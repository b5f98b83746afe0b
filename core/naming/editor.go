package naming

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

// Editor is a widget that draws its own text, and takes the keys in a textarea that it keeps out of sight.
type Editor struct{ Box, Keys *html.Node }

// EditorAt returns the editor that n is a part of, or that stands in for n, a hidden textarea.
func EditorAt(doc *dom.Document, n *html.Node) (Editor, bool) {
	const mostSteps = 8
	if n.DataAtom == atom.Textarea && !isKeySink(doc, n) {
		return editorBeside(doc, n)
	} else if dom.IsControl(n) && !isKeySink(doc, n) {
		return Editor{}, false
	}
	for range mostSteps {
		if n == nil || n.DataAtom == atom.Form || n.DataAtom == atom.Body {
			break
		} else if editor, found := editorIn(doc, n); found {
			return editor, true
		}
		n = n.Parent
	}
	return Editor{}, false
}

// FindEditors returns the editors that stand in for a textarea which answers to a text.
func FindEditors(doc *dom.Document, text string) (found []Editor) {
	for n := range dom.Elements(doc.Root) {
		if n.DataAtom == atom.Textarea && likenessOf(doc, n, text, Fold(text)) != unlike {
			if editor, ok := editorBeside(doc, n); ok {
				found = append(found, editor)
			}
		}
	}
	return found
}

func editorBeside(doc *dom.Document, textarea *html.Node) (Editor, bool) {
	next := textarea.NextSibling
	for next != nil && next.Type != html.ElementNode {
		next = next.NextSibling
	}
	if next == nil || doc.Displayed(textarea) {
		return Editor{}, false
	}
	return editorIn(doc, next)
}

// editorIn returns the editor that box is, if it is on the screen and its one control is a key sink.
func editorIn(doc *dom.Document, box *html.Node) (Editor, bool) {
	var keys *html.Node
	for n := range dom.Elements(box) {
		if !dom.IsControl(n) {
			continue
		} else if keys != nil || !isKeySink(doc, n) {
			return Editor{}, false
		}
		keys = n
	}
	return Editor{box, keys}, keys != nil && keys != box && doc.Displayed(box)
}

// isKeySink reports whether n is a textarea that nobody sees and no form sends.
func isKeySink(doc *dom.Document, n *html.Node) bool {
	return n.DataAtom == atom.Textarea && dom.Attr(n, "name") == "" && !doc.Displayed(n)
}
