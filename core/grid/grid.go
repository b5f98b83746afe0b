// Package grid lays a table out as rows and columns, following the HTML table
// model, and judges whether it holds data or only positions content. Tables
// made of ARIA roles are read like those made of tags.
package grid

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

const (
	maxColSpan = 1000 // as in the HTML standard
	// spanSlots bounds the slots that spans may add to one table, since a few
	// bytes of markup can ask for millions. Spans past it count as 1.
	spanSlots = 1 << 20
)

// Cell is one cell and the rectangle of slots that it covers.
type Cell struct {
	Node             *html.Node
	Row, Col         int // its top left slot, counted from 0
	RowSpan, ColSpan int // at least 1, and within the table
	Header           bool
}

// Table is the readable part of a table: hidden rows and cells take no slots.
type Table struct {
	// Captions are its <caption> elements. Browsers show each.
	Captions []*html.Node
	// Rows holds the cell in each slot, head first and foot last. A cell that
	// spans is in every slot that it covers. A row may be shorter than Width,
	// and a slot that no cell covers is nil.
	Rows  [][]*Cell
	Width int
	// HeaderRows is how many leading rows label the columns.
	HeaderRows int

	doc  *dom.Document
	node *html.Node
}

// IsTable reports whether n is a table, by tag or by role.
func IsTable(n *html.Node) bool {
	role := dom.Attr(n, "role")
	return n.DataAtom == atom.Table || role == "table" || role == "grid" || role == "treegrid"
}

// Build lays out the table element n.
func Build(doc *dom.Document, n *html.Node) *Table {
	t := &Table{doc: doc, node: n}
	s := scanner{doc: doc}
	s.scan(n, body)
	t.Captions = s.captions
	rows := append(append(s.rows[head], s.rows[body]...), s.rows[foot]...)
	room := slotBudget(spanSlots)
	t.place(rows, &room)
	t.fill(rows, &room)
	t.HeaderRows = t.countHeaderRows(len(s.rows[head]))
	return t
}

// At returns the cell that covers a slot, or nil.
func (t *Table) At(row, col int) *Cell {
	if col >= len(t.Rows[row]) {
		return nil
	}
	return t.Rows[row][col]
}

type slotBudget int

func (b *slotBudget) take(slots int) bool {
	if slots > int(*b) {
		return false
	}
	*b -= slotBudget(slots)
	return true
}

// place gives each cell its position, and the table its width.
func (t *Table) place(rows []sourceRow, room *slotBudget) {
	var freeFrom []int // by column: the first row that no earlier cell reaches
	groupEnd := 0
	for y, row := range rows {
		if y == groupEnd {
			for groupEnd < len(rows) && rows[groupEnd].group == row.group {
				groupEnd++
			}
		}
		x := 0
		for i := range row.cells {
			for x < len(freeFrom) && freeFrom[x] > y {
				x++
			}
			c := &row.cells[i]
			c.Row, c.Col = y, x
			if c.RowSpan == 0 || c.RowSpan > groupEnd-y {
				c.RowSpan = groupEnd - y
			}
			// A last cell often overshoots on purpose; fill pays for what is left of it.
			if (c.RowSpan > 1 || i < len(row.cells)-1) && !room.take(c.RowSpan*c.ColSpan-1) {
				c.RowSpan, c.ColSpan = 1, 1
			}
			t.Width = max(t.Width, x+1)
			x += c.ColSpan
			if c.RowSpan > 1 {
				freeFrom = append(freeFrom, make([]int, max(x-len(freeFrom), 0))...)
				for col := c.Col; col < x; col++ {
					freeFrom[col] = max(freeFrom[col], y+c.RowSpan)
				}
			}
		}
	}
}

// fill puts the placed cells into their slots. Where cells overlap, the earlier
// one keeps the slot.
func (t *Table) fill(rows []sourceRow, room *slotBudget) {
	t.Rows = make([][]*Cell, len(rows))
	for _, row := range rows {
		for i := range row.cells {
			c := &row.cells[i]
			c.ColSpan = min(c.ColSpan, t.Width-c.Col)
			if c.RowSpan == 1 && i == len(row.cells)-1 && !room.take(c.ColSpan-1) {
				c.ColSpan = 1
			}
			for y := c.Row; y < c.Row+c.RowSpan; y++ {
				t.cover(y, c, len(rows[y].cells))
			}
		}
	}
}

func (t *Table) cover(y int, c *Cell, sizeHint int) {
	slots := t.Rows[y]
	if slots == nil {
		slots = make([]*Cell, 0, sizeHint)
	}
	for len(slots) < c.Col+c.ColSpan {
		slots = append(slots, nil)
	}
	for x := c.Col; x < c.Col+c.ColSpan; x++ {
		if slots[x] == nil {
			slots[x] = c
		}
	}
	t.Rows[y] = slots
}

// The parts of a table, in the order in which they are displayed.
const (
	head = iota
	body
	foot
)

type sourceRow struct {
	cells []Cell
	group *html.Node // a row span ends with its group
}

// scanner collects the readable rows of one table.
type scanner struct {
	doc      *dom.Document
	captions []*html.Node
	rows     [foot + 1][]sourceRow
	cells    []Cell // scratch
}

func (s *scanner) scan(parent *html.Node, part int) {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		if n.Type != html.ElementNode || s.doc.Visibility(n) == dom.Gone {
			continue
		}
		switch {
		case n.DataAtom == atom.Tr || dom.Attr(n, "role") == "row":
			s.cells = s.cells[:0]
			s.scanCells(n)
			s.rows[part] = append(s.rows[part], sourceRow{append([]Cell(nil), s.cells...), parent})
		case n.DataAtom == atom.Caption:
			s.captions = append(s.captions, n)
		case n.DataAtom == atom.Thead && len(s.rows[head]) == 0:
			s.scan(n, head)
		case n.DataAtom == atom.Tfoot:
			s.scan(n, foot)
		case !IsTable(n):
			s.scan(n, part)
		}
	}
}

func (s *scanner) scanCells(parent *html.Node) {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		if n.Type != html.ElementNode || s.doc.Visibility(n) == dom.Gone {
			continue
		}
		cell, header := cellKind(n)
		if !cell {
			s.scanCells(n)
			continue
		}
		s.cells = append(s.cells, Cell{
			Node:    n,
			RowSpan: span(n, "rowspan", "aria-rowspan"),
			ColSpan: min(max(span(n, "colspan", "aria-colspan"), 1), maxColSpan),
			Header:  header,
		})
	}
}

// cellKind reports whether n is a cell, and whether it is a header cell.
func cellKind(n *html.Node) (cell, header bool) {
	role := dom.Attr(n, "role")
	header = n.DataAtom == atom.Th || role == "columnheader" || role == "rowheader"
	return header || n.DataAtom == atom.Td || role == "cell" || role == "gridcell", header
}

// span reads a span as browsers do: the leading digits, or 1 if there are none.
func span(n *html.Node, key, ariaKey string) int {
	value, ok := dom.LookupAttr(n, key)
	if !ok {
		if value, ok = dom.LookupAttr(n, ariaKey); !ok {
			return 1
		}
	}
	value = strings.TrimLeft(value, " \t\n\f\r+")
	digits := value[:len(value)-len(strings.TrimLeft(value, "0123456789"))]
	if digits == "" {
		return 1
	}
	count, _ := strconv.Atoi(digits) // too large a number gives the largest
	return count
}
