package markdown

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/grid"
)

// maxRepeatBytes is the longest value that is repeated in each slot it spans.
// A longer one is written once, and arrows point to it.
const maxRepeatBytes = 120

func (r *renderer) table(e *element) {
	switch {
	case r.w.flat > 0:
		if !r.hoist(e) {
			r.block(e, space)
		}
	case isCodeTable(e.Node):
		r.codeBlock(e.Node)
	default:
		if t := grid.Build(r.doc, e.Node); t.IsData() {
			r.dataTable(t)
			r.nestedTables()
		} else {
			r.block(e, blankLine)
		}
	}
}

// hoist puts a pointer in the place of a table with headings in a cell, where it would lose its columns, and reports whether it did.
func (r *renderer) hoist(e *element) bool {
	if !r.w.inCell || r.w.flat > 1 || r.inLink || r.inTableHead {
		return false
	}
	t := grid.Build(r.doc, e.Node)
	if t.HeaderRows == 0 || t.Width < 2 || len(t.Rows) <= t.HeaderRows || !t.IsData() {
		return false
	}
	r.nested, r.hoisted = append(r.nested, t), r.hoisted+1
	r.w.text(" (table " + strconv.Itoa(r.hoisted) + " below) ")
	return true
}

// nestedTables writes what was hoisted, which may hoist more.
func (r *renderer) nestedTables() {
	for len(r.nested) > 0 {
		r.w.text("Table " + strconv.Itoa(r.hoisted-len(r.nested)+1) + ":")
		r.w.separate(blankLine)
		next := r.nested[0]
		r.nested = r.nested[1:]
		r.dataTable(next)
	}
}

// breakInCell keeps a number that ends a line of a cell from running into the next line. Words need only a space.
func (r *renderer) breakInCell() {
	if last := r.w.last(); r.w.inCell && r.w.flat == 1 && !r.inTableHead && last >= '0' && last <= '9' {
		r.w.cellBreak = true
	}
}

// tableWriter writes one data table.
type tableWriter struct {
	*grid.Table
	r       *renderer
	cells   writer                // renders one cell at a time
	spanned map[*grid.Cell]string // the text of cells that cover several slots
	line    []byte
}

func (r *renderer) dataTable(t *grid.Table) {
	w := &r.w
	for _, caption := range t.Captions {
		r.element(caption)
	}
	tw := tableWriter{Table: t, r: r, spanned: map[*grid.Cell]string{}}
	first := 0
	// A title across the top reads better above the table than in every heading.
	for ; first < t.HeaderRows && t.IsBanner(t.At(first, 0)) && t.At(first, 0).RowSpan == 1; first++ {
		if title := t.At(first, 0).Node; !r.skips(title.Parent) {
			w.separate(blankLine)
			r.element(title)
		}
	}
	w.separate(blankLine)
	header, hasHeader := tw.header(first)
	started := false
	start := func() {
		w.line(header)
		w.line(strings.Repeat("|---", t.Width) + "|")
		started = true
	}
	if hasHeader {
		start()
	}
	for y := t.HeaderRows; y < len(t.Rows); y++ {
		if tw.row(y) {
			if !started {
				start()
			}
			w.line(string(tw.line))
		}
	}
	w.separate(blankLine)
}

// header joins the header rows from first on into the one row that GFM allows.
// It reports whether any column has a name.
func (t *tableWriter) header(first int) (line string, named bool) {
	t.r.inTableHead = true
	t.line = append(t.line[:0], '|')
	for x := range t.Width {
		lead := " "
		for y := first; y < t.HeaderRows; y++ {
			c := t.At(y, x)
			if c == nil || y > first && c == t.At(y-1, x) {
				continue
			}
			if text := t.text(c); text != "" {
				if x > c.Col && len(text) > maxRepeatBytes {
					text = "←"
				}
				t.line = append(append(t.line, lead...), text...)
				lead, named = " / ", true
			}
		}
		t.line = append(t.line, " |"...)
	}
	t.r.inTableHead = false
	return string(t.line), named
}

// row puts row y in t.line and reports whether it says anything new.
func (t *tableWriter) row(y int) (filled bool) {
	t.line = append(t.line[:0], '|')
	for x, c := range t.Rows[y] {
		text := ""
		if c != nil {
			text = t.text(c)
			switch {
			case text == "":
			case x == c.Col && y == c.Row:
				filled = true
			case x > c.Col && t.IsBanner(c):
				text = ""
			case len(text) <= maxRepeatBytes:
			case x > c.Col:
				text = "←"
			default:
				text = "↑"
			}
		}
		if text != "" {
			t.line = append(append(t.line, ' '), text...)
		}
		t.line = append(t.line, " |"...)
	}
	// Short rows are valid, and filling out a very wide table would multiply its size.
	const maxPadding = 16
	if missing := t.Width - len(t.Rows[y]); missing <= maxPadding {
		t.line = append(t.line, strings.Repeat(" |", missing)...)
	}
	return filled
}

// text renders a cell on one line.
func (t *tableWriter) text(c *grid.Cell) string {
	spans := c.RowSpan > 1 || c.ColSpan > 1
	if text, ok := t.spanned[c]; ok {
		return text
	}
	r := t.r
	if r.opts.Skip != nil && t.isSkipped(c.Node) {
		return ""
	}
	page := r.w
	// The cell starts after a space of its own, as it will in its row.
	r.w = writer{
		buf: append(t.cells.buf[:0], ' '), spans: t.cells.spans, marks: t.cells.marks, scratch: t.cells.scratch,
		midLine: true, blockStart: -1, flat: 1, inCell: true, compact: page.compact,
	}
	r.pictorialCell = firstTag(c.Node, atom.Img) != nil && !r.showsText(c.Node)
	r.children(c.Node, r.doc.Visibility(c.Node) != dom.Invisible)
	r.w.endLine()
	t.cells, r.w = r.w, page
	text := strings.TrimLeft(string(t.cells.buf), " ")
	if spans {
		t.spanned[c] = text
	}
	return text
}

// isSkipped reports whether the caller leaves out a cell, its row or its group of rows.
func (t *tableWriter) isSkipped(cell *html.Node) bool {
	for n := cell; n != nil && !grid.IsTable(n); n = n.Parent {
		if t.r.skips(n) {
			return true
		}
	}
	return false
}
