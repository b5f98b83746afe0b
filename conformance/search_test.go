package conformance

import (
	"regexp"
	"testing"

	"gander/conformance/harness"
)

func TestSearchCommandWithSearXNG(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	site := harness.NewSite(t, map[string]string{
		"geese.json": `{"query":"geese","results":[{"url":"https://example.com/a","title":"A *b*","content":"Snip"}],"unresponsive_engines":[]}`,
		"down.json":  `{"query":"down","results":[],"unresponsive_engines":[["brave","CAPTCHA"]]}`,
	})
	home.Configure(site.Expand(`search.engine = "{{site}}/{}.json?format=json"`))
	wantParts(t, succeed(t, home, "search", "geese"), `1. [A \*b\*](https://example.com/a)`, "Snip")
	wantParts(t, succeed(t, home, "search", "geese", "--json"), `"title": "A *b*"`, `"snippet": "Snip"`)
	wantParts(t, succeed(t, home, "search", "geese", "--output", "json"), `"status": 200`, `"content_type": "application/json"`, `\"title\":\"A *b*\"`)
	wantFailure(t, home, "SEARCH_BLOCKED", "search", "down", "--output", "json")
}

func TestSearchCommand(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	site := harness.NewSite(t, map[string]string{
		"two+words": `<div class="result"><a class="result__a" href="//duckduckgo.com/l/?uddg=https%3A%2F%2Fexample.com%2F">One</a>
			<a class="result__snippet">First</a></div><div class="result"><a class="result__a" href="https://example.org/">Two</a></div>`,
		"none":    `<span class="no-results">No results.</span>`,
		"blocked": `<div class="anomaly-modal__title">Pick the ducks</div>`,
		"other":   `<h3><a href="https://example.com/">Another engine</a></h3>`,
	})
	home.Configure(site.Expand(`search.engine = "{{site}}/{}"`))
	for _, test := range []struct {
		args           []string
		stdout, stderr string
		exitCode       int
	}{
		{[]string{"two", "words"}, `^1\. \[One\]\(https://example.com/\)\s+First\s+2\. \[Two\]\(https://example.org/\)\n$`, `^$`, 0},
		{[]string{"two words", "--count", "1"}, `^\[\s+\{\s+"title": "One",[^{]*"display_url": "example.com"\s+\}\s+\]\n$`, `^$`, 0},
		{[]string{"two words", "--json"}, `(?s)^\[.*"One".*"Two"`, `^$`, 0},
		{[]string{"two words", "--output", "json"}, `(?s)^\{.*"markdown": "\[One\]\[0\].*"href": "[^"]*uddg=`, `^$`, 0},
		{[]string{"none"}, `^No results.\n$`, `^$`, 0},
		{[]string{"none", "--json"}, `^\[\]\n$`, `^$`, 0},
		{[]string{"blocked"}, `^$`, `SEARCH_BLOCKED`, 1},
		{[]string{"blocked", "--output", "json"}, `^$`, `SEARCH_BLOCKED`, 1},
		{[]string{"other"}, `\[Another engine\]`, `could not be parsed`, 0},
		{[]string{"other", "--json"}, `^$`, `SEARCH_UNREADABLE`, 1},
		{[]string{"missing"}, `^$`, `404.*SEARCH_UNREADABLE`, 1},
		{nil, `^$`, `gander search --help`, 1},
	} {
		out := home.Run("", append([]string{"search"}, test.args...)...)
		if out.ExitCode != test.exitCode || !regexp.MustCompile(test.stdout).MatchString(out.Stdout) || !regexp.MustCompile(test.stderr).MatchString(out.Stderr) {
			t.Errorf("gander search %q gave %+v, want %+v", test.args, out, test)
		}
	}
}
