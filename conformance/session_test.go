package conformance

import (
	"encoding/json"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"gander/conformance/harness"
)

// succeed runs a command that must work, and returns what it printed.
func succeed(t testing.TB, home *harness.Home, args ...string) string {
	t.Helper()
	out := home.Run("", args...)
	if out.ExitCode != 0 {
		t.Fatalf("gander %q gave %+v", args, out)
	}
	return strings.TrimSuffix(out.Stdout, "\n")
}

func wantFailure(t *testing.T, home *harness.Home, message string, args ...string) {
	t.Helper()
	if out := home.Run("", args...); out.ExitCode != 1 || out.Stdout != "" || !strings.Contains(out.Stderr, message) {
		t.Errorf("gander %q gave %+v, want the error %q", args, out, message)
	}
}

type runningSession struct {
	ID, Socket string
	PID        int
}

func listSessions(t *testing.T, home *harness.Home) (running []runningSession) {
	harness.Must(0, json.Unmarshal([]byte(succeed(t, home, "session", "list")), &running))
	return running
}

func TestExecShorthand(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	home.KeepSessions()
	site := harness.NewSite(t, map[string]string{"index.html": `<h1>Hi</h1><ul><li><a href="/a">-1 🪿</a><li><a href="/b">{"x"} 42</a></ul>
		<label>City <input name=city></label>`})
	succeed(t, home, "session", "start", "--id", "s")
	for _, test := range []struct {
		args          []string
		stdin, stdout string
	}{
		{[]string{"exec", "s", "navigate", site.URL[len("http://"):]}, "", `^\{"navigation_id":"nav_1".*\}\n$`},
		{[]string{"exec", "s", "text", "h1"}, "", `^"Hi"\n$`},
		{[]string{"session", "exec", "s", "text", "--selector=h1"}, "", `^"Hi"\n$`},
		{[]string{"exec", "s", "text", `{ "selector": "h1" }`}, "", `^"Hi"\n$`},
		{[]string{"exec", "s", "text", "-"}, "\uFEFF{\r\n\"selector\": \"h1\"\r\n}\r\n", `^"Hi"\n$`},
		{[]string{"exec", "s", "text", `{"selector":"li"}`, "--selector", "h1"}, "", `^"Hi"\n$`},
		{[]string{"exec", "s", "text", "h6"}, "", `^null\n$`},
		{[]string{"exec", "--pretty", "s", "query", "h1"}, "", `^\[\n  \{\n    "ref": "e:\d+"`},
		{[]string{"exec", "s", "query", "h1", "--pretty"}, "", `^\[\n  \{`},
		{[]string{"exec", "s", "query-text", "42", "--limit", "1"}, "", `"/b"`},
		{[]string{"exec", "s", "query_text", "--exact", "--", "-1 🪿"}, "", `"/a"`},
		{[]string{"exec", "s", "query_text", "--", `{"x"}`}, "", `"/b"`},
		{[]string{"exec", "s", "extract_list", "li", "--fields", "z=a @href", "--fields", "a=a", "--limit=1"}, "", `^\[\{"z":"\S*/a","a":"-1 🪿"\}\]`},
		{[]string{"exec", "s", "fetch", "/", "--include_links=false", "--selector", "ul"}, "", `"markdown":"- \S*1 🪿`},
		{[]string{"exec", "s", "fetch", `{"url":"/","options":{"selector":"li"}}`, "--include-links=false"}, "", `"markdown":"[^#\[]*🪿`},
		{[]string{"exec", "s", "type", "input", "Oslo"}, "", `"value":"Oslo"`},
		{[]string{"exec", "s", "type", "--label", "City", "007"}, "", `"value":"007"`},
		{[]string{"exec", "s", "type", "--text", "Rome", "input"}, "", `"value":"Rome"`},
		{[]string{"exec", "s", "type", "input", ""}, "", `"value":""`},
		{[]string{"exec", "s", "fill", "--text", "City", "Bern"}, "", ``},
		{[]string{"exec", "s", "blockmap"}, "", `"value":"Bern"`},
		{[]string{"exec", "s", "config", "[0,0]"}, "", `configured`},
	} {
		if out := home.Run(test.stdin, test.args...); out.ExitCode != 0 || !regexp.MustCompile(test.stdout).MatchString(out.Stdout) {
			t.Errorf("gander %q gave %+v, want %s", test.args, out, test.stdout)
		}
	}
	wantFailure(t, home, "SELECTOR_NOT_FOUND", "exec", "s", "query", "h1[")
	wantFailure(t, home, "STALE_REF", "exec", "s", "click", "e:9999")
	wantFailure(t, home, "STALE_REF", "exec", "s", "fill", "e:9999", "text")
	wantFailure(t, home, "missing parameter selector", "exec", "s", "query")
	wantFailure(t, home, "too many arguments", "exec", "s", "query", "ul", "li")
	wantFailure(t, home, "not a valid JSON object", "exec", "s", "query", `{"selector":`)
	wantFailure(t, home, "unknown parameter selecter", "exec", "s", "text", `{"selecter":"h1"}`)
	wantFailure(t, home, "gander exec query --help", "exec", "s", "query", "h1", "--fast")
	wantFailure(t, home, "session start", "exec", "--only-host", "localhost", "s", "info")
	wantFailure(t, home, "unknown method: fly", "exec", "s", "fly")
	wantFailure(t, home, "usage:", "exec", "s")
	wantFailure(t, home, "gander session start --id other", "exec", "other", "info")
}

func TestExecHasHelpAndCompletionForEveryMethod(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	home.KeepSessions()
	var started runningSession
	harness.Must(0, json.Unmarshal([]byte(succeed(t, home, "session", "start")), &started))
	id := started.ID
	var spec struct {
		Methods []struct {
			Name   string
			Params []struct{ Name string }
		}
	}
	harness.Must(0, json.Unmarshal([]byte(succeed(t, home, "exec", id, "rpc.discover")), &spec))
	overview, offered := succeed(t, home, "exec", "--help"), "\n"+succeed(t, home, "__complete", "exec", id, "")
	for _, method := range spec.Methods {
		wantParts(t, overview, "\n  "+method.Name+" ")
		wantParts(t, offered, "\n"+method.Name+"\t")
		help := succeed(t, home, "exec", method.Name, "--help")
		for _, param := range method.Params {
			wantParts(t, help, "--"+strings.ReplaceAll(param.Name, "_", "-")+" ")
		}
	}
	for line, want := range map[string]string{
		"ses":                          "session\t",
		"exec ":                        id + "\n",
		"session stop ":                id + "\n",
		"session exec --pretty ":       id + "\n",
		"exec ID fetch --max-t":        "--max-tokens\t",
		"exec ID navigate --engine sc": "script\n",
	} {
		if got := succeed(t, home, strings.Split("__complete "+line, " ")...); !strings.HasPrefix(got, want) {
			t.Errorf("%q completes to %q, want %q", line, got, want)
		}
	}
}

func TestSessionLifecycle(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	folder := home.KeepSessions()
	var started atomic.Int64
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if out := home.Run("", "session", "start", "--id", "a"); out.ExitCode == 0 {
				started.Add(1)
			} else {
				wantParts(t, out.Stderr, "gander: session a is already running")
			}
		})
	}
	if group.Wait(); started.Load() != 1 {
		t.Errorf("%d processes took one id", started.Load())
	}
	wantFailure(t, home, "missing.toml", "session", "start", "--config", "missing.toml")
	wantFailure(t, home, "missing.txt", "session", "start", "--cookies", "missing.txt")
	wantFailure(t, home, "not a session id", "session", "start", "--id", "a b")
	wantFailure(t, home, "shorten the id", "session", "start", "--id", strings.Repeat("x", 100))
	wantFailure(t, home, "unknown command", "session", "begin")

	// A killed session leaves its socket, for prune or for the next start.
	kill := func(id string) {
		succeed(t, home, "session", "start", "--id", id)
		harness.Must(0, harness.Must(os.FindProcess(listSessions(t, home)[1].PID)).Kill())
		harness.WaitUntil(t, "it is dead", func() bool { return len(listSessions(t, home)) == 1 })
	}
	kill("b")
	wantFailure(t, home, "no session b", "exec", "b", "info")
	kill("b")
	wantParts(t, succeed(t, home, "session", "prune"), `{"kept":1,"pruned":1,"removed":[`, `b.sock"]}`)
	wantParts(t, succeed(t, home, "session", "list"), `[{"id":"a",`, `"alive":true`)
	wantParts(t, succeed(t, home, "exec", listSessions(t, home)[0].Socket, "info"), `"alive":true`)
	wantParts(t, succeed(t, home, "exec", "a", "close"), "bye")
	succeed(t, home, "session", "start", "--id", "a")
	wantParts(t, succeed(t, home, "session", "stop", "a"), `a.sock","stopped":true}`)
	wantParts(t, succeed(t, home, "session", "list"), "[]")
	wantFailure(t, home, "no session a", "session", "stop", "a")

	succeed(t, home, "session", "start", "--idle-timeout", "200ms")
	harness.WaitUntil(t, "the idle session has ended", func() bool { return len(listSessions(t, home)) == 0 })
	if left := harness.Must(filepath.Glob(filepath.Join(folder, "*.sock"))); left != nil {
		t.Errorf("sockets are left: %v", left)
	}
}

func TestSessionLeavesItsSuccessorsSocket(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	folder := home.KeepSessions()
	succeed(t, home, "session", "start", "--id", "s")
	harness.Must(0, os.Rename(filepath.Join(folder, "s.sock"), filepath.Join(folder, "old.sock")))
	succeed(t, home, "session", "start", "--id", "s")
	succeed(t, home, "session", "stop", "old")
	succeed(t, home, "exec", "s", "info")
}

func TestSessionSocketIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix permissions")
	}
	t.Parallel()
	home := harness.NewHome(t)
	folder := home.KeepSessions()
	succeed(t, home, "session", "start", "--id", "s")
	socket := filepath.Join(folder, "s.sock")
	if mode := harness.Must(os.Stat(socket)).Mode().Perm(); mode != 0o600 {
		t.Errorf("the socket has mode %v", mode)
	}
	for path, mode := range map[string]os.FileMode{socket: 0o600, folder: 0o700} {
		harness.Must(0, os.Chmod(path, 0o777))
		wantFailure(t, home, "of yours", "exec", "s", "info")
		harness.Must(0, os.Chmod(path, mode))
	}

	notes := filepath.Join(folder, "notes.sock")
	harness.Must(0, os.WriteFile(notes, []byte("keep"), 0o600))
	wantFailure(t, home, "not the socket", "session", "start", "--id", notes)
	succeed(t, home, "session", "prune")
	wantParts(t, string(harness.Must(os.ReadFile(notes))), "keep")
}

func TestSessionHoldsNoneOfItsStartersPipes(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	home.KeepSessions()
	reader, writer, err := os.Pipe()
	harness.Must(0, err)
	cmd := home.Gander("session", "start", "--id", "s", "--idle-timeout", harness.Patience.String())
	if cmd.Stdout, cmd.Stderr = writer, writer; runtime.GOOS != "windows" {
		cmd.ExtraFiles = []*os.File{writer}
	}
	harness.Must(0, cmd.Run())
	writer.Close()
	wantParts(t, string(harness.Must(io.ReadAll(reader))), `{"id":"s",`)
	succeed(t, home, "exec", "s", "info")
}

func TestSessionSpeaksLineRPCOnItsSocket(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	socket := filepath.Join(home.KeepSessions(), "s.sock")
	succeed(t, home, "session", "start", "--id", socket)
	conn := harness.Must(net.Dial("unix", socket))
	defer conn.Close()
	harness.Must(io.WriteString(conn, "{broken\n"+infoRequest+"\n"+`{"id":2,"method":"close"}`+"\n"))
	wantPrefixes(t, harness.Output{Stdout: string(harness.Must(io.ReadAll(conn)))}.Lines(), `{"id":null,"error"`, `{"id":1,"result"`, `{"id":2,"result":"bye"}`)
}

func TestEachCommandReadsPathsFromItsOwnFolder(t *testing.T) {
	t.Parallel()
	home, site := harness.NewHome(t), harness.NewSite(t, map[string]string{"index.html": "Hello"})
	home.KeepSessions()
	home.Write("cookies.txt", "127.0.0.1\tFALSE\t/\tFALSE\t0\tflock\t1\n")
	succeed(t, home, "session", "start", "--id", "s", "--cookies", "cookies.txt")
	home.Dir = t.TempDir()
	wantParts(t, succeed(t, home, "exec", "s", "cookies"), "flock")
	succeed(t, home, "exec", "s", "fetch", site.URL, "--download-path", "page.html")
	wantParts(t, home.Read("page.html"), "Hello")
}

func TestExecIsCancelledByItsEndAndByStop(t *testing.T) {
	t.Parallel()
	home, slow := patientHome(t), newSlowSite(t)
	home.KeepSessions()
	succeed(t, home, "session", "start", "--id", "s")
	cmd := home.Gander("exec", "s", "navigate", slow.url)
	harness.Must(0, cmd.Start())
	<-slow.reached
	harness.Must(0, cmd.Process.Kill())
	<-slow.dropped

	finished := make(chan harness.Output)
	go func() { finished <- home.Run("", "exec", "s", "navigate", slow.url) }()
	<-slow.reached
	succeed(t, home, "session", "stop", "s")
	wantParts(t, (<-finished).Stderr, "CANCELLED")
}
