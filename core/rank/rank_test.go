package rank

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"gander/core/dom"
	"gander/core/internal/corpus"
	"gander/core/markdown"
)

func render(source string) markdown.Result {
	return markdown.Render(dom.Parse(source, "https://site.test/"), markdown.Options{IncludeLinks: true, BriefLinks: true})
}

func TestBestSectionComesFirst(t *testing.T) {
	page := render(`<p>Opening words.</p><h1>Manual</h1>
		<h2>Install</h2><p>Unpack the archive.</p>
		<h2>Storage</h2><p>You may install more disks. Replies are cached for a day.</p>
		<h3>Limits</h3><p>The size of a page is free, and the limit is by count.</p>
		<h2>Quotas</h2><p>The page size limit is fixed, and a count of them is free.</p>
		<h2>Places</h2><p>A café in <a href="/zebra">town</a>.</p>
		<h2>甲</h2><p>京都の東にある。</p><h2>乙</h2><p>東京都の天気です。</p>`)
	for query, want := range map[string]string{
		"install":         "## Install\n\nUnpack the archive.",
		"caching a reply": "## Storage\n\nYou may install more disks. Replies are cached for a day.",
		"page size limit": "## Quotas\n\nThe page size limit is fixed, and a count of them is free.",
		"storage limits":  "## Storage\n\n### Limits\n\nThe size of a page is free, and the limit is by count.",
		"CAFE":            "## Places\n\nA café in [town](/zebra).",
		"東京":              "## 乙\n\n東京都の天気です。",
		"opening":         "Opening words.",
		"zebra":           "",
		" ?":              "",
	} {
		got := ""
		if matches := Search(page, query, 1000).Matches; len(matches) > 0 {
			got = matches[0].Text
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q (-want +got)\n%s", query, diff)
		}
	}
}

func TestNamesFindTheirDefinitions(t *testing.T) {
	page := render(`<h2>Settings</h2><dl>` + repeat(`<dt>other%d<dd><p>Like work_mem, and unlike work_mem.</p>`, 3) +
		`<dt>work_mem<dd><p>Memory for a sort.</p>` + repeat(`<dt>more%d<dd><p>Unrelated.</p>`, 40) + `</dl>
		<h2>split_dedup_by_key</h2><p>Splits to dedup by key.</p><h2>dedup_by_key(key, scratch space)</h2><p>Drops repeats.</p>`)
	for query, want := range map[string]string{
		"work_mem":     "## Settings\n\n…\n\nwork_mem\n\n: Memory for a sort.\n\n…",
		"dedup_by_key": "## dedup_by_key(key, scratch space)\n\nDrops repeats.",
	} {
		if diff := cmp.Diff(want, Search(page, query, 25).Matches[0].Text); diff != "" {
			t.Errorf("%q (-want +got)\n%s", query, diff)
		}
	}
}

func TestACommonWordBringsNoNeighbours(t *testing.T) {
	page := render(`<h2>String methods</h2><dl>` + repeat(`<dt>str.other%d()<dd><p>Unrelated.</p>`, 30) + `<dt>str.strip()<dd><p>Trims.</p></dl>` +
		`<h2>More</h2><dl>` + repeat(`<dt>more%d<dd><p>Unrelated.</p>`, 200))
	if got := Search(page, "str.strip", 100).Text(); !strings.Contains(got, "Trims.") || strings.Contains(got, "other") {
		t.Errorf("got\n%s", got)
	}
}

func TestAnAnswerOutranksTheTableOfContents(t *testing.T) {
	page := render(`<ul><li><a href=#a>Timeouts</a><li><a href=#b>More timeouts</a></ul><h2>Limits</h2><p>A call is given half a minute before its timeout.</p>`)
	if got := Search(page, "timeouts", 100).Matches[0].Text; !strings.Contains(got, "half a minute") {
		t.Errorf("got\n%s", got)
	}
}

func TestTextIsInPageOrderWithEachHeadingOnce(t *testing.T) {
	page := render(`<h2>Pots</h2><h3>Lids</h3><p>A lid fits a kettle or a pan of any size.</p><h3>Kettle</h3><p>The kettle.</p>`)
	want := "## Pots\n\n### Lids\n\nA lid fits a kettle or a pan of any size.\n\n### Kettle\n\nThe kettle."
	if diff := cmp.Diff(want, Search(page, "kettle pots", 1000).Text()); diff != "" {
		t.Error(diff)
	}
}

func TestATermKeepsItsLongDefinition(t *testing.T) {
	page := render(`<h2>Settings</h2><dl><dt>work_mem<dd><p>It is four megabytes. ` + strings.Repeat("More is said. ", 200) + `</dl>`)
	if got := Search(page, "work_mem", 400).Text(); !strings.Contains(got, "work_mem\n\n: It is four megabytes.") {
		t.Errorf("got\n%s", got)
	}
}

func TestAbsentWordsAreNamedWhenTheyAreMostOfTheQuery(t *testing.T) {
	page := render(`<h2>Data types</h2><p>See the chapters.</p>`)
	for query, want := range map[string][]string{"range of Bigint types": {"range", "Bigint"}, "which data type": nil} {
		if diff := cmp.Diff(want, Search(page, query, 100).Absent); diff != "" {
			t.Errorf("%q: %s", query, diff)
		}
	}
}

func repeat(format string, count int) string {
	var b strings.Builder
	for i := range count {
		fmt.Fprintf(&b, format, i)
	}
	return b.String()
}

func TestPassagesStandAlone(t *testing.T) {
	page := render("<h2>Rows</h2><table><tr><th>Part<th>Price" + repeat("<tr><td>part%d<td>9", 900) + "</table>" +
		"<h2>Code</h2><pre class=language-go>" + repeat("call%d()\n", 900) + "</pre>")
	for _, c := range []struct{ query, start, end string }{
		{"part450", "## Rows\n\n…\n\n| Part | Price |\n|---|---|\n| part", " | 9 |\n\n…"},
		{"call450", "## Code\n\n…\n\n```go\ncall", "()\n```\n\n…"},
	} {
		result := Search(page, c.query, 400)
		got := result.Text()
		if !strings.HasPrefix(got, c.start) || !strings.HasSuffix(got, c.end) || !strings.Contains(got, c.query) || result.Matches[0].Whole {
			t.Errorf("%s gave\n%s", c.query, got)
		}
	}
}

func TestEveryBudgetIsKeptAndAnswered(t *testing.T) {
	page := render(repeat("<h2>Title</h2><h3>Part %d</h3><p>"+strings.Repeat("naïve word ", 30)+"<p>other<pre>word\n\nword</pre>", 30))
	for budget := 1; budget < 1500; budget += 1 + budget/20 {
		result := Search(page, "word", budget)
		if text := result.Text(); text == "" || markdown.Tokens(text) > budget || !utf8.ValidString(text) {
			t.Fatalf("budget %d gave %d tokens:\n%s", budget, markdown.Tokens(text), text)
		}
		if total := len(result.Matches) + result.Omitted; total != 30 {
			t.Fatalf("budget %d accounts for %d of 30 sections", budget, total)
		}
	}
}

// sentenceUnder draws a sentence of six words or more from a heading's own text.
func sentenceUnder(page markdown.Result, heading int, random *rand.Rand) []string {
	end := len(page.Text)
	if heading+1 < len(page.Headings) {
		end = page.Headings[heading+1].Offset
	}
	_, body, _ := strings.Cut(page.Text[page.Headings[heading].Offset:end], "\n")
	var sentences [][]string
	for line := range strings.Lines(strings.ReplaceAll(body, ". ", "\n")) {
		if words := corpus.Words(line); len(words) >= 6 {
			sentences = append(sentences, words)
		}
	}
	if len(sentences) == 0 {
		return nil
	}
	return sentences[random.IntN(len(sentences))]
}

func TestSentencesFindTheirSectionOnSavedPages(t *testing.T) {
	const draws = 200
	pages := corpus.Pages(t, 2)
	random := rand.New(rand.NewPCG(1, 2))
	found := map[string]int{}
	for drawn := 0; drawn < draws; {
		saved := pages[random.IntN(len(pages))]
		page := markdown.Render(dom.Parse(saved.HTML, saved.URL), markdown.Options{StripNav: true})
		if len(page.Headings) == 0 {
			continue
		}
		heading := random.IntN(len(page.Headings))
		words := sentenceUnder(page, heading, random)
		if words == nil {
			continue
		}
		drawn++
		keywords := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return len(word) < 4 })
		random.Shuffle(len(keywords), func(i, j int) { keywords[i], keywords[j] = keywords[j], keywords[i] })
		for kind, query := range map[string][]string{"sentence": words, "four shuffled keywords": keywords[:min(4, len(keywords))]} {
			matches := Search(page, strings.Join(query, " "), 1000).Matches
			if slices.ContainsFunc(matches, func(m Match) bool { return m.Heading == heading }) {
				found[kind]++
			}
		}
	}
	t.Logf("of %d: %v", draws, found)
	if found["sentence"] < draws*95/100 || found["four shuffled keywords"] < draws*90/100 {
		t.Error("want 95% for sentences and 90% for keywords")
	}
}
