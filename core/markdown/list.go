package markdown

import (
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

const (
	bullet        = "- "
	maxItemNumber = 999_999_999 // CommonMark allows nine digits
)

// list numbers the items of one list.
type list struct {
	next, step int    // step is 0 for bullets
	style      string // an ordered list's type
	indent     string // of the last item that had content
	depth      int    // containers open around its items
}

func (r *renderer) listOf(e *element) {
	l, outer, w := &list{}, r.list, &r.w
	if e.DataAtom == atom.Ol {
		l.next, l.step, l.style = 1, 1, dom.Attr(e.Node, "type")
		if dom.HasAttr(e.Node, "reversed") {
			l.next, l.step = countItems(e), -1
		}
		l.next = intAttr(e, "start", l.next)
	}
	// A list written between another's items belongs to the item before it.
	resumed := outer != nil && outer.depth == len(w.containers) && w.justClosed != nil && w.justClosed.list == outer &&
		w.started == len(w.containers) && w.push(container{indent: outer.indent, list: outer})
	if resumed {
		w.started, w.justClosed = len(w.containers), nil
	}
	l.depth, r.list = len(w.containers), l
	r.block(e, lineBreak)
	r.list = outer
	if resumed {
		w.pop()
	}
}

func countItems(e *element) int {
	count := 0
	for c := e.FirstChild; c != nil; c = c.NextSibling {
		if c.DataAtom == atom.Li {
			count++
		}
	}
	return count
}

func (r *renderer) item(e *element) {
	if r.list == nil {
		r.list = &list{depth: -1} // items without a list form one
	}
	l, marker, label := r.list, bullet, ""
	if l.step != 0 {
		number := intAttr(e, "value", l.next)
		l.next = number + l.step
		if number >= 0 && number <= maxItemNumber {
			marker = strconv.Itoa(number) + ". "
		}
		// Markdown has no lettered lists, and the text may well refer to item (b).
		if label = itemLabel(l.style, number); label != "" && r.w.inCell {
			marker = label + ". "
		} else if label != "" {
			marker = bullet
		}
	}
	if r.w.inCell {
		r.cellItem(e, marker)
		return
	}
	before, indent := len(r.w.buf), "           "[:len(marker)]
	r.contain(e, container{marker: marker, label: label, indent: indent, list: l})
	if len(r.w.buf) > before {
		l.indent = indent
	}
}

// cellItem keeps the items of a list apart on the one line that a table cell has.
func (r *renderer) cellItem(e *element, marker string) {
	if marker == bullet {
		marker = "• "
	}
	r.w.separate(space)
	r.enclose(e, marker, "")
	r.w.separate(space)
}

// itemLabel returns the letters that an ordered list of some type shows for a number, or "" if it shows digits.
func itemLabel(style string, number int) (label string) {
	const maxRoman = 3999
	switch {
	case strings.EqualFold(style, "a"):
		for ; number > 0; number = (number - 1) / 26 {
			label = string(rune('a'+(number-1)%26)) + label
		}
	case strings.EqualFold(style, "i") && number <= maxRoman:
		signs := [...]string{"m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i"}
		for i, worth := range [...]int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
			for ; number >= worth; number -= worth {
				label += signs[i]
			}
		}
	}
	if style == "A" || style == "I" {
		return strings.ToUpper(label)
	}
	return label
}
