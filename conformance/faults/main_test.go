//go:build linux

// Package faults breaks what gander depends on: the disk, its output, servers and its other processes.
// Each fault must give a coded error, lose nothing and leave gander able to go on.
package faults

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

// inNamespace is set for the copy of this program that may mount, whoever runs it, and whose mounts nobody else sees.
const inNamespace = "GANDER_TEST_NAMESPACE"

func TestMain(m *testing.M) {
	if os.Getenv(inNamespace) == "" {
		again := exec.Command(os.Args[0], os.Args[1:]...)
		again.Env, again.Stdout, again.Stderr = append(os.Environ(), inNamespace+"=1"), os.Stdout, os.Stderr
		again.SysProcAttr = &syscall.SysProcAttr{
			Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
			UidMappings: []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}},
			GidMappings: []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}},
		}
		if again.Start() == nil {
			_ = again.Wait() // The exit code tells.
			os.Exit(again.ProcessState.ExitCode())
		}
	}
	harness.Must(0, flag.Set("test.parallel", "6")) // These tests mostly wait.
	harness.Main(m)
}

var wantParts = harness.WantParts

// newHome has a temporary folder of its own, whose name is short because Chrome keeps a socket in it.
func newHome(t *testing.T) (home *harness.Home, temp string) {
	temp = harness.Must(os.MkdirTemp("", "g")) //nolint:usetesting // that name is too long
	t.Cleanup(func() { os.RemoveAll(temp) })
	home = harness.NewHome(t)
	home.Env = append(home.Env, "TMPDIR="+temp, "GANDER_MODEL=none")
	return home, temp
}

// caller makes calls that must get some reply.
type caller struct {
	driver.Client
	t *testing.T
}

func (c caller) call(method, params string, args ...any) driver.Reply {
	c.t.Helper()
	reply, err := c.Call(method, fmt.Appendf(nil, params, args...))
	if err != nil {
		c.t.Fatalf("%s: %v", method, err)
	}
	return reply
}

// want makes a call whose result must have some text in it.
func (c caller) want(part, method, params string, args ...any) string {
	c.t.Helper()
	reply := c.call(method, params, args...)
	if reply.Code != "" || !strings.Contains(string(reply.Result), part) {
		c.t.Fatalf("%s: want %q, got %s %s%.1000s", method, part, reply.Code, reply.Message, reply.Result)
	}
	return string(reply.Result)
}

// wantError makes a call that must fail as "CODE text" says.
func (c caller) wantError(failure, method, params string, args ...any) {
	c.t.Helper()
	code, part, _ := strings.Cut(failure, " ")
	if reply := c.call(method, params, args...); reply.Code != code || !strings.Contains(reply.Message, part) {
		c.t.Errorf("%s %.200s: want %s, got %s %s%.1000s", method, fmt.Sprintf(params, args...), failure, reply.Code, reply.Message, reply.Result)
	} else if reply.WarnsOfRepeat() && reply.Retryable {
		c.t.Errorf("%s invites a retry: %s", method, reply.Message)
	}
}

// gander is a process that is spoken to over JSON-RPC.
type gander struct {
	caller
	*driver.Pipe
	stderr *transcript
}

func start(t *testing.T, home *harness.Home, args ...string) gander {
	cmd, stderr := home.Gander(args...), new(transcript)
	cmd.Stderr = stderr
	pipe := harness.Must(driver.StartPipe(cmd))
	t.Cleanup(func() {
		pipe.Stdin.Close()
		_ = cmd.Wait() // so that Chrome has gone before its folder does
	})
	return gander{caller{&driver.RPC{Messages: pipe}, t}, pipe, stderr}
}

// transcript is output that can be read while it is written.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(data)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// launch starts a command with the given input and output, and returns it with its stderr.
func launch(home *harness.Home, stdin io.Reader, stdout io.Writer, args ...string) (*exec.Cmd, *transcript) {
	cmd, stderr := home.Gander(args...), new(transcript)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	harness.Must(0, cmd.Start())
	return cmd, stderr
}

// wantExit waits for a command, which must exit by itself with a code. Death by a signal is -1.
func wantExit(t *testing.T, cmd *exec.Cmd, code int) {
	t.Helper()
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != code {
		t.Errorf("%v: want exit code %d, got %v", cmd.Args[1:], code, cmd.ProcessState)
	}
}

// wantFiles checks that a folder holds just these names, so no temporary or empty file.
func wantFiles(t *testing.T, folder string, names ...string) {
	t.Helper()
	var found []string
	for _, entry := range harness.Must(os.ReadDir(folder)) {
		found = append(found, entry.Name())
	}
	if fmt.Sprint(found) != fmt.Sprint(names) {
		t.Errorf("want the files %v, found %v", names, found)
	}
}

// command is a line for watch and batch.
func command(seq int, action, fields string, args ...any) string {
	return fmt.Sprintf(`{"id":"c%d","v":1,"seq":%[1]d,"action":%q%s}`+"\n", seq, action, fmt.Sprintf(fields, args...))
}
