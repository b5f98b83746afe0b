package grid

import (
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

// A cell with more text or paragraphs than this is a region of the page, not a value.
const (
	maxValueBytes  = 1500
	maxValueBlocks = 8
	// maxGridBlocks holds in a full grid of several rows, which a page's layout seldom is.
	maxGridBlocks = 30
)

// IsData reports whether the table relates values by row and column. If not,
// it only positions its content, which reads best in source order.
func (t *Table) IsData() bool {
	if role := dom.Attr(t.node, "role"); role == "presentation" || role == "none" || t.Width == 0 {
		return false
	}
	if t.node.DataAtom != atom.Table && hasTextOutsideCells(t.node) {
		return false
	}
	if len(t.Rows) == t.HeaderRows+1 && t.holdsTable() { // captioned panes
		return false
	}
	if t.HeaderRows > 0 && len(t.Rows) > 1 && !t.IsBanner(t.At(t.HeaderRows-1, 0)) {
		return t.Width > 1 || t.At(0, 0) != nil && !t.isEmpty(t.At(0, 0)) && !t.hasRegion()
	}
	labelled := t.HeaderRows > 0 || t.Captions != nil || t.RowHeaders() > 0
	if t.Width < 2 || len(t.Rows) < 2 && !labelled {
		return false
	}
	return t.RowHeaders() > 0 && len(t.Rows) > 2 || !t.hasRegion()
}

func (t *Table) holdsTable() bool {
	for n := range dom.Elements(t.node) {
		if n != t.node && n.DataAtom == atom.Table {
			return true
		}
	}
	return false
}

func (t *Table) isFullGrid() bool {
	return len(t.Rows) > 2 && t.Width > 1 && !slices.ContainsFunc(t.Rows, func(row []*Cell) bool {
		return len(row) < t.Width || slices.ContainsFunc(row, func(c *Cell) bool { return c == nil || c.RowSpan*c.ColSpan > 1 })
	})
}

func (t *Table) hasRegion() bool {
	maxBlocks := maxValueBlocks
	if t.isFullGrid() {
		maxBlocks = maxGridBlocks
	}
	for y, row := range t.Rows {
		for x, c := range row {
			if c != nil && c.Row == y && c.Col == x && (&cellLoad{maxBlocks: maxBlocks}).exceeds(c.Node) {
				return true
			}
		}
	}
	return false
}

// cellLoad adds up what a cell holds.
type cellLoad struct{ bytes, blocks, maxBlocks int }

// exceeds reports whether parent holds more than one line of a table can carry.
func (l *cellLoad) exceeds(parent *html.Node) bool {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		switch n.DataAtom {
		case atom.Table, atom.Pre, atom.H1, atom.H2, atom.Blockquote, atom.Article, atom.Nav:
			return true
		case atom.Script, atom.Style, atom.Svg, atom.Select, atom.Math:
			continue
		case atom.P, atom.Li, atom.Br:
			l.blocks++
		}
		if n.Type == html.TextNode {
			l.bytes += len(dom.Collapse(n.Data))
		}
		if l.bytes > maxValueBytes || l.blocks > l.maxBlocks || l.exceeds(n) {
			return true
		}
	}
	return false
}

// hasTextOutsideCells reports whether a grid would lose some of an ARIA
// table's text. The parser keeps that from happening in a <table>.
func hasTextOutsideCells(parent *html.Node) bool {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		if n.Type == html.TextNode && dom.Collapse(n.Data) != "" {
			return true
		}
		if cell, _ := cellKind(n); !cell && n.DataAtom != atom.Style && n.DataAtom != atom.Script && hasTextOutsideCells(n) {
			return true
		}
	}
	return false
}
