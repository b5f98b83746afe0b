package markdown

import (
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"

	"gander/core/dom"
)

const pageURL = "https://site.test/docs/page?x=1"

type renderCase struct{ name, source, want string }

// checkRender renders each case. In want, ´ stands for a backtick.
func checkRender(t *testing.T, opts Options, cases []renderCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			ticks := strings.NewReplacer("´", "`")
			got := Render(dom.Parse(ticks.Replace(c.source), pageURL), opts).Text
			if diff := cmp.Diff(ticks.Replace(c.want), got); diff != "" {
				t.Errorf("got\n%s\n(-want +got)\n%s", got, diff)
			}
		})
	}
}

func TestBlocks(t *testing.T) {
	checkRender(t, Options{}, []renderCase{
		{"empty", `<div><p> </p><h2></h2><ul><li></li></ul><b></b></div>`, ""},
		{"heading in text", `x<h4>y</h4>z`, "x\n\n#### y\n\nz"},
		{"heading by role", `<div role=heading aria-level=3>a<br>b</div>`, "### a b"},
		{"permalink", `<h2>C#<a href="#c">¶</a></h2>`, "## C#"},
		{"permalink of a term", `<dl><dt>--all<a href="#all">¶</a><dd>See <a href="#s3">§ 3</a> and <a href="#n">†</a></dl>`, "--all\n: See § 3 and †"},
		{"two examples in a block", `<pre><code class=language-js>a;</code><code class=language-js>b;</code></pre>`, "´´´js\na;\nb;\n´´´"},
		{"bare language", `<pre class="rust example"><code>a</code></pre><div class=html><pre>b</pre></div>`, "´´´rust\na\n´´´\n\n´´´\nb\n´´´"},
		{"lettered", `<ol type=a start=26><li>x<ol type=I start=14><li>y</ol><li><p>z<p>w</ol>`, "- z. x\n  - XIV. y\n- aa. z\n\n  w"},
		{"lettered heading", `<ol type=A><li><h3>x</h3></ol>`, "- A.\n\n  ### x"},
		{"lettered code", `<ol type=a><li><code>x<div>y</div></code></ol>`, "- a.\n\n  ´´´\n  x\n  y\n  ´´´"},
		{"address in angles", `&lt;1<i></i>@b.c> a@b.c`, `<1\@b.c> a@b.c`},
		{"space behind what draws nothing", "a \u200B<i></i>b<code>\u00AD c\u2003</code>d", "a b ´c´ d"},
		{"two captions", `<table><caption>a</caption><caption>b</caption><tr><th>c<th>d<tr><td>1<td>2</table>`, "a\n\nb\n\n| c | d |\n|---|---|\n| 1 | 2 |"},
		{"tilde in bold", `~a<br><b>~ b</b>`, "~a\n**\\~ b**"},
		{"frames", `a<iframe src=/map title=Map role=heading>old</iframe><iframe src=/t hidden></iframe><iframe src=/t width=0></iframe><iframe></iframe>`, `a [unread frame "Map"]`},
		{"breaks", `a<br>b<br><br><br>c<hr><hr>d`, "a\nb\n\nc\n\n---\n\nd"},
		{"spaces", `<ul><li>a <em>b</em> c</li><li><p>z</p></li></ul>`, "- a *b* c\n- z"},
		{"nested", `<ol start=9><li>a<ul><li>b</ul><li>c<ol start=3><li>d</ol>e</ol>f`, "9. a\n   - b\n10. c\n\n    3. d\n\n    e\n\nf"},
		{"list beside its item", `<ul><li>a</li><ul><li>b</li></ul><li>c</li></ul>`, "- a\n  - b\n- c"},
		{"reversed", `<ol reversed><li>a<li>b<li value=7>c</ol>`, "3. a\n2. b\n7. c"},
		{"definitions", `<dl><dt>a<dd>b<dd>c<dt>d<dd><p>e</p></dl>`, "a\n: b\n: c\n\nd\n\n: e"},
		{"quotes", `<blockquote><p>a</p><blockquote>b</blockquote>c</blockquote>d`, "> a\n>\n> > b\n>\n> c\n\nd"},
		{"unseen", `<title>t</title>a<script>s</script><input type=hidden value=v><template>u</template>`, "a"},
	})
}

func TestInline(t *testing.T) {
	checkRender(t, Options{}, []renderCase{
		{"spaces move out", `a<b> b </b>c`, "a **b** c"},
		{"neighbours merge", `<b>a</b><b>b</b> <strong>c</strong>`, "**ab c**"},
		{"both", `<b><i>a</i></b> <i>b <b>c</b></i>`, "***a*** *b **c***"},
		{"would not parse", `<b>Note:</b>text`, "Note:text"},
		{"across blocks", `<b><p>a</p><p>b</p></b>`, "**a**\n\n**b**"},
		{"old price", `<del>20€</del>15€`, "~~20€~~ 15€"},
		{"scripts", `10<sup>3</sup> H<sub>2</sub>O 1<sup>st</sup> x<sup>[1]</sup> A<sup>®</sup>`, "10^{3} H_{2}O 1st x[1] A®"},
		{"touching labels", `<span>Price</span><span>$5</span> <span>H</span><span>ello</span> <a href=a>a</a><a href=b>b</a>`, "Price $5 Hello a b"},
		{"code", `a<code> x´y </code>b <kbd>*</kbd>`, "a ´´x´y´´ b ´*´"},
		{"emoji", `a <img alt="🙂" src=x> <img alt=photo src=y>`, "a 🙂"},
	})
}

func TestEscapes(t *testing.T) {
	checkRender(t, Options{}, []renderCase{
		{"left alone", `snake_case 2 * 3 a < b AT&amp;T [1] [sic] ~5 C:\dir #1 a|b 1. (x)`, `snake_case 2 * 3 a < b AT&T [1] [sic] ~5 C:\dir #1 a|b 1. (x)`},
		{"line starts", `# a<br>- b<br>1. c<br>&gt; d<br>===<br>-5`, "\\# a\n\\- b\n1\\. c\n\\> d\n\\===\n-5"},
		{"inline", `*a* _b_ [c](d) &lt;i&gt; &amp;amp;`, `\*a\* \_b_ [c]\(d) \<i> &amp\;`},
		{"control", `[e:12 button "Pay"]`, `\[e\:12 button "Pay"]`},
		{"ref in pieces", `e<span>:</span>12`, `e\:12`},
	})
}

func TestCode(t *testing.T) {
	const twoLines = "´´´\na\n  b\n´´´"
	checkRender(t, Options{}, []renderCase{
		{"language", "<pre><code class='x language-Go'>a\n\n\tb *c*\n</code></pre>", "´´´go\na\n\n\tb *c*\n´´´"},
		{"language around", `<div class=highlight-python><div><pre>a</pre></div></div>`, "´´´python\na\n´´´"},
		{"longer fence", "<pre>´´´\na</pre>", "´´´´\n´´´\na\n´´´´"},
		{"span lines", `<pre><span class=line>a</span><span class=line></span><span class=line>  b</span></pre>`, "´´´\na\n\n  b\n´´´"},
		{"span lines with feeds", "<pre><span class=line>a</span>\n<span class=line></span>\n<span class=line>  b</span></pre>", "´´´\na\n\n  b\n´´´"},
		{"div lines", `<pre><div>a<br></div><div>&nbsp; b</div><button>Copy</button></pre>`, twoLines},
		{"gutter spans", "<pre class=line-numbers><span class=linenos>1</span>a\n<span class=linenos>2</span>  b</pre>", twoLines},
		{"gutter column", "<table><tr><td><pre>1\n2</pre></td><td><pre>a\n  b</pre></td></tr></table>", twoLines},
		{"row per line", "<table><tr><td data-line-number=1></td>\n<td class=code>a</td></tr>\n<tr><td data-line-number=2></td><td class=code>  b</td></tr></table>", twoLines},
		{"inside out", "<code><pre>a\n  b</pre></code>", twoLines},
		{"by style", "<code style='white-space:pre'>a\n  b</code>", twoLines},
		{"by a style sheet", "<code class=language-c>a\n  b</code>", "´´´c\na\n  b\n´´´"},
		{"language beside a gutter", "<table><tr><td><pre>1\n2</pre><td><div class=language-c><pre>a\n  b</pre></div></table>", "´´´c\na\n  b\n´´´"},
		{"in a list", "<ul><li>x<pre>a\n\nb</pre></li><li>y</ul>", "- x\n\n  ´´´\n  a\n\n  b\n  ´´´\n- y"},
	})
}

func TestTables(t *testing.T) {
	checkRender(t, Options{IncludeLinks: true}, []renderCase{
		{"cells", `<table><caption>T</caption><tr><th>Mass<br>kg<th>b<tr><td><p>1</p><p>2</p><td><a href=/x>a|b</a><tr><td>3</table>`,
			"T\n\n| Mass kg | b |\n|---|---|\n| 1<br>2 | [a\\|b](/x) |\n| 3 | |"},
		{"spans", `<table><tr><th rowspan=2>n<th colspan=2>size<tr><th>w<th>h<tr><td rowspan=2>a<td>1<td>2<tr><td colspan=2>3<tr><td colspan=9>note</table>`,
			"| n | size / w | size / h |\n|---|---|---|\n| a | 1 | 2 |\n| a | 3 | 3 |\n| note | | |"},
		{"long span", `<table><tr><th>a<th>b<tr><td rowspan=2>` + strings.Repeat("x", 121) + `<td>1<tr><td>2</table>`,
			"| a | b |\n|---|---|\n| " + strings.Repeat("x", 121) + " | 1 |\n| ↑ | 2 |"},
		{"no header", `<table><tr><th>k<td>v<tr><th>l<td><img alt=yes src=t></table>`, "| | |\n|---|---|\n| k | v |\n| l | yes |"},
		{"list in a cell", `<table><tr><th>a<th>b<tr><td><ul><li>x<li>y</ul><td><code>p|q</code></table>`, "| a | b |\n|---|---|\n| • x • y | ´p\\|q´ |"},
		{"code in a cell", "<table><tr><th>a<th>b<tr><td>1<td><pre>if x:\n  y</pre></table>", "| a | b |\n|---|---|\n| 1 | ´if x:´<br>´  y´ |"},
		{"data in layout", `<table><tr><td>menu<td><table><tr><th>a<th>b<tr><td>1<td>2</table><tr><td>foot<td>end</table>`,
			"menu\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\nfoot end"},
		{"paragraphs", `<table><tr><td>a<td>b<tr><td>c<td>` + strings.Repeat("<p>x</p>", 9) + `<tr><td>10<br>20<td><p>Costs 1<p><b>000</b> more</table>`,
			"| | |\n|---|---|\n| a | b |\n| c | x x x x x x x x x |\n| 10<br>20 | Costs 1<br>**000** more |"},
		{"data in captioned layout", `<table><tr><th>Menu<th>Page<tr><td>m<td><table><tr><th>a<th>b<tr><td>1<td>2</table></table>`,
			"Menu Page\nm\n\n| a | b |\n|---|---|\n| 1 | 2 |"},
		{"data in data", `<table><tr><th>k<th>v<tr><td>x<td>see<table><tr><th>a<th>b<tr><td>1<td>2</table><tr><td>y<td>z</table>end`,
			"| k | v |\n|---|---|\n| x | see (table 1 below) |\n| y | z |\n\nTable 1:\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\nend"},
		{"by role", `<div role=table><div role=row><i role=columnheader>a</i><i role=columnheader>b</i></div><div role=row><i role=cell>1</i><i role=cell>2</i></div></div>`,
			"| a | b |\n|---|---|\n| 1 | 2 |"},
	})
}

func TestMath(t *testing.T) {
	const mathML = `<math><semantics><mi>x</mi><annotation encoding="application/x-tex">x_1</annotation></semantics></math>`
	checkRender(t, Options{}, []renderCase{
		{"KaTeX", `a <span class=katex><span class=katex-mathml>` + mathML + `</span><span class=katex-html>x1</span></span>.`, "a $x_1$."},
		{"MathJax 2", `<span class=MathJax_Preview>x</span><div class=MathJax_Display>x</div><script type="math/tex; mode=display">x^2</script>`, "$$x^2$$"},
		{"MathJax 3", `<mjx-container><mjx-math>x</mjx-math><mjx-assistive-mml>` + mathML + `</mjx-assistive-mml></mjx-container>`, "$x_1$"},
		{"not yet typeset", `<span class=math>\(a_1 * b\)</span>`, "$a_1 * b$"},
		{"MathML", `<math><mfrac><msup><mi>x</mi><mn>2</mn></msup><msqrt><mi>y</mi></msqrt></mfrac></math>`, `$\frac{x^{2}}{\sqrt{y}}$`},
		{"markup in source", `<math alttext='[a](b) <i> e:1'></math>`, "$[a] (b) < i> e: 1$"},
	})
}

func TestLinksAndImages(t *testing.T) {
	checkRender(t, Options{IncludeLinks: true, IncludeImages: true}, []renderCase{
		{"shrunk", `<a href="a?b#c">x</a> <a href="//other.test/">y</a> <a href="https://site.test//z">z</a>`,
			"[x](/docs/a?b#c) [y](https://other.test/) [z](https://site.test//z)"},
		{"base", `<base href="/v2/"><a href=a>x</a>`, "[x](/v2/a)"},
		{"nowhere", `<a href="javascript:f()">a</a> <a href="#">b</a> <a href=/c></a>`, "a b"},
		{"icon", `<a href=/c aria-label=Cart><svg></svg></a>`, "[Cart](/c)"},
		{"thumbnail", `<div><a href=/p aria-label=Cup><svg></svg></a></div><h3><a href=/p>Cup</a></h3>`, "### [Cup](/p)"},
		{"not an image", `Go!<a href=/p>x</a>`, "Go! [x](/p)"},
		{"brackets", `<a href="/a_(b)">x]</a> <a href="/c)">y</a>`, `[x\]](/a_(b)) [y](/c\))`},
		{"card", `<a href=/p><div>New</div><h3>Title</h3><p>More</p></a>`, "New\n\n### [Title](/p)\n\nMore"},
		{"blocks", `<a href=/p><div>a</div><div>b</div></a>`, "[a b](/p)"},
		{"lazy", `<img src="data:image/gif;base64,AA" data-src=/r.png alt=A> <img src="data:," srcset="/s.png 1x, /t.png 2x"> <img src="data:," alt=B>`,
			"![A](/r.png) ![](/s.png) B"},
		{"lazy with a fallback", `<img src="data:," data-src=/r.png alt=A><noscript><img src=/r.png alt=A></noscript>`, "![A](/r.png)"},
		{"tracker", `<img src=/t width=1 height=1>`, ""},
	})
}

func TestControls(t *testing.T) {
	checkRender(t, Options{}, []renderCase{
		{"labelled", `<label for=a>Mail</label><input id=a type=email value="x@y" required>`, `Mail [input email = "x@y" required]`},
		{"named", `<input placeholder='Say "hi"]'><textarea name=t>a
b</textarea>`, `[input "Say \"hi\"\]"] [textarea "t" = "a b"]`},
		{"password", `<input type=password name=p value=hunter2>`, `[input password "p" filled]`},
		{"checkbox", `<label><input type=checkbox checked> Keep</label>`, `[checkbox checked] Keep`},
		{"select", `<select name=s><option>a<option selected>b` + strings.Repeat("<option>c", 20) + `</select>`,
			`[select "s" = "b" options "a", "c", "c", "c", "c", "c", "c", "c" +13 more]`},
		{"buttons", `<button disabled><svg aria-hidden=true><text>+</text></svg><span>Add</span></button><button aria-label=Close></button><input type=submit value=Go>`,
			`[button "Add" disabled] [button "Go"]`},
		{"toggle", `<h3><button>Why?</button></h3>`, "### Why?"},
	})
}

func TestRefsGoOnlyToWhatIsShown(t *testing.T) {
	count := 0
	ref := func(*html.Node) string { count++; return "e:" + strconv.Itoa(count) }
	checkRender(t, Options{Ref: ref}, []renderCase{{
		"controls", `<input type=hidden><input name=q><button aria-label=Close></button><a href="#">More</a><div role=tab aria-selected=true>One</div>`,
		`[e:1 input "q"] [e:2 button "Close"] [e:3 button "More"] [e:4 tab "One" selected]`,
	}})
}
