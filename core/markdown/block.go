package markdown

import (
	"strings"

	"gander/core/dom"
)

const (
	definitionLead = ": "
	headingMarks   = "###### "
)

func (r *renderer) heading(e *element) {
	w := &r.w
	if w.flat > 0 {
		r.block(e, space)
		return
	}
	level := dom.HeadingLevel(e.Node)
	w.separate(blankLine)
	w.lead, w.inHeading, w.title = headingMarks[6-level:], true, w.title[:0]
	w.flat++
	if link := r.headingLink; link != nil {
		r.headingLink = nil
		r.linked(e, link)
	} else {
		r.children(e.Node, e.seen)
	}
	w.flat--
	if w.lead == "" {
		title := strings.TrimSpace(string(w.title))
		r.addHeading(Heading{Level: level, Text: title, Node: e.Node, Offset: w.lineStart})
	}
	w.lead, w.inHeading = "", false
	w.separate(blankLine)
}

// lineBreak renders <br>; two in a row part paragraphs.
func (r *renderer) lineBreak() {
	if r.w.due == lineBreak {
		r.w.separate(blankLine)
	}
	r.w.separate(lineBreak)
}

// rule renders <hr> where it parts content. In a list item it is decoration.
func (r *renderer) rule() {
	w := &r.w
	w.separate(blankLine)
	if w.flat == 0 && len(w.containers) == 0 && len(w.buf) > 0 && string(w.buf[w.lineStart:]) != "---" {
		w.line("---")
		w.separate(blankLine)
	}
}

func (r *renderer) quote(e *element) {
	r.contain(e, container{marker: "> ", indent: "> "})
}

func (r *renderer) contain(e *element, c container) {
	if !r.w.push(c) {
		r.block(e, lineBreak)
		return
	}
	r.children(e.Node, e.seen)
	r.w.pop()
}

func (r *renderer) term(e *element) {
	r.w.separate(blankLine)
	r.block(e, lineBreak)
}

func (r *renderer) definition(e *element) {
	w := &r.w
	if w.flat == 0 {
		w.lead = definitionLead
	}
	r.block(e, lineBreak)
	if w.flat == 0 {
		w.lead = ""
	}
}
