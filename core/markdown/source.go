package markdown

import (
	"bytes"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

// source returns the code in n with its white space, without line numbers or buttons.
func (r *renderer) source(n *html.Node) string {
	c := sourceCollector{r: r}
	c.children(n, r.doc.Visibility(n) != dom.Invisible)
	source := dom.WithoutTags(strings.ToValidUTF8(normalizeSource(c.text), "\uFFFD"))
	if r.opts.Ref != nil {
		return spoilControls(source)
	}
	return source
}

// spoilControls puts a space into whatever is written like a control with its ref, since code can hold no escape.
func spoilControls(source string) string {
	pieces := strings.Split(source, "[e:")
	for i, piece := range pieces[1:] {
		rest := strings.TrimLeft(piece, "0123456789")
		if role, spaced := strings.CutPrefix(strings.TrimPrefix(rest, "]"), " "); rest != piece && spaced && startsWithRole(role) {
			pieces[i+1] = " " + piece
		}
	}
	return strings.Join(pieces, "[e:")
}

// startsWithRole tells a control from a slice such as a[e:10] in code: a word follows, and then its end or its quoted name.
func startsWithRole(s string) bool {
	rest := strings.TrimLeft(s, "abcdefghijklmnopqrstuvwxyz -")
	return rest != s && rest != "" && (rest[0] == '"' || rest[0] == ']')
}

// normalizeSource makes line ends line feeds, and no-break spaces the spaces that they stand for.
func normalizeSource(text []byte) string {
	for _, swap := range [...][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\u00A0", " "}} {
		if bytes.Contains(text, []byte(swap[0])) {
			text = bytes.ReplaceAll(text, []byte(swap[0]), []byte(swap[1]))
		}
	}
	return string(text)
}

// sourceCollector joins highlighted code, whose lines may be elements with or
// without line feeds between them.
type sourceCollector struct {
	r       *renderer
	text    []byte
	lineDue bool // a line element has ended and no line feed has followed
}

func (c *sourceCollector) children(parent *html.Node, seen bool) {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		switch {
		case n.Type == html.ElementNode:
			c.element(n)
		case n.Type != html.TextNode || !seen || n.Data == "":
		case strings.TrimSpace(n.Data) == "":
			if !isTableFrame(parent) {
				c.write(n.Data)
			}
		case !c.r.skips(n):
			c.write(n.Data)
		}
	}
}

func isTableFrame(n *html.Node) bool {
	return n.DataAtom == atom.Table || n.DataAtom == atom.Tbody || n.DataAtom == atom.Tr
}

func (c *sourceCollector) write(s string) {
	if c.lineDue && s[0] != '\n' {
		c.text = append(c.text, '\n')
	}
	c.text, c.lineDue = append(c.text, s...), false
}

func (c *sourceCollector) element(n *html.Node) {
	visibility := c.r.doc.Visibility(n)
	e := describe(n)
	switch {
	case visibility == dom.Gone || dom.IsControl(n) || n.DataAtom == atom.Svg || isGutter(&e) || c.r.skips(n):
	case n.DataAtom == atom.Br:
		c.write("\n")
	case isCodeLine(&e):
		if c.lineDue || len(c.text) > 0 && c.text[len(c.text)-1] != '\n' {
			c.write("\n")
		}
		start := len(c.text)
		c.children(n, visibility != dom.Invisible)
		c.lineDue = c.lineDue || len(c.text) == start || c.text[len(c.text)-1] != '\n'
	default:
		c.children(n, visibility != dom.Invisible)
	}
}

func isCodeLine(e *element) bool {
	if dom.IsBlock(e.Node) {
		return e.DataAtom != atom.Td && e.DataAtom != atom.Th
	}
	if e.DataAtom == atom.Code && e.Parent.DataAtom == atom.Pre && strings.Contains(e.class, "language-") {
		return true // one block may hold an example in several languages
	}
	if strings.Contains(e.class, "line") {
		for class := range strings.FieldsSeq(e.class) {
			if class == "line" || strings.HasSuffix(class, "-line") || strings.HasSuffix(class, "__line") {
				return true
			}
		}
	}
	return false
}

// isGutter reports whether e holds line numbers: it is marked so, and has only digits.
func isGutter(e *element) bool {
	marked := strings.Contains(e.style, "user-select") || strings.Contains(e.class, "gutter") ||
		e.DataAtom == atom.Td && nextElement(e.Node) != nil && (dom.HasAttr(e.Node, "data-line-number") || firstTag(e.Node, atom.Pre) != nil)
	for class := range strings.FieldsSeq(strings.ToLower(e.class)) {
		_, afterLine, hasLine := strings.Cut(class, "line")
		afterLine = strings.TrimLeft(afterLine, "-_")
		marked = marked || class == "ln" || class == "lnt" || class == "select-none" ||
			hasLine && (strings.HasPrefix(afterLine, "no") || strings.HasPrefix(afterLine, "num"))
	}
	return marked && e.DataAtom != atom.Code && hasOnlyDigits(e.Node)
}

func hasOnlyDigits(n *html.Node) bool {
	for c := n.FirstChild; c != nil; c = c.NextSibling {
		if c.Type == html.TextNode && strings.Trim(c.Data, "0123456789 \t\n\u00A0") != "" || !hasOnlyDigits(c) {
			return false
		}
	}
	return true
}

// isCodeTable reports whether a table sets line numbers beside code.
func isCodeTable(table *html.Node) bool {
	first := firstTag(table, atom.Td)
	if first == nil {
		return false
	}
	gutter, second := describe(first), nextElement(first)
	if second == nil || !isGutter(&gutter) {
		return false
	}
	return firstTag(second, atom.Pre) != nil || firstTag(second, atom.Code) != nil || strings.Contains(dom.Attr(second, "class"), "code")
}
