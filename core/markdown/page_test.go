package markdown

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/net/html"

	"gander/core/dom"
)

func query(t *testing.T, doc *dom.Document, selector string) []*html.Node {
	t.Helper()
	nodes, err := doc.Query(nil, selector)
	if err != nil || len(nodes) == 0 {
		t.Fatalf("%s matches %d elements: %v", selector, len(nodes), err)
	}
	return nodes
}

func TestRoots(t *testing.T) {
	doc := dom.Parse(`<nav><a href=/>Home</a></nav><main>
		<div class=mw-heading><h2 id=a>A</h2><span>[edit]</span></div>one <b>two</b><h3 id=b>B</h3><p>three</p>
		<div><p>four</p><h2 id=c>C</h2><p>five</p></div><ol start=4><li>x<li>y</ol>
		<template><p>never</p></template></main>`, pageURL)
	for selector, want := range map[string]string{
		"#a":     "## A\n\n[edit]\n\none **two**\n\n### B\n\nthree\n\nfour",
		"#b":     "### B\n\nthree\n\nfour",
		"#a, #b": "## A\n\n[edit]\n\none **two**\n\n### B\n\nthree\n\nfour",
		"#c":     "## C\n\nfive",
		"p":      "three\n\nfour\n\nfive",
		"ol, li": "4. x\n5. y",
		"nav":    "Home",
	} {
		got := Render(doc, Options{Roots: query(t, doc, selector), ExpandHeadings: true, StripNav: true}).Text
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got)\n%s", selector, diff)
		}
	}
}

func TestSkip(t *testing.T) {
	skip := func(n *html.Node) bool { return dom.HasClass(n, "ad") || n.Data == "noise" }
	checkRender(t, Options{Skip: skip}, []renderCase{
		{"elements and text", `a<div class=ad>b</div>c<p>noise<b>d</b></p>`, "a\nc\n\n**d**"},
		{"rows", `<table><tr><th>a<th>b<tr class=ad><td>1<td>2<tr><td>3<td class=ad>4</table>`, "| a | b |\n|---|---|\n| 3 | |"},
	})
}

func TestStripNav(t *testing.T) {
	const links = `<a href=/a>One</a> <a href=/b>Two</a>`
	long := strings.TrimSpace(strings.Repeat("word ", 500))
	checkRender(t, Options{StripNav: true}, []renderCase{
		{"landmarks", `<header>h</header><div role=navigation>n</div><p>text</p><aside>s</aside><footer>f</footer>`, "text"},
		{"the article's own", `<article><header>By me</header><aside>Note</aside><aside>` + links + `</aside></article>`, "By me\n\nNote"},
		{"title in a header", `<header><h1>Title</h1></header>text`, "# Title\n\ntext"},
		{"named and made of links", `<ul class=mainNav><li>` + links + `</ul>text`, "text"},
		{"skip link", `<a href=#m>Skip to content</a><p>text <a href=#n>Skip ahead</a>`, "text Skip ahead"},
		{"only named", `<div class=has-nav>This is the text. ` + links + `</div>`, "This is the text. One Two"},
		{"a restaurant's menu", `<main><div class=menu>` + links + `</div></main>`, "One Two"},
		{"consent", `<div id=cookie-banner>We use cookies.<button>OK</button></div>text`, "text"},
		{"recipe", `<div class=tag-cookies>Bake cookies. <a href=/a>More</a></div>`, "Bake cookies. More"},
		{"unclosed header", `<header><main>text</main>`, "text"},
		{"nothing left", `<nav>` + links + `</nav>`, "One Two"},
		{"next to nothing left", `<footer>` + long + `</footer>©`, long + "\n\n©"},
	})
}

func TestLinks(t *testing.T) {
	doc := dom.Parse(`<a href=/a><img src=i alt=Photo></a> <a href="https://site.test/a">Story</a> <a href="javascript:f()">x</a>
		<a href=/b title=Tip></a> <a href=/c><img src=i></a> <a href="https://other.test/l/?uddg=https%3A%2F%2Fx">Out</a> <a href=/a>Again</a>
		<template><a href=/never>never</a></template>`, pageURL)
	want := []Link{
		{Text: "Story", Href: "/a", URL: "https://site.test/a"},
		{Text: "Tip", Href: "/b", URL: "https://site.test/b"},
		{Text: "img", Href: "/c", URL: "https://site.test/c"},
		{Text: "Out", Href: "https://other.test/l/?uddg=https%3A%2F%2Fx", URL: "https://other.test/l/?uddg=https%3A%2F%2Fx"},
	}
	page := Render(doc, Options{IncludeLinks: true, CompactLinks: true})
	for name, c := range map[string]struct{ got, want []Link }{
		"Links":     {Links(doc), want},
		"PageLinks": {page.PageLinks(), want},
		"compact":   {page.Links, []Link{want[0], want[1], want[3]}},
	} {
		if diff := cmp.Diff(c.want, c.got, cmpopts.IgnoreFields(Link{}, "Node")); diff != "" {
			t.Errorf("%s (-want +got)\n%s", name, diff)
		}
	}
	if want := "[Photo][0] [Story][0] x [Tip][1] [Out][2] [Again][0]"; page.Text != want {
		t.Errorf("got %s, want %s", page.Text, want)
	}
}

func TestSections(t *testing.T) {
	text := "<p>" + strings.Repeat("abc ", 500) + "</p>"
	doc := dom.Parse(`<div id="1:page"><main><h2 id="a.b">*A*</h2>`+text+`<h3>no id</h3></main>`+text+`</div><article>small</article>`, pageURL)
	want := []Section{{`#\31 \:page`, 1003, ""}, {"main", 503, ""}, {`#a\.b`, 503, "*A*"}}
	got := Sections(doc)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
	notice := SectionsNotice(got)
	for _, section := range got {
		query(t, doc, section.Selector)
		if !strings.HasPrefix(notice, "Page has content sections.") || !strings.Contains(notice, "`"+section.Selector+"`") {
			t.Errorf("%s is missing from\n%s", section.Selector, notice)
		}
	}
	if got := Sections(dom.Parse(`<main><h2 id=a>A</h2>short</main>`, pageURL)); got != nil {
		t.Errorf("a short page has sections: %v", got)
	}
}

func TestOutline(t *testing.T) {
	var source strings.Builder
	for i := range 10 {
		fmt.Fprintf(&source, "<h2>Part %d</h2><p>text</p><h3>Detail</h3><p>%s</p>", i, strings.Repeat("more ", 20*i+1))
	}
	doc := dom.Parse(source.String(), pageURL)
	page := Render(doc, Options{})
	all, _ := Outline(page, doc.SelectorFor, 0)
	if len(all) != 20 {
		t.Fatalf("got %d sections, want 20", len(all))
	}
	for _, entry := range all {
		section := Render(doc, Options{Roots: query(t, doc, entry.Selector), ExpandHeadings: true})
		if off := entry.Tokens - Tokens(section.Text); off < 0 || off > 1 || section.Headings[0].Text != entry.Title {
			t.Errorf("%v selects\n%s", entry, section.Text)
		}
	}
	for budget := 10; budget < 400; budget += 10 {
		entries, omitted := Outline(page, doc.SelectorFor, budget)
		var byLevel [7]int
		for _, entry := range entries {
			byLevel[entry.Level]++
		}
		text := OutlineText(entries, omitted)
		if Tokens(text) > budget || len(entries)+omitted != 20 || byLevel[3] > 0 && byLevel[2] < 10 {
			t.Fatalf("budget %d gave\n%s", budget, text)
		}
	}
}

// BenchmarkScale renders awkward pages at two sizes; their speeds should match.
func BenchmarkScale(b *testing.B) {
	for name, shape := range map[string][2]string{
		"rows":     {"<table><tr><th>a<th>b", "<tr><td><img alt=x><td>2"},
		"links":    {"", `<a href="/%d">x</a> `},
		"controls": {"<form>", `<label for=f%[1]d>x</label><input id=f%[1]d><input name=n><button></button>`},
		"emphasis": {"<i>", "<b>a</b> b "},
		"headings": {"<main>", "<h2 id=h%d>a</h2><p>text</p>"},
		"nesting":  {strings.Repeat("<ul class=nav><li>x", 240), "<li>item"},
	} {
		for _, count := range []int{2000, 20000} {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				source := []byte(shape[0])
				for i := range count {
					if strings.Contains(shape[1], "%") {
						source = fmt.Appendf(source, shape[1], i)
					} else {
						source = append(source, shape[1]...)
					}
				}
				doc := dom.Parse(string(source), pageURL)
				b.SetBytes(int64(len(source)))
				for b.Loop() {
					page := Render(doc, Options{IncludeLinks: true, StripNav: true})
					page.PageLinks()
					Sections(doc)
					Outline(page, doc.SelectorFor, 1000)
				}
			})
		}
	}
}
