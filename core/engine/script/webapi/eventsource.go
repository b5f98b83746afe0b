package webapi

import (
	"bytes"
	"cmp"
	"net/http"
	"strconv"
	"strings"
	"time"

	whatwg "github.com/nlnwa/whatwg-url/url"

	"gander/core/engine"
	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/internal/mimetype"
)

const (
	sourceConnecting = iota
	sourceOpen
	sourceClosed
)

const defaultRetry = 3 * time.Second

type eventSource struct {
	event.Target
	url             string
	withCredentials bool
	state           int
	stop            func() // ends the request, or the wait before the next one
	parser          eventParser
}

func (*eventSource) Interface() string { return "EventSource" }

func (a *API) installEventSource() {
	js.Declare(a.Realm, "EventSource", "EventTarget", a.defineEventSource)
}

func (a *API) defineEventSource(c js.Class[*eventSource]) {
	c.New(func(call js.Call) js.Wrappable {
		s := &eventSource{url: a.resolve(call.String(0)), withCredentials: js.Member(call.Argument(1), "withCredentials").ToBoolean()}
		s.parser.retry = defaultRetry
		a.connect(s)
		return s
	})
	states(c, "CONNECTING", "OPEN", "CLOSED")
	event.Handlers(c, "open", "message", "error")
	c.Getter("url", func(s *eventSource) any { return s.url })
	c.Getter("withCredentials", func(s *eventSource) any { return s.withCredentials })
	c.Getter("readyState", func(s *eventSource) any { return s.state })
	c.Action("close", func(s *eventSource, _ js.Call) { s.close() })
}

func (s *eventSource) close() {
	s.state = sourceClosed
	s.stop()
}

func (a *API) connect(s *eventSource) {
	request := host.Request{URL: s.url, Header: http.Header{"Accept": {engine.EventStream}}}
	if s.withCredentials {
		request.Credentials = "include"
	}
	if s.parser.lastID != "" {
		request.Header.Set("Last-Event-ID", s.parser.lastID)
	}
	s.parser = eventParser{id: s.parser.lastID, lastID: s.parser.lastID, retry: s.parser.retry}
	var origin string
	s.stop = a.Fetch(request, host.Receiver{
		Head: func(head host.Response) {
			u, err := whatwg.Parse(head.URL)
			if err != nil || head.Status != http.StatusOK || mimetype.Essence(head.Header.Get("Content-Type")) != engine.EventStream {
				s.close()
				a.fire(s, "error")
				return
			}
			s.state, origin = sourceOpen, originOf(u)
			a.fire(s, "open")
		},
		Data: func(chunk []byte) {
			s.parser.feed(chunk, func(eventType, data string) {
				if s.state == sourceOpen {
					a.fireAs("MessageEvent", s, eventType, event.Fields{"data": data, "origin": origin, "lastEventId": s.parser.lastID})
				}
			})
		},
		Done: func(error) {
			s.state, s.stop = sourceConnecting, a.loop.After(s.parser.retry, func() { a.connect(s) })
			a.fire(s, "error")
		},
	})
}

// eventParser reads text/event-stream, however it is cut into chunks.
type eventParser struct {
	line             []byte
	started, afterCR bool
	eventType        string
	data             []string
	id, lastID       string // of the event being read, and of the last complete one
	retry            time.Duration
}

func (p *eventParser) feed(chunk []byte, emit func(eventType, data string)) {
	for _, b := range chunk {
		switch {
		case b == '\n' && p.afterCR:
		case b == '\n' || b == '\r':
			if !p.started {
				p.started, p.line = true, bytes.TrimPrefix(p.line, []byte(byteOrderMark))
			}
			p.field(validUTF8(p.line), emit)
			p.line = p.line[:0]
		default:
			p.line = append(p.line, b)
		}
		p.afterCR = b == '\r'
	}
}

func (p *eventParser) field(line string, emit func(eventType, data string)) {
	name, value, _ := strings.Cut(line, ":")
	switch value = strings.TrimPrefix(value, " "); {
	case line == "":
		if p.lastID = p.id; p.data != nil {
			emit(cmp.Or(p.eventType, "message"), strings.Join(p.data, "\n"))
		}
		p.eventType, p.data = "", nil
	case name == "event":
		p.eventType = value
	case name == "data":
		p.data = append(p.data, value)
	case name == "id" && !strings.Contains(value, "\x00"):
		p.id = value
	case name == "retry":
		if ms, err := strconv.ParseUint(value, 10, 32); err == nil {
			p.retry = time.Duration(ms) * time.Millisecond
		}
	}
}
