package rank

import (
	"slices"
	"strings"

	"gander/core/markdown"
)

const (
	// maxLeadBytes is how much may stand before an entry's heading, such as a date or a link to its source.
	maxLeadBytes = 120
	// minEntryBytes is the least that says something. A shorter entry shares its text with the next.
	minEntryBytes = 160
)

// EntryTokens returns the size of the section or the definition that starts at an offset, as
// [markdown.Cut] takes it. It is 0 if neither starts there.
func EntryTokens(page markdown.Result, offset int) int {
	rest, _, _ := markdown.Cut(page.Text, offset, 0)
	start := len(page.Text) - len(rest)
	next := slices.IndexFunc(page.Headings, func(h markdown.Heading) bool { return h.Offset >= start })
	if next < 0 {
		next = len(page.Headings)
	}
	headings := page.Headings[next:]
	if startsWithTerm(rest) {
		if len(headings) > 0 {
			rest = rest[:headings[0].Offset-start]
		}
		return markdown.Tokens(rest[:definitionEnd(rest)]) + 1
	}
	if len(headings) == 0 || headings[0].Offset-start > maxLeadBytes {
		return 0
	}
	end := headings[0].End
	for _, h := range headings[1:] {
		if end-start < minEntryBytes && h.Offset == end {
			end = h.End
		}
	}
	rest = rest[:end-start]
	return markdown.Tokens(rest) + 1
}

// startsWithTerm reports whether text starts with a term, or with two that share a definition.
func startsWithTerm(text string) bool {
	_, second, _ := strings.Cut(text, "\n")
	return termAt(text) != "" || termAt(strings.TrimLeft(second, "\n")) != ""
}

// definitionEnd returns where the first term after a definition starts.
func definitionEnd(text string) int {
	at, defined := 0, false
	for line := range strings.Lines(text) {
		if defined && at >= minEntryBytes && line != "\n" && !strings.HasPrefix(line, ": ") && termAt(text[at:]) != "" {
			break
		}
		at, defined = at+len(line), defined || strings.HasPrefix(line, ": ")
	}
	return at
}
