package webapi

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dop251/goja"

	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/internal/mimetype"
	"gander/core/weburl"
)

const (
	xhrUnsent = iota
	xhrOpened
	xhrHeadersReceived
	xhrLoading
	xhrDone
)

type xhr struct {
	event.Target
	upload                     xhrUpload
	state                      int
	timeout                    int64 // in milliseconds
	withCredentials            bool
	responseType, overrideType string
	*exchange
}

// exchange is the request that open began, and its response. A listener may start
// another at any event, so each step checks that its own is still the current one.
type exchange struct {
	method, url     string
	blocking        bool
	requestHeaders  headers
	stop            func() // nil unless the request is under way
	uploading       int    // the size of a body that has yet to be reported as sent
	head            host.Response
	responseHeaders headers
	received        []byte
	parsed          goja.Value // the response, once a script has asked for it
}

func (*xhr) Interface() string { return "XMLHttpRequest" }

type xhrUpload struct{ event.Target }

func (*xhrUpload) Interface() string { return "XMLHttpRequestUpload" }

func (a *API) installXHR() {
	js.Declare(a.Realm, "XMLHttpRequestEventTarget", "EventTarget", func(c js.Class[event.Receiver]) {
		event.Handlers(c, "loadstart", "progress", "abort", "error", "load", "timeout", "loadend")
	})
	js.Declare[*xhrUpload](a.Realm, "XMLHttpRequestUpload", "XMLHttpRequestEventTarget", nil)
	js.Declare(a.Realm, "XMLHttpRequest", "XMLHttpRequestEventTarget", a.defineXHR)
	js.Extend(a.Realm, "XMLHttpRequest", a.defineXHRResponse)
}

func (a *API) defineXHR(c js.Class[*xhr]) {
	c.New(func(js.Call) js.Wrappable { return &xhr{exchange: &exchange{}} })
	states(c, "UNSENT", "OPENED", "HEADERS_RECEIVED", "LOADING", "DONE")
	event.Handlers(c, "readystatechange")
	c.Getter("readyState", func(x *xhr) any { return x.state })
	c.Getter("upload", func(x *xhr) any { return &x.upload })
	c.Accessor("timeout", func(x *xhr) any { return x.timeout }, func(x *xhr, v goja.Value) { x.timeout = int64(uint32(v.ToInteger())) })
	c.Accessor("withCredentials", func(x *xhr) any { return x.withCredentials }, func(x *xhr, v goja.Value) { x.withCredentials = v.ToBoolean() })
	c.Action("open", func(x *xhr, call js.Call) {
		method, allowed := normalizeMethod(call.String(0))
		if !allowed {
			a.Throw("SyntaxError", "'%s' is not a valid HTTP method.", method)
		}
		x.restart(&exchange{method: method, url: a.resolve(call.String(1)), blocking: len(call.Arguments) > 2 && !call.Bool(2)})
		if x.state != xhrOpened {
			a.enter(x, xhrOpened)
		}
	})
	unsent := func(name string, run func(*xhr, js.Call)) {
		c.Action(name, func(x *xhr, call js.Call) {
			if x.state != xhrOpened || x.stop != nil {
				a.Throw("InvalidStateError", "The object's state must be OPENED.")
			}
			run(x, call)
		})
	}
	unsent("setRequestHeader", func(x *xhr, call js.Call) {
		x.requestHeaders.list.add(a.headerName(call.String(0)), a.headerValue(call.String(1)))
	})
	unsent("send", a.sendXHR)
	c.Action("abort", func(x *xhr, _ js.Call) {
		if x.stop != nil {
			a.failXHR(x, "abort")
		}
		if x.state == xhrDone {
			x.restart(&exchange{})
			x.state = xhrUnsent
		}
	})
}

func (e *exchange) finish() {
	if e.stop != nil {
		e.stop()
		e.stop = nil
	}
}

func (x *xhr) restart(next *exchange) {
	x.finish()
	x.exchange = next
}

func (a *API) enter(x *xhr, state int) {
	x.state = state
	a.fire(x, "readystatechange")
}

func (a *API) sendXHR(x *xhr, call js.Call) {
	e := x.exchange
	request := host.Request{Method: e.method, URL: e.url}
	if content := call.Argument(0); !js.IsNullish(content) && carriesBody(e.method) {
		request.Body = a.serializeBody(content, &e.requestHeaders)
	}
	if request.Header = e.requestHeaders.wire(); x.withCredentials {
		request.Credentials = "include"
	}
	if e.blocking {
		a.sendBlocking(x, request)
		return
	}
	cancel, cancelTimer := a.Fetch(request, a.xhrReceiver(x)), func() {}
	if x.timeout > 0 {
		cancelTimer = a.loop.After(time.Duration(x.timeout)*time.Millisecond, func() { a.failXHR(x, "timeout") })
	}
	e.uploading, e.stop = len(request.Body), func() {
		cancel()
		cancelTimer()
	}
	if a.progress(x, 0, 0, "loadstart"); e.uploading > 0 && x.exchange == e {
		a.progress(&x.upload, 0, e.uploading, "loadstart")
	}
}

func (a *API) sendBlocking(x *xhr, request host.Request) {
	head, data, err := a.fetchLocal(request.URL)
	if weburl.IsWebAddress(request.URL) {
		head, data, err = a.host.FetchNow(request)
	}
	if err != nil {
		x.state = xhrDone
		a.Throw("NetworkError", "Failed to load '%s'.", request.URL)
	}
	x.head, x.responseHeaders, x.received = head, *headersOf(head.Header), data
	a.completeXHR(x)
}

func (a *API) xhrReceiver(x *xhr) host.Receiver {
	e := x.exchange
	return host.Receiver{
		Head: func(head host.Response) {
			if size := e.uploading; size > 0 {
				e.uploading = 0
				a.progress(&x.upload, size, size, "progress", "load", "loadend")
			}
			if x.exchange == e {
				e.head, e.responseHeaders = head, *headersOf(head.Header)
				a.enter(x, xhrHeadersReceived)
			}
		},
		Data: func(chunk []byte) {
			e.received = append(e.received, chunk...)
			if a.enter(x, xhrLoading); x.exchange == e {
				a.progress(x, len(e.received), e.expected(), "progress")
			}
		},
		Done: func(err error) {
			if err != nil {
				a.failXHR(x, "error")
			} else {
				a.completeXHR(x)
			}
		},
	}
}

func (e *exchange) expected() int {
	size, _ := strconv.Atoi(e.responseHeaders.get("content-length"))
	return size
}

func (a *API) completeXHR(x *xhr) {
	e := x.exchange
	e.finish()
	a.enter(x, xhrDone)
	a.progress(x, len(e.received), e.expected(), "load", "loadend")
}

func (a *API) failXHR(x *xhr, eventType string) {
	uploading := x.uploading > 0
	x.restart(&exchange{})
	if a.enter(x, xhrDone); uploading {
		a.progress(&x.upload, 0, 0, eventType, "loadend")
	}
	a.progress(x, 0, 0, eventType, "loadend")
}

func (a *API) defineXHRResponse(c js.Class[*xhr]) {
	c.Getter("status", func(x *xhr) any { return x.head.Status })
	c.Getter("statusText", func(x *xhr) any { return x.head.StatusText })
	c.Getter("responseURL", func(x *xhr) any { return weburl.WithoutFragment(x.head.URL) })
	c.Action("overrideMimeType", func(x *xhr, call js.Call) { x.overrideType = call.String(0) })
	c.Method("getResponseHeader", func(x *xhr, call js.Call) any { return x.responseHeaders.lookup(strings.ToLower(call.String(0))) })
	c.Method("getAllResponseHeaders", func(x *xhr, _ js.Call) any {
		var lines strings.Builder
		for _, item := range x.responseHeaders.combined() {
			lines.WriteString(item.name + ": " + item.value + "\r\n")
		}
		return lines.String()
	})
	c.Accessor("responseType", func(x *xhr) any { return x.responseType }, func(x *xhr, v goja.Value) {
		if slices.Contains([]string{"", "text", "json", "arraybuffer", "blob", "document"}, v.String()) {
			x.responseType = v.String()
		}
	})
	only := func(name, responseType string, get func(*xhr) any) {
		c.Getter(name, func(x *xhr) any {
			if x.responseType != "" && x.responseType != responseType {
				a.Throw("InvalidStateError", "%s is only accessible if responseType is '' or '%s'.", name, responseType)
			}
			return get(x)
		})
	}
	only("responseText", "text", func(x *xhr) any { return x.text() })
	only("responseXML", "document", a.parsedResponse)
	c.Getter("response", func(x *xhr) any {
		if x.responseType == "" || x.responseType == "text" {
			return x.text()
		}
		return a.parsedResponse(x)
	})
}

func (x *xhr) text() string {
	return decodeText(x.received, cmp.Or(charsetOf(x.overrideType), charsetOf(x.responseHeaders.get("content-type"))))
}

func (a *API) parsedResponse(x *xhr) any {
	if x.state != xhrDone || x.head.Status == 0 {
		return nil
	}
	if x.parsed == nil {
		x.parsed = goja.Null() // which it stays if the response is malformed
		_ = a.VM.Try(func() { x.parsed = a.Value(a.parseResponse(x)) })
	}
	return x.parsed
}

func (a *API) parseResponse(x *xhr) any {
	kind := mimetype.Essence(cmp.Or(x.overrideType, x.responseHeaders.get("content-type"), "text/xml"))
	switch {
	case x.responseType == "json":
		return a.parseJSON(x.received)
	case x.responseType == "arraybuffer":
		return a.VM.NewArrayBuffer(bytes.Clone(x.received))
	case x.responseType == "blob":
		return &Blob{Data: x.received, Type: kind}
	case x.responseType == "document" && kind == "text/html":
		return a.method(a.Construct("DOMParser"), "parseFromString", x.text(), kind)
	case strings.HasSuffix(kind, "/xml") || strings.HasSuffix(kind, "+xml"):
		return a.method(a.Construct("DOMParser"), "parseFromString", x.text(), "application/xml")
	}
	return nil
}
