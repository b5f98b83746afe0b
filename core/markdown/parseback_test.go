package markdown

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"gander/core/dom"
)

// Unlike GFM, goldmark finds a task in a heading, and in a link called X.
var falseTask = regexp.MustCompile(`(?i)# \[x\]|\[x\][(\[]`)

// parseBack reads markdown as GFM, less the linking of bare URLs, which changes no text.
func parseBack(page Result) *html.Node {
	text := page.Text + "\n\n"
	for i := range page.Links {
		text += fmt.Sprintf("[%d]: /numbered\n", i)
	}
	gfm := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough), goldmark.WithRendererOptions(goldhtml.WithUnsafe()))
	if !falseTask.MatchString(text) {
		extension.TaskList.Extend(gfm)
	}
	var out bytes.Buffer
	_ = gfm.Convert([]byte(text), &out) // A buffer does not fail.
	root, _ := html.Parse(&out)
	return root
}

// parseBackFault says how a page's markdown, read by another parser, differs from the page, or returns "".
// It holds for any page. Its measure is the page's twin, whose text has full-width punctuation that no
// markdown parser knows: both must parse back to the same elements around the same characters.
func parseBackFault(source, address string, opts Options) string {
	doc, twin := dom.Parse(source, address), dom.Parse(source, address)
	widen(twin.Root)
	page := Render(doc, opts)
	back := parseBack(page)
	got, want := outlineOf(back), outlineOf(parseBack(Render(twin, opts)))
	// Arrows stand for long cells, and the twin's are longer.
	if got != want && !strings.ContainsAny(want, "←↑") {
		at := 0
		for at < min(len(got), len(want)) && got[at] == want[at] {
			at++
		}
		return fmt.Sprintf("it reads %q, want %q", got[max(at-60, 0):min(at+60, len(got))], want[max(at-60, 0):min(at+60, len(want))])
	}
	if lost := lostText(doc, squeeze(dom.TextContent(back))); lost != "" {
		return fmt.Sprintf("it loses %.200q", lost)
	}
	return strayLink(page, back)
}

const fullWidth = '！' - '!'

// widen makes the punctuation of a page's text full-width, but where it decides how the text is shown.
func widen(n *html.Node) {
	wide := func(text string) string {
		return strings.Map(func(r rune) rune {
			if '!' <= r && r <= '~' && !isAlnum(byte(r)) {
				return r + fullWidth
			}
			return r
		}, text)
	}
	switch {
	case n.Type == html.TextNode:
		n.Data = wide(n.Data)
	case isTag(n, "sup sub style script") || isFormula(n) || isInPageLink(n):
		return
	}
	for i, a := range n.Attr {
		if (a.Key == "alt" || a.Key == "title" || a.Key == "aria-label" || a.Key == "placeholder" || a.Key == "value" && dom.Attr(n, "type") == "") && hasWord(a.Val) {
			n.Attr[i].Val = wide(a.Val)
		}
	}
	for c := range n.ChildNodes() {
		widen(c)
	}
}

func isTag(n *html.Node, tags string) bool {
	return n.Type == html.ElementNode && slices.Contains(strings.Fields(tags), n.Data)
}

func isFormula(n *html.Node) bool {
	class := strings.ToLower(dom.Attr(n, "class"))
	return isTag(n, "math mjx-container") || strings.Contains(class, "math") || strings.Contains(class, "katex")
}

func isInPageLink(n *html.Node) bool { return strings.HasPrefix(dom.Attr(n, "href"), "#") }

// squeeze drops white space and what has no width, and undoes widen.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r <= ' ' || unicode.IsSpace(r) || r > '~' && dom.Collapse(string(r)) == "":
			return -1
		case '！' <= r && r <= '～':
			return r - fullWidth
		}
		return r
	}, text)
}

// outlineOf writes a tree's tags and characters. Font styles are left out, since the renderer may drop them,
// and one that text gave rise to shows by the characters that it took.
func outlineOf(n *html.Node) string {
	if n.Type == html.TextNode {
		return squeeze(n.Data)
	}
	var inside strings.Builder
	inside.WriteString(squeeze(dom.Attr(n, "alt")))
	for c := range n.ChildNodes() {
		inside.WriteString(outlineOf(c))
	}
	if isTag(n, "em strong") {
		return inside.String()
	}
	return "‹" + n.Data + " " + inside.String() + "›"
}

// lostText returns a readable text of the page that is not in back. Signs that stand for controls,
// line numbers and the glyphs of formulas are left out by design.
func lostText(doc *dom.Document, back string) string {
	at := 0
	for n := range doc.Body().Descendants() {
		if n.Type != html.TextNode || !doc.Readable(n) {
			continue
		}
		text := squeeze(n.Data)
		if found := strings.Index(back[at:], text); found >= 0 {
			at += found
		} else if !strings.Contains(back, text) && dom.Closest(n, func(p *html.Node) bool {
			e := describe(p)
			return dom.IsControl(p) || isTag(p, "svg rp video audio iframe") || isFormula(p) || isGutter(&e) ||
				!hasWord(text) && (isTag(p, "a") || isWidget(e.role))
		}) == nil {
			return n.Data
		}
	}
	return ""
}

// strayLink reports a link that leads to where none of the page's does.
func strayLink(page Result, back *html.Node) string {
	// goldmark percent-encodes more than a browser does.
	encoded := func(href string) string {
		var b strings.Builder
		for _, c := range []byte(strings.ReplaceAll(href, "%25", "%")) {
			if isAlnum(c) || c == '%' {
				b.WriteByte(c)
			} else {
				fmt.Fprintf(&b, "%%%02X", c)
			}
		}
		return b.String()
	}
	known := map[string]bool{encoded("/numbered"): true}
	for _, link := range page.PageLinks() {
		if html.UnescapeString(link.Href) != link.Href {
			return "" // unlike CommonMark, goldmark finds an entity in &lt\;
		}
		known[encoded(link.Href)] = true
	}
	for n := range dom.Elements(back) {
		if href := dom.Attr(n, "href"); n.Data == "a" && !known[encoded(href)] {
			return fmt.Sprintf("it links to %q", href)
		}
	}
	return ""
}
