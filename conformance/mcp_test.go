package conformance

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gander/conformance/harness"
)

const mcpHandshake = `{"jsonrpc":"2.0","id":"init","method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
`

func toolCall(id int, name, arguments string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":%q,"arguments":%s}}`+"\n", id, name, arguments)
}

// mcpReplies runs `gander mcp` over some lines and returns its replies by id.
func mcpReplies(home *harness.Home, requests string, args ...string) map[string]string {
	replies := map[string]string{}
	for _, line := range home.Run(mcpHandshake+requests, append([]string{"mcp"}, args...)...).Lines() {
		var reply struct{ ID json.RawMessage }
		harness.Must(0, json.Unmarshal([]byte(line), &reply))
		replies[string(reply.ID)] = line
	}
	return replies
}

func TestMCPSurvivesBadLinesAndKeepsCallsInOrder(t *testing.T) {
	t.Parallel()
	site := harness.NewSite(t, nil)
	requests := "{broken\n" + toolCall(1000, "no_such_tool", "{}")
	for i := 1; i <= 20; i++ {
		requests += toolCall(-i, "visit_website", site.Expand(`{"url":"{{site}}/_/count"}`)) + toolCall(i, "read_page", "null")
	}
	replies := mcpReplies(harness.NewHome(t), requests)
	wantParts(t, replies["null"], `"code":-32700`)
	wantParts(t, replies["1000"], `"error"`, "no_such_tool")
	for i := 1; i <= 20; i++ {
		wantParts(t, replies[fmt.Sprint(i)], fmt.Sprintf(`Request %d\n`, i))
	}
}

func TestMCPToolDefinitionsAreSmallAndPlain(t *testing.T) {
	t.Parallel()
	home, list := harness.NewHome(t), `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`+"\n"
	if size := len(mcpReplies(home, list)["1"]); size > 7000 || size < 500 {
		t.Errorf("the default tools take %d characters", size)
	}
	all := mcpReplies(home, list+toolCall(2, "info", "{}"), "--tools", "all")
	wantParts(t, all["1"], `"name":"navigate"`, `{"type":"object","properties":{}}`)
	wantParts(t, all["2"], `\"alive\":true`)
	for _, keyword := range []string{"$schema", "$ref", "oneOf", "anyOf", "allOf", `"outputSchema"`, `"name":"close"`} {
		if strings.Contains(all["1"], keyword) {
			t.Errorf("the definitions use %s", keyword)
		}
	}
}

func needNodeModules(t *testing.T, folder string) {
	if _, err := os.Stat(folder + "/node_modules"); err != nil && os.Getenv("CI") == "" {
		t.Skipf("needs `npm ci` in conformance/%s, which `make test` runs", folder)
	}
}

func TestMCPWithTheOfficialTypeScriptClient(t *testing.T) {
	needNodeModules(t, "mcp-client")
	t.Parallel()
	site := harness.NewSite(t, map[string]string{"index.html": "<h1>Hello 🪿</h1>"})
	output := harness.Must(harness.NewHome(t).Command("node", harness.Must(filepath.Abs("mcp-client/client.mjs")), harness.Binary(), site.URL).Output())
	wantParts(t, string(output), `"name":"visit_website"`, `"name":"read_page"`, "# Hello 🪿", "SELECTOR_NOT_FOUND", `"isError":true`)
}
