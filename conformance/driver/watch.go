package driver

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"gander/conformance/harness"
)

// Watch is a client of `gander watch`.
type Watch struct {
	Cmd *exec.Cmd

	commands, results string
	// read is how much of the results file has been returned.
	read     int64
	lastSeq  int
	patience time.Duration
}

// StartWatch starts `gander watch` on empty files in home's working folder.
func StartWatch(home *harness.Home, args ...string) (*Watch, error) {
	return StartWatchOf(harness.Binary(), home, args...)
}

// StartWatchOf is [StartWatch] for any program that has the command.
func StartWatchOf(program string, home *harness.Home, args ...string) (*Watch, error) {
	w := &Watch{commands: home.Write("commands.jsonl", ""), results: home.Write("results.jsonl", ""), patience: home.Patience}
	w.Cmd = home.Command(program, append([]string{"watch", filepath.Base(w.commands)}, args...)...)
	return w, w.Cmd.Start()
}

// Append adds text to the commands file.
func (w *Watch) Append(text string) error {
	file, err := os.OpenFile(w.commands, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

// Receive waits for the next result line.
func (w *Watch) Receive() ([]byte, error) {
	const rotatedAfter = 10 << 20
	if w.read > rotatedAfter {
		// gander sets a full file aside at its next write.
		for start := time.Now(); w.size() == w.read && time.Since(start) < harness.Patience; {
			time.Sleep(time.Millisecond)
		}
		w.read = 0
	}
	for start := time.Now(); time.Since(start) < w.patience; pause(start) {
		if line, _, whole := bytes.Cut(w.unread(), []byte("\n")); whole {
			w.read += int64(len(line)) + 1
			return line, nil
		}
	}
	return nil, errors.New("no result was written")
}

// pause waits a little. The shortest sleep is a millisecond, which is longer than most calls.
func pause(waitingSince time.Time) {
	if time.Since(waitingSince) > 10*time.Millisecond {
		time.Sleep(time.Millisecond)
	}
}

func (w *Watch) size() int64 {
	info, err := os.Stat(w.results)
	if err != nil {
		return 0
	}
	return info.Size()
}

func (w *Watch) unread() []byte {
	file, err := os.Open(w.results)
	if err != nil {
		return nil
	}
	defer file.Close()
	rest := make([]byte, max(0, w.size()-w.read))
	n, _ := file.ReadAt(rest, w.read)
	return rest[:n]
}

// Call implements [Client].
func (w *Watch) Call(method string, params json.RawMessage) (Reply, error) {
	w.lastSeq++
	head := fmt.Sprintf(`{"id":"c%d","action":%q,"v":1,"seq":%[1]d`, w.lastSeq, method)
	if string(params) != "{}" {
		head += ","
	}
	sent := time.Now()
	if err := w.Append(head + string(params[1:]) + "\n"); err != nil {
		return Reply{}, err
	}
	line, err := w.Receive()
	took := time.Since(sent)
	if err != nil {
		return Reply{}, err
	}
	if rest, ok := bytes.CutPrefix(line, fmt.Appendf(nil, `{"id":"c%d","ok":true,"seq":%[1]d`, w.lastSeq)); ok {
		reply, err := unwrapResult(append([]byte("{"), bytes.TrimPrefix(rest, []byte(","))...))
		reply.Seconds = took.Seconds()
		return reply, err
	}
	if !bytes.HasPrefix(line, fmt.Appendf(nil, `{"id":"c%d","ok":false,"seq":%[1]d,`, w.lastSeq)) {
		return Reply{}, fmt.Errorf("not the result of command %d: %s", w.lastSeq, line)
	}
	var failure struct {
		Error, Code string
		Retryable   bool
	}
	err = json.Unmarshal(line, &failure)
	return Reply{Code: failure.Code, Message: failure.Error, Retryable: failure.Retryable}, err
}

// unwrapResult takes a result that is no object from under its "result" key.
func unwrapResult(object json.RawMessage) (Reply, error) {
	var fields map[string]json.RawMessage
	err := json.Unmarshal(object, &fields)
	if bare, ok := fields["result"]; ok && len(fields) == 1 {
		return Reply{Result: bare}, nil
	}
	return Reply{Result: object}, err
}
