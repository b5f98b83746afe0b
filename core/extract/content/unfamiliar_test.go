package content

import (
	"fmt"
	"strings"
	"testing"

	"gander/core/markdown"
)

// repeat joins count copies of format, each with its number for every %[1]d.
func repeat(count int, format string) string {
	var out strings.Builder
	for i := range count {
		fmt.Fprintf(&out, format, i+1)
	}
	return out.String()
}

// frames are the ways in which a site may wrap a page's content.
func frames() map[string]func(content string) string {
	menu := "<ul>" + repeat(30, `<li><a href="/topic/%[1]d">Department number %[1]d</a>`) + "</ul>"
	legal := `<p>Copyright 2026 Example Ltd. All rights reserved. Registered in England and Wales. By using this site you agree to our
		<a href=/terms>terms of use</a> and <a href=/privacy>privacy policy</a>.</p>`
	return map[string]func(string) string{
		"bare": func(content string) string { return content },
		"landmarks": func(content string) string {
			return "<header><nav>" + menu + "</nav></header><main>" + content + "</main><footer>" + menu + legal + "</footer>"
		},
		"named divs": func(content string) string {
			return "<div id=header><div class=menu>" + menu + "</div></div><div id=content>" + content + "</div><div id=footer>" + menu + legal + "</div>"
		},
		"nameless divs": func(content string) string {
			return "<div class=x1><div class=x2>" + menu + "</div></div><div class=x3>" + content + "</div><div class=x4>" + menu + legal + "</div>"
		},
	}
}

const paragraph = `<p>The river rose for the %[1]dth time that spring, and the people of the valley moved their animals to higher ground,
	as they had always done. Nobody could say when the water would fall again.</p>`

// unfamiliarPages are unlike most of the training pages. All of each is content.
func unfamiliarPages() map[string]string {
	return map[string]string{
		"login form": `<h1>Sign in</h1><p class=error>Wrong password.</p><form><label>Email <input name=e></label>
			<label>Password <input type=password></label><button>Sign in</button></form><p><a href=/reset>Forgot your password?</a></p>`,
		"long form": `<h1>Your details</h1><form>` + repeat(40, `<div><label>Answer to question %[1]d <input name=q%[1]d></label></div>`) + `<button>Send</button></form>`,
		"notice":    `<h1>Closed today</h1><p>The library opens again on Monday at 9.</p>`,
		"receipt":   `<h1>Thank you</h1><div>Order 58213</div><div>Total $41.20</div><div><a href=/track>Track it</a></div>`,
		"data table": `<h1>Rainfall</h1><table><tr><th>Station<th>Jan<th>Feb<th>Mar` +
			repeat(60, `<tr><td><a href=/s/%[1]d>S-%[1]d</a><td>%[1]d.5<td>1%[1]d<td>0.%[1]d`) + `</table>`,
		"table after prose": `<h1>Floods</h1>` + repeat(5, paragraph) + `<h2>Readings</h2><table><tr><th>Station<th>Level` +
			repeat(40, `<tr><td><a href=/s/%[1]d>S-%[1]d</a><td>%[1]d.5`) + `</table>`,
		"table of divs": `<h1>Rivers</h1>` + repeat(5, paragraph) + `<div class=summary-table><div class=table-header>Type</div><div class=table-header>Name</div>` +
			repeat(30, `<div class=first><code>int</code></div><div class=last><a href=#m%[1]d>level%[1]d</a></div>`) + `</div>`,
		"list of links":      `<h1>Reports</h1><ul>` + repeat(80, `<li><a href=/r/%[1]d.pdf>Annual report %[1]d</a>`) + `</ul>`,
		"links after a note": `<h1>Reports</h1>` + repeat(1, paragraph) + `<ul>` + repeat(80, `<li><a href=/r/%[1]d.pdf>Annual report %[1]d</a>`) + `</ul>`,
		"file index":         `<h1>Index of /pub</h1><pre>` + repeat(80, "<a href=f%[1]d.tgz>f%[1]d.tgz</a>  2026-01-02 10:00  %[1]dK\n") + `</pre>`,
		"search results": `<h1>Results for flood</h1>` +
			repeat(15, `<div class=result><h3><a href=/d/%[1]d>Flood record %[1]d</a></h3><div>What the gauge showed in year %[1]d of the survey…</div></div>`),
		"product grid": `<h1>Kettles</h1><div class=grid>` +
			repeat(36, `<div class=card><img src=k.png><h3><a href=/p/%[1]d>Steel kettle K%[1]d</a></h3><div class=price>$%[1]d.99</div></div>`) + `</div>` + repeat(2, paragraph),
		"manual": `<h1>Install</h1>` + repeat(5, `<h2>Step %[1]d</h2>`+paragraph+"<pre><code>make step%[1]d\n  --fast</code></pre><h3>Flags %[1]d</h3>"+
			`<table><tr><th>Flag<th>Default<tr><td>-n%[1]d<td>0</table>`),
		"reference": `<h1>Sockets</h1>` + repeat(8, `<section><h3>socket.call%[1]d()</h3><div class=meta><span>Added in: v%[1]d</span></div>`+
			`<ul><li>Returns: <a href=#b>boolean</a></ul>`+paragraph+paragraph+`<pre>socket.call%[1]d()</pre></section>`),
		"poem":     `<h1>Rain</h1>` + repeat(12, `<div>rain on roof %[1]d<br>rain on the hill<br>and the road is still</div>`),
		"German":   `<h1>Hochwasser</h1>` + repeat(8, `<p>Der Fluss stieg zum %[1]d. Mal in diesem Frühjahr, und die Leute im Tal brachten ihre Tiere auf die Höhen, wie sie es immer getan hatten.</p>`),
		"Russian":  `<h1>Паводок</h1>` + repeat(8, `<p>Река поднялась в %[1]d-й раз за эту весну, и жители долины увели скот на холмы, как делали всегда. Никто не знал, когда вода спадёт.</p>`),
		"Japanese": `<h1>洪水</h1>` + repeat(8, `<p>その春、川は%[1]d度目の増水を迎え、谷の人々はいつものように家畜を高台へ移した。水がいつ引くのかは誰にも分からなかった。</p>`),
		"Arabic":   `<h1>الفيضان</h1>` + repeat(8, `<p>ارتفع النهر للمرة %[1]d في ذلك الربيع، ونقل أهل الوادي مواشيهم إلى المرتفعات كما اعتادوا دائما. ولم يعرف أحد متى ينحسر الماء.</p>`),
	}
}

func TestUnfamiliarPagesLoseNothing(t *testing.T) {
	for name, content := range unfamiliarPages() {
		want := markdown.Render(parse(content), markdown.Options{}).Text
		for frameName, frame := range frames() {
			t.Run(name+"/"+frameName, func(t *testing.T) {
				doc := parse(frame(content))
				got := markdown.Render(doc, markdown.Options{Skip: Find(doc).Skip}).Text
				for line := range strings.Lines(want) {
					if !strings.Contains(got, strings.TrimSpace(line)) {
						t.Fatalf("lost %q: %d of %d bytes are left", line, len(got), len(want))
					}
				}
				if frameName == "landmarks" && got != want {
					t.Errorf("kept the site's frame:\n%s", got)
				}
			})
		}
	}
}

func TestProseIsFoundWithoutLandmarks(t *testing.T) {
	for _, name := range []string{"manual", "German", "Russian", "Japanese", "Arabic"} {
		for frameName, frame := range frames() {
			if text := Find(parse(frame(unfamiliarPages()[name]))).Text(); strings.Contains(text, "Department") {
				t.Errorf("%s in %s: kept the menu", name, frameName)
			}
		}
	}
}
