package docs

import (
	"encoding/json"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"gander/conformance/driver"
	"gander/conformance/harness"
	"gander/conformance/suite"
)

func TestExamples(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the examples are for a Unix shell")
	}
	all := recipes()
	used := make([]bool, len(all))
	for name, text := range pages(t) {
		blocks, _ := split(name, text)
		for _, b := range blocks {
			var r recipe
			if i := slices.IndexFunc(all, func(r recipe) bool { return strings.HasPrefix(name, r.page) && strings.Contains(b.text, r.has) }); i >= 0 {
				r, used[i] = all[i], true
			}
			t.Run(fmt.Sprintf("%s:%d", name, b.line), func(t *testing.T) {
				t.Parallel()
				r.follow(t, b)
			})
		}
	}
	for i, r := range all {
		if !used[i] {
			t.Errorf("no example in %s has %q; remove its recipe", r.page, r.has)
		}
	}
}

func (r recipe) follow(t *testing.T, b block) {
	if r.unrun != "" {
		t.Skip(r.unrun)
	}
	if r.chrome {
		harness.FindChromium(t)
	}
	m := newMachine(t)
	for i := 0; i < len(r.edits); i += 2 {
		if !strings.Contains(b.text, r.edits[i]) {
			t.Fatalf("the example no longer has %q", r.edits[i])
		}
	}
	b.text = m.localize(strings.NewReplacer(r.edits...).Replace(b.text))
	var output string
	switch script := m.localize(r.script); {
	case r.shows:
		m.compare(b, m.shell(script))
	case r.file != "":
		m.Write(r.file, b.text)
		output = m.shell(script)
	default:
		output = m.runBlock(b, r)
	}
	harness.WantParts(t, output, r.prints...)
}

// runBlock runs an example as its language and its shape call for, and returns its output.
func (m *machine) runBlock(b block, r recipe) string {
	switch {
	case b.language == "sh":
		return m.wantNoFailure(m.shell(m.localize(r.script) + "\n" + b.text))
	case b.language == "python":
		return m.python(b.text)
	case b.language == "js", b.language == "ts":
		return m.node(b)
	case b.language == "rust":
		return m.rust(b.text)
	case b.language == "toml":
		return m.run(harness.Binary(), "fetch", m.site.URL, "--only-host", "127.0.0.1", "--config", m.Write("example.toml", b.text))
	case b.language == "yaml":
		return m.workflow(b.text)
	case b.language == "json" && strings.HasPrefix(b.text, `{"id":1,"method":`):
		return m.request(b.text, r)
	case b.language == "json" && strings.Contains(b.text, `"mcpServers"`):
		return m.hostSettings(b.text)
	}
	m.t.Fatal("nothing runs this example; give it a recipe, or the reason why it cannot run")
	return ""
}

// wantNoFailure looks for the failures that leave the exit code at 0.
func (m *machine) wantNoFailure(output string) string {
	if sign := regexp.MustCompile(`"error":\s*\{|"(is_error|isError)":\s*true|"ok":\s*false|"status":\s*([45]\d\d|"(failed|error)")|answered with status`).FindString(output); sign != "" {
		m.t.Errorf("%s in:\n%.3000s", sign, output)
	}
	return output
}

// compare holds shown output to the real one. Shown JSON may leave out keys, and "…" is any text.
func (m *machine) compare(shown block, output string) {
	if shown.language != "json" {
		harness.WantParts(m.t, output, strings.TrimSpace(shown.text))
		return
	}
	patterns := json.NewDecoder(strings.NewReader(strings.ReplaceAll(shown.text, `"…"`, `{"$match":"."}`)))
	for values := json.NewDecoder(strings.NewReader(output)); patterns.More(); {
		var pattern, value json.RawMessage
		m.must(patterns.Decode(&pattern))
		m.must(values.Decode(&value))
		m.must(suite.Match(string(value), string(pattern)))
	}
}

// request sends a JSON-RPC line to a session that is on the home page and has made the calls that r names.
func (m *machine) request(line string, r recipe) string {
	client, err := driver.StartRPC(m.Home)
	m.must(err)
	var call struct {
		Method string
		Params json.RawMessage
	}
	m.must(json.Unmarshal([]byte(line), &call))
	var reply driver.Reply
	for _, step := range slices.Concat([]string{`fetch {"url":"https://example.com/"}`, `query {"selector":"a"}`}, r.after, []string{call.Method + " " + string(call.Params)}) {
		method, params, _ := strings.Cut(m.localize(step), " ")
		if reply, err = client.Call(method, json.RawMessage(params)); err != nil || reply.Code != "" {
			m.t.Fatalf("%s: %v %s %s", step, err, reply.Code, reply.Message)
		}
	}
	if slices.Contains([]string{"null", "[]", `""`}, string(reply.Result)) || !r.idle && strings.Contains(string(reply.Result), "no_effect") {
		m.t.Errorf("the example found or did nothing: %s", reply.Result)
	}
	_, err = client.Call("close", json.RawMessage("{}"))
	m.must(err)
	return m.wantNoFailure(string(reply.Result))
}

// hostSettings starts the server as an MCP host would, and reads a page through it.
func (m *machine) hostSettings(settings string) string {
	var host struct {
		MCPServers struct {
			Gander struct {
				Command string
				Args    []string
			}
		}
	}
	m.must(json.Unmarshal([]byte(strings.ReplaceAll(settings, "/path/to/gander", harness.Binary())), &host))
	pipe, err := driver.StartPipe(m.Command(host.MCPServers.Gander.Command, host.MCPServers.Gander.Args...))
	m.must(err)
	client, err := driver.GreetMCP(&driver.RPC{Messages: pipe})
	m.must(err)
	reply, err := client.Call("dispatch_tool", fmt.Appendf(nil, `{"name":"visit_website","arguments":{"url":%q}}`, m.site.URL))
	m.must(err)
	return m.wantNoFailure(string(reply.Result))
}

// workflow runs the commands of a GitHub workflow, with 1 for each expression.
func (m *machine) workflow(source string) (output string) {
	var workflow struct {
		Jobs map[string]struct {
			Steps []struct {
				Run string
				Env map[string]string
			}
		}
	}
	m.must(yaml.Unmarshal(regexp.MustCompile(`\$\{\{.*?}}`).ReplaceAll([]byte(source), []byte("1")), &workflow))
	for _, job := range workflow.Jobs {
		for _, step := range job.Steps {
			for name, value := range step.Env {
				m.Env = append(m.Env, name+"="+value)
			}
			output += m.shell(step.Run)
		}
	}
	return output
}

func (m *machine) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}
