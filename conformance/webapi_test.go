package conformance

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

// These tests hold the script engine's web APIs to Chromium's.
//
// A case in testdata/webapi is a line of JavaScript, an expression or a function body that returns, and below
// it "= " and the JSON of its awaited value, or the name of what it throws. The cases of a file share
// a page. With -update-webapi, Chromium writes the expected values.

var updateWebAPI = flag.Bool("update-webapi", false, "rewrite the expected values with Chromium's")

// webAPIPrelude is what every case may use.
const webAPIPrelude = `
	const next = (target, type) => new Promise(resolve => target.addEventListener(type, resolve, {once: true}));
	const done = request => new Promise((resolve, reject) => { request.onsuccess = () => resolve(request.result); request.onerror = () => reject(request.error) });
	const trace = (target, types, log = []) => (types.split(' ').forEach(type => target.addEventListener(type, () => log.push(type + (target.readyState ?? '')))), log);
	const streamOf = (...chunks) => new ReadableStream({start(c) { chunks.forEach(chunk => c.enqueue(chunk)); c.close() }});
	const drain = async (stream, all = []) => { for await (const chunk of stream) all.push(chunk); return all };
	const thrown = run => { try { run() } catch (e) { return e.name } };
	const when = new Date(Date.UTC(2024, 2, 5, 14, 7, 9, 45)), utc = {timeZone: 'UTC'};`

func webAPIScript(code, socketURL string) string {
	if !strings.Contains(code, "; return ") {
		code = "return " + code
	}
	return fmt.Sprintf(`(async () => {%s const socketURL = %q; %s })().then(v => String(JSON.stringify(v)), e => 'throws ' + (e.name ?? e))`, webAPIPrelude, socketURL, code)
}

// checkWebAPIs runs every file in a page of its own, which open returns a way to run scripts in.
func checkWebAPIs(t *testing.T, rewrite bool, open func(t *testing.T, url string) func(script string) string) {
	site := harness.NewSite(t, map[string]string{
		"index.html":  "<!doctype html>",
		"data.json":   `{"a":[1,"é"]}`,
		"moved.http":  "302\nLocation: /data.json\n\n",
		"empty.http":  "204\n\n",
		"latin1.http": "200\nContent-Type: text/plain; charset=iso-8859-1\nX-Twice: 1\nX-Twice: 2\n\ncaf\xe9",
		"events.http": "200\nContent-Type: text/event-stream\n\n\uFEFFretry: 1\n: note\ndata: a\r\ndata:b\rid: 7\n\nevent: tick\ndata\n\ndata: cut",
	})
	sockets := httptest.NewServer(http.HandlerFunc(echoMessages))
	t.Cleanup(sockets.Close)
	files, _ := filepath.Glob("testdata/webapi/*.txt")
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			run, lines := open(t, site.URL+"/"), strings.Split(string(text), "\n")
			var rewritten strings.Builder
			for i, code := range lines {
				if code == "" || strings.HasPrefix(code, "= ") {
					continue
				}
				got := "= " + strings.ReplaceAll(run(webAPIScript(code, sockets.URL)), site.URL, "{{site}}")
				if fmt.Fprintf(&rewritten, "%s\n%s\n", code, got); !rewrite && got != lines[i+1] {
					t.Errorf("%s\n got %s\nwant %s", code, got, lines[i+1])
				}
			}
			if rewrite {
				if err := os.WriteFile(file, []byte(rewritten.String()), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestWebAPICasesHoldInChromium(t *testing.T) {
	chromium := harness.StartChromium(t)
	checkWebAPIs(t, *updateWebAPI, func(_ *testing.T, url string) func(string) string {
		chromium.Visit(url)
		return func(script string) string {
			reply := chromium.Call("Runtime.evaluate", harness.Params{"expression": script, "awaitPromise": true})
			return fmt.Sprint(reply["result"].(harness.Params)["value"])
		}
	})
}

func TestWebAPIs(t *testing.T) {
	client := harness.Must(driver.StartRPC(harness.NewHome(t)))
	checkWebAPIs(t, false, func(_ *testing.T, url string) func(string) string {
		harness.Must(client.Call("navigate", harness.Must(json.Marshal(map[string]string{"url": url, "engine": "script", "shims": "enhanced"}))))
		return func(script string) string {
			reply := harness.Must(client.Call("eval", harness.Must(json.Marshal(map[string]string{"code": script}))))
			value := reply.Message
			_ = json.Unmarshal(reply.Result, &value) // an error has no result
			return value
		}
	})
}

func echoMessages(w http.ResponseWriter, r *http.Request) {
	upgrader := websocket.Upgrader{Subprotocols: websocket.Subprotocols(r), CheckOrigin: func(*http.Request) bool { return true }}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	for {
		kind, data, err := conn.ReadMessage()
		if err != nil || conn.WriteMessage(kind, data) != nil {
			return
		}
	}
}
