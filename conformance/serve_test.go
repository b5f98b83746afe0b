package conformance

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/gorilla/websocket"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

const (
	infoRequest = `{"id":1,"method":"info"}`
	bearer      = "Authorization: Bearer " + driver.Token
)

// answer is a server's response.
type answer struct {
	status int
	header http.Header
	body   string
}

// ask sends a request such as "POST /rpc", with headers written as lines.
func ask(server *harness.Server, route, body string, headers ...string) answer {
	method, path, _ := strings.Cut(route, " ")
	request := harness.Must(http.NewRequest(method, server.URL+path, strings.NewReader(body)))
	request.Close = true
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if request.Header.Set(name, value); name == "Host" {
			request.Host = value
		}
	}
	response, err := new(http.Transport).RoundTrip(request)
	harness.Must(0, err)
	defer response.Body.Close()
	return answer{response.StatusCode, response.Header, string(harness.Must(io.ReadAll(response.Body)))}
}

func (a answer) want(t *testing.T, status int, parts ...string) answer {
	t.Helper()
	if a.status != status {
		t.Errorf("status %d, want %d: %s", a.status, status, a.body)
	}
	wantParts(t, a.body, parts...)
	return a
}

// echo returns a header of the response as a line to send back.
func (a answer) echo(name string) string { return name + ": " + a.header.Get(name) }

func fetchRequest(url string) string {
	return fmt.Sprintf(`{"id":1,"method":"fetch","params":{"url":%q}}`, url)
}

// openMCP makes the handshake, and returns the header that names the session.
func openMCP(t *testing.T, server *harness.Server) string {
	t.Helper()
	initialize, initialized, _ := strings.Cut(mcpHandshake, "\n")
	session := ask(server, "POST /mcp", initialize, bearer).want(t, 200, `"name":"gander"`).echo("Mcp-Session-Id")
	ask(server, "POST /mcp", initialized, bearer, session).want(t, 202)
	return session
}

func exchange(conn driver.Messages, message string) string {
	harness.Must(0, conn.Send([]byte(message)))
	return string(harness.Must(conn.Receive()))
}

// slowSite answers when it is told to, and says when a request has come and when it has been dropped.
type slowSite struct {
	url                      string
	reached, answer, dropped chan struct{}
}

func newSlowSite(t *testing.T) *slowSite {
	site := &slowSite{reached: make(chan struct{}, 8), answer: make(chan struct{}), dropped: make(chan struct{}, 8)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site.reached <- struct{}{}
		select {
		case <-site.answer:
			fmt.Fprint(w, "at last")
		case <-r.Context().Done():
			site.dropped <- struct{}{}
		}
	}))
	t.Cleanup(server.Close)
	t.Cleanup(server.CloseClientConnections)
	site.url = server.URL
	return site
}

// patientHome has no deadline that could end a call in place of what a test does.
func patientHome(t *testing.T) *harness.Home {
	home := harness.NewHome(t)
	home.Configure("session.timeout_secs = 3600")
	return home
}

func TestServeHTTPSessions(t *testing.T) {
	t.Parallel()
	site := harness.NewSite(t, map[string]string{"index.html": "<title>Mine</title>"})
	server := harness.Must(driver.StartServer(harness.NewHome(t)))
	session := ask(server, "POST /rpc", "\uFEFF"+fetchRequest(site.URL)+"\r\n", bearer).want(t, 200, "Mine").echo("Gander-Session")

	ask(server, "POST /rpc", infoRequest, bearer, session).want(t, 200, `"title":"Mine"`)
	ask(server, "POST /rpc", infoRequest, bearer).want(t, 200, `"history_length":0`)
	ask(server, "POST /rpc", `{"jsonrpc":"2.0","method":"info"}`, bearer, session).want(t, 204)
	ask(server, "POST /rpc", `{"id":`, bearer, session).want(t, 200, `"code":-32700`)
	ask(server, "POST /rpc", "["+strings.Repeat(infoRequest+",", 1000)+infoRequest+"]", bearer, session).want(t, 200, "LIMIT_EXCEEDED")
	ask(server, "POST /mcp", infoRequest, bearer, strings.Replace(session, "Gander-Session", "Mcp-Session-Id", 1)).want(t, 404)
	ask(server, "POST /rpc", `{"id":2,"method":"close"}`, bearer, session).want(t, 200, `"bye"`)
	for _, gone := range []string{session, "Gander-Session: made-up"} {
		ask(server, "POST /rpc", infoRequest, bearer, gone).want(t, 404, `{"jsonrpc":"2.0","id":1,"error":{`, "SESSION_ERROR")
	}
	ask(server, "GET /metrics", "", bearer).want(t, 200,
		"gander_sessions{transport=\"http\"} 1\n", "gander_sessions_opened_total{transport=\"http\"} 2\n",
		"gander_calls_total{method=\"info\",code=\"OK\"} 3\n", "gander_refusals_total{status=\"404\"} 3\n",
		"gander_call_duration_seconds_bucket{le=\"+Inf\"} 7\n")
}

func TestServeMCPSessions(t *testing.T) {
	t.Parallel()
	site, slow := harness.NewSite(t, map[string]string{"index.html": "<p>Mine"}), newSlowSite(t)
	server := harness.Must(driver.StartServer(patientHome(t)))
	mine, theirs := openMCP(t, server), openMCP(t, server)
	visit := func(url, session string) answer {
		return ask(server, "POST /mcp", toolCall(1, "visit_website", `{"url":"`+url+`"}`), bearer, session)
	}
	visit(site.URL, mine).want(t, 200, "Mine")
	ask(server, "POST /mcp", toolCall(2, "read_page", "{}"), bearer, mine).want(t, 200, "Mine")
	ask(server, "POST /mcp", toolCall(2, "read_page", "{}"), bearer, theirs).want(t, 200, "NO_PAGE")

	visited := make(chan answer)
	go func() { visited <- visit(slow.url, mine) }()
	<-slow.reached
	ask(server, "DELETE /mcp", "", bearer, mine).want(t, 204)
	<-slow.dropped
	<-visited
	visit(site.URL, mine).want(t, 404)
}

func TestServeGuards(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	open := harness.Must(home.Listen("serve"))
	home.Env = append(home.Env, "GANDER_TOKEN="+driver.Token+"\n")
	locked := harness.Must(home.Listen("serve"))
	if !strings.HasPrefix(open.URL, "http://127.0.0.1:") {
		t.Errorf("listening on %s", open.URL)
	}
	for _, route := range []string{"POST /rpc", "GET /ws", "POST /mcp", "GET /metrics"} {
		ask(open, route, infoRequest, "Host: rebound.example").want(t, 403, "BLOCKED_BY_POLICY")
		ask(open, route, infoRequest, "Host: localhost.example", "Origin: http://localhost.example").want(t, 403)
		for _, origin := range []string{"https://site.example", "http://127.0.0.1:1", "null"} {
			ask(open, route, infoRequest, "Origin: "+origin).want(t, 403)
			ask(locked, route, infoRequest, "Origin: "+origin, bearer).want(t, 403)
		}
		for _, wrong := range []string{"Authorization: ", bearer + "x", "Authorization: Basic " + driver.Token} {
			if got := ask(locked, route, infoRequest, wrong).want(t, 401, "Bearer"); got.header.Get("WWW-Authenticate") != "Bearer" {
				t.Errorf("no challenge in %v", got.header)
			}
		}
	}
	ask(open, "POST /rpc", infoRequest, "Host: LOCALHOST:8039").want(t, 200)
	ask(open, "POST /rpc", infoRequest, "Host: [::1]:8039", "Origin: http://[::1]:8039").want(t, 200)
	ask(locked, "POST /rpc", infoRequest, "Host: behind-a-proxy.example", bearer).want(t, 200)
	ask(locked, "GET /healthz", "").want(t, 200, "ok")
	ask(open, "GET /rpc", "").want(t, 405)
	ask(open, "GET /ws", "").want(t, 400, "WebSocket client")
}

func TestServeRefusesToStartWrongly(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	taken := strings.TrimPrefix(harness.NewSite(t, nil).URL, "http://127.0.0.1:")
	// The port is taken in every case, so nothing would listen even if a check were missing.
	for args, want := range map[string]string{
		"serve --host 0.0.0.0":               "needs a token",
		"serve --host=":                      "needs a token",
		"mcp --transport sse --host 0.0.0.0": "needs a token",
		"serve":                              "another --port",
		"serve --max-sessions 0":             "at least 1",
		"serve --idle-timeout=-1s":           "idle-timeout",
	} {
		if out := home.Run("", append(strings.Fields(args), "--port", taken)...); out.ExitCode != 1 || !strings.Contains(out.Stderr, want) {
			t.Errorf("gander %s gave %+v, want %q", args, out, want)
		}
	}
}

func TestServeKeepsClientsOffThisMachine(t *testing.T) {
	t.Parallel()
	home, site := harness.NewHome(t), harness.NewSite(t, nil)
	closed := harness.Must(home.Listen("serve"))
	ask(closed, "POST /rpc", fetchRequest(site.URL)).want(t, 200, "BLOCKED_BY_POLICY", "--allow-host")
	wantParts(t, exchange(harness.Must(driver.DialWebSocket(closed)), fetchRequest(site.URL)), "BLOCKED_BY_POLICY")
	ask(closed, "POST /mcp", toolCall(1, "visit_website", `{"url":"`+site.URL+`"}`), openMCP(t, closed)).want(t, 200, "BLOCKED_BY_POLICY")

	client := &driver.RPC{Messages: driver.NewPosts(harness.Must(driver.StartServer(home)))}
	target := filepath.Join(home.Dir, "saved")
	reply := harness.Must(client.Call("fetch", harness.Must(json.Marshal(map[string]any{"url": site.URL, "options": map[string]string{"download_path": target}}))))
	if _, err := os.Stat(target); reply.Code == "" || err == nil {
		t.Errorf("a client wrote a local file: %+v", reply)
	}
}

func TestServeLendsCredentialsOnlyBehindAToken(t *testing.T) {
	t.Parallel()
	home, site := harness.NewHome(t), harness.NewSite(t, nil)
	home.Configure(`
		auth.api = {header = "X-Profile", value = "profile-secret", domains = ["127.0.0.1"]}
		cookies = [{name = "configured", value = "1", domain = "127.0.0.1"}]
		secrets = [{name = "password", value = "typed-secret", site = "127.0.0.1"}]
		headers = [{domains = ["127.0.0.1"], values = {X-Configured = "1"}}]`)
	exported := home.Write("cookies.txt", "127.0.0.1\tFALSE\t/\tFALSE\t0\texported\t1\n")
	echo := fetchRequest(site.URL + "/_/echo")
	withProfile := strings.Replace(echo, `"url"`, `"auth_profile":"api","url"`, 1)
	withSecret := strings.Replace(echo, `"url"`, `"headers":{"X-Secret":"${gander_secret_1}"},"url"`, 1)

	locked := harness.Must(driver.StartServer(home, "--cookies", exported))
	ask(locked, "POST /rpc", withProfile, bearer).want(t, 200, "X-Profile", "X-Configured", "configured=", "exported=")
	ask(locked, "POST /rpc", withSecret, bearer).want(t, 200, "X-Secret")

	open := harness.Must(home.Listen("serve", "--allow-host", "127.0.0.1", "--cookies", exported))
	ask(open, "POST /rpc", withProfile).want(t, 200, "AUTH_PROFILE_NOT_FOUND")
	ask(open, "POST /rpc", withSecret).want(t, 200, "SECRET_REFUSED")
	if sent := ask(open, "POST /rpc", echo).want(t, 200, "GET /_/echo").body; strings.Contains(sent, "Cookie") || strings.Contains(sent, "X-Configured") {
		t.Errorf("a client without a token sent %s", sent)
	}
}

func TestServeGivesEachClientItsOwnConnections(t *testing.T) {
	t.Parallel()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.RemoteAddr) }))
	defer site.Close()
	server := harness.Must(driver.StartServer(harness.NewHome(t)))
	peerAddress := func() string {
		var reply struct{ Result struct{ Markdown string } }
		harness.Must(0, json.Unmarshal([]byte(ask(server, "POST /rpc", fetchRequest(site.URL), bearer).body), &reply))
		return reply.Result.Markdown
	}
	if first, second := peerAddress(), peerAddress(); first == second {
		t.Errorf("both clients came from %q", first)
	}
}

func TestServeCaps(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	home.Configure("limits.max_request_bytes = 1000")
	server := harness.Must(driver.StartServer(home, "--max-sessions", "3"))
	// Requests that open no session must not keep a place.
	ask(server, "GET /ws", "", bearer).want(t, 400)
	ask(server, "POST /mcp", "{broken", bearer).want(t, 400)
	ask(server, "GET /mcp", "", bearer).want(t, 400)

	conn, mcp := harness.Must(driver.DialWebSocket(server)), openMCP(t, server)
	session := ask(server, "POST /rpc", infoRequest, bearer).want(t, 200).echo("Gander-Session")
	for _, route := range []string{"POST /rpc", "GET /ws", "POST /mcp"} {
		ask(server, route, infoRequest, bearer).want(t, 503, "LIMIT_EXCEEDED", "--max-sessions")
	}

	long := infoRequest + strings.Repeat(" ", 1000)
	ask(server, "POST /rpc", long, bearer, session).want(t, 413, "limits.max_request_bytes")
	ask(server, "POST /mcp", long, bearer, mcp).want(t, 413)
	wantParts(t, exchange(conn, long), "LIMIT_EXCEEDED")
	wantParts(t, exchange(conn, long[:1000]), `"alive":true`)

	var named string
	for i := range 8 {
		named = exchange(conn, fmt.Sprintf(`{"id":1,"session":"%d","method":"info"}`, i))
	}
	wantParts(t, named, "LIMIT_EXCEEDED")

	ask(server, "POST /rpc", `{"id":1,"method":"close"}`, bearer, session).want(t, 200)
	ask(server, "POST /rpc", infoRequest, bearer).want(t, 200)
}

func TestServeEndsIdleSessions(t *testing.T) {
	t.Parallel()
	server := harness.Must(driver.StartServer(harness.NewHome(t), "--idle-timeout", "100ms"))
	initialize, _, _ := strings.Cut(mcpHandshake, "\n")
	mcp := ask(server, "POST /mcp", initialize, bearer).echo("Mcp-Session-Id")
	session := ask(server, "POST /rpc", infoRequest, bearer).echo("Gander-Session")
	if _, err := harness.Must(driver.DialWebSocket(server)).Receive(); !websocket.IsCloseError(err, websocket.CloseNormalClosure) {
		t.Errorf("an idle WebSocket ended with %v", err)
	}
	harness.WaitUntil(t, "no session is left", func() bool { return scrape(server)["gander_sessions"] == 0 })
	ask(server, "POST /rpc", infoRequest, bearer, session).want(t, 404)
	ask(server, "POST /mcp", toolCall(1, "read_page", "{}"), bearer, mcp).want(t, 404)
}

func TestServeWebSocketCancelsAndCloses(t *testing.T) {
	t.Parallel()
	slow, server := newSlowSite(t), harness.Must(driver.StartServer(patientHome(t)))
	conn := harness.Must(driver.DialWebSocket(server))
	harness.Must(0, conn.Send([]byte(fetchRequest(slow.url))))
	<-slow.reached
	wantParts(t, exchange(conn, `{"id":2,"method":"cancel","params":{"request_id":1}}`)+exchange(conn, `{"jsonrpc":"2.0","method":"info"}`),
		`{"id":2,"result":true}`, "CANCELLED")
	<-slow.dropped
	wantParts(t, exchange(conn, `{"id":3,"method":"close"}`), "bye")
	if _, err := conn.Receive(); !websocket.IsCloseError(err, websocket.CloseNormalClosure) {
		t.Errorf("after close: %v", err)
	}

	conn = harness.Must(driver.DialWebSocket(server))
	harness.Must(0, conn.Send([]byte(fetchRequest(slow.url))))
	<-slow.reached
	conn.Close()
	<-slow.dropped
	harness.WaitUntil(t, "no session is left", func() bool { return scrape(server)["gander_sessions"] == 0 })
}

func TestServeShutsDownInOrder(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs signals")
	}
	t.Parallel()
	slow, stuck, server := newSlowSite(t), newSlowSite(t), harness.Must(driver.StartServer(patientHome(t)))
	mcp, answers := openMCP(t, server), make(chan answer)
	go func() { answers <- ask(server, "POST /rpc", fetchRequest(slow.url), bearer) }()
	go func() {
		answers <- ask(server, "POST /mcp", toolCall(1, "visit_website", `{"url":"`+slow.url+`"}`), bearer, mcp)
	}()
	idle, busy := harness.Must(driver.DialWebSocket(server)), harness.Must(driver.DialWebSocket(server))
	harness.Must(0, busy.Send([]byte(fetchRequest(stuck.url))))
	<-slow.reached
	<-slow.reached
	<-stuck.reached

	harness.Must(0, server.Cmd.Process.Signal(syscall.SIGTERM))
	if _, err := idle.Receive(); !websocket.IsCloseError(err, websocket.CloseNormalClosure) {
		t.Errorf("an idle WebSocket ended with %v", err)
	}
	close(slow.answer)
	(<-answers).want(t, 200, "at last")
	(<-answers).want(t, 200, "at last")
	wantParts(t, string(harness.Must(busy.Receive())), "CANCELLED")
	_, _ = busy.Receive() // This answers the server's close.
	if err := server.Cmd.Wait(); err != nil || server.Stderr.Len() > 0 {
		t.Errorf("exit: %v, stderr: %s", err, &server.Stderr)
	}
}
