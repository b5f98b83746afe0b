package conformance

import (
	"regexp"
	"testing"

	"gander/conformance/harness"
)

func TestCommandLine(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	site := harness.NewSite(t, map[string]string{"index.html": `<title>T</title><h1>Hi</h1><p>A <a href="/b">link</a></p>`})
	home.Write("notes.test", "local")
	for _, test := range []struct {
		args           []string
		stdout, stderr string
		exitCode       int
	}{
		{[]string{"fetch", site.URL}, `^# Hi\n\nA \[link\]\(/b\)\n$`, `^$`, 0},
		{[]string{"fetch", site.URL[len("http://"):], "--selector", "p", "--include-links=false"}, `^A link\n$`, `^$`, 0},
		{[]string{"--no-persist", "fetch", site.URL, "--output", "json"}, `\n  "markdown": "# Hi\\n\\nA \[link\]\[0\]",\n`, `^$`, 0},
		{[]string{"fetch", site.URL, "--max-tokens", "2"}, `^# Hi\n`, `--offset 2`, 0},
		{[]string{"fetch", site.URL + "/_/echo", "--method", "POST", "--headers", "X-A: b=c", "--body", "123"}, `(?s)^POST.*X-A: b=c.*123`, `^$`, 0},
		{[]string{"fetch", site.URL + "/missing"}, `not found`, `status 404`, 0},
		{[]string{"fetch", site.URL + "/_/reset"}, `^$`, `^gander: .*HTTP_ERROR`, 1},
		{[]string{"fetch", site.URL, "--max-tokens", "many"}, `^$`, `max_tokens must be of type integer`, 1},
		{[]string{"fetch", site.URL, "--config", "missing.toml"}, `^$`, `missing.toml`, 1},
		{[]string{"fetch", "notes.test", "--only-host", "127.0.0.1"}, `^$`, `is a local file.*https://notes.test`, 1},
		{[]string{"fetch", site.URL, "./notes.test", "--only-host", "127.0.0.1"}, `^$`, `is a local file.*--input`, 1},
		{[]string{"navigate", "notes.test", "--only-host", "127.0.0.1"}, `^$`, `is a local file`, 1},
		{[]string{"fetch", "https://notes.test", "--only-host", "127.0.0.1"}, `^$`, `BLOCKED_BY_POLICY`, 1},
		{[]string{"fetch", "other.test", "--only-host", "127.0.0.1"}, `^$`, `BLOCKED_BY_POLICY`, 1},
		{[]string{"fetch"}, `^$`, `gander fetch --help`, 1},
		{[]string{"navigate", site.URL, "--json"}, `^\{"navigation_id":"nav_1".*\}\n$`, `^$`, 0},
		{[]string{"navigate", "--events", site.URL}, `nav_1`, `^\{"event":"navigation_started"`, 0},
		{[]string{"navigate", "--events", "pretty", site.URL}, `nav_1`, `navigate +url=http\S+ status=200`, 0},
		{[]string{"watch", "missing.jsonl"}, `^$`, `create it first`, 1},
		{[]string{"fecth"}, `^$`, `Did you mean this\?\s+fetch`, 1},
		{[]string{"-V"}, `^gander \d+\.\d+\.\d+\n$`, `^$`, 0},
		{[]string{"version"}, `^gander \d+\.\d+\.\d+\n$`, `^$`, 0},
		{[]string{site.URL}, `^$`, `gander fetch URL`, 1},
		{[]string{"fetch", "-h"}, `Examples:`, `^$`, 0},
	} {
		out := home.Run("", test.args...)
		if out.ExitCode != test.exitCode || !regexp.MustCompile(test.stdout).MatchString(out.Stdout) || !regexp.MustCompile(test.stderr).MatchString(out.Stderr) {
			t.Errorf("gander %q gave %+v, want %+v", test.args, out, test)
		}
	}
}
