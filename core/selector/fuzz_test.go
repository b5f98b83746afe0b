package selector_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"gander/core/selector"
)

const fuzzedPage = `<div id=a class="a b"><p class=a>x<a href=/a title="a b">y</a><b></b><p lang=en-GB><a id=b></a><a class="b 1"></a><i title=a-b></i></p>
<ul><li class=a><li><b class=b><a title="'"></a></b><li class=a id=1><li title=""></ul><input name=a checked type=radio><input disabled><p class=é></div>`

// cascadiaDiffers finds the forms that cascadia reads otherwise than a browser: it lets :has() look outside
// the element, minds the case of type and lang, finds the empty string in a value, and reads pseudo-elements and comments its own way.
var cascadiaDiffers = regexp.MustCompile(`(?i):has\([^)]*[^\w.#)]|\[\s*(type|lang)|[~^$*]=\s*['"](['"]|\\\s)|::|:(before|after|first-l)|/\*`)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"div > p + p a", "li ~ .a, #b", `:has(~ [title="a b"]):nth-child(2n of .\31 , p)`, "-", "li:nth-last-child(-n + 2)", "a:nth-of-type(odd)",
		":not(p a):has(b)", `[title~=a][href^='/']`, `[title|=a i]`, `[title="'"]`, ":is(ul, p) > :where(.a):first-child", ":root :empty:only-child",
		"input:checked + :disabled", "p:lang(en) :last-of-type", "p:contains(x) :link", `.\e9`, ":scope > * *", ":host(a) b", "[type=RADIO]",
	} {
		f.Add(seed)
	}
	root := parse(fuzzedPage)
	elements := cascadia.MustCompile("*").MatchAll(root)
	f.Fuzz(func(t *testing.T, css string) {
		checkEscape(t, css)
		list, err := selector.Parse(css)
		if err != nil {
			return
		}
		got := all(new(selector.Matcher), list, root)
		negated, err := selector.Parse(":not(" + css + ")")
		for _, n := range elements {
			matched := slices.Contains(got, n)
			if new(selector.Matcher).Match(list, n) != matched {
				t.Fatalf("%q on <%s>: what the matcher remembers changes its answer", css, n.Data)
			}
			if err == nil && new(selector.Matcher).Match(negated, n) == matched {
				t.Fatalf("%q on <%s>: :not() gives the same answer", css, n.Data)
			}
		}
		if other, err := cascadia.Compile(css); err == nil && utf8.ValidString(css) && !cascadiaDiffers.MatchString(css) {
			if want := other.MatchAll(root); !slices.Equal(got, slices.DeleteFunc(want, func(n *html.Node) bool { return n.Type != html.ElementNode })) {
				t.Fatalf("%q has %d matches; cascadia has others", css, len(got))
			}
		}
	})
}

// checkEscape checks that any text, once escaped, finds the element that has it as its id.
func checkEscape(t *testing.T, id string) {
	if id == "" || !utf8.ValidString(id) || strings.Contains(id, "\x00") {
		return
	}
	n := &html.Node{Type: html.ElementNode, Attr: []html.Attribute{{Key: "id", Val: id}}}
	for _, form := range []string{"#%", `[id="%"]`, "[id=%]", ":is(#%)", ":nth-child(1 of #%)"} {
		css := strings.Replace(form, "%", selector.Escape(id), 1)
		if list, err := selector.Parse(css); err != nil || !list[0].Match(n) {
			t.Fatalf("%s does not find the id %q: %v", css, id, err)
		}
	}
}
