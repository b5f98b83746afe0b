package choose

import (
	"slices"

	"gander/core/dom"
	"gander/core/extract/content/internal/segment"
)

// ByLandmarks trusts the markup: it keeps the main element, else a sole article, else the body,
// less site chrome and overlays. If that leaves nothing it widens, in the end to every block.
func ByLandmarks(page *segment.Page) []bool {
	keep := make([]bool, len(page.Blocks))
	chrome := chromeBlocks(page)
	for _, scope := range []segment.Context{segment.Main, soleArticle(page, chrome), 0} {
		found := false
		for i, block := range page.Blocks {
			keep[i] = block.Within&scope == scope && !chrome[i]
			found = found || keep[i]
		}
		if found {
			return keep
		}
	}
	setAll(keep)
	return keep
}

// chromeBlocks marks the blocks in site navigation, headers, footers, asides and overlays.
func chromeBlocks(page *segment.Page) []bool {
	chrome := make([]bool, len(page.Blocks))
	done := int32(0)
	for i := 1; i < len(page.Boxes); i++ {
		box := &page.Boxes[i]
		if box.Start >= done && page.HoldsWholeBlocks(i) && (dom.IsChrome(box.Node) || isOverlay(page, box)) {
			setAll(chrome[box.Start:box.End])
			done = box.End
		}
	}
	return chrome
}

// isOverlay reports whether box is a dialog or a consent banner outside the page's own content.
func isOverlay(page *segment.Page, box *segment.Box) bool {
	if box.Within&(segment.Main|segment.Article) != 0 || int(box.End-box.Start) == len(page.Blocks) {
		return false
	}
	if box.Within&segment.Dialog != 0 {
		return true
	}
	if box.Controls+box.Links == 0 {
		return false
	}
	hint := dom.ConsentHintIn(dom.Attr(box.Node, "id") + " " + dom.Attr(box.Node, "class"))
	return hint == dom.NamesConsentBanner || hint == dom.NamesCookies && (box.Controls > 0 || box.End-box.Start <= 3)
}

// soleArticle returns segment.Article if the page has just one outside its chrome, else 0.
func soleArticle(page *segment.Page, chrome []bool) segment.Context {
	count := 0
	for _, box := range page.Boxes {
		if box.Within&segment.Article != 0 && box.Parent >= 0 &&
			page.Boxes[box.Parent].Within&segment.Article == 0 && !allAre(chrome[box.Start:box.End], true) {
			count++
		}
	}
	if count != 1 {
		return 0
	}
	return segment.Article
}

func setAll(flags []bool) {
	for i := range flags {
		flags[i] = true
	}
}

func allAre(flags []bool, value bool) bool {
	return !slices.Contains(flags, !value)
}
