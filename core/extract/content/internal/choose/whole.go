package choose

import (
	"slices"

	"golang.org/x/net/html/atom"

	"gander/core/extract/content/internal/segment"
)

// A reader takes a reference, a form or a grid for complete. A hole in one does not look like
// something left out: it says that the method, the field or the row does not exist.

// keepReference keeps a main element that is dense with code, from its first kept block to its last code.
// Its entries are short and full of links, so the model doubts them one by one.
func (c *choice) keepReference() {
	const minSpans, wordsPerSpan = 10, 60
	spans, end := 0, int32(0)
	for _, box := range c.page.Boxes {
		if box.Within&segment.Main != 0 && c.landmarks[box.Start] && isCode(box) {
			spans, end = spans+1, box.End
		}
	}
	if spans < minSpans || c.totals(c.landmarks)[len(c.keep)] > float32(spans*wordsPerSpan) {
		return
	}
	if first := slices.Index(c.keep, true); first >= 0 {
		c.keepMarked(int32(first), min(end+1, int32(len(c.keep)))) // The last entry's text follows its code.
	}
}

func isCode(box segment.Box) bool {
	return box.Tag == atom.Pre || box.Tag == atom.Code && box.Within&segment.Pre == 0
}

// completeForms keeps the labels and values of a form whose help texts are kept. A form with
// much text to a control is a wrapper around the page.
func (c *choice) completeForms() {
	const minControls, wordsPerControl = 4, 25
	kept, all := c.totals(c.keep), c.totals(nil)
	for _, box := range c.page.Boxes {
		words := all[box.End] - all[box.Start]
		if box.Tag == atom.Form && box.Controls >= minControls && words <= float32(box.Controls*wordsPerControl) && kept[box.End]-kept[box.Start] > words/5 {
			c.keepMarked(box.Start, box.End)
		}
	}
}

// completeGrids keeps every cell of a table that is laid out as a long run of sibling boxes, if most of it is kept.
func (c *choice) completeGrids() {
	const minCells, mostKept = 16, 0.6
	kept, all := c.totals(c.keep), c.totals(nil)
	for _, s := range allSeries(c.page.Boxes) {
		if s.tag == atom.Div && s.items >= minCells && 2*(s.end-s.start) <= 3*s.items && kept[s.end]-kept[s.start] > mostKept*(all[s.end]-all[s.start]) {
			c.keepMarked(s.start, s.end)
		}
	}
}
