package chrome

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"gander/conformance/harness"
)

// processes returns those whose command lines name a test's temporary folder and have some text in them.
func processes(temp, having string) (pids []int) {
	for _, path := range harness.Must(filepath.Glob("/proc/[0-9]*/cmdline")) {
		if line, _ := os.ReadFile(path); strings.Contains(string(line), temp+"/") && strings.Contains(string(line), having) {
			pids = append(pids, harness.Must(strconv.Atoi(filepath.Base(filepath.Dir(path)))))
		}
	}
	return pids
}

func TestNothingOfChromeOutlastsGander(t *testing.T) {
	site := harness.NewSite(t, map[string]string{"index.html": "<p>Page"})
	for name, end := range map[string]func(gander){
		"close":   func(g gander) { g.want(`"bye"`, "close", "{}") },
		"EOF":     func(g gander) { g.Stdin.Close() },
		"SIGTERM": func(g gander) { harness.Must(0, g.Cmd.Process.Signal(syscall.SIGTERM)) },
		"SIGHUP":  func(g gander) { harness.Must(0, g.Cmd.Process.Signal(syscall.SIGHUP)) },
		"SIGKILL": func(g gander) { harness.Must(0, g.Cmd.Process.Kill()) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home, temp := newHome(t)
			g := start(t, home)
			if g.want(`{"engine":"static"}`, "fetch", `{"url":%q}`, site.URL); processes(temp, "") != nil {
				t.Fatal("Chrome was started before it was needed")
			}
			if g.want(`{"engine":"chrome"}`, "navigate", `{"url":%q,"engine":"chrome"}`, site.URL); len(processes(temp, "")) < 2 {
				t.Fatal("Chrome's processes cannot be seen")
			}
			end(g)
			_ = g.Cmd.Wait()
			harness.WaitUntil(t, "Chrome has gone", func() bool { return processes(temp, "") == nil })
			if name == "SIGKILL" {
				if len(harness.Must(os.ReadDir(temp))) == 0 {
					t.Fatal("there is no profile to sweep")
				}
				home.Run("")
			}
			if left := harness.Must(os.ReadDir(temp)); len(left) > 0 {
				t.Errorf("%v is left", left)
			}
		})
	}
}

func TestACrashDuringACallIsRetryable(t *testing.T) {
	t.Parallel()
	home, temp := newHome(t)
	victims := make(chan string, 1)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/crash" {
			for _, pid := range processes(temp, <-victims) {
				_ = syscall.Kill(pid, syscall.SIGKILL)
			}
		}
		_, _ = w.Write([]byte("<p>Page"))
	}))
	defer site.Close()
	g := start(t, home, "--engine", "chrome")
	g.want("{}", "navigate", `{"url":%q}`, site.URL)
	g.want(`"a=1"`, "eval", `{"code":"localStorage.kept = document.cookie = 'a=1'"}`)
	if home.Run(""); len(harness.Must(filepath.Glob(temp+"/gander-chrome-*"))) != 1 {
		t.Fatal("another gander has swept a profile that is in use")
	}
	for _, victim := range []string{"--type=renderer", "--remote-debugging-pipe"} {
		victims <- victim
		reply := harness.Must(g.Call("eval", []byte(`{"code":"fetch('/crash'); new Promise(() => {})"}`)))
		if reply.Code != "BROWSER_CRASHED" || !reply.Retryable {
			t.Errorf("the end of %s gave %+v", victim, reply)
		}
		g.want(`["Page","a=1","a=1"]`, "eval", `{"code":"[document.body.textContent, document.cookie, localStorage.kept]"}`)
	}
	g.end()
	harness.WaitUntil(t, "Chrome has gone", func() bool { return processes(temp, "") == nil })
	if left := harness.Must(os.ReadDir(temp)); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestABrowserThatDoesNotStartIsExplained(t *testing.T) {
	t.Parallel()
	home, temp := newHome(t)
	program := home.Write("broken", "#!/bin/sh\necho '[1:FATAL:x.cc] No usable sandbox' >&2\n")
	harness.Must(0, os.Chmod(program, 0o755))
	home.Env = append(home.Env, "GANDER_CHROME="+program)
	out := home.Run("", "doctor")
	if wantParts(t, out.Stdout, "PROBLEM", "did not start: No usable sandbox"); out.ExitCode != 1 || len(harness.Must(os.ReadDir(temp))) > 0 {
		t.Errorf("the exit code is %d, and %v is left", out.ExitCode, harness.Must(os.ReadDir(temp)))
	}
}
