package choose

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/extract/content/internal/segment"
	"gander/core/internal/substring"
)

// The model learned mostly from prose, and takes much else for navigation. The rules here keep
// what the markup shows to be the point of the page, whatever the model thinks of it.

// keepHeadline keeps the first h1 within the landmarks, and returns its box or nil.
func (c *choice) keepHeadline() *segment.Box {
	for i := range c.page.Boxes {
		if box := &c.page.Boxes[i]; box.Tag == atom.H1 && c.landmarks[box.Start] {
			setAll(c.keep[box.Start:box.End])
			return box
		}
	}
	return nil
}

// keepShortPanel keeps the largest box around the headline that is too short to be worth cutting.
// On a page with little to say, that is the notice, receipt or login form.
func (c *choice) keepShortPanel(headline *segment.Box) {
	panel, marked := headline, c.totals(c.landmarks)
	for panel.Parent >= 0 {
		outer := &c.page.Boxes[panel.Parent]
		if marked[outer.End]-marked[outer.Start] >= minWords {
			break
		}
		panel = outer
	}
	c.keepMarked(panel.Start, panel.End)
}

// keepSeries keeps a run of like items, such as links, rows, cards or fields, that is much of what
// follows the headline and that the model passed over. After much prose, such a run is comments
// or suggestions instead.
func (c *choice) keepSeries(headline *segment.Box) {
	const minItems, maxProseBefore = 8, 100
	marked, kept := c.totals(c.landmarks), c.totals(c.keep)
	least := (marked[len(marked)-1] - marked[headline.End]) / 4
	for _, s := range allSeries(c.page.Boxes) {
		words := marked[s.end] - marked[s.start]
		if s.items >= minItems && s.start >= headline.End && words > least &&
			kept[s.start]-kept[headline.End] < maxProseBefore && kept[s.end]-kept[s.start] < words/4 {
			c.keepMarked(s.start, s.end)
		}
	}
}

// series is a run of sibling boxes with the same tag.
type series struct {
	tag               atom.Atom
	items, start, end int32
}

// allSeries returns, for each box, the longest series among its children.
func allSeries(boxes []segment.Box) []series {
	current, longest := make([]series, len(boxes)), make([]series, len(boxes))
	for _, box := range boxes[1:] {
		s := &current[box.Parent]
		if s.items == 0 || box.Tag != s.tag {
			*s = series{tag: box.Tag, start: box.Start}
		}
		if s.items, s.end = s.items+1, box.End; s.items > longest[box.Parent].items {
			longest[box.Parent] = *s
		}
	}
	return longest
}

// keepDataTables keeps the tables within the landmarks that have header cells and stand by kept text.
func (c *choice) keepDataTables() {
	boxes := c.page.Boxes
	for i := range boxes {
		table := &boxes[i]
		before := max(table.Start-4, 0)
		if table.Tag == atom.Table && hasHeaderCell(boxes, i) && slices.Contains(c.keep[before:table.Start], true) ||
			isDivTable(boxes, i) && slices.Contains(c.keep[before:table.End], true) {
			c.keepMarked(table.Start, table.End)
		}
	}
}

// isDivTable reports whether boxes[table] is called a table, by its role or its class, and starts with what is called a header.
func isDivTable(boxes []segment.Box, table int) bool {
	const minCells, reach = 4, 3
	box := &boxes[table]
	isCalled := func(b segment.Box, name string) bool {
		return substring.ContainsFold(dom.Attr(b.Node, "class"), name) || strings.Contains(dom.Attr(b.Node, "role"), name)
	}
	return box.Tag == atom.Div && box.End-box.Start >= minCells && (isCalled(*box, "table") || dom.Attr(box.Node, "role") == "grid") &&
		slices.ContainsFunc(boxes[table+1:min(table+1+reach, len(boxes))], func(b segment.Box) bool { return b.Tag == atom.Div && isCalled(b, "head") })
}

// hasHeaderCell reports whether the table at boxes[table] starts with a th.
func hasHeaderCell(boxes []segment.Box, table int) bool {
	const reach = 8 // boxes, to pass a caption and the row's wrappers
	return slices.ContainsFunc(boxes[table:min(table+reach, len(boxes))], func(b segment.Box) bool {
		return b.Tag == atom.Th && b.End <= boxes[table].End
	})
}

// keepMarked keeps those of a range of blocks that are within the landmarks.
func (c *choice) keepMarked(start, end int32) {
	for i := start; i < end; i++ {
		c.keep[i] = c.keep[i] || c.landmarks[i]
	}
}

// totals returns, for each block and for the end of the page, the words in the chosen blocks
// before it. With nil, all are chosen.
func (c *choice) totals(chosen []bool) []float32 {
	totals := make([]float32, len(c.words)+1)
	for i, words := range c.words {
		if totals[i+1] = totals[i]; chosen == nil || chosen[i] {
			totals[i+1] += words
		}
	}
	return totals
}
