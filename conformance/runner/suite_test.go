package runner

import (
	"encoding/xml"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gander/conformance/harness"
)

const fiveSteps = "- Open {{base_url}}\n- Type 'mug' into Search\n- Press Enter\n- Click 'Add' next to 'Red mug'\n- Verify 'Red mug' is visible\n"

// verdicts lists how each test ended, in the order that they did.
func (o outcome) verdicts() (all []string) {
	for _, e := range o.events {
		if e.Type == "test_end" || e.Type == "test_skipped" {
			all = append(all, strings.TrimSpace(e.Test+" "+e.Verdict))
		}
	}
	return all
}

func (o outcome) wantSuite(t *testing.T, code int, verdicts ...string) {
	t.Helper()
	if o.ExitCode != code || !slices.Equal(o.verdicts(), verdicts) {
		t.Errorf("want exit code %d and %q, got %d and %q: %s", code, verdicts, o.ExitCode, o.verdicts(), o.Error)
	}
}

func TestSuite(t *testing.T) {
	t.Parallel()
	home := newHome(t)
	run := func(args ...string) outcome {
		return runAgent(t, home, append([]string{"run-all", "-c", "1"}, args...)...)
	}
	run().wantSuite(t, 2)
	home.Run("", "init")
	home.Write(".gander/variables/shop.json", newShop(t, defect{}))
	home.Write(".gander/tests/smoke_test.md", fiveSteps)
	home.Run("", "init")
	for _, skipped := range []string{".hidden/a_test.md", "node_modules/a_test.md", "notes.md"} {
		home.Write(".gander/tests/"+skipped, "- Nonsense")
	}
	home.Write(".gander/tests/a/cart_test.md", fiveSteps)
	home.Write(".gander/tests/b/cart_test.md", fiveSteps+"- Verify '<Tea>' is visible")

	hook := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		hook <- string(body)
	}))
	defer server.Close()
	o := run("--junit", "out/junit.xml", "--events", "out/events.ndjson", "--notify", server.URL)
	o.wantSuite(t, 1, "a/cart_test.md passed", "b/cart_test.md failed", "smoke_test.md passed")
	wantParts(t, <-hook, `"event":"suite_end"`, `"status":"failed"`)
	wantParts(t, home.Read("out/gander-results/a/cart_test.md"), "**Status:** passed")
	wantParts(t, home.Read("out/gander-results/b/cart_test.md"), "**Status:** failed")
	var junit struct {
		Failures int `xml:"failures,attr"`
		Cases    []struct {
			Failure struct {
				Message string `xml:"message,attr"`
			} `xml:"failure"`
		} `xml:"testcase"`
	}
	if err := xml.Unmarshal([]byte(home.Read("out/junit.xml")), &junit); err != nil || junit.Failures != 1 || len(junit.Cases) != 3 || home.Read("out/events.ndjson") != o.Stdout {
		t.Fatalf("%v in %s", err, home.Read("out/junit.xml"))
	}
	wantParts(t, junit.Cases[1].Failure.Message, "'<Tea>'")

	if o := run("--max-failures", "1"); o.verdicts()[0] != "b/cart_test.md failed" || strings.Count(o.Stdout, "test_skipped") != 2 {
		t.Errorf("the test that failed must go first, and end the suite: %q", o.verdicts())
	}
	run("--no-memory", "--shard", "1/2").wantSuite(t, 0, "a/cart_test.md passed", "smoke_test.md passed")
	run("--shard", "2/2").wantSuite(t, 1, "b/cart_test.md failed")
	run("--shard", "4/9").wantSuite(t, 0)
	run("--shard", "3/2").wantSuite(t, 2)
	run("--nonsense").wantSuite(t, 2)
}

func TestBudgetsAndRetries(t *testing.T) {
	t.Parallel()
	home := newHome(t)
	m := newModel(t, home, "anthropic", goesOnward)
	for _, name := range []string{"a", "b"} {
		home.Write("t/"+name+"_test.md", "- Open "+welcomeSite(t, welcome)+"\n- Make your way onward")
	}
	run := func(args ...string) outcome {
		return runAgent(t, home, append([]string{"run-all", "t", "-c", "1", "--no-cache", "--no-memory"}, args...)...)
	}
	run("--budget-usd", "0.01").wantSuite(t, 2, "a_test.md passed", "b_test.md")
	run("--budget-tokens", "1000").wantSuite(t, 2, "a_test.md passed", "b_test.md")
	run("--budget-usd", "5", "--model", "claude-unpriced").wantSuite(t, 2, "a_test.md passed", "b_test.md")
	m.fail(refusal(503, "3600", ""))
	o := run("--budget-usd", "5")
	o.wantSuite(t, 0, "a_test.md passed", "b_test.md passed")
	wantParts(t, o.Stdout, `"attempts":2,"flaky":true`, `"cost_usd":0.024`)
}

func TestOverMCPFilesStayInTheProjectAndRunsDoNotBlock(t *testing.T) {
	t.Parallel()
	home, site := newHome(t), harness.NewSite(t, map[string]string{"index.html": welcome})
	outside := filepath.Join(t.TempDir(), "outside_test.md")
	if err := os.WriteFile(outside, []byte("- Open "+site.URL), 0o600); err != nil {
		t.Fatal(err)
	}
	home.Write("t/good_test.md", "- Open "+site.URL)
	home.Write("imports_test.md", "@import "+outside)
	home.Write(".gander/variables/a.json", `{"password":"Tr0ub4dor-3"}`)
	// The run's page is answered only once a later call has reached the server.
	overtaken := make(chan struct{})
	gate := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/later" {
			close(overtaken)
		}
		select {
		case <-overtaken:
			_, _ = io.WriteString(w, welcome)
		case <-r.Context().Done():
		}
	}))
	defer gate.Close()
	requests := `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
`
	calls := []struct {
		call
		want string
	}{
		{call{"run_objective", object{"objective": "Open " + gate.URL}}, `"structuredContent":{"status":"passed"`},
		{call{"visit_website", object{"url": gate.URL + "/later"}}, "Welcome"},
		{call{"run_test_file", object{"path": "t/good_test.md", "timeout_sec": "20"}}, `"exit_code":0`},
		{call{"run_suite", object{"dir": "t"}}, `"tests":[{"test":"good_test.md","verdict":"passed"`},
		{call{"run_test_file", object{"path": outside}}, `"status":"error"`},
		{call{"run_test_file", object{"path": "imports_test.md"}}, `"status":"error"`},
		{call{"run_suite", object{"dir": filepath.Dir(outside)}}, "must be in a folder inside"},
		{call{"run_objective", object{"objective": "Open http://elsewhere.invalid/?p={{password}}"}}, "was not sent to elsewhere.invalid"},
		{call{"run_objective", object{}}, `"isError":true`},
	}
	for i, c := range calls {
		requests += toJSON(object{"jsonrpc": "2.0", "id": i + 1, "method": "tools/call", "params": object{"name": c.name, "arguments": c.args}}) + "\n"
	}
	o := home.Run(requests, "mcp", "--only-host", "127.0.0.1")
	place := func(id int) int {
		return slices.IndexFunc(o.Lines(), func(line string) bool { return strings.Contains(line, fmt.Sprintf(`"id":%d,`, id)) })
	}
	for i, c := range calls {
		wantParts(t, o.Lines()[place(i+1)], c.want)
	}
	wantParts(t, o.Stderr, `{"event":"step","data":{"step":1,"status":"running","action":"navigate"`)
}
