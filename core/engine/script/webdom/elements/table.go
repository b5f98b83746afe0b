package elements

import (
	"slices"

	"golang.org/x/net/html/atom"

	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
)

func childrenWith(n *tree.Node, tags ...atom.Atom) []*tree.Node {
	return only(slices.Collect(n.Children()), func(child *tree.Node) bool { return slices.Contains(tags, child.Tag()) })
}

func isSection(n *tree.Node) bool {
	tag := n.Tag()
	return tag == atom.Thead || tag == atom.Tbody || tag == atom.Tfoot
}

// rowsOf returns the rows of a section, or those of a table from its head to its foot.
func rowsOf(n *tree.Node) *tree.List {
	if n.Tag() != atom.Table {
		return partsOf(n, "rows", atom.Tr)
	}
	return tree.Same(n, "rows", func() *tree.List {
		return n.Search("HTMLCollection", tree.Filter{
			Test:   is(atom.Tr),
			Enters: func(part *tree.Node) bool { return part.Parent() == n && isSection(part) },
			Rank: func(row *tree.Node) int {
				switch row.Parent().Tag() {
				case atom.Thead:
					return -1
				case atom.Tfoot:
					return 1
				}
				return 0
			},
		})
	})
}

func cellsOf(row *tree.Node) *tree.List { return partsOf(row, "cells", atom.Td, atom.Th) }

// partsOf returns a live list of the children that have some tags.
func partsOf(n *tree.Node, name string, tags ...atom.Atom) *tree.List {
	return tree.Same(n, name, func() *tree.List {
		return n.ChildrenWhere("HTMLCollection", func(child *tree.Node) bool { return slices.Contains(tags, child.Tag()) })
	})
}

// indexIn returns the index of n among the parts of holder, which may be nil, or -1.
func indexIn(parts func(*tree.Node) *tree.List, holder, n *tree.Node) int {
	if holder == nil {
		return -1
	}
	return parts(holder).IndexOf(n)
}

// defineParts adds a list of rows or cells, with the methods that insert and delete one.
func defineParts(c tree.Class, list, part, tag string, parts func(*tree.Node) *tree.List) {
	c.Getter(list, func(n *tree.Node) any { return parts(n) })
	c.Method("insert"+part, func(n *tree.Node, call js.Call) any {
		all, created, i := parts(n), n.Doc.NewElement(tag), -1
		if call.Has(0) {
			i = call.Int(0)
		}
		switch {
		case i < -1 || i > all.Len():
			c.Throw("IndexSizeError", "The index %d is out of range.", i)
		case i >= 0 && i < all.Len():
			all.At(i).Parent().InsertBefore(created, all.At(i))
		case all.Len() > 0:
			all.At(all.Len() - 1).Parent().Append(created)
		case n.Tag() == atom.Table:
			tablePart(n, atom.Tbody).Append(created)
		default:
			n.Append(created)
		}
		return created
	})
	c.Action("delete"+part, func(n *tree.Node, call js.Call) {
		all, i := parts(n), call.Int(0)
		if i < -1 || i >= all.Len() {
			c.Throw("IndexSizeError", "The index %d is out of range.", i)
		} else if all.Len() > 0 {
			all.At((i + all.Len()) % all.Len()).Remove()
		}
	})
}

// tablePart returns a table's caption or section, and makes it if there is none.
func tablePart(table *tree.Node, tag atom.Atom) *tree.Node {
	if table.Child(tag) == nil {
		var before *tree.Node
		if later := childrenWith(table, atom.Thead, atom.Tbody, atom.Tfoot, atom.Tr); later != nil && (tag == atom.Caption || tag == atom.Thead) {
			before = later[0]
		}
		table.InsertBefore(table.Doc.NewElement(tag.String()), before)
	}
	return table.Child(tag)
}

func (x *Elements) declareTables() {
	x.Extend(func(c tree.Class) { defineParts(c, "rows", "Row", "tr", rowsOf) }, "HTMLTableElement", "HTMLTableSectionElement")
	x.Extend(func(c tree.Class) {
		c.Getter("tBodies", func(n *tree.Node) any { return partsOf(n, "tBodies", atom.Tbody) })
		for name, tag := range map[string]atom.Atom{"Caption": atom.Caption, "THead": atom.Thead, "TFoot": atom.Tfoot} {
			c.Getter(string(name[0]|0x20)+name[1:], func(n *tree.Node) any { return n.Child(tag) })
			c.Method("create"+name, func(n *tree.Node, _ js.Call) any { return tablePart(n, tag) })
			c.Action("delete"+name, func(n *tree.Node, _ js.Call) {
				if part := n.Child(tag); part != nil {
					part.Remove()
				}
			})
		}
		c.Method("createTBody", func(n *tree.Node, _ js.Call) any {
			body := n.Doc.NewElement("tbody")
			n.InsertBefore(body, n.Child(atom.Tfoot))
			return body
		})
	}, "HTMLTableElement")
	x.Extend(func(c tree.Class) {
		defineParts(c, "cells", "Cell", "td", cellsOf)
		c.Getter("rowIndex", func(n *tree.Node) any { return indexIn(rowsOf, n.Closest(atom.Table), n) })
		c.Getter("sectionRowIndex", func(n *tree.Node) any { return indexIn(rowsOf, n.Parent(), n) })
	}, "HTMLTableRowElement")
	x.Extend(func(c tree.Class) {
		c.Getter("cellIndex", func(n *tree.Node) any { return indexIn(cellsOf, n.Parent(), n) })
	}, "HTMLTableCellElement")
}
