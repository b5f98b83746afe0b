package webapi

import (
	"strings"

	"github.com/dop251/goja"
	whatwg "github.com/nlnwa/whatwg-url/url"

	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
)

const (
	socketConnecting = iota
	socketOpen
	socketClosing
	socketClosed
)

const (
	closeNormal    = 1000
	closeAbnormal  = 1006
	maxCloseReason = 123 // bytes
)

type webSocket struct {
	event.Target
	socket                    host.Socket
	state                     int
	url, protocol, binaryType string
}

func (*webSocket) Interface() string { return "WebSocket" }

func (a *API) installWebSocket() {
	event.Declare(a.Realm, "CloseEvent", "Event", event.Fields{"wasClean": false, "code": 0, "reason": ""})
	js.Declare(a.Realm, "WebSocket", "EventTarget", a.defineWebSocket)
}

func (a *API) dial(call js.Call) js.Wrappable {
	u, err := whatwg.Parse(a.resolve(call.String(0)))
	if err == nil {
		u.SetProtocol(strings.Replace(u.Scheme(), "http", "ws", 1))
	}
	if err != nil || u.Scheme() != "ws" && u.Scheme() != "wss" || u.Hash() != "" {
		a.Throw("SyntaxError", "'%s' is not a WebSocket URL.", call.String(0))
	}
	var protocols []string
	if isIterable(call.Argument(1)) {
		protocols = a.Strings(call.Argument(1))
	} else if call.Has(1) {
		protocols = []string{call.String(1)}
	}
	w := &webSocket{url: u.String(), binaryType: "blob"}
	w.socket = a.host.Dial(w.url, protocols, host.SocketEvents{
		Opened: func(protocol string) {
			if w.state == socketConnecting {
				w.state, w.protocol = socketOpen, protocol
				a.fire(w, "open")
			}
		},
		Message: func(data []byte, binary bool) {
			if w.state == socketOpen {
				a.fireAs("MessageEvent", w, "message", event.Fields{"data": a.socketData(w, data, binary), "origin": originOf(u)})
			}
		},
		Closed: func(code int, reason string) {
			if w.state = socketClosed; code == closeAbnormal {
				a.fire(w, "error")
			}
			a.fireAs("CloseEvent", w, "close", event.Fields{"wasClean": code != closeAbnormal, "code": code, "reason": reason})
		},
	})
	return w
}

func (a *API) socketData(w *webSocket, data []byte, binary bool) any {
	switch {
	case !binary:
		return validUTF8(data)
	case w.binaryType == "blob":
		return &Blob{Data: data}
	}
	return a.Value(a.VM.NewArrayBuffer(data))
}

func (a *API) defineWebSocket(c js.Class[*webSocket]) {
	c.New(a.dial)
	states(c, "CONNECTING", "OPEN", "CLOSING", "CLOSED")
	event.Handlers(c, "open", "message", "error", "close")
	c.Fixed(map[string]any{"bufferedAmount": 0, "extensions": ""})
	c.Getter("url", func(w *webSocket) any { return w.url })
	c.Getter("protocol", func(w *webSocket) any { return w.protocol })
	c.Getter("readyState", func(w *webSocket) any { return w.state })
	c.Accessor("binaryType", func(w *webSocket) any { return w.binaryType }, func(w *webSocket, v goja.Value) {
		if kind := v.String(); kind == "blob" || kind == "arraybuffer" {
			w.binaryType = kind
		}
	})
	c.Action("send", func(w *webSocket, call js.Call) {
		switch w.state {
		case socketConnecting:
			a.Throw("InvalidStateError", "Still in CONNECTING state.")
		case socketOpen:
			w.socket.Send(a.bytesOf(call.Required(0)))
		}
	})
	c.Action("close", func(w *webSocket, call js.Call) {
		code, reason := call.Int(0), call.StringOr(1, "")
		if call.Has(0) && code != closeNormal && (code < 3000 || code > 4999) {
			a.Throw("InvalidAccessError", "The close code must be either 1000, or between 3000 and 4999.")
		}
		if len(reason) > maxCloseReason {
			a.Throw("SyntaxError", "The close reason must not be greater than %d bytes.", maxCloseReason)
		}
		if w.state < socketClosing {
			w.state = socketClosing
			w.socket.Close(code, reason)
		}
	})
}
