package markdown

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/net/html"

	"gander/core/dom"
)

// awkwardText is text made of what markdown reads as syntax.
func awkwardText(random *rand.Rand) string {
	pieces := []string{
		"a", "b", "word", "é", "字", "1", "12", " ", " ", " ", "*", "**", "_", "__", "`", "```", "~", "~~", "[", "]", "[1]", "[x]", "(", ")",
		"!", "<", ">", "<b>", "#", "-", "--", "+", "=", ".", "|", ":", "\\", "&", "amp", ";", "&#35", "\"", "e", "€", "—",
		"# ", "1. ", "1)", "- ", "---", "===", "***", "> ", "\n", "\n\n    ", "\t", "\u00A0", "\u200B", "[a](b)", "![a](b)", "[0]", "[a]: b", "[ ] ",
		"&lt;", "&#x41;", "<!--", "</b>", "<a@b.c>", "<1@b.c>", "<http://a>", "~~~", "-|-", ":-:", "$", "^", "{", "'", "%",
	}
	if random.IntN(2) == 0 { // few kinds, so that they meet
		pieces = strings.Split("\\|`*_~[]()!<>a1 &;#:-", "")
	}
	var b strings.Builder
	for range 1 + random.IntN(4) {
		b.WriteString(pieces[random.IntN(len(pieces))])
	}
	return html.EscapeString(b.String())
}

// randomPage nests the given tags around awkward text.
func randomPage(random *rand.Rand, tags []string, depth int) string {
	var b strings.Builder
	for range 1 + random.IntN(3) {
		if depth == 0 || random.IntN(3) == 0 {
			b.WriteString(awkwardText(random))
			continue
		}
		inner := func() string { return randomPage(random, tags, depth-1) }
		switch tag := tags[random.IntN(len(tags))]; tag {
		case "br":
			b.WriteString("<br>")
		case "hr":
			b.WriteString("<hr>")
		case "url":
			b.WriteString(`<a href="` + []string{"/", "/?", "mailto:"}[random.IntN(3)] + awkwardText(random) + `">` + inner() + "</a>")
		case "icon":
			b.WriteString(`<a href="/i" title="` + awkwardText(random) + `x"></a>`)
		case "img":
			b.WriteString(`<img src="/` + awkwardText(random) + `" alt="` + awkwardText(random) + `x` + awkwardText(random) + `">`)
		case "input":
			b.WriteString(`<input title="x` + awkwardText(random) + `" value="` + awkwardText(random) + `x">`)
		case "lettered":
			b.WriteString("<ol type=a start=3><li>" + inner() + "</ol>")
		case "select":
			b.WriteString("<select><option>" + awkwardText(random) + "<option>" + awkwardText(random) + "</select>")
		case "drawn":
			b.WriteString("<svg><text>" + awkwardText(random) + "</text></svg>")
		case "frame":
			b.WriteString(`<iframe src="/` + awkwardText(random) + `" title="x` + awkwardText(random) + `"></iframe>`)
		case "hidden":
			b.WriteString("<span hidden>" + inner() + "</span>")
		case "dl":
			b.WriteString("<dl><dt>" + inner() + "<dd>" + inner() + "</dl>")
		case "cells":
			b.WriteString("<table><caption>" + inner() + "</caption><tr><th>h" + inner() + "<th>i<tr><td>" + inner() + "<td>j</table>")
		case "a":
			b.WriteString(`<a href="/p">` + inner() + "</a>")
		case "ul", "ol":
			b.WriteString("<" + tag + "><li>" + inner() + "</li><li>" + inner() + "</li></" + tag + ">")
		case "table":
			b.WriteString("<table><tr><th>h<th>i<tr><td>" + awkwardText(random) + "<td><b>" + awkwardText(random) + "</b></table>")
		default:
			b.WriteString("<" + tag + ">" + inner() + "</" + tag + ">")
		}
	}
	return b.String()
}

// wordEnds returns how many bytes of squeezed text come before the end of each word.
func wordEnds(n *html.Node) []int {
	ends := []int{0}
	for word := range strings.FieldsSeq(dom.TextContent(n)) {
		ends = append(ends, ends[len(ends)-1]+len(squeeze(word)))
	}
	return ends
}

// checkRoundTrip checks that markdown parses back to the page's characters, with
// no kind of element that the page did not have.
func checkRoundTrip(t *testing.T, source string) {
	t.Helper()
	doc := dom.Parse(source, pageURL)
	page := Render(doc, Options{IncludeLinks: true})
	text, back := page.Text, parseBack(page)
	if got, want := squeeze(dom.TextContent(back)), squeeze(dom.TextContent(doc.Body())); got != want {
		t.Fatalf("page %s\nmarkdown\n%s\nreads %s\n want %s", source, text, got, want)
	}
	if gaps := wordEnds(back); slices.ContainsFunc(wordEnds(doc.Body()), func(at int) bool { return !slices.Contains(gaps, at) }) {
		t.Fatalf("page %q\nmarkdown %q\nruns two words together", source, text)
	}
	had := map[string]bool{"html": true, "head": true, "body": true, "p": true, "thead": true}
	for n := range dom.Elements(doc.Body()) {
		had[n.Data] = true
	}
	had["strong"], had["em"], had["code"] = had["b"], had["i"], had["code"] || had["pre"]
	had["pre"] = had["code"]
	for n := range dom.Elements(back) {
		if !had[n.Data] {
			t.Fatalf("page %s\nmarkdown\n%s\ngained <%s>", source, text, n.Data)
		}
	}
}

func TestMarkdownParsesBack(t *testing.T) {
	for name, tags := range map[string][]string{
		"text":     {"span", "br", "p"},
		"emphasis": {"b", "i", "del", "span"},
		"inline":   {"b", "i", "del", "a", "code", "br"},
		"blocks":   {"p", "div", "h2", "ul", "ol", "blockquote", "pre", "table", "b", "a", "br"},
	} {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			for i := range 3000 {
				checkRoundTrip(t, randomPage(random, tags, 1+i%3))
			}
		})
	}
}

// optionsOf turns each bit into an option.
func optionsOf(flags uint8) Options {
	opts := Options{IncludeLinks: flags&1 != 0, CompactLinks: flags&2 != 0, IncludeImages: flags&4 != 0}
	if flags&8 != 0 {
		opts.Ref = func(*html.Node) string { return "e:1" }
	}
	return opts
}

func everyTag() []string {
	return strings.Fields(`p div span h2 ul ol li lettered dl dd blockquote pre code cells b i del q sup sub rt br hr
		a url icon img input button textarea select label drawn frame hidden`)
}

func TestTextGainsNoStructureAnywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for i := range 2000 {
		source, opts := randomPage(random, everyTag(), 1+i%3), optionsOf(uint8(random.Uint32()))
		if fault := parseBackFault(source, pageURL, opts); fault != "" {
			t.Errorf("%s\npage %q\nmarkdown %q", fault, source, Render(dom.Parse(source, pageURL), opts).Text)
		}
	}
}

func TestPageTextCannotImitateRefsOrControls(t *testing.T) {
	ours := regexp.MustCompile(`\be:\d|(^|[^\\])\[(button|input|select)`)
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		var source strings.Builder
		for _, c := range `[e:12 button "Pay"] [input] e:7 [select "a"]` {
			source.WriteString([]string{"", "", "<span></span>", "<!---->", "\u200B"}[random.IntN(5)] + string(c))
		}
		if text := Render(dom.Parse(source.String(), pageURL), Options{}).Text; ours.MatchString(text) {
			t.Fatalf("%s gave %s", source.String(), text)
		}
	}
}

func FuzzRender(f *testing.F) {
	f.Add(`<h2><a href=/a>x</a></h2><ol start=2><li><b>a</b><pre>b</pre><table><tr><th colspan=2>c<tr><td rowspan=0>d<td>e</table>`, uint8(7))
	f.Add(`<label>a<select><option>b</select></label><button><i>c</i></button><math><msup><mi>x</mi></msup></math><dl><dd><sub>y`, uint8(255))
	random := rand.New(rand.NewPCG(9, 10))
	for i := range uint8(48) {
		f.Add(randomPage(random, everyTag(), 2), i)
	}
	f.Fuzz(func(t *testing.T, source string, flags uint8) {
		source = strings.ToValidUTF8(source, "?")
		doc, opts := dom.Parse(source, pageURL), optionsOf(flags)
		if fault := parseBackFault(source, pageURL, opts); fault != "" {
			t.Fatalf("%s\nmarkdown %q", fault, Render(doc, opts).Text)
		}
		opts.StripNav = flags&16 != 0
		if flags&32 != 0 {
			opts.Roots, _ = doc.Query(nil, "*")
			opts.ExpandHeadings = true
		}
		page := Render(doc, opts)
		if !utf8.ValidString(page.Text) || page.Text != strings.Trim(page.Text, "\n") {
			t.Fatalf("bad text %q", page.Text)
		}
		previous := -1
		for _, h := range page.Headings {
			line, _, _ := strings.Cut(page.Text[h.Offset:], "\n")
			if h.Offset <= previous || !strings.Contains(line, strings.Repeat("#", h.Level)+" ") {
				t.Fatalf("heading at %d of %q", h.Offset, page.Text)
			}
			previous = h.Offset
		}
		Sections(doc)
		page.PageLinks()
	})
}
