// Package wire is what the browser and a page's process say to each other: gob
// messages on a pair of pipes. Each message sets one of its fields.
package wire

import (
	"crypto/sha256"
	"encoding/gob"
	"io"
	"sync"

	"gander/core/engine/mirror"
	"gander/core/engine/script/host"
)

// Down is a message to the page.
type Down struct {
	Command *Command
	// Stop asks for the Result of the running command now.
	Stop    bool
	Network *NetworkEvent
	// Reply answers the question that the page is waiting on.
	Reply *Reply
}

// Up is a message from the page.
type Up struct {
	Result *Result
	// Nodes belong to the update in the next Result.
	Nodes []mirror.Node

	// ID names the request or the socket that the next five fields are about.
	ID     int
	Fetch  *host.Request
	Dial   *Dial
	Send   *Frame
	Close  *Closure
	Cancel bool

	// URL is the document's new address.
	URL       string
	SetCookie string
	Store     *host.StorageChange
	Keep      *Code
	Log       *Log
	Missing   string

	// These are questions.
	GetCookie bool
	Recall    *Code
}

// Reply is the answer to a question.
type Reply struct{ Text string }

// Code is what esbuild made of the source whose hash is Key.
type Code struct {
	Key  [sha256.Size]byte
	Text string
}

// Log is a console message or an uncaught exception.
type Log struct{ Level, Text string }

// Dial opens a WebSocket.
type Dial struct {
	URL       string
	Protocols []string
}

// Frame is a WebSocket's message.
type Frame struct {
	Data   []byte
	Binary bool
}

// Closure ends a WebSocket.
type Closure struct {
	Code   int
	Reason string
}

// NetworkEvent is news of a request or a socket. Its parts are in the order of its fields.
type NetworkEvent struct {
	ID   int
	Head *host.Response
	Data []byte
	Done bool
	// Failure says why a request that is Done failed, and Refused that it was by the browser's choice.
	Failure string
	Refused bool

	Opened   bool
	Protocol string
	Message  *Frame
	Closed   *Closure
}

// Conn is one end of the pipes.
type Conn[Out, In any] struct {
	sending sync.Mutex
	encoder *gob.Encoder
	decoder *gob.Decoder
}

// NewConn returns the end that reads from r and writes to w.
func NewConn[Out, In any](r io.Reader, w io.Writer) *Conn[Out, In] {
	return &Conn[Out, In]{encoder: gob.NewEncoder(w), decoder: gob.NewDecoder(r)}
}

// Send is safe for concurrent use. If the other end is gone, Receive says so.
func (c *Conn[Out, In]) Send(message Out) {
	c.sending.Lock()
	defer c.sending.Unlock()
	_ = c.encoder.Encode(&message)
}

// Receive waits for a message.
func (c *Conn[Out, In]) Receive() (message In, err error) {
	err = c.decoder.Decode(&message)
	return message, err
}

// Stuck is the last word of a process whose script could not be interrupted.
const Stuck = "a script could not be interrupted"
