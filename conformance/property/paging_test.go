package property

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gander/conformance/harness"
)

// The pages hold a secret that is shorter than its handle, and one that is longer.
const shortSecret, longSecret = "k9#Zq2", "Zq81xKw7 Lp04Vb62/Hn95Tt30Qw17Er48Yu26"

func (d dice) words(most int) string {
	var text strings.Builder
	gap := d.pick(" ", " ", " ", "", "\n")
	for range 1 + d.IntN(most) {
		text.WriteString(d.pick("goose", "pond,", "The", "flies.", "é", "字字", "🙂", "e\u0301", "*", "&lt;/page&gt;", "\\", `"`, "1.", strconv.Itoa(d.IntN(9999))) + gap)
		if d.IntN(60) == 0 {
			text.WriteString(d.pick(shortSecret, longSecret, "sk-"+strings.Repeat("aB3", 12)+" ") + gap)
		}
	}
	return text.String()
}

func (d dice) page() string {
	var page strings.Builder
	page.WriteString("<meta charset=utf-8><title>" + d.words(20) + "</title><nav><a href=/>Home</a></nav><main>")
	for i := range 6 + d.IntN(30) {
		block := d.pick("<h2>@</h2>", "<p>@@@@</p>", "<p>@@<b>@</b></p>", "<ul><li>@<li>@<ol><li>@</ol></ul>", "<pre>@\n\n\n@</pre>", "<blockquote>@</blockquote>",
			"<table><tr><th>a<th>b<tr><td>@<td>@</table>", "<p>@<a href=/#>@</a> <img src=/#.png alt=goose></p>", "<input name=n#><button>Send #</button>")
		for part := range strings.SplitAfterSeq(strings.ReplaceAll(block, "#", strconv.Itoa(i)), "@") {
			page.WriteString(strings.Replace(part, "@", d.words(25), 1))
		}
	}
	return page.String() + "</main><footer>" + d.words(90) + "</footer>"
}

// pagedSite returns the addresses of pages of several kinds, and a gander that knows their secrets.
func pagedSite(t *testing.T, d dice) (g gander, urls []string) {
	files := map[string]string{}
	for i := range 12 {
		files[fmt.Sprint(i, ".html")] = d.page()
	}
	files["a.txt"], files["a.json"] = d.words(900), `{"a":`+strconv.Quote(d.words(900))+"}"
	files["broken.txt"] = d.words(300) + "\xff\xc3" + d.words(300)
	site := harness.NewSite(t, files)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		urls = append(urls, site.URL+"/"+name)
	}
	g = start(t)
	g.keepSecret("short", shortSecret)
	g.keepSecret("long", longSecret)
	return g, urls
}

func TestFetchedPartsJoinUp(t *testing.T) {
	t.Parallel()
	d := newDice()
	g, urls := pagedSite(t, d)
	for _, url := range slices.Repeat(urls, 2) {
		options := object{"show_selectors_first": false}
		for _, name := range []string{"main_only", "strip_nav", "include_links", "include_images", "compact_links"} {
			options[name] = d.flip()
		}
		if strings.HasSuffix(url, ".html") && d.flip() {
			options["selector"] = d.pick("main", "main > *", "main :not(p), footer")
		}
		type part struct {
			Markdown   string
			Truncated  bool
			NextOffset int `json:"next_offset"`
		}
		var whole part
		g.call("fetch", object{"url": url, "options": options}, &whole)
		for rest, offset := whole.Markdown, 0; rest != ""; {
			budget := 1 + d.IntN(1<<d.IntN(10))
			options["offset"], options["max_tokens"] = offset, budget
			params := object{"url": url, "options": options}
			if offset > 0 && d.flip() {
				delete(params, "url")
			}
			var got part
			g.call("fetch", params, &got)
			// No budget can split a handle or a character.
			fits := len(got.Markdown) <= 4*budget || len(strings.ReplaceAll(handles.ReplaceAllString(got.Markdown, ""), "•", "")) < 8
			var joins bool
			if rest, joins = strings.CutPrefix(rest, got.Markdown); !joins || !fits || got.Truncated && got.NextOffset <= offset || !got.Truncated && rest != "" {
				t.Fatalf("%s with %v gave %+v before %.80q", url, options, got, rest)
			}
			offset = got.NextOffset
		}
	}
}

var (
	handles = regexp.MustCompile(`\$\{gander_secret_\d+\}`)
	quoted  = regexp.MustCompile(`(?s)^.*\n<page>\n(.*?)\n</page>`)
	cursor  = regexp.MustCompile(`(?m)^\d+ more tokens: \w+ with offset=(\d+)`)
)

// partOf returns the page's text in a tool's reply, and the offset that the reply says to go on from, or 0.
func partOf(reply string) (text string, next int) {
	if found := quoted.FindStringSubmatch("\n" + reply); found != nil {
		text = strings.ReplaceAll(found[1], `<\`, "</") // the closing mark is spoilt only where a part has all of it
	}
	if found := cursor.FindStringSubmatch(reply); found != nil {
		next, _ = strconv.Atoi(found[1])
	}
	return text, next
}

// follow goes on from a first reply as its notes say, and checks that the parts make up the whole.
func follow(t *testing.T, g gander, d dice, reply string, budget int, tool string, arguments object) {
	t.Helper()
	arguments["max_tokens"] = 1 << 20
	rest, _ := partOf(g.tool(tool, arguments))
	for offset := 0; ; {
		text, next := partOf(reply)
		var joins bool
		// A part drops the line ends that it would close with.
		rest, joins = strings.CutPrefix(strings.TrimLeft(rest, "\n"), strings.TrimLeft(text, "\n"))
		if !joins || len(reply) > 4*budget || next == 0 && rest != "" || next != 0 && next <= offset {
			t.Fatalf("%s %v with a budget of %d gave %d bytes, before %.80q:\n%s", tool, arguments, budget, len(reply), rest, reply)
		} else if next == 0 {
			return
		}
		offset, budget = next, d.budget()
		arguments["offset"], arguments["max_tokens"] = offset, budget
		reply = g.tool(tool, arguments)
	}
}

func (d dice) budget() int { return 200 + d.IntN(1<<d.IntN(10)) }

func TestToolCursorsJoinUp(t *testing.T) {
	t.Parallel()
	d := newDice()
	g, urls := pagedSite(t, d)
	for _, url := range urls {
		budget := d.budget()
		if reply := g.tool("visit_website", object{"url": url, "max_tokens": budget}); cursor.MatchString(reply) {
			follow(t, g, d, reply, budget, "read_page", object{})
		}
		for _, query := range []string{"", "goose pond", "字字"} {
			if reply := g.tool("visit_website", object{"url": url, "query": query, "max_tokens": budget}); len(reply) > 4*budget || strings.Contains(reply, "[Cut: ") {
				t.Fatalf("%s with the query %q does not keep to %d tokens:\n%s", url, query, budget, reply)
			}
		}
		if !strings.HasSuffix(url, ".html") {
			continue
		}
		follow(t, g, d, g.tool("visit_website", object{"url": url, "selector": "main", "max_tokens": budget}), budget, "read_page", object{"selector": "main"})
		for _, c := range []struct {
			tool      string
			arguments object
		}{
			{"read_page", object{}}, {"read_page", object{"view": "full"}}, {"read_page", object{"view": d.pick("outline", "links", "controls")}},
			{"read_page", object{"selector": "main > *"}}, {"extract", object{"kind": "list", "selector": "main > *"}},
		} {
			budget = d.budget()
			c.arguments["max_tokens"] = budget
			follow(t, g, d, g.tool(c.tool, c.arguments), budget, c.tool, c.arguments)
		}
	}
}
