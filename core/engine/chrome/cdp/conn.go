// Package cdp is a client of the Chrome DevTools Protocol. It matches replies to calls, obeys
// contexts and hands each session its events. It knows nothing of what the methods mean.
package cdp

import (
	"encoding/json"
	"errors"
	"sync"

	"github.com/chromedp/cdproto/target"
)

// ErrGone is the failure of a call whose browser or target has ended.
var ErrGone = errors.New("the browser or its page is gone")

// Error is the browser's refusal of a call.
type Error struct {
	Method  string
	Message string
}

func (e *Error) Error() string { return e.Method + ": " + e.Message }

// Transport carries whole messages. One goroutine reads and one at a time writes.
type Transport interface {
	Read() ([]byte, error)
	Write(message []byte) error
	Close() error
}

// Listener receives a session's events in order, each before any later reply is delivered.
// It runs on the connection's reader, so it may [Send] but must not wait for a reply.
type Listener func(Event)

// Conn is a connection to a browser. It is safe for concurrent use.
type Conn struct {
	transport Transport
	writing   sync.Mutex
	gone      chan struct{}

	mu        sync.Mutex
	lastID    int
	heard     bool // since the last check for silence
	pending   map[int]*call
	listeners map[target.SessionID]Listener
}

// Open starts reading from a transport.
func Open(transport Transport) *Conn {
	c := &Conn{transport: transport, gone: make(chan struct{}), pending: map[int]*call{}, listeners: map[target.SessionID]Listener{}}
	go c.read()
	return c
}

// Close ends the connection, and with it every call.
func (c *Conn) Close() error { return c.transport.Close() }

// Gone is closed when the connection has ended.
func (c *Conn) Gone() <-chan struct{} { return c.gone }

// Session returns the session with that id. The browser's own is "".
func (c *Conn) Session(id target.SessionID) Session { return Session{c, id} }

type incoming struct {
	ID             int
	SessionID      target.SessionID
	Method         string
	Params, Result json.RawMessage
	Error          *Error
}

func (c *Conn) read() {
	defer close(c.gone)
	for {
		data, err := c.transport.Read()
		if err != nil {
			return
		}
		var m incoming
		if json.Unmarshal(data, &m) != nil {
			continue
		}
		c.mu.Lock()
		reply, listen := c.pending[m.ID], c.listeners[m.SessionID]
		delete(c.pending, m.ID)
		c.heard = true
		c.mu.Unlock()
		event := Event{m.Method, m.Params}
		switch {
		case reply != nil && m.Error != nil:
			reply.finish(nil, &Error{reply.method, m.Error.Message})
		case reply != nil:
			reply.finish(m.Result, nil)
		case m.Method != "" && listen != nil:
			listen(event)
		}
		On(event, target.DetachedFromTarget, func(e *target.EventDetachedFromTarget) { c.forget(e.SessionID) })
	}
}

// forget fails the calls of a session that has ended, since the browser will not answer them.
func (c *Conn) forget(session target.SessionID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.listeners, session)
	for id, reply := range c.pending {
		if reply.session.ID == session {
			delete(c.pending, id)
			reply.finish(nil, ErrGone)
		}
	}
}

// Session is the browser, or one of its targets.
type Session struct {
	conn *Conn
	ID   target.SessionID
}

// Listen sets the session's listener.
func (s Session) Listen(listen Listener) {
	s.conn.mu.Lock()
	defer s.conn.mu.Unlock()
	s.conn.listeners[s.ID] = listen
}

// call is a call that has been sent.
type call struct {
	session Session
	method  string
	done    chan struct{}
	result  json.RawMessage
	err     error
}

func (s Session) send(method string, params any) *call {
	c, sent := s.conn, &call{session: s, method: method, done: make(chan struct{})}
	c.mu.Lock()
	c.lastID++
	id := c.lastID
	c.pending[id] = sent
	c.mu.Unlock()

	data, err := json.Marshal(struct {
		ID        int              `json:"id"`
		SessionID target.SessionID `json:"sessionId,omitempty"`
		Method    string           `json:"method"`
		Params    any              `json:"params"`
	}{id, s.ID, method, params})
	c.writing.Lock()
	defer c.writing.Unlock()
	if err != nil || c.transport.Write(data) != nil {
		c.Close()
	}
	return sent
}

func (c *call) finish(result json.RawMessage, err error) {
	c.result, c.err = result, err
	close(c.done)
}
