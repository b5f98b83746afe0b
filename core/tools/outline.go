package tools

import (
	"slices"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/markdown"
	"gander/core/session"
)

// maxSelectorBytes is the longest selector that an outline gives. It outlasts a reload, but a ref is shorter.
const maxSelectorBytes = 20

// outline lists the sections of a rendering, with the sizes that they have once secrets are masked.
func outline(page *session.Page, rendered *markdown.Result, maxTokens int) (entries []markdown.OutlineEntry, omitted int) {
	redacted := page.Redact(*rendered)
	for i, heading := range redacted.Headings {
		redacted.Headings[i].Text = page.Redactor().Text(heading.Text) // before a title is cut short
	}
	return markdown.Outline(redacted, func(heading *html.Node) string {
		if selector := page.Document().SelectorFor(heading); len(selector) <= maxSelectorBytes {
			return selector
		}
		return page.Ref(heading)
	}, maxTokens)
}

// outlinedSection returns the section that the outline measures, if selector names a heading of
// the main content, or else "". The note says if much under that heading is not main content.
func outlinedSection(page *session.Page, selector string) (section, note string) {
	named, _ := page.Within(selector)
	if len(named) != 1 || dom.HeadingLevel(named[0]) == 0 {
		return "", ""
	}
	view := viewOf(viewMain, "")
	main, _ := page.Render(view) // only a selector can make it fail
	at := slices.IndexFunc(main.Headings, func(h markdown.Heading) bool { return h.Node == named[0] })
	if at < 0 {
		return "", ""
	}
	if page.Narrows(view) {
		all := markdown.Render(page.Document(), markdown.Options{Roots: named, ExpandHeadings: true})
		kept := markdown.Render(page.Document(), markdown.Options{Roots: named, ExpandHeadings: true, Skip: page.Main().Skip})
		if markdown.Tokens(all.Text)-markdown.Tokens(kept.Text) > noteTokens {
			note = "There is more under this heading that is not main content: add view=full."
		}
	}
	return main.Text[main.Headings[at].Offset:main.Headings[at].End], note
}
