package conformance

import (
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"gander/conformance/harness"
)

func TestMCPOverHTTPWithTheOfficialTypeScriptClient(t *testing.T) {
	needNodeModules(t, "mcp-client")
	t.Parallel()
	home, site := harness.NewHome(t), harness.NewSite(t, map[string]string{"index.html": "<h1>Hello 🪿</h1>"})
	server := harness.Must(home.Listen("mcp", "--transport", "sse", "--allow-host", "127.0.0.1"))
	output := harness.Must(home.Command("node", harness.Must(filepath.Abs("mcp-client/client.mjs")), server.URL, site.URL).Output())
	wantParts(t, string(output), `"name":"visit_website"`, "# Hello 🪿", "SELECTOR_NOT_FOUND", `"isError":true`)
}

func TestMCPWithTheOfficialConformanceTool(t *testing.T) {
	needNodeModules(t, "mcp-conformance")
	t.Parallel()
	home, node := harness.NewHome(t), cmp.Or(os.Getenv("NODE22"), "node")
	if home.Command(node, "-e", "process.exit(parseInt(process.versions.node) < 22 ? 1 : 0)").Run() != nil {
		t.Skip("the tool needs Node.js 22 or later, as node or named in NODE22")
	}
	var scenarios struct {
		Pass         []string
		Inapplicable map[string][]string
	}
	harness.Must(0, yaml.Unmarshal(harness.Must(os.ReadFile("mcp-conformance/scenarios.yaml")), &scenarios))
	want := map[string]bool{}
	for _, name := range slices.Concat(append(slices.Collect(maps.Values(scenarios.Inapplicable)), scenarios.Pass)...) {
		want[name] = slices.Contains(scenarios.Pass, name)
	}

	server := harness.Must(home.Listen("mcp", "--transport", "http"))
	tool := harness.Must(filepath.Abs("mcp-conformance/node_modules/@modelcontextprotocol/conformance/dist/index.js"))
	// It exits with 1 for the scenarios that do not apply, so its reports are what is judged.
	output, _ := home.Command(node, tool, "server", "--url", server.URL, "--suite", "all", "--output-dir", ".").CombinedOutput()
	passed, scenarioOf := map[string]bool{}, regexp.MustCompile(`^server-(.+)-\d{4}-\d\d-\d\dT`)
	for _, folder := range harness.Must(os.ReadDir(home.Dir)) {
		var checks []struct{ Status string }
		harness.Must(0, json.Unmarshal([]byte(home.Read(folder.Name()+"/checks.json")), &checks))
		count := map[string]int{}
		for _, check := range checks {
			count[check.Status]++
		}
		passed[scenarioOf.FindStringSubmatch(folder.Name())[1]] = count["SUCCESS"] > 0 && count["FAILURE"]+count["WARNING"] == 0
	}
	if diff := gocmp.Diff(want, passed); diff != "" {
		t.Errorf("scenarios passed (-want +got):\n%s\n%.5000s", diff, output)
	}
}
