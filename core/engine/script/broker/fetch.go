package broker

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"unicode/utf8"

	"gander/core/engine"
	"gander/core/engine/script/host"
	"gander/core/engine/script/wire"
	"gander/core/engine/static"
	"gander/core/internal/substring"
	"gander/core/protocol"
	"gander/core/web"
)

const chunkSize = 64 << 10

func (b *Broker) fetch(ctx context.Context, id int, request host.Request) {
	if request.Background {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), host.ResourceTimeout)
		defer cancel()
	}
	last := wire.NetworkEvent{ID: id, Done: true}
	var err error
	if request.Destination == "script" || request.Destination == "style" {
		var loaded *resource
		if loaded, err = b.resource(ctx, request); err == nil {
			last.Head, last.Data = b.labelled(loaded), loaded.body
		}
	} else if err = b.stream(ctx, id, request); err != nil && ctx.Err() == nil && !errors.Is(err, errTracker) {
		b.start.Journal.Ended(request.Method, request.URL, 0, err.Error())
	}
	if err != nil {
		coded, ok := errors.AsType[*protocol.Error](err)
		last.Failure = err.Error()
		byPolicy := ok && (coded.Code == protocol.CodeBlockedByPolicy || coded.Code == protocol.CodeSecretRefused)
		if last.Refused = byPolicy || errors.Is(err, errTracker); byPolicy {
			b.start.Journal.Count(func(r *engine.Report) { r.Refusal = cmp.Or(r.Refusal, last.Failure) })
		}
	}
	b.start.Journal.Loading.Ended(id, err != nil && ctx.Err() == nil && !last.Refused)
	b.notify(last)
}

// labelled returns the head of a script or a style sheet. One that names no charset has the page's.
func (b *Broker) labelled(loaded *resource) *host.Response {
	head := loaded.head
	if kind := head.Header.Get("Content-Type"); kind != "" && !substring.ContainsFold(kind, "charset") && !utf8.Valid(loaded.body) {
		head.Header = head.Header.Clone()
		head.Header.Set("Content-Type", kind+"; charset="+static.Charset(b.start.Response))
	}
	return &head
}

// send returns the head of a response.
func (b *Broker) send(ctx context.Context, request host.Request) (*web.Stream, error) {
	if b.skips(request.URL) {
		return nil, errTracker
	}
	fetch := &web.Fetch{Request: b.request(request.Method, request.URL), Mode: request.Mode, Credentials: request.Credentials, Redirect: request.Redirect}
	fetch.Header, fetch.Body = request.Header, request.Body
	fetch.Destination = web.Destination(cmp.Or(request.Destination, "empty"))
	if request.Destination == "iframe" {
		fetch.Mode = "same-origin" // a frame shares the page's process
	}
	select {
	case b.active <- struct{}{}:
		defer func() { <-b.active }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	return b.start.Client.Fetch(ctx, fetch)
}

// stream passes a response on as it arrives, and records it in the journal.
func (b *Broker) stream(ctx context.Context, id int, request host.Request) error {
	var answer *engine.Answer
	if !b.skips(request.URL) {
		end := b.start.Writes.Record(request.Method, request.URL, request.Body, request.Unprompted)
		defer func() { end(answer) }()
	}
	response, err := b.send(ctx, request)
	if err != nil {
		return err
	}
	defer response.Reader.Close()
	if strings.HasPrefix(response.Type, "opaque") {
		answer = &engine.Answer{Status: http.StatusNoContent}
		b.notify(wire.NetworkEvent{ID: id, Head: &host.Response{Type: response.Type}})
		return nil
	}
	b.start.Journal.Ended(request.Method, request.URL, response.Status, "")
	if response.MediaType() == engine.EventStream {
		b.start.Journal.Loading.Ended(id, false)
	}
	head := headOf(response)
	b.notify(wire.NetworkEvent{ID: id, Head: &head})

	var captured bytes.Buffer
	for chunk := make([]byte, chunkSize); err == nil; {
		var n int
		if n, err = response.Reader.Read(chunk); n > 0 {
			b.notify(wire.NetworkEvent{ID: id, Data: chunk[:n]})
		}
		if captured.Len() <= engine.MaxCaptureBody || strings.Contains(response.MediaType(), "json") || engine.IsWrite(request.Method) {
			captured.Write(chunk[:n])
		}
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	answer = &engine.Answer{Status: response.Status, Header: response.Header, Body: captured.Bytes()}
	if response.Redirected && response.Method == http.MethodGet {
		answer = &engine.Answer{Status: http.StatusSeeOther, Header: http.Header{"Location": {response.URL}}}
	}
	if request.Destination == "" {
		b.start.Journal.Fetched(engine.Capture{
			Method: response.Method, URL: response.URL, ContentType: response.ContentType(), Status: response.Status, Body: captured.String(),
		})
	}
	return nil
}

func headOf(s *web.Stream) host.Response {
	return host.Response{Type: s.Type, URL: s.URL, Redirected: s.Redirected, Status: s.Status, StatusText: s.StatusText, Header: s.Header}
}
