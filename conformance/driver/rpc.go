package driver

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"time"

	"gander/conformance/harness"
)

// Pipe is a process that is spoken to in lines.
type Pipe struct {
	Cmd    *exec.Cmd
	Stdin  io.WriteCloser
	stdout *bufio.Reader
}

// StartPipe starts cmd.
func StartPipe(cmd *exec.Cmd) (*Pipe, error) {
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &Pipe{Cmd: cmd, Stdin: stdin, stdout: bufio.NewReader(stdout)}, cmd.Start()
}

// Send writes a line.
func (p *Pipe) Send(line []byte) error {
	_, err := p.Stdin.Write(append(line, '\n'))
	return err
}

// Receive reads a line.
func (p *Pipe) Receive() ([]byte, error) { return p.stdout.ReadBytes('\n') }

// Messages is a connection that carries whole messages.
type Messages interface {
	Send(message []byte) error
	Receive() ([]byte, error)
}

// RPC is a JSON-RPC 2.0 client.
type RPC struct {
	Messages
	lastID int
	sent   time.Time
}

// StartRPC starts bare `gander`.
func StartRPC(home *harness.Home, args ...string) (*RPC, error) {
	pipe, err := StartPipe(home.Gander(args...))
	return &RPC{Messages: pipe}, err
}

// Call implements [Client].
func (c *RPC) Call(method string, params json.RawMessage) (Reply, error) {
	if err := c.request(method, params); err != nil {
		return Reply{}, err
	}
	return c.reply()
}

// CallAndCancel implements [Canceller].
func (c *RPC) CallAndCancel(method string, params json.RawMessage) (Reply, error) {
	if err := c.request(method, params); err != nil {
		return Reply{}, err
	}
	if err := c.Send(fmt.Appendf(nil, `{"jsonrpc":"2.0","method":"cancel","params":{"request_id":%d}}`, c.lastID)); err != nil {
		return Reply{}, err
	}
	return c.reply()
}

func (c *RPC) request(method string, params json.RawMessage) error {
	c.lastID, c.sent = c.lastID+1, time.Now()
	return c.Send(fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, c.lastID, method, params))
}

func (c *RPC) reply() (Reply, error) {
	line, err := c.Receive()
	took := time.Since(c.sent)
	if err != nil {
		return Reply{}, err
	}
	var reply struct {
		JSONRPC string
		ID      *int
		Result  json.RawMessage
		Error   *struct {
			Message string
			Data    struct {
				Code      string
				Retryable bool
			}
		}
	}
	if err := json.Unmarshal(line, &reply); err != nil {
		return Reply{}, err
	}
	// A request that was refused unread has no id.
	ours := reply.ID == nil && reply.Error != nil || reply.ID != nil && *reply.ID == c.lastID
	if reply.JSONRPC != "2.0" || !ours || (reply.Result == nil) == (reply.Error == nil) {
		return Reply{}, fmt.Errorf("not a JSON-RPC 2.0 reply to call %d: %.2000s", c.lastID, line)
	}
	if e := reply.Error; e != nil {
		return Reply{Code: e.Data.Code, Message: e.Message, Retryable: e.Data.Retryable}, nil
	}
	return Reply{Result: reply.Result, Seconds: took.Seconds()}, nil
}
