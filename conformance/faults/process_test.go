//go:build linux

package faults

import (
	"encoding/json"
	"os"
	"strings"
	"syscall"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

// signalAll sends a signal to the processes that gander has started whose command lines have some text in them.
func (g gander) signalAll(commandLine string, signal syscall.Signal) []harness.Process {
	victims := harness.Process(g.Cmd.Process.Pid).Find(commandLine)
	for _, victim := range victims {
		_ = syscall.Kill(int(victim), signal) // It may have ended since.
	}
	return victims
}

func awaitEnd(t *testing.T, processes []harness.Process) {
	t.Helper()
	if len(processes) == 0 {
		t.Fatal("no process was found")
	}
	for _, process := range processes {
		harness.WaitUntil(t, "the process has gone", func() bool { return process.ResidentBytes() == 0 })
	}
}

const (
	pageProcess = "--child-task page"
	renderer    = "--type=renderer"
	browser     = "--remote-debugging-pipe"

	app = `<button onclick="this.textContent = 'Clicked'">Go</button><script>document.body.append('Rendered')</script>`
)

func (g gander) openApp(site *badSite) {
	g.want("Rendered", "fetch", `{"url":%q}`, site.page(app))
	g.want("", "eval", `{"code":"localStorage.kept = document.cookie = 'a=1'"}`)
}

func (g gander) wantStateKept() {
	g.t.Helper()
	g.want(`["a=1","a=1"]`, "eval", `{"code":"[document.cookie, localStorage.kept]"}`)
}

// conformance/chrome has the end of Chrome during a call.
func TestAPageThatIsKilledBetweenCallsIsStartedAgain(t *testing.T) {
	onEngines(t, "script chrome", func(t *testing.T, g gander, site *badSite, engine string) {
		for _, victim := range map[string][]string{"script": {pageProcess}, "chrome": {renderer, browser}}[engine] {
			g.openApp(site)
			awaitEnd(t, g.signalAll(victim, syscall.SIGKILL))
			g.want("Rendered", "text", `{"selector":"body"}`)
			wantParts(t, g.want("Clicked", "click", `{"text":"Go"}`), "was started again")
			g.wantStateKept()
		}
	})
}

func TestAPageThatIsKilledDuringACallFailsThatCall(t *testing.T) {
	onEngines(t, "script", func(t *testing.T, g gander, site *badSite, _ string) {
		g.openApp(site)
		harness.Must(0, g.Send([]byte(`{"id":1,"method":"eval","params":{"code":"fetch('/mute')"}}`)))
		harness.WaitUntil(t, "the call is under way", func() bool { return site.stalled.Load() > 0 })
		victims := g.signalAll(pageProcess, syscall.SIGKILL)
		wantParts(t, string(harness.Must(g.Receive())), "SESSION_ERROR", "signal: killed", "starts it again")
		awaitEnd(t, victims)
		g.wantStateKept()
	})
}

// The cdp package tests a browser that hangs as a whole, which takes half a minute of real time.
func TestAPageThatHangsIsEndedAndStartedAgain(t *testing.T) {
	onEngines(t, "script chrome", func(t *testing.T, g gander, site *badSite, engine string) {
		g.openApp(site)
		harness.Must(0, g.Send([]byte(`{"id":"hung","method":"eval","params":{"code":"fetch('/mute')"}}`)))
		harness.WaitUntil(t, "the call is under way", func() bool { return site.stalled.Load() > 0 })
		victims := g.signalAll(map[string]string{"script": pageProcess, "chrome": renderer}[engine], syscall.SIGSTOP)
		harness.Must(0, g.Send([]byte(`{"jsonrpc":"2.0","method":"cancel","params":{"request_id":"hung"}}`)))
		wantParts(t, string(harness.Must(g.Receive())), "CANCELLED")
		if engine == "script" { // The spare has been stopped too.
			awaitEnd(t, append(g.signalAll(pageProcess, syscall.SIGKILL), victims...))
		}
		g.wantStateKept()
	})
}

func TestABackgroundSessionThatIsKilled(t *testing.T) {
	t.Parallel()
	site := newBadSite(t)
	home, _ := newHome(t)
	home.KeepSessions()
	var session struct{ PID int }
	harness.Must(0, json.Unmarshal([]byte(home.Run("", "session", "start", "--id", "a", "--engine", "script").Stdout), &session))
	wantParts(t, home.Run("", "exec", "a", "fetch", site.page(app)).Stdout, "Rendered")
	pages := harness.Process(session.PID).Find(pageProcess)

	cmd, stderr := launch(home, nil, nil, "exec", "a", "fetch", site.URL+"/mute")
	harness.WaitUntil(t, "the call is under way", func() bool { return site.stalled.Load() > 0 })
	harness.Must(0, syscall.Kill(session.PID, syscall.SIGKILL))
	wantExit(t, cmd, 1)
	wantParts(t, stderr.String(), "ended before it answered; start it again (SESSION_ERROR)")
	awaitEnd(t, append(pages, harness.Process(session.PID)))
	wantParts(t, home.Run("", "exec", "a", "info").Stderr, "session start --id a", "(SESSION_ERROR)")

	home.Run("", "session", "start", "--id", "a")
	wantParts(t, home.Run("", "exec", "a", "fetch", site.URL).Stdout, "words of its own")
}

func TestASignalDuringADownloadLeavesNoFile(t *testing.T) {
	const params = `"url":"URL/stall","options":{"download_path":"a"}`
	for name, run := range map[string]struct {
		args  string
		stdin string
		exit  int
	}{
		"fetch": {"fetch URL/stall --download-path a", "", 1},
		"rpc":   {"", `{"id":1,"method":"fetch","params":{` + params + "}}\n", 0},
		"batch": {"batch - --output -", command(1, "fetch", ","+params), 1},
		"watch": {"watch COMMANDS --output /dev/stdout", command(1, "fetch", ","+params), 0},
	} {
		for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
			t.Run(name+"/"+signal.String(), func(t *testing.T) {
				t.Parallel()
				site := newBadSite(t)
				home, files := newHome(t)
				input := strings.ReplaceAll(run.stdin, "URL", site.URL)
				args := strings.NewReplacer("URL", site.URL, "COMMANDS", home.Write("commands", input)).Replace(run.args)
				home.Dir = files
				var stdout transcript
				cmd, stderr := launch(home, strings.NewReader(input), &stdout, strings.Fields(args)...)
				awaitPartFile(t, files)
				harness.Must(0, cmd.Process.Signal(signal))
				wantExit(t, cmd, run.exit)
				wantParts(t, stdout.String()+stderr.String(), "CANCELLED")
				wantFiles(t, files)
			})
		}
	}
}

func TestASignalEndsAModelsCallAndItsPages(t *testing.T) {
	t.Parallel()
	site := newBadSite(t)
	home, _ := newHome(t)
	g := start(t, home, "mcp", "--tools", "all", "--engine", "script")
	g.Client = harness.Must(driver.GreetMCP(&driver.RPC{Messages: g.Pipe}))
	g.openApp(site)
	harness.Must(0, g.Send([]byte(`{"jsonrpc":"2.0","id":"a","method":"tools/call","params":{"name":"eval","arguments":{"code":"fetch('/mute')"}}}`)))
	harness.WaitUntil(t, "the call is under way", func() bool { return site.stalled.Load() > 0 })
	pages := harness.Process(g.Cmd.Process.Pid).Find(pageProcess)
	harness.Must(0, g.Cmd.Process.Signal(syscall.SIGTERM))
	wantExit(t, g.Cmd, 0)
	awaitEnd(t, pages)
	home.Run("", "cookies", "export", "saved.txt")
	wantParts(t, home.Read("saved.txt"), "\ta\t1")
}

func TestASignalEndsATestWithAnErrorAndItsReport(t *testing.T) {
	t.Parallel()
	site := newBadSite(t)
	home, _ := newHome(t)
	home.Write("tests/a_test.md", "- Open "+site.URL+"/mute")
	cmd, _ := launch(home, nil, nil, "run-all", "tests", "--junit", "junit.xml")
	harness.WaitUntil(t, "the test is under way", func() bool { return site.stalled.Load() > 0 })
	harness.Must(0, cmd.Process.Signal(os.Interrupt))
	wantExit(t, cmd, 2)
	wantParts(t, home.Read("junit.xml"), "a_test.md", "the run was cancelled")
}
