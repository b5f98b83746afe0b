package locate

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/naming"
	"gander/core/session"
)

// Lines returns the text that n displays now, a line for each block. Unlike a reader's text it leaves
// out what must first be revealed, and what was typed: a check must not find its own input.
func Lines(doc *dom.Document, n *html.Node) (lines []string) {
	var out strings.Builder
	writeText(&out, doc, n)
	for line := range strings.SplitSeq(out.String(), lineBreak) {
		if line = dom.Collapse(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Text is [Lines] on one line.
func Text(doc *dom.Document, n *html.Node) string { return strings.Join(Lines(doc, n), " ") }

// lineBreak is a character that the parser never leaves in text.
const lineBreak = "\x00"

func writeText(out *strings.Builder, doc *dom.Document, n *html.Node) {
	visibility := doc.Visibility(n)
	if n.Type != html.ElementNode || visibility == dom.Gone || visibility == dom.Collapsed || n.DataAtom == atom.Textarea {
		return
	}
	gap := ""
	switch {
	case n.DataAtom == atom.Td, n.DataAtom == atom.Th, dom.IsControl(n):
		gap = " "
	case dom.IsBlock(n), n.DataAtom == atom.Br:
		gap = lineBreak
	}
	out.WriteString(gap)
	defer out.WriteString(gap)
	if kind := dom.InputType(n); n.DataAtom == atom.Select || n.DataAtom == atom.Input && (kind == "submit" || kind == "button" || kind == "reset") {
		out.WriteString(Content(doc, n))
		return
	}
	for child := range n.ChildNodes() {
		if child.Type != html.TextNode {
			writeText(out, doc, child)
		} else if visibility == dom.Shown && doc.Visibility(child) == dom.Shown {
			if doc.KeepsLines(n) {
				out.WriteString(strings.ReplaceAll(child.Data, "\n", lineBreak))
			} else {
				out.WriteString(child.Data)
			}
		}
	}
}

// Content returns what a person reads in an element: a field's value, the chosen options, or its text.
func Content(doc *dom.Document, n *html.Node) string {
	switch n.DataAtom {
	case atom.Input, atom.Textarea:
		return doc.Value(n)
	case atom.Select:
		var chosen []string
		for _, option := range dom.Filter(doc.Options(n), doc.Selected) {
			chosen = append(chosen, dom.Collapse(dom.TextContent(option)))
		}
		return strings.Join(chosen, ", ")
	}
	return Text(doc, n)
}

// Labelled returns the value that an element's name introduces: the control of a label, the cell or
// definition that follows a term, or the element itself if the name is not its own text. Otherwise it is nil.
func Labelled(doc *dom.Document, n *html.Node) *html.Node {
	if control := doc.ControlOf(n); control != n || dom.IsControl(n) || dom.HasAttr(n, "aria-label") || dom.HasAttr(n, "aria-labelledby") {
		return control
	}
	term := dom.Closest(n, func(a *html.Node) bool {
		return a.DataAtom == atom.Dt || a.DataAtom == atom.Th || a.DataAtom == atom.Td
	})
	if term == nil || Text(doc, term) != Text(doc, n) {
		return nil
	}
	var after []*html.Node
	for next := term.NextSibling; next != nil; next = next.NextSibling {
		if next.Type == html.ElementNode {
			after = append(after, next)
		}
	}
	// In a longer row, the next cell is only one of several values.
	if len(after) > 0 && after[0].DataAtom == atom.Dd || len(after) == 1 && after[0].DataAtom == atom.Td {
		return after[0]
	}
	return nil
}

// Showing returns the smallest elements that show a text: those that show nothing else, if there are any.
func Showing(p *session.Page, text, beside string) []*html.Node {
	return near(p, anchors(p.Document(), naming.Fold(text)), beside)
}
