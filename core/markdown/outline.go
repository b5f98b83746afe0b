package markdown

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gander/core/dom"
)

// OutlineEntry is one section of a rendered page.
type OutlineEntry struct {
	Level  int
	Title  string
	Tokens int // of the rendered section, subsections included
	// Selector matches the heading alone; with ExpandHeadings it renders the section.
	Selector string
}

// String returns the entry as a line of an outline, without a line end.
func (e OutlineEntry) String() string {
	return fmt.Sprintf("%s%s (%d tokens) %s", headingMarks[6-e.Level:], asText(e.Title), e.Tokens, asCode(e.Selector))
}

// Outline lists the sections of a rendered page in order, and counts those that
// it omits so that OutlineText fits in maxTokens (no limit if 0 or less).
// Deeper levels go first, and within a level the smaller sections.
// selectorFor names a heading.
func Outline(page Result, selectorFor func(*html.Node) string, maxTokens int) (entries []OutlineEntry, omitted int) {
	all := measureSections(page)
	order := make([]int, len(all))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(all[a].Level, all[b].Level), cmp.Compare(all[b].Tokens, all[a].Tokens))
	})
	bytes := len(omittedNote(len(all)))
	for _, i := range order {
		entry := all[i]
		if entry.Title == "" {
			continue
		}
		entry.Selector = selectorFor(page.Headings[i].Node)
		if bytes += len(entry.String()) + 1; maxTokens > 0 && tokensIn(bytes) > maxTokens {
			break
		}
		all[i] = entry
	}
	for _, entry := range all {
		if entry.Selector != "" {
			entries = append(entries, entry)
		} else if entry.Title != "" {
			omitted++
		}
	}
	return entries, omitted
}

// OutlineText writes what Outline returned, one section to a line.
func OutlineText(entries []OutlineEntry, omitted int) string {
	lines := make([]string, 0, len(entries)+1)
	for _, entry := range entries {
		lines = append(lines, entry.String())
	}
	if omitted > 0 {
		lines = append(lines, omittedNote(omitted))
	}
	return strings.Join(lines, "\n")
}

func omittedNote(count int) string {
	return fmt.Sprintf("(%d more sections)", count)
}

// measureSections returns an entry, without its selector, for each heading.
func measureSections(page Result) []OutlineEntry {
	entries := make([]OutlineEntry, len(page.Headings))
	for i, h := range page.Headings {
		entries[i] = OutlineEntry{Level: h.Level, Title: dom.Clip(h.Text, maxTitleChars), Tokens: tokensIn(h.End - h.Offset)}
	}
	return entries
}
