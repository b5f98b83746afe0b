package rank

import (
	"strings"

	"gander/core/markdown"
)

// A passage ends at the first blank line past minPassageBytes or before a term,
// and in any case by maxPassageTokens.
const (
	minPassageBytes  = 240
	maxPassageTokens = 200
	maxTermBytes     = 600
)

// section is a heading and its text, less that of its subsections.
type section struct {
	heading  int
	parent   *section
	title    string   // the heading's line
	context  string   // its parent's, or ""
	parts    []string // of body, between which stand asides with headings of their own
	body     string
	passages []passage // at least one, which may be empty

	inTitle         counts
	matches, chosen bool
}

// passage is a stretch of a section's body.
type passage struct {
	section *section
	index   int
	start   int
	text    string
	// term is the start of text, if the passage defines it.
	term string
	// before and after let it stand alone: a table's header, a code block's fences.
	before, after string

	score float64
	// coverage is the rarity of the query's terms that it or its headings have, each counted once.
	coverage float64
	chosen   bool
}

func split(page markdown.Result) []*section {
	sections := []*section{{heading: -1}}
	open := []*section{sections[0]} // the last section's ancestors and itself
	start := 0
	// readTo gives the text up to an offset to the innermost open section.
	readTo := func(end int) {
		s, text := open[len(open)-1], page.Text[start:end]
		if s.heading >= 0 && s.title == "" {
			s.title, text, _ = strings.Cut(text, "\n")
		}
		if text = strings.Trim(text, "\n"); text != "" {
			s.parts = append(s.parts, text)
		}
		start = end
	}
	advance := func(to int) {
		for ; len(open) > 1 && page.Headings[open[len(open)-1].heading].End <= to; open = open[:len(open)-1] {
			readTo(page.Headings[open[len(open)-1].heading].End)
		}
		readTo(to)
	}
	for i, h := range page.Headings {
		advance(h.Offset)
		s := &section{heading: i}
		if len(open) > 1 {
			s.parent = open[len(open)-1]
			if page.Headings[s.parent.heading].Level > 1 {
				s.context = s.parent.title
			}
		}
		sections, open = append(sections, s), append(open, s)
	}
	advance(len(page.Text))
	for _, s := range sections {
		s.body = strings.Join(s.parts, "\n\n")
		s.splitBody()
	}
	return sections
}

func (s *section) splitBody() {
	var block blockTracker
	for start := 0; start < len(s.body) || start == 0; {
		p := passage{section: s, index: len(s.passages), start: start, before: block.opening()}
		if block.fence == "" {
			p.term = termAt(s.body[start:])
		}
		// The cut falls past a term, which must not be parted from a long definition.
		lead := len(s.body) - start - len(strings.TrimLeft(s.body[start+len(p.term):], "\n"))
		rest, _, _ := markdown.Cut(s.body[start+lead:], 0, maxPassageTokens)
		p.text = s.body[start : start+lead+len(rest)]
		length := 0
		for line := range strings.Lines(p.text) {
			if line == "\n" && block.fence == "" && length > len(p.term)+1 && (length >= minPassageBytes || termAt(s.body[start+length+1:]) != "") {
				break
			}
			block.read(line)
			length += len(line)
		}
		p.text, p.after = p.text[:length], block.closing()
		start += length
		for block.fence == "" && start < len(s.body) && s.body[start] == '\n' {
			block.read("\n")
			start++
		}
		s.passages = append(s.passages, p)
		if s.body == "" {
			return
		}
	}
}

// termAt returns the line that text starts with, if a definition follows it. Reference
// manuals have such terms where other pages have headings.
func termAt(text string) string {
	term, rest, _ := strings.Cut(text[:min(len(text), maxTermBytes)], "\n")
	if !strings.HasPrefix(strings.TrimLeft(rest, "\n "), ": ") {
		return ""
	}
	return term
}

// blockTracker follows whether the lines read so far end inside a code block or a table.
type blockTracker struct {
	fence    string // the line that opened the code block
	header   string // the table's first two lines
	previous string
}

func (b *blockTracker) read(line string) {
	content := strings.TrimLeft(line, " >")
	switch {
	case b.fence != "":
		if strings.TrimSpace(content) == backticks(b.fence) {
			b.fence = ""
		}
	case isFence(line):
		b.fence = strings.TrimRight(line, "\n")
	case strings.HasPrefix(content, "|---"):
		b.header = b.previous + line
	case strings.TrimSpace(content) == "":
		b.header = ""
	}
	b.previous = line
}

// isFence reports whether line opens a code block, perhaps as a list item's first line.
func isFence(line string) bool {
	content := strings.TrimLeft(line, " >-.0123456789")
	return strings.HasPrefix(content, "```") && !strings.Contains(strings.TrimLeft(content, "`"), "`")
}

func backticks(fence string) string {
	return fence[strings.IndexByte(fence, '`') : strings.LastIndexByte(fence, '`')+1]
}

func (b *blockTracker) opening() string {
	if b.fence != "" {
		return b.fence + "\n"
	}
	if markdown.Tokens(b.header) > maxPassageTokens {
		return ""
	}
	return b.header
}

func (b *blockTracker) closing() string {
	if b.fence == "" {
		return ""
	}
	return "\n" + strings.Repeat(" ", strings.IndexByte(b.fence, '`')) + backticks(b.fence)
}
