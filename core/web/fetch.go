package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"

	"gander/core/weburl"
)

// Fetch is a request that a page makes, under the same-origin policy. It must
// have an Initiator and a Destination. The zero values are those of fetch().
type Fetch struct {
	Request
	Mode        string // cors, no-cors or same-origin
	Credentials string // same-origin, include or omit
	Redirect    string // follow, error or manual
}

// Stream is a response whose body is still to be read.
type Stream struct {
	// Response has no Body, and only the headers that the page may see.
	Response
	// Type is basic, cors, opaque or opaqueredirect. The last two are not for a script's eyes.
	Type       string
	Redirected bool
	StatusText string
	// Reader gives the decoded body, up to the limit on a body in memory. The caller closes it.
	Reader io.ReadCloser
}

// Fetch sends f by the Fetch standard, with preflights and CORS checks at every hop.
func (c *Client) Fetch(ctx context.Context, f *Fetch) (*Stream, error) {
	h, err := firstHop(&f.Request)
	if err != nil {
		return nil, err
	}
	h.mode = cmp.Or(f.Mode, "cors")
	if err := h.restrictToScript(); err != nil {
		return nil, err
	}
	foreign := false
	for redirects := 0; ; redirects++ {
		foreign = foreign || !sameOrigin(h.initiator, h.url)
		h.anonymous = f.Credentials == "omit" || f.Credentials != "include" && foreign
		raw, public, err := c.fetchHop(ctx, h, foreign) //nolint:bodyclose // the stream or discard closes it
		if err != nil {
			return nil, err
		}
		location := redirectLocation(raw)
		if location == "" || f.Redirect == "manual" {
			return c.stream(ctx, h, raw, Stream{Type: responseType(h, foreign, location), Redirected: redirects > 0, Response: Response{Public: public}})
		}
		discard(raw.Body)
		switch {
		case f.Redirect == "error":
			return nil, fmt.Errorf("%s redirects, which the request forbids", h.url.Host)
		case redirects >= c.MaxRedirects:
			return nil, tooManyRedirects(h, redirects)
		}
		own := maps.Clone(h.header)
		if err := h.redirect(raw.StatusCode, location, public); err != nil {
			return nil, err
		}
		// A script's headers, unlike a user's, follow it to another origin.
		maps.DeleteFunc(own, func(name string, _ []string) bool { return name == "Authorization" || describesBody(name) })
		maps.Copy(h.header, own)
	}
}

// fetchHop makes one exchange. foreign says that the request has left the page's origin.
func (c *Client) fetchHop(ctx context.Context, h *hop, foreign bool) (raw *http.Response, public bool, err error) {
	if err := h.checkMixedContent(); err != nil {
		return nil, false, err
	}
	if !foreign || h.mode == "no-cors" {
		return c.send(ctx, h)
	}
	if h.mode != "cors" {
		return nil, false, fmt.Errorf("%s is not the page's origin", weburl.Origin(h.url))
	}
	if err := c.preflight(ctx, h); err != nil {
		return nil, false, err
	}
	if raw, public, err = c.send(ctx, h); err != nil {
		return nil, false, err
	}
	if err := h.checkCORS(raw.Header); err != nil {
		discard(raw.Body)
		return nil, false, err
	}
	return raw, public, nil
}

func (h *hop) checkMixedContent() error {
	if h.initiator.Scheme == "https" && !weburl.IsTrustworthy(h.url) {
		return fmt.Errorf("mixed content: an https page may not reach %s without TLS", h.url.Host)
	}
	return nil
}

func responseType(h *hop, foreign bool, location string) string {
	switch {
	case location != "":
		return "opaqueredirect"
	case !foreign:
		return "basic"
	case h.mode == "cors":
		return "cors"
	}
	return "opaque"
}

func (c *Client) stream(ctx context.Context, h *hop, raw *http.Response, s Stream) (*Stream, error) {
	s.URL, s.Method, s.Status = weburl.WithoutFragment(h.url.String()), h.method, raw.StatusCode
	_, s.StatusText, _ = strings.Cut(raw.Status, " ")
	s.Header = raw.Header.Clone()
	s.Header.Del("Set-Cookie")
	s.Header.Del("Set-Cookie2")
	if s.Type == "cors" {
		h.hideUnexposed(s.Header)
	}
	decoded, err := newDecoder(raw.Body, raw.Header)
	if err != nil {
		raw.Body.Close()
		return nil, explain(ctx, h.url, err)
	}
	s.Reader = &streamBody{cappedReader{decoded, c.network.maxBodyBytes}, decoded, raw.Body}
	return &s, nil
}

type streamBody struct {
	capped  cappedReader
	decoder *decoder
	raw     io.Closer
}

func (b *streamBody) Read(p []byte) (int, error) {
	n, err := b.capped.Read(p)
	if errors.Is(err, errTooLarge) {
		err = errors.New("the response is larger than limits.max_body_bytes")
	}
	return n, err
}

func (b *streamBody) Close() error {
	b.decoder.close()
	return b.raw.Close()
}
