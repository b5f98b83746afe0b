// Package chrome tests what only a process shows of the chrome engine: its browser's life, its providers and saved logins.
package chrome

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
	"gander/conformance/suite"
)

func TestMain(m *testing.M) { harness.Main(m) }

// newHome has a temporary folder of its own, whose name is short because Chrome keeps a socket in it.
func newHome(t *testing.T) (home *harness.Home, temp string) {
	harness.FindChromium(t)
	temp = harness.Must(os.MkdirTemp("", "g")) //nolint:usetesting // that name is too long
	t.Cleanup(func() { os.RemoveAll(temp) })
	home = harness.NewHome(t)
	home.Env = append(home.Env, "TMPDIR="+temp)
	return home, temp
}

// gander is a process that is spoken to over JSON-RPC.
type gander struct {
	*driver.RPC
	*driver.Pipe
	t *testing.T
}

func start(t *testing.T, home *harness.Home, args ...string) gander {
	pipe := harness.Must(driver.StartPipe(home.Gander(args...)))
	return gander{&driver.RPC{Messages: pipe}, pipe, t}
}

// want makes a call whose result must match a pattern, as in a case.
func (g gander) want(pattern, method, params string, args ...any) json.RawMessage {
	g.t.Helper()
	reply := harness.Must(g.Call(method, fmt.Appendf(nil, params, args...)))
	if reply.Code != "" {
		g.t.Fatalf("%s: %s %s", method, reply.Code, reply.Message)
	} else if err := suite.Match(string(reply.Result), pattern); err != nil {
		g.t.Fatalf("%s: %v", method, err)
	}
	return reply.Result
}

// end closes the process's input and waits for it.
func (g gander) end() {
	g.Stdin.Close()
	_ = g.Cmd.Wait()
}

var wantParts = harness.WantParts
