package markdown

import (
	"cmp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

// code renders <code> and its kin: a span, unless it holds or is styled as a block.
func (r *renderer) code(e *element) {
	var onlyLink *html.Node
	if c := e.FirstChild; c != nil && c == e.LastChild && c.DataAtom == atom.A {
		onlyLink = c
	}
	switch {
	case firstTag(e.Node, atom.Pre) != nil || isStyledAsCode(e) || holdsBlock(e) || isListing(e):
		r.codeBlock(e.Node)
	case onlyLink != nil && r.opts.IncludeLinks && !r.inLink:
		if to, ok := r.urls.resolve(dom.Attr(onlyLink, "href")); ok {
			r.w.pushSpan(span{open: "[", link: &pendingLink{target: to, anchor: onlyLink, r: r}})
			defer r.w.popSpan()
		}
		fallthrough
	default:
		r.codeSpan(r.source(e.Node))
	}
}

// isStyledAsCode reports whether an inline style makes e a block of code.
func isStyledAsCode(e *element) bool {
	mode := styleValue(e.style, "white-space")
	if mode != "pre" && mode != "pre-wrap" {
		return false
	}
	if e.DataAtom == atom.Code {
		return strings.Contains(dom.TextContent(e.Node), "\n") || firstTag(e.Node, atom.Br) != nil ||
			styleValue(e.style, "display") == "block" || mode == "pre" && !hasInlineNeighbour(e.Node)
	}
	return dom.IsBlock(e.Node) && strings.Contains(styleValue(e.style, "font-family"), "monospace")
}

// isListing reports whether e is lines of a named language, which a style sheet makes a block.
func isListing(e *element) bool {
	return e.class != "" && declaredLanguage(e.Node) != "" && !hasInlineNeighbour(e.Node) && strings.Contains(strings.TrimSpace(dom.TextContent(e.Node)), "\n")
}

func hasInlineNeighbour(n *html.Node) bool {
	flows := func(s *html.Node) bool {
		return s != nil && (s.Type == html.TextNode && strings.TrimSpace(s.Data) != "" || s.Type == html.ElementNode && !dom.IsBlock(s))
	}
	return flows(n.PrevSibling) || flows(n.NextSibling)
}

func (r *renderer) codeSpan(source string) {
	w := &r.w
	text := dom.Collapse(source)
	if text == "" || w.quoted {
		r.pageText(source)
		return
	}
	before, after := dom.Gaps(source)
	if before || w.last() == '`' {
		w.separate(space)
	}
	w.begin()
	if w.inHeading {
		w.title = append(w.title, text...)
	}
	if w.inCell {
		text = strings.ReplaceAll(text, "|", `\|`)
	}
	w.buf = appendCodeSpan(w.buf, text)
	r.textBytes += len(text)
	if after {
		w.separate(space)
	}
}

// appendCodeSpan appends text, which is not empty, between more backticks than it holds.
func appendCodeSpan(buf []byte, text string) []byte {
	ticks, pad := strings.Repeat("`", longestRun(text, '`')+1), ""
	if text[0] == '`' || text[len(text)-1] == '`' {
		pad = " "
	}
	for _, part := range [...]string{ticks, pad, text, pad, ticks} {
		buf = append(buf, part...)
	}
	return buf
}

func (r *renderer) codeBlock(n *html.Node) {
	w := &r.w
	source := r.source(n)
	w.separate(blankLine)
	switch source = trimBlankLines(source); {
	case source == "":
	case w.inCell && !w.quoted:
		r.codeInCell(source)
	case w.flat > 0:
		r.codeSpan(source)
	default:
		fence := strings.Repeat("`", max(longestRun(source, '`')+1, 3))
		w.line(fence + language(n))
		for line := range strings.SplitSeq(source, "\n") {
			w.line(line)
		}
		w.line(fence)
		r.textBytes += len(source)
	}
	w.separate(blankLine)
}

// codeInCell writes a span for each line, since a cell cannot hold a fence.
func (r *renderer) codeInCell(source string) {
	w := &r.w
	w.begin()
	for i, line := range strings.Split(source, "\n") {
		if i > 0 {
			w.buf = append(w.buf, "<br>"...)
		}
		if line = strings.TrimRight(line, " \t"); line != "" {
			w.buf = appendCodeSpan(w.buf, strings.ReplaceAll(line, "|", `\|`))
		}
	}
	r.textBytes += len(source)
}

func trimBlankLines(s string) string {
	s = strings.TrimRight(s, " \t\n")
	indent := len(s) - len(strings.TrimLeft(s, " \t\n"))
	return s[strings.LastIndexByte(s[:indent], '\n')+1:]
}

func longestRun(s string, c byte) int {
	longest, length := 0, 0
	for i := max(strings.IndexByte(s, c), 0); i < len(s); i++ {
		if length++; s[i] != c {
			length = 0
		}
		longest = max(longest, length)
	}
	return longest
}

// language returns the language named on a code block, in it or just around it.
func language(block *html.Node) string {
	const maxAncestors, maxDescendants = 3, 200
	looked := 0
	for n := range dom.Elements(block) {
		if n.DataAtom == atom.Code || n.DataAtom == atom.Pre || n.DataAtom == atom.Div && block.DataAtom == atom.Table {
			if name := declaredLanguage(n); name != "" {
				return name
			}
		}
		if looked++; looked == maxDescendants {
			break
		}
	}
	for n, up := block, 0; n != nil && n.DataAtom != atom.Body && up <= maxAncestors; n, up = n.Parent, up+1 {
		if name := declaredLanguage(n); name != "" {
			return name
		}
	}
	return ""
}

func declaredLanguage(n *html.Node) string {
	if name := languageName(cmp.Or(dom.Attr(n, "data-language"), dom.Attr(n, "data-lang"))); name != "" {
		return name
	}
	previous, bare := "", ""
	for class := range strings.FieldsSeq(dom.Attr(n, "class")) {
		if previous == "brush:" || previous == "sourceCode" {
			return languageName(strings.TrimSuffix(class, ";"))
		}
		for _, prefix := range [...]string{"language-", "lang-", "highlight-source-", "highlight-"} {
			if name, ok := strings.CutPrefix(class, prefix); ok && (prefix != "highlight-" || !strings.Contains(name, "-")) {
				return languageName(name)
			}
		}
		if previous = class; (n.DataAtom == atom.Pre || n.DataAtom == atom.Code) && isCommonLanguage(class) {
			bare = class
		}
	}
	return bare
}

// isCommonLanguage reports whether a class with no prefix names a language and could hardly mean anything else.
func isCommonLanguage(class string) bool {
	switch class {
	case "bash", "cpp", "csharp", "css", "haskell", "html", "java", "javascript", "json", "kotlin", "perl", "php", "python",
		"ruby", "rust", "scala", "sql", "swift", "toml", "typescript", "xml", "yaml":
		return true
	}
	return false
}

// languageName returns name in lower case if it can be a language's, and otherwise "".
func languageName(name string) string {
	const maxLength = 20
	name = strings.ToLower(name)
	switch name {
	case "none", "default", "auto", "plain", "plaintext", "undefined", "wrapper", "container":
		return ""
	}
	if len(name) > maxLength || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789+#-_.") != "" {
		return ""
	}
	return name
}
