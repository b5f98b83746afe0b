// Package table reads a table as records, with each value under its column's heading.
package table

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/grid"
	"gander/core/protocol"
)

// maxBytes bounds a table as records, which spans and ragged rows can make far larger than its page.
const maxBytes = 64 << 20

// Table is the text of a table's cells.
type Table struct {
	Caption string
	// Keys has a unique name for each column: its headings from the top down, or else col_0, col_1 and so on.
	Keys []string
	// Headed says that the table has column headings.
	Headed bool
	// Rows has a value for every key. A cell that spans is repeated, but one that runs
	// across the whole table, such as a group's name, is in the first column alone.
	Rows [][]string
}

// Find returns the readable tables that are among scopes or inside them, in tree order.
// Nil scopes are the whole page. A table that only lays out other tables is passed over, unless it is the one scope.
func Find(doc *dom.Document, scopes []*html.Node) []*html.Node {
	if scopes == nil {
		scopes = []*html.Node{doc.Body()}
	}
	if len(scopes) == 1 && grid.IsTable(scopes[0]) && doc.Readable(scopes[0]) {
		return scopes
	}
	var tables []*html.Node
	met, isOuter := map[*html.Node]bool{}, map[*html.Node]bool{}
	add := func(n *html.Node) {
		if met[n] = true; grid.IsTable(n) && doc.Readable(n) {
			tables = append(tables, n)
			isOuter[dom.Closest(n.Parent, grid.IsTable)] = true
		}
	}
	for _, scope := range scopes {
		if !met[scope] {
			add(scope)
			for n := range dom.Elements(scope) {
				add(n)
			}
		}
	}
	return slices.DeleteFunc(tables, func(n *html.Node) bool { return isOuter[n] && !grid.Build(doc, n).IsData() })
}

// Read reads the table element n. Blank rows and repeats of a header row are left out.
func Read(doc *dom.Document, n *html.Node) (*Table, error) {
	r := reader{doc: doc, grid: grid.Build(doc, n), spanning: map[*grid.Cell]string{}}
	t := new(Table)
	for _, caption := range r.grid.Captions {
		t.Caption = strings.TrimSpace(t.Caption + " " + doc.Text(caption))
	}
	var headerRows [][]string
	size, keyBytes := 0, 0
	for y := range r.grid.Rows {
		row := r.row(y)
		size += keyBytes + rowBytes(row)
		switch {
		case size > maxBytes:
			return nil, protocol.Errorf(protocol.CodeLimitExceeded,
				"the table's %d rows of %d columns make more than %d MiB of records; read part of it with extract_list", len(r.grid.Rows), r.grid.Width, maxBytes>>20)
		case y < r.grid.HeaderRows && r.grid.IsBanner(r.grid.At(y, 0)):
			t.Caption = strings.TrimSpace(t.Caption + " " + row[0])
		case y < r.grid.HeaderRows:
			headerRows = append(headerRows, row)
			keyBytes += rowBytes(row)
		case !isBlank(row) && !(r.isHeaderRow(y) && slices.ContainsFunc(headerRows, func(h []string) bool { return slices.Equal(h, row) })):
			t.Rows = append(t.Rows, row)
		}
	}
	t.Keys, t.Headed = keys(headerRows, r.grid.Width), len(headerRows) > 0
	return t, nil
}

// Records returns the rows as objects with their keys in column order.
func (t *Table) Records() []protocol.Object[string] {
	records := make([]protocol.Object[string], len(t.Rows))
	for y, row := range t.Rows {
		records[y] = make(protocol.Object[string], len(row))
		for x, value := range row {
			records[y][x] = protocol.Member[string]{Name: t.Keys[x], Value: value}
		}
	}
	return records
}

func rowBytes(row []string) int {
	size := len(row) * len(`"col_0":"",`)
	for _, value := range row {
		size += len(value)
	}
	return size
}

func isBlank(row []string) bool {
	return !slices.ContainsFunc(row, func(value string) bool { return value != "" })
}

// keys joins each column's headings, and numbers those that are the same: Price, Price_2.
func keys(headerRows [][]string, width int) []string {
	names := make([]string, width)
	taken := make(map[string]bool, width)
	for x := range names {
		var parts []string
		for _, row := range headerRows {
			if row[x] != "" {
				parts = append(parts, row[x])
			}
		}
		if names[x] = strings.Join(slices.Compact(parts), " / "); names[x] == "" {
			names[x] = "col_" + strconv.Itoa(x)
		}
		taken[names[x]] = true
	}
	uses := make(map[string]int, width)
	for x, name := range names {
		if uses[name]++; uses[name] == 1 {
			continue
		}
		for taken[name+"_"+strconv.Itoa(uses[name])] {
			uses[name]++
		}
		names[x] = name + "_" + strconv.Itoa(uses[name])
		taken[names[x]] = true
	}
	return names
}

type reader struct {
	doc      *dom.Document
	grid     *grid.Table
	spanning map[*grid.Cell]string // the text of cells that are read more than once
}

func (r *reader) row(y int) []string {
	row := make([]string, r.grid.Width)
	for x, cell := range r.grid.Rows[y] {
		if cell != nil && (x == 0 || !r.grid.IsBanner(cell)) {
			row[x] = r.text(cell)
		}
	}
	return row
}

func (r *reader) isHeaderRow(y int) bool {
	last := r.grid.At(y, r.grid.Width-1)
	return last != nil && last.Header
}

func (r *reader) text(cell *grid.Cell) string {
	if text, ok := r.spanning[cell]; ok {
		return text
	}
	text := r.doc.Text(cell.Node)
	if text == "" {
		text = r.wordless(cell.Node)
	}
	if cell.RowSpan > 1 || cell.ColSpan > 1 {
		r.spanning[cell] = text
	}
	return text
}

// wordless describes a cell that gives its value by a picture, such as a tick or a flag, or in a field.
func (r *reader) wordless(cell *html.Node) string {
	var parts []string
	for n := range dom.Elements(cell) {
		var part string
		switch kind := dom.InputType(n); {
		case kind == "checkbox" || kind == "radio":
			if part = "[ ]"; r.doc.Checked(n) {
				part = "[x]"
			}
		case n.DataAtom == atom.Input && !r.doc.IsPassword(n):
			part = r.doc.Value(n)
		case n.DataAtom == atom.Img || n.DataAtom == atom.Svg || dom.HasAttr(n, "aria-label"):
			part = r.doc.Name(n)
		}
		if part != "" && r.doc.Readable(n) {
			parts = append(parts, part)
		}
	}
	return strings.Join(slices.Compact(parts), " ")
}
