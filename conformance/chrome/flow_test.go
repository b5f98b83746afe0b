package chrome

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"gander/conformance/harness"
)

// shop has a login, and then a form that is the answer to a POST.
type shop struct {
	*httptest.Server
	mu    sync.Mutex
	posts []string
}

func newShop(t *testing.T) *shop {
	s := new(shop)
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	return s
}

func (s *shop) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodPost {
		s.mu.Lock()
		s.posts = append(s.posts, r.URL.Path+" "+string(harness.Must(io.ReadAll(r.Body))))
		s.mu.Unlock()
	}
	w.Header().Set("Content-Type", "text/html")
	switch _, err := r.Cookie("member"); {
	case r.URL.Path == "/login":
		http.SetCookie(w, &http.Cookie{Name: "member", Value: "yes", HttpOnly: true})
		fmt.Fprint(w, `<form method=post action=/order><input name=street aria-label=Street><input name=city aria-label=City>
			<select name=size aria-label=Size><option>S<option>L</select><input type=checkbox name=gift aria-label=Gift><button>Order</button></form>`)
	case r.URL.Path == "/by-hand":
		fmt.Fprint(w, `<script>localStorage.theme = 'dark'; fetch('/login').then(() => fetch('/done', {method: 'POST'}))</script>`)
	case err != nil:
		fmt.Fprint(w, `<form method=post action=/login><input name=user aria-label=User><button>Log in</button></form>`)
	default:
		fmt.Fprintf(w, "<p>Welcome, member, in %s", r.UserAgent())
	}
}

func (s *shop) received() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.posts)
}

func TestALoginAndAHalfFilledFormMoveToChrome(t *testing.T) {
	t.Parallel()
	home, _ := newHome(t)
	site, g := newShop(t), start(t, home, "--engine", "auto")
	g.want(`{"engine":"static"}`, "navigate", `{"url":%q}`, site.URL)
	g.want("{}", "type", `{"label":"User","text":"ada"}`)
	g.want(`{"engine":"static"}`, "click", `{"text":"Log in"}`)
	g.want("{}", "type", `{"label":"Street","text":"Pond Lane"}`)
	g.want("{}", "select", `{"selector":"select","value":"L"}`)
	g.want("{}", "check", `{"selector":"[name=gift]"}`)
	var city []struct{ Ref string }
	harness.Must(0, json.Unmarshal(g.want(`{"$len":1}`, "query", `{"selector":"[name=city]"}`), &city))

	g.want(`{"width":1280}`, "screenshot", "{}")
	g.want("{}", "type", `{"ref":%q,"text":"Bath"}`, city[0].Ref)
	g.want(`{"$has":["Welcome, member"]}`, "eval", `{"code":"fetch('/account').then((r) => r.text())"}`)
	g.want("{}", "click", `{"text":"Order"}`)
	g.want(`{"$has":["Welcome, member"]}`, "text", `{"selector":"p"}`)
	if want := []string{"/login user=ada", "/order street=Pond+Lane&city=Bath&size=L&gift=on"}; !slices.Equal(site.received(), want) {
		t.Errorf("the site received %q", site.received())
	}
	g.end()
}

func TestMCPGivesAnImageBlock(t *testing.T) {
	t.Parallel()
	home, _ := newHome(t)
	out := home.Run(fmt.Sprintf(`{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"visit_website","arguments":{"url":%q}}}
{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"screenshot","arguments":{"target":"page","refs":true}}}
{"jsonrpc":"2.0","id":3,"method":"tools/list"}
`, newShop(t).URL), "mcp")
	wantParts(t, out.Stdout, `"text":"Screenshot, 1280x720.`, `{"type":"image","mimeType":"image/png","data":"iVBOR`)
	var listed struct {
		Result struct{ Tools []json.RawMessage }
	}
	for _, line := range out.Lines() {
		harness.Must(0, json.Unmarshal([]byte(line), &listed))
	}
	i := slices.IndexFunc(listed.Result.Tools, func(tool json.RawMessage) bool { return strings.Contains(string(tool), `"name":"screenshot"`) })
	if tool := listed.Result.Tools[i]; len(tool) >= 400 {
		t.Errorf("the tool takes %d characters: %s", len(tool), tool)
	}
}

// startDisplay returns the name of a new X display.
func startDisplay(t *testing.T) string {
	if _, err := exec.LookPath("Xvfb"); err != nil && os.Getenv("CI") == "" {
		t.Skip("needs Xvfb")
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
	number := bufio.NewReader(harness.Must(server.StdoutPipe()))
	harness.Must(0, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	return ":" + strings.TrimSpace(harness.Must(number.ReadString('\n')))
}

func TestALoginByHandServesEveryEngine(t *testing.T) {
	t.Parallel()
	home, _ := newHome(t)
	site := newShop(t)
	// The visible browser is not behind the gate, so this keeps it to loopback.
	program := home.Write("browser", "#!/bin/sh\nexec chromium '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' \"$@\"\n")
	harness.Must(0, os.Chmod(program, 0o755))
	home.Env = append(home.Env, "DISPLAY="+startDisplay(t), "GANDER_CHROME="+program)
	saving := start(t, home, "auth", "save", "shop", "--url", site.URL+"/by-hand")
	harness.WaitUntil(t, "the page has logged in", func() bool { return site.received() != nil })
	harness.Must(0, saving.Send(nil))
	wantParts(t, string(harness.Must(saving.Receive())), "--auth shop")
	saving.end()

	listed := strings.Split(home.Run("", "auth", "list").Lines()[0], "\t")
	if mode := harness.Must(os.Stat(listed[2])).Mode(); listed[0] != "shop" || mode != 0o600 {
		t.Errorf("%q has the mode %v", listed, mode)
	}
	wantParts(t, home.Run("", "fetch", site.URL, "--auth", "shop", "--engine", "static").Stdout, "Welcome, member", "Chrome/")
	g := start(t, home, "--auth", "shop", "--engine", "chrome", "--headed", "--viewport", "800x600")
	g.want(`{"markdown":{"$has":["Welcome, member"]}}`, "fetch", `{"url":%q}`, site.URL)
	g.want(`["dark",800,false]`, "eval", `{"code":"[localStorage.theme, innerWidth, navigator.userAgent.includes('Headless')]"}`)
	g.end()

	wantParts(t, home.Run("", "doctor").Stdout, "browser  Chrome/", "logins   1 saved", "config   none at", "state ", "model ")
	home.Run("", "auth", "delete", "shop")
	wantParts(t, home.Run("", "fetch", site.URL, "--auth", "shop").Stderr, `no login is saved as "shop"`)
	wantParts(t, home.Run("\n", "auth", "save", "../shop").Stderr, "cannot name a login")
}
