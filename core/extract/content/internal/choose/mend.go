package choose

import (
	"slices"

	"golang.org/x/net/html/atom"

	"gander/core/extract/content/internal/segment"
)

// mend makes the choice read well. Word-level scores hardly notice a missing table cell or
// heading, but a reader does.
func (c *choice) mend() {
	c.keepReference()
	c.fillManual()
	c.completeForms()
	c.completeGrids()
	c.completeListsAndTables()
	c.closeGaps()
	c.restoreCode()
	c.restoreHeadings()
}

// completeListsAndTables keeps all of a plain list, table or form if much of it is kept, and all
// of a row, or of a table with header cells, if any of it is. Those with many blocks to an item lay out
// posts or cards, and are left as they are.
func (c *choice) completeListsAndTables() {
	const muchKept = 0.4
	boxes, kept, all := c.page.Boxes, c.totals(c.keep), c.totals(nil)
	items := make([]int32, len(boxes)) // list items and cells, not counting those of nested tables
	for i := len(boxes) - 1; i > 0; i-- {
		box := &boxes[i]
		words, keptWords := all[box.End]-all[box.Start], kept[box.End]-kept[box.Start]
		var enough bool
		switch box.Tag {
		case atom.Li, atom.Dt, atom.Dd, atom.Td, atom.Th:
			items[i]++
		case atom.Form:
			items[i], enough = box.Controls, keptWords > muchKept*words
		case atom.Ul, atom.Ol, atom.Dl:
			enough = keptWords > muchKept*words
		case atom.Table:
			enough = keptWords > muchKept*words || keptWords > 0 && hasHeaderCell(boxes, i)
		case atom.Tr:
			enough = keptWords > 0
		}
		if enough && 2*(box.End-box.Start) <= 3*items[i] {
			setAll(c.keep[box.Start:box.End])
		}
		if box.Tag != atom.Table {
			items[box.Parent] += items[i]
		}
	}
}

// closeGaps keeps a paragraph or list that stands between kept siblings.
func (c *choice) closeGaps() {
	boxes := c.page.Boxes
	for i := 1; i < len(boxes); i++ {
		box, parent := &boxes[i], &boxes[boxes[i].Parent]
		switch box.Tag {
		case atom.P, atom.Ul, atom.Ol, atom.Dl, atom.Blockquote, atom.Table:
			if box.Start > parent.Start && box.End < parent.End && c.keep[box.Start-1] && c.keep[box.End] && box.End-box.Start <= 12 {
				setAll(c.keep[box.Start:box.End])
			}
		}
	}
}

// fillManual closes the holes in a box that is nearly all kept and has code in it. In a manual the short
// lines that the model doubts are signatures, types and defaults.
func (c *choice) fillManual() {
	const solid = 0.8
	isCode := make([]bool, len(c.keep))
	for i, block := range c.page.Blocks {
		isCode[i] = block.Within&segment.Pre != 0
	}
	code, kept, marked := c.totals(isCode), c.totals(c.keep), c.totals(c.landmarks)
	done := int32(0)
	for _, box := range c.page.Boxes {
		if box.Start < done || code[box.End] == code[box.Start] || kept[box.End]-kept[box.Start] <= solid*(marked[box.End]-marked[box.Start]) {
			continue
		}
		if first := slices.Index(c.keep[box.Start:box.End], true); first >= 0 {
			end := box.End
			for !c.keep[end-1] {
				end--
			}
			c.keepMarked(box.Start+int32(first), end)
			done = box.End
		}
	}
}

// restoreCode keeps the code that closely follows kept text. A label or a copy button may come between.
func (c *choice) restoreCode() {
	for i, block := range c.page.Blocks {
		if block.Within&segment.Pre != 0 && !allAre(c.keep[max(i-4, 0):i], false) {
			c.keep[i] = true
		}
	}
}

// restoreHeadings keeps the headings directly above kept text.
func (c *choice) restoreHeadings() {
	for i := len(c.keep) - 2; i >= 0; i-- {
		if c.page.Blocks[i].Within&(segment.Heading|segment.Nav|segment.Aside) == segment.Heading && c.keep[i+1] {
			c.keep[i] = true
		}
	}
}
