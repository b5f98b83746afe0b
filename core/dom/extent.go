package dom

import (
	"math"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// extent is how much an element holds, seen or not.
type extent struct {
	chars    int
	titles   int // h1 elements
	headings int
	forms    int
	blocks   int // paragraphs, list items, cells, links and controls
}

// structured reports whether the content is built like a page, and not like a note.
func (e extent) structured() bool { return e.headings > 0 && e.blocks >= 3 || e.blocks >= 8 }

func measure(n *html.Node) extent {
	var e extent
	e.add(n, math.MaxInt)
	return e
}

// fitsIn reports whether n has at most that many characters, reading no further.
func fitsIn(n *html.Node, chars int) bool {
	var e extent
	e.add(n, chars)
	return e.chars <= chars
}

func (e *extent) add(n *html.Node, maxChars int) {
	for c := n.FirstChild; c != nil && e.chars <= maxChars; c = c.NextSibling {
		if c.Type == html.TextNode {
			e.chars += CountChars(c.Data)
		}
		if c.Type != html.ElementNode || neverRendered(c) {
			continue
		}
		switch c.DataAtom {
		case atom.Form:
			e.forms++
		case atom.H1:
			e.titles++
			e.headings++
		case atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
			e.headings++
		case atom.P, atom.Li, atom.Td, atom.A, atom.Input, atom.Button:
			e.blocks++
		}
		e.add(c, maxChars)
	}
}

// CountChars returns the length of text once its white space is trimmed and collapsed.
func CountChars(text string) int {
	count, gap := 0, false
	for i := range len(text) {
		if c := text[i]; c <= ' ' {
			gap = count > 0
		} else if c&0xC0 != 0x80 {
			if count++; gap {
				count, gap = count+1, false
			}
		}
	}
	return count
}
