//go:build linux

package faults

import (
	"bufio"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

const (
	infoRequest = `{"id":1,"method":"info"}` + "\n"
	pingRequest = `{"jsonrpc":"2.0","id":1,"method":"ping"}` + "\n"
)

// closedPipe returns the end to write to of a pipe whose reader has gone.
func closedPipe(t *testing.T) *os.File {
	reader, writer := newPipe(t)
	reader.Close()
	return writer
}

func newPipe(t *testing.T) (reader, writer *os.File) {
	reader, writer, err := os.Pipe()
	harness.Must(0, err)
	t.Cleanup(func() {
		reader.Close()
		writer.Close()
	})
	return reader, writer
}

func TestNoCommandSucceedsWhoseOutputIsLost(t *testing.T) {
	t.Parallel()
	site := harness.NewSite(t, map[string]string{"index.html": "<p>Page"})
	home, _ := newHome(t)
	home.KeepSessions()
	home.Configure("search.engine = '" + site.URL + "/?q={}'\nchrome.path = '/nowhere'")
	home.Write("tests/a_test.md", "- Open "+site.URL)
	home.Write("cookies.txt", "shop.test\tFALSE\t/\tFALSE\t0\ta\t1\n")
	home.Run("", "session", "start", "--id", "a")
	full := harness.Must(os.OpenFile("/dev/full", os.O_WRONLY, 0))
	defer full.Close()
	for _, line := range []string{
		"--help", "--version", "fetch --help", "exec --help", "exec query --help", "completion bash", "tools", "providers", "init",
		"fetch URL", "fetch URL --output json", "fetch URL URL", "navigate URL", "open URL",
		"cookies import cookies.txt", "cookies export out.txt", "session list", "session prune", "exec a info",
		"batch - --output -", "run URL", "run URL --agent", "testmd run tests/a_test.md", "run-all tests",
	} {
		args := strings.Fields(strings.ReplaceAll(line, "URL", site.URL))
		onFull, onClosed := 1, 141
		if args[0] == "run" {
			args[1] = "Open " + site.URL
		}
		if strings.Contains(line, "run") && args[0] != "session" {
			onFull, onClosed = 2, 2
		}
		cmd, stderr := launch(home, strings.NewReader(command(1, "info", "")), full, args...)
		wantExit(t, cmd, onFull)
		wantParts(t, line+": "+stderr.String(), "cannot write to stdout: no space left", "(FILE_ERROR)")

		cmd, _ = launch(home, strings.NewReader(command(1, "info", "")), closedPipe(t), args...)
		wantExit(t, cmd, onClosed)
	}
	for request, args := range map[string][]string{infoRequest: nil, pingRequest: {"mcp"}} {
		stdin, requests := newPipe(t)
		harness.Must(requests.WriteString(request))
		cmd, stderr := launch(home, stdin, full, args...)
		wantExit(t, cmd, 1)
		wantParts(t, stderr.String(), "cannot write to stdout: no space left", "(FILE_ERROR)")
	}
}

func TestAClosedStdoutEndsTheWorkInOrder(t *testing.T) {
	for name, args := range map[string][]string{"rpc": nil, "mcp": {"mcp", "--tools", "all"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			site := newBadSite(t)
			home, temp := newHome(t)
			home.Configure("[session]\ntimeout_secs = 3600\nfiles_dir = '" + temp + "'")
			stdin, requests := newPipe(t)
			replies, stdout := newPipe(t)
			cmd, _ := launch(home, stdin, stdout, args...)
			var client driver.Client = &driver.RPC{Messages: pipeEnds{requests, bufio.NewReader(replies)}}
			if name == "mcp" {
				client = harness.Must(driver.GreetMCP(client.(*driver.RPC)))
			}
			go client.Call("fetch", []byte(`{"url":"`+site.URL+`/stall","options":{"download_path":"`+temp+`/a"}}`)) //nolint:errcheck // no reply can come
			awaitPartFile(t, temp)
			replies.Close()
			if _ = cmd.Wait(); !cmd.ProcessState.Exited() {
				t.Error(cmd.ProcessState)
			}
			wantFiles(t, temp)
		})
	}
}

type pipeEnds struct {
	requests io.Writer
	replies  *bufio.Reader
}

func (p pipeEnds) Send(line []byte) error {
	_, err := p.requests.Write(append(line, '\n'))
	return err
}

func (p pipeEnds) Receive() ([]byte, error) { return p.replies.ReadBytes('\n') }

func TestAClosedStderrStopsNothing(t *testing.T) {
	t.Parallel()
	site := harness.NewSite(t, map[string]string{"index.html": "<p>Page"})
	home, _ := newHome(t)
	cmd := home.Gander()
	cmd.Stderr = closedPipe(t)
	pipe := harness.Must(driver.StartPipe(cmd))
	for c, i := (caller{&driver.RPC{Messages: pipe}, t}), 0; i < 20; i++ {
		c.want("Page", "fetch", `{"url":%q}`, site.URL)
	}
	pipe.Stdin.Close()
	wantExit(t, cmd, 0)
}

func TestAReaderThatPausesLosesNothingAndHoldsUpNoSignal(t *testing.T) {
	site := harness.NewSite(t, nil)
	url := site.URL + "/_/text?bytes=1000000" // more than a pipe holds
	params := `{"url":"` + url + `","options":{"show_selectors_first":false}}`
	for name, run := range map[string]struct {
		stdin string
		args  []string
	}{
		"rpc":   {`{"id":1,"method":"fetch","params":` + params + "}\n", nil},
		"batch": {command(1, "fetch", ",%s", params[1:len(params)-1]), []string{"batch", "-", "--output", "-"}},
		"fetch": {"", []string{"fetch", url, "--output", "ndjson"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home, _ := newHome(t)
			for _, signalled := range []bool{false, true} {
				reader, stdout := newPipe(t)
				cmd, stderr := launch(home, strings.NewReader(run.stdin), stdout, run.args...)
				output := bufio.NewReader(reader)
				harness.Must(output.Peek(1))
				if signalled {
					harness.Must(0, cmd.Process.Signal(syscall.SIGTERM))
					wantExit(t, cmd, 1)
					wantParts(t, stderr.String(), "nothing reads stdout (FILE_ERROR)")
				} else if line := harness.Must(output.ReadString('\n')); len(line) > 1000000 {
					wantExit(t, cmd, 0)
				} else {
					t.Errorf("the reply is %.300s", line)
				}
			}
		})
	}
}
