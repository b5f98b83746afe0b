package selector_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"gander/core/selector"
)

const page = `<main id=m><h2 id=a>One</h2><p id=b class="x  md:flex">text</p><p id=c lang=fr><a id=d href="/a,b)">link</a></p>
<h2 id=e></h2><ul id=f><li id=g class=x><li id=h><li id=i class=x><li id=2024></ul>
<input id=j type=CHECKBOX checked required><svg id=k viewBox="0 0 1 1"><linearGradient id=l /></svg></main>`

func parse(source string) *html.Node {
	root, _ := html.Parse(strings.NewReader(source))
	return root
}

func all(m *selector.Matcher, list selector.List, root *html.Node) (found []*html.Node) {
	for n := range root.Descendants() {
		if m.Match(list, n) {
			found = append(found, n)
		}
	}
	return found
}

func ids(nodes []*html.Node) string {
	var names []string
	for _, n := range nodes {
		names = append(names, n.Attr[slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "id" })].Val)
	}
	return strings.Join(names, " ")
}

func TestMatches(t *testing.T) {
	root := parse(page)
	scope := cascadia.MustCompile("#f").MatchFirst(root)
	for css, want := range map[string]string{
		":is(h2, ul) + *":                          "b f j",
		"main > :where(p):not(.x)":                 "c",
		"p:not(main > .x, h2)":                     "c",
		"p:has(> a)":                               "c",
		"main :has(a)":                             "c",
		"h2:has(+ ul > .x)":                        "e",
		"h2:has(~ p)":                              "a",
		":scope > :first-child":                    "g",
		"li:nth-child(2 of .x)":                    "i",
		"li:nth-last-child( -n + 2)":               "i 2024",
		"li:NTH-CHILD(even)":                       "h 2024",
		"h2:last-of-type":                          "e",
		`.md\:flex, #\32 024`:                      "b 2024",
		"#2024":                                    "2024",
		`a[href="/a,b)"]`:                          "d",
		`:is([href$="b)"])`:                        "d",
		"[type=checkbox]:checked":                  "j",
		`[id=b][class*=\ ]`:                        "b",
		`[type="checkbox"i]`:                       "j",
		"[type=checkbox s], [id^=''], [class~='']": "",
		"[id=2024], [lang=FR]":                     "c 2024",
		"[id='\\\nb'], #\\63\r\n":                  "b c",
		"li[class!=x]":                             "h 2024",
		":required":                                "j",
		"[viewBox] > linearGradient":               "l",
		"  P:lang(fr) A ":                          "d",
		"p::before, a:hover":                       "",
	} {
		list, err := selector.Parse(css)
		if got := ids(all(&selector.Matcher{Scope: scope}, list, root)); err != nil || got != want {
			t.Errorf("%s matches %q, %v; want %q", css, got, err, want)
		}
	}
}

func TestBadSelectors(t *testing.T) {
	for _, css := range []string{
		"", "a,", ",a", "> a", "a >", "a > > b", "h2[", "a[b=]", "a)", ".", "#", "//div", "a:fly", "a:fly(1)", ":is(a", ":not()",
		":nth-child(x)", ":nth-child(2n1)", ":nth-of-type(1 of a)", "[a]b", strings.Repeat(":is(", 40) + "a" + strings.Repeat(")", 40),
	} {
		if _, err := selector.Parse(css); err == nil {
			t.Errorf("%q was accepted", css)
		}
	}
}

func TestSpecificity(t *testing.T) {
	for css, want := range map[string]selector.Specificity{
		"*":                      {0, 0, 0},
		"ul > li.a[b]:hover":     {0, 3, 2},
		":is(a, #b) :where(#c)":  {1, 0, 0},
		":not(.a):has(b)::after": {0, 1, 2},
		":nth-child(2 of #a)":    {1, 1, 0},
	} {
		if list, err := selector.Parse(css); err != nil || list[0].Specificity() != want {
			t.Errorf("%s: want %v (error %v)", css, want, err)
		}
	}
}

func TestAgreesWithCascadia(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for range 2000 {
		var source, css strings.Builder
		for range 40 {
			source.WriteString(pick("<div>", "<div class=a>", "<span>", "<span class='b a'>", "</div>", "</span>", "</div>", "text"))
		}
		for i := range 1 + random.IntN(4) {
			if i > 0 {
				css.WriteString(pick(" ", " > ", "+", " ~ ", ", "))
			}
			css.WriteString(pick("div", "span", ".a"))
			css.WriteString(pick("", "", ".b", ":first-child", ":nth-child(2n+1)", ":nth-last-of-type(-n+2)", ":not(div span)", ":has(.b)"))
		}
		root := parse(source.String())
		list, err := selector.Parse(css.String())
		want := cascadia.MustCompile(css.String()).MatchAll(root)
		if got := all(new(selector.Matcher), list, root); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%s on %s: %d matches, %v; cascadia has %d", &css, &source, len(got), err, len(want))
		}
	}
}

func BenchmarkSiblings(b *testing.B) {
	list, _ := selector.Parse("h2 ~ p:nth-child(even), p:has(~ h2)")
	for _, count := range []int{5000, 50000} {
		root := parse(strings.Repeat("<p>x", count))
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				all(new(selector.Matcher), list, root)
			}
		})
	}
}
