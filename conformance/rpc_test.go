package conformance

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

var wantParts = harness.WantParts

// wantPrefixes checks that there is a line for each prefix, and no other.
func wantPrefixes(t *testing.T, lines []string, prefixes ...string) {
	t.Helper()
	got := make([]string, len(lines))
	for i, line := range lines {
		if got[i] = line; i < len(prefixes) && strings.HasPrefix(line, prefixes[i]) {
			got[i] = prefixes[i]
		}
	}
	if diff := cmp.Diff(prefixes, got); diff != "" {
		t.Errorf("lines (-want +got):\n%s", diff)
	}
}

func TestRPCEnvelope(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	home.Configure("limits.max_request_bytes = 1000")
	exchanges := [][2]string{
		{"\uFEFF" + `{"id":1,"method":"config"}` + "\r", `{"id":1,"result":{"status":"configured"}}`},
		{"  ", ""},
		{`{"id": {"a": [1]}, "method":"config"}`, `{"id":{"a":[1]},"result":`},
		{`{"method":"config","params":null}`, `{"id":null,"result":`},
		{`{"id":2,"method":"fly"}`, `{"id":2,"error":{"code":-32601,"message":"unknown method: fly`},
		{`{"id":3,"method":"query"}`, `{"id":3,"error":{"code":-32602,`},
		{`{"id":4,"method":"query","params":["a"]}`, `{"id":4,"error":{"code":-32602,`},
		{`{"id":5,"method":"body"}`, `{"id":5,"error":{"code":-3,`},
		{`{"id":6,"method":`, `{"id":null,"error":{"code":-32700,`},
		{`{"id":7}`, `{"id":7,"error":{"code":-32600,`},
		{`null`, `{"id":null,"error":{"code":-32600,`},
		{strings.Repeat("x", 10000), `{"id":null,"error":{"code":-32600,"message":"the request is 10000 bytes`},
		{`{"jsonrpc":"2.0","id":"s","method":"config"}`, `{"jsonrpc":"2.0","id":"s","result":`},
		{`{"jsonrpc":"2.0","method":"config"}`, ""},
		{`[{"jsonrpc":"2.0","id":8,"method":"config"},{"jsonrpc":"2.0","method":"info"},1]`,
			`[{"jsonrpc":"2.0","id":8,"result":{"status":"configured"}},{"jsonrpc":"2.0","id":null,"error":{"code":-32600,`},
		{`{"id":9,"method":"close"}`, `{"id":9,"result":"bye"}`},
		{`{"id":10,"method":"info"}`, ""},
	}
	var requests, replies []string
	for _, exchange := range exchanges {
		if requests = append(requests, exchange[0]); exchange[1] != "" {
			replies = append(replies, exchange[1])
		}
	}
	out := home.Run(strings.Join(requests, "\n"))
	wantPrefixes(t, out.Lines(), replies...)
	if out.ExitCode != 0 || !strings.HasPrefix(out.Stderr, `{"event":"ready","data":{"version":`) {
		t.Errorf("exit code %d, stderr %q", out.ExitCode, out.Stderr)
	}
}

func TestRPCSessionsRunSideBySideAndCallsCanBeCancelled(t *testing.T) {
	t.Parallel()
	site := harness.NewSite(t, map[string]string{"in.http": "200\nSet-Cookie: a=1\n\n"})
	pipe := harness.Must(driver.StartPipe(harness.NewHome(t).Gander()))
	send := func(line string) { harness.Must(0, pipe.Send([]byte(site.Expand(line)))) }
	receive := func() string { return string(harness.Must(pipe.Receive())) }

	send(`{"id":1,"method":"fetch","params":{"url":"{{site}}/_/hang"}}`)
	send(`{"id":2,"method":"info"}`)
	send(`{"id":3,"session":"b","method":"fetch","params":{"url":"{{site}}/in"}}`)
	send(`{"id":4,"session":"b","method":"info"}`)
	send(`{"id":5,"session":"b","method":"close"}`)
	send(`{"id":6,"session":"b","method":"info"}`)
	wantParts(t, receive(), `"id":3,"result"`)
	wantParts(t, receive(), `"id":4`, `"cookies_count":1`)
	wantParts(t, receive(), `"id":5`)
	wantParts(t, receive(), `"id":6`, `"cookies_count":0`)

	send(`{"id":7,"method":"cancel","params":{"request_id":1}}`)
	wantParts(t, receive()+receive()+receive(), `{"id":7,"result":true}`, `"CANCELLED"`, `"id":2,"result"`, `"history_length":0`)
}

func TestRPCCarriesOnWhenNobodyReadsStderr(t *testing.T) {
	t.Parallel()
	site := harness.NewSite(t, map[string]string{"index.html": "<p>Hello"})
	cmd := harness.NewHome(t).Gander()
	harness.Must(cmd.StderrPipe())
	client := &driver.RPC{Messages: harness.Must(driver.StartPipe(cmd))}
	for range 600 {
		params := fmt.Appendf(nil, `{"url":"%s/?%s"}`, site.URL, strings.Repeat("x", 1000))
		if reply := harness.Must(client.Call("navigate", params)); reply.Code != "" {
			t.Fatal(reply.Message)
		}
	}
}

func TestACallMayAskForMoreTimeThanTheDefault(t *testing.T) {
	t.Parallel()
	home, site := harness.NewHome(t), harness.NewSite(t, map[string]string{"index.html": "Hello"})
	home.Configure("session.timeout_secs = 0.000001")
	wantParts(t, home.Run("", "fetch", site.URL).Stderr, "TIMEOUT")
	wantParts(t, home.Run("", "fetch", site.URL, "--timeout-secs", "60").Stdout, "Hello")
}

func TestDeeplyNestedPageIsRead(t *testing.T) {
	t.Parallel()
	site := harness.NewSite(t, map[string]string{"index.html": strings.Repeat("<div><b>", 50000) + "the bottom"})
	out := harness.NewHome(t).Run(site.Expand(`{"id":1,"method":"fetch","params":{"url":"{{site}}/"}}
		{"id":2,"method":"blockmap"}
		{"id":3,"method":"text_main"}`))
	wantPrefixes(t, out.Lines(), `{"id":1,"result":`, `{"id":2,"result":`, `{"id":3,"result":"the bottom"}`)
	wantParts(t, out.Lines()[0], "the bottom")
}
