package markdown

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

// openSection is a rendered heading whose section has not ended.
type openSection struct {
	heading int
	box     *html.Node // see boxOf
}

// addHeading starts a section, and ends those that it takes over from. A heading in a box ends none outside it.
func (r *renderer) addHeading(h Heading) {
	box := boxOf(r.doc, h.Node)
	r.endSections(h.Offset, func(s openSection) bool {
		return s.box == box && r.headings[s.heading].Level >= h.Level || s.box != nil && !contains(s.box, h.Node)
	})
	r.sections, r.headings = append(r.sections, openSection{len(r.headings), box}), append(r.headings, h)
}

// leave ends the sections that are confined to n, which has been rendered.
func (r *renderer) leave(n *html.Node) {
	if last := len(r.sections) - 1; last >= 0 && r.sections[last].box == n {
		r.w.separate(blankLine)
		r.w.endLine()
		r.endSections(len(r.w.buf), func(s openSection) bool { return s.box == n })
	}
}

func (r *renderer) endSections(at int, ends func(openSection) bool) {
	for last := len(r.sections) - 1; last >= 0 && ends(r.sections[last]); last-- {
		r.headings[r.sections[last].heading].End, r.sections = at, r.sections[:last]
	}
}

// boxOf returns the note, warning or other aside that a heading and its text stand in, or nil.
func boxOf(doc *dom.Document, heading *html.Node) *html.Node {
	if dom.HeadingLevel(heading) == 1 {
		return nil
	}
	return dom.Closest(heading.Parent, func(n *html.Node) bool {
		if !isAside(n) {
			return false
		}
		title, _ := doc.TextPrefix(heading, maxTitleChars)
		all, _ := doc.TextPrefix(n, maxTitleChars+1)
		return len(all) > len(title) // or else it only dresses the heading up
	})
}

func isAside(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Aside, atom.Blockquote, atom.Figure, atom.Details:
		return true
	case atom.Div, atom.Section:
	default:
		return false
	}
	e := describe(n)
	if e.role == "note" || e.role == "complementary" || e.role == "alert" || e.role == "doc-tip" || e.role == "doc-notice" {
		return true
	}
	for class := range strings.FieldsSeq(e.class) {
		switch class {
		case "admonition", "admonitionblock", "callout", "alert", "note", "notice", "tip", "hint", "important",
			"caution", "warning", "danger", "attention", "sidebar":
			return true
		}
	}
	return false
}
