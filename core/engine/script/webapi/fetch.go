package webapi

import (
	"bytes"
	"errors"
	"net/http"
	"strconv"

	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/weburl"
)

func (a *API) installFetch() {
	js.Declare(a.Realm, "Headers", "", a.defineHeaders)
	js.Declare(a.Realm, "Request", "", a.defineRequest)
	js.Declare(a.Realm, "Response", "", a.defineResponse)
	a.Global("fetch", func(call js.Call) any {
		return a.promise(func(resolve, reject func(any)) {
			q := a.newRequest(call.Required(0), call.Argument(1))
			a.consume(&q.body, func(data []byte) { a.send(q, data, resolve, reject) }, reject)
		})
	})
}

func (a *API) send(q *request, data []byte, resolve, reject func(any)) {
	if q.signal.Aborted() {
		reject(q.signal.Reason)
		return
	}
	content := &source{}
	cancel := a.Fetch(host.Request{
		Method: q.method, URL: q.url, Header: q.headers.wire(), Body: data,
		Mode: q.options["mode"], Credentials: q.options["credentials"], Redirect: q.options["redirect"],
	}, host.Receiver{
		Head: func(head host.Response) {
			r := &response{body: body{headers: headersOf(head.Header)}, head: head}
			if statusHasBody(head.Status) && q.method != http.MethodHead {
				r.source = content
			}
			resolve(r)
		},
		Data: content.add,
		Done: func(err error) {
			if err == nil {
				content.end(nil)
				return
			}
			content.end(a.VM.NewTypeError("Failed to fetch"))
			reject(content.failure)
		},
	})
	content.cancel = cancel
	q.signal.OnAbort(func() {
		cancel()
		content.end(q.signal.Reason)
		reject(q.signal.Reason)
	})
}

// Fetch is [host.Network.Fetch] for any URL: the page itself answers for data: and blob:.
func (a *API) Fetch(request host.Request, to host.Receiver) (cancel func()) {
	if weburl.IsWebAddress(request.URL) {
		return a.host.Fetch(request, to)
	}
	head, data, err := a.fetchLocal(request.URL)
	cancelled := false
	a.loop.Post(func() {
		if err == nil && !cancelled && to.Head != nil {
			to.Head(head)
		}
		if len(data) > 0 && !cancelled && to.Data != nil {
			to.Data(data)
		}
		if !cancelled && to.Done != nil {
			to.Done(err)
		}
	})
	return func() { cancelled = true }
}

// AttachMade gives a download its file, if that is one which the page has made. It must be taken now, before its address is revoked.
func (a *API) AttachMade(to *host.Navigation) {
	if head, data, err := a.fetchLocal(to.URL); err == nil {
		to.URL, to.Made, to.ContentType, to.Body = "", true, head.Header.Get("Content-Type"), data
	}
}

func (a *API) fetchLocal(url string) (host.Response, []byte, error) {
	url = weburl.WithoutFragment(url)
	header, blob := http.Header{}, a.objectURLs[url]
	if blob != nil {
		header.Set("Content-Length", strconv.Itoa(len(blob.Data)))
	} else if mediaType, data, ok := weburl.Data(url); ok {
		blob = &Blob{Data: data, Type: mediaType}
	} else {
		return host.Response{}, nil, errors.New("a page cannot fetch this kind of URL")
	}
	header.Set("Content-Type", blob.Type)
	return host.Response{Type: "basic", URL: url, Status: http.StatusOK, StatusText: "OK", Header: header}, bytes.Clone(blob.Data), nil
}
