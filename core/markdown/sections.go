package markdown

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/selector"
)

const (
	// minSectionTokens is the size from which a region is worth fetching alone.
	minSectionTokens = 500
	// maxNoticeSections caps the sections that the notice lists.
	maxNoticeSections = 40
	maxTitleChars     = 100
)

// Section is a part of a page that can be fetched by its selector.
type Section struct {
	Selector string
	Tokens   int    // of its text, without markup
	Label    string // its heading, if it starts with one
}

// Sections lists the page's large content regions, largest first, and then its
// h2 and h3 headings that have an id, in page order. It is nil for a page with
// no region of 500 tokens.
func Sections(doc *dom.Document) []Section {
	s := survey{doc: doc}
	s.walk(doc.Body())
	var sections []Section
	for _, region := range s.regions {
		if tokens := tokensIn(region.bytes); tokens >= minSectionTokens {
			sections = append(sections, Section{Selector: region.selector, Tokens: tokens})
		}
	}
	if sections == nil {
		return nil
	}
	slices.SortStableFunc(sections, func(a, b Section) int { return cmp.Compare(b.Tokens, a.Tokens) })
	for _, heading := range s.headings {
		label, _ := doc.TextPrefix(heading, maxTitleChars)
		if label == "" {
			continue
		}
		size := survey{doc: doc, sizeOnly: true}
		for _, n := range sectionOf(doc, heading) {
			size.walk(n)
		}
		sections = append(sections, Section{Selector: selectorByID(doc, heading), Tokens: tokensIn(size.bytes), Label: label})
	}
	return sections
}

// SectionsNotice is the text that stands for a page when its sections are offered first.
func SectionsNotice(sections []Section) string {
	var b strings.Builder
	b.WriteString("Page has content sections. Fetch again with one of these as `selector`, or with `show_selectors_first` false for the whole page.\n")
	for _, s := range sections[:min(len(sections), maxNoticeSections)] {
		fmt.Fprintf(&b, "\n- %s (%d tokens)", asCode(s.Selector), s.Tokens)
		if s.Label != "" {
			b.WriteString(" " + asText(s.Label))
		}
	}
	if more := len(sections) - maxNoticeSections; more > 0 {
		fmt.Fprintf(&b, "\n- and %d more in `content_selectors`", more)
	}
	return b.String()
}

// asText escapes page text for use within a line.
func asText(s string) string {
	w := writer{midLine: true, blockStart: -1}
	w.text(s)
	return string(w.buf)
}

// asCode returns s, which is one line, as a code span.
func asCode(s string) string {
	return string(appendCodeSpan(nil, s))
}

// selectorByID prefers an element's id, unless another element has it first.
func selectorByID(doc *dom.Document, n *html.Node) string {
	if id := dom.Attr(n, "id"); doc.ByID(id) == n {
		return "#" + selector.Escape(id)
	}
	return doc.SelectorFor(n)
}

// survey measures readable text and finds the candidates for sections, in one walk.
type survey struct {
	doc      *dom.Document
	sizeOnly bool
	bytes    int
	regions  []region
	headings []*html.Node
	taken    []string // the conventional selectors that have had their first match
}

type region struct {
	selector string
	bytes    int
}

func (s *survey) walk(n *html.Node) {
	if n.Type == html.TextNode {
		if text := dom.Collapse(n.Data); text != "" {
			s.bytes += len(text) + 1
		}
		return
	}
	visibility := s.doc.Visibility(n)
	if visibility == dom.Gone {
		return
	}
	name, start := "", s.bytes
	if !s.sizeOnly {
		name = s.note(n)
	}
	for c := n.FirstChild; c != nil; c = c.NextSibling {
		if c.Type == html.ElementNode || c.Type == html.TextNode && visibility != dom.Invisible {
			s.walk(c)
		}
	}
	if name != "" {
		s.regions = append(s.regions, region{name, s.bytes - start})
	}
}

// note records n if it is a heading to list, and returns its selector if it is a candidate region.
func (s *survey) note(n *html.Node) string {
	e := describe(n)
	if (n.DataAtom == atom.H2 || n.DataAtom == atom.H3) && e.id != "" {
		s.headings = append(s.headings, n)
	}
	name := ""
	claim := func(selector string, matches bool) {
		if matches && !slices.Contains(s.taken, selector) {
			s.taken = append(s.taken, selector)
			name = cmp.Or(name, selector)
		}
	}
	claim("main", n.DataAtom == atom.Main)
	claim("article", n.DataAtom == atom.Article)
	claim(`[role="main"]`, e.role == "main")
	for _, id := range [...]string{"#content", "#main-content", "#mw-content-text"} {
		claim(id, e.id == id[1:])
	}
	for _, class := range [...]string{".post-content", ".entry-content", ".article-body"} {
		claim(class, len(e.class) >= len(class)-1 && dom.HasClass(n, class[1:]))
	}
	if name == "" && e.id != "" && n.Parent.DataAtom == atom.Body {
		return selectorByID(s.doc, n)
	}
	return name
}
