package cards

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

// line is a piece of a card's text that stands by itself.
type line struct {
	text string
	runs []run
	// inTitle says that the line is part of the title.
	inTitle bool
}

// run is the text of a line from an offset on, with the hints of the elements around it.
type run struct {
	start int
	hints hint
}

func (l *line) hintsAt(offset int) hint { return l.runAt(offset).hints }

func (l *line) runAt(offset int) run {
	i := sort.Search(len(l.runs), func(i int) bool { return l.runs[i].start > offset })
	return l.runs[max(i-1, 0)]
}

// lineReader cuts a card's text into lines.
type lineReader struct {
	doc   *dom.Document
	title *html.Node
	lines []line

	text    []byte
	runs    []run
	inTitle bool
}

func readLines(doc *dom.Document, b *box) []line {
	r := lineReader{doc: doc}
	// A link that wraps the whole card is no more its title than the card is.
	if b.title != nil && b.title.rank > linked {
		r.title = b.title.node
	}
	r.children(b.node, 0)
	r.endLine()
	return r.lines
}

func (r *lineReader) children(n *html.Node, hints hint) {
	r.inTitle = r.inTitle || n == r.title
	shown := r.doc.Visibility(n) != dom.Invisible
	// Among words, elements are emphasis. With none around them, each is a field.
	fields := !hasOwnText(n) && hints&priceHint == 0
	for c := range n.ChildNodes() {
		switch {
		case c.Type == html.TextNode && shown:
			r.write(c.Data, hints)
		case c.Type == html.ElementNode && !isOpaque(c) && r.doc.Visibility(c) != dom.Gone:
			r.element(c, hints, fields)
		}
	}
	if n == r.title {
		r.endLine()
		r.inTitle = false
	}
}

func (r *lineReader) element(n *html.Node, outer hint, isField bool) {
	own := hintsOf(n)
	// A wrapper that says "sale" or "old" of the whole card says nothing of its prices.
	if own&priceHint != 0 && outer&priceHint == 0 {
		outer &^= saleHint | formerHint
	}
	if n == r.title {
		outer &^= priceHint
	}
	apart := dom.IsBlock(n) || n.DataAtom == atom.Br || n.DataAtom == atom.Button || n == r.title
	if apart || isField && !r.continuesLine(n) {
		r.endLine()
	}
	r.children(n, outer|own)
	if apart {
		r.endLine()
	}
}

// continuesLine reports whether n goes on with a word of the title, or with a price:
// "$" and "19", "19" and ".99".
func (r *lineReader) continuesLine(n *html.Node) bool {
	const longestPart = 12
	if r.inTitle && hintsOf(n)&priceHint == 0 {
		initial, _ := r.doc.TextPrefix(n, 1)
		return initial == strings.ToLower(initial)
	}
	if len(r.text) == 0 || len(r.text) > longestPart {
		return false
	}
	part, cut := r.doc.TextPrefix(n, longestPart)
	before := strings.TrimSpace(string(r.text))
	if cut || part == "" || before == "" {
		return false
	}
	joined := before + part
	p, ok := nextPrice(joined, 0)
	return ok && p.start == 0 && p.end == len(joined)
}

func hasOwnText(n *html.Node) bool {
	for c := range n.ChildNodes() {
		if c.Type == html.TextNode && strings.TrimSpace(c.Data) != "" {
			return true
		}
	}
	return false
}

func (r *lineReader) write(raw string, hints hint) {
	words := dom.Collapse(raw)
	first, _ := utf8.DecodeRuneInString(raw)
	before, after := dom.Gaps(raw)
	switch afterDigit := len(r.text) > 0 && isDigit(r.text[len(r.text)-1]); {
	case afterDigit && len(words) == 2 && digitsAt(words, 0) == 2 && (hints&centsHint != 0 || hints&priceHint != 0 && first != ' '):
		r.text = append(r.text, '.') // raised cents have no point of their own
	case afterDigit && digitsAt(words, 0) > 0:
		r.endLine() // two numbers must not run together
	case before, afterDigit && unicode.Is(unicode.Sc, first) && len(words) > utf8.RuneLen(first):
		r.space()
	}
	if words != "" {
		r.runs = append(r.runs, run{len(r.text), hints})
		r.text = append(r.text, words...)
	}
	if after {
		r.space()
	}
}

func (r *lineReader) space() {
	if len(r.text) > 0 && r.text[len(r.text)-1] != ' ' {
		r.text = append(r.text, ' ')
	}
}

func (r *lineReader) endLine() {
	if len(r.text) > 0 {
		r.lines = append(r.lines, line{strings.TrimSuffix(string(r.text), " "), r.runs, r.inTitle})
	}
	r.text, r.runs = r.text[:0], nil
}
