package chrome

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

// opener starts a command, has it open a page and keep it, and returns its process id.
type opener func(home *harness.Home, url string) int

func openers() map[string]opener {
	fetch := func(client driver.Client, url string) {
		if reply := harness.Must(client.Call("fetch", fmt.Appendf(nil, `{"url":%q}`, url))); reply.Code != "" {
			panic(reply.Message)
		}
	}
	return map[string]opener{
		"mcp": func(home *harness.Home, url string) int {
			pipe := harness.Must(driver.StartPipe(home.Gander("mcp")))
			client := &driver.RPC{Messages: pipe}
			harness.Must(client.Call("initialize", []byte(`{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}`)))
			harness.Must(client.Call("tools/call", fmt.Appendf(nil, `{"name":"visit_website","arguments":{"url":%q}}`, url)))
			return pipe.Cmd.Process.Pid
		},
		"watch": func(home *harness.Home, url string) int {
			watch := harness.Must(driver.StartWatch(home))
			fetch(watch, url)
			return watch.Cmd.Process.Pid
		},
		"serve": func(home *harness.Home, url string) int {
			server := harness.Must(driver.StartServer(home))
			fetch(&driver.RPC{Messages: driver.NewPosts(server)}, url)
			return server.Cmd.Process.Pid
		},
		"run": func(home *harness.Home, url string) int {
			cmd := home.Gander("run", "Open "+url+" and wait 100 seconds", "--agent", "--model", "none")
			events := bufio.NewScanner(harness.Must(cmd.StdoutPipe()))
			harness.Must(0, cmd.Start())
			for events.Scan() && !strings.Contains(events.Text(), `"step":2`) {
			}
			return cmd.Process.Pid
		},
		"session": func(home *harness.Home, url string) int {
			home.KeepSessions()
			var started struct{ PID int }
			harness.Must(0, json.Unmarshal([]byte(home.Run("", "session", "start", "--id", "s").Stdout), &started))
			home.Run("", "exec", "s", "fetch", url)
			return started.PID
		},
	}
}

// pageProcesses counts those that a gander has started, whose command lines end with its id.
func pageProcesses(parent int) (count int) {
	for _, path := range harness.Must(filepath.Glob("/proc/[0-9]*/cmdline")) {
		if line, _ := os.ReadFile(path); strings.Contains(string(line), "--child-task") && strings.HasSuffix(string(line), fmt.Sprintf("\x00%d\x00", parent)) {
			count++
		}
	}
	return count
}

func TestNoChildOutlastsAKilledCommand(t *testing.T) {
	site := harness.NewSite(t, map[string]string{"index.html": "<p>Page<script>setInterval(() => {}, 5000)</script>"})
	for command, open := range openers() {
		for _, engine := range []string{"script", "chrome"} {
			t.Run(command+"/"+engine, func(t *testing.T) {
				t.Parallel()
				home, temp := newHome(t)
				home.Configure(fmt.Sprintf("session.engine = %q", engine))
				pid := open(home, site.URL)
				children := func() int { return pageProcesses(pid) + len(processes(temp, "")) }
				if children() == 0 {
					t.Fatal("no child can be seen")
				}
				harness.Must(0, syscall.Kill(pid, syscall.SIGKILL))
				harness.WaitUntil(t, "the children have gone", func() bool { return children() == 0 })
				home.Run("")
				if left := harness.Must(os.ReadDir(temp)); len(left) > 0 {
					t.Errorf("%v is left after the next start", left)
				}
			})
		}
	}
}
