package conformance

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

func TestMCPTakesArgumentsAsModelsWriteThemAndAnswersInTextAlone(t *testing.T) {
	t.Parallel()
	site := harness.NewSite(t, map[string]string{"index.html": "<h1>Hello</h1><input aria-label=Age>"})
	replies := mcpReplies(harness.NewHome(t),
		toolCall(1, "visit_website", site.Expand(`{"url":"{{site}}","query":null,"selector":"","max_tokens":"500"}`))+
			toolCall(2, "act", `{"steps":{"action":"type","target":"Age","value":5,"sensitive":""}}`)+
			toolCall(3, "act", `{"steps":"[{\"action\":\"type\",\"target\":\"Age\",\"value\":\"\"}]"}`)+
			toolCall(4, "act", `{"steps":[{"action":"click","tagret":"Age"}]}`))
	for id, want := range map[string]string{"1": "# Hello", "2": `\"Age\" = \"5\"`, "3": `type [e:1] text \"Age\".`, "4": "unknown parameter steps[0].tagret"} {
		if wantParts(t, replies[id], `"content":[{"type":"text"`, want); strings.Contains(replies[id], "structuredContent") {
			t.Errorf("a host may show only the structured part of %s", replies[id])
		}
	}
}

func TestMCPStartsNoBrowserToAnswerAndLogsOnlyToStderr(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	t.Parallel()
	home, site := harness.NewHome(t), harness.NewSite(t, map[string]string{"index.html": "<p>Page"})
	browser := home.Write("browser", "#!/bin/sh\necho noise; echo yes > started\n")
	harness.Must(0, os.Chmod(browser, 0o755))
	home.Write("started", "")
	home.Env = append(home.Env, "GANDER_CHROME="+browser)
	flags := []string{"--engine", "chrome", "--events", "pretty"}
	// A line of stdout that is not JSON fails mcpReplies.
	replies := mcpReplies(home, `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`+"\n", flags...)
	if wantParts(t, replies[`"init"`], "serverInfo"); len(replies) != 2 || home.Read("started") != "" {
		t.Errorf("a browser was started, or these are not the two replies: %q", replies)
	}
	wantParts(t, mcpReplies(home, toolCall(1, "visit_website", site.Expand(`{"url":"{{site}}"}`)), flags...)["1"], "did not start")
	wantParts(t, home.Read("started"), "yes")
}

func TestMCPCancelsARun(t *testing.T) {
	t.Parallel()
	pipe := harness.Must(driver.StartPipe(harness.NewHome(t).Gander("mcp")))
	run := toolCall(1, "run_objective", harness.NewSite(t, nil).Expand(`{"objective":"Open {{site}}/_/hang","model":"none"}`))
	harness.Must(0, pipe.Send([]byte(mcpHandshake+run+toolCall(2, "read_page", "{}"))))
	wantParts(t, string(harness.Must(pipe.Receive()))+string(harness.Must(pipe.Receive())), `"id":"init"`, `"id":2`)
	harness.Must(0, pipe.Send([]byte(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}}`)))
	wantParts(t, string(harness.Must(pipe.Receive())), `"id":1`, "cancelled")
}
