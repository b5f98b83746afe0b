package web

import (
	"bytes"
	"cmp"
	"context"
	"net/http"
	"net/url"

	"golang.org/x/net/http/httpguts"

	"gander/core/protocol"
	"gander/core/web/cookie"
	"gander/core/weburl"
)

// httpRequest builds the hop's request. Later layers of headers win: a
// browser's defaults, the site's, the hop's, and then the caller's own.
func (c *Client) httpRequest(ctx context.Context, h *hop) (*http.Request, error) {
	req, err := http.NewRequestWithContext(ctx, h.method, "", bytes.NewReader(h.body))
	if err != nil {
		return nil, protocol.Errorf(protocol.CodeInvalidCommand, "%q is not an HTTP method; use one such as GET or POST", h.method)
	}
	req.URL = h.url
	setBrowserHeaders(req.Header, h, c.UserAgent)
	if cookies := c.jar.Header(h.url, h.cookieContext()); cookies != "" && !h.anonymous {
		req.Header.Set("Cookie", cookies)
	}
	if h.user != nil {
		password, _ := h.user.Password()
		req.SetBasicAuth(h.user.Username(), password)
	}
	if c.SiteHeaders != nil && !h.anonymous {
		overlay(req.Header, c.SiteHeaders(h.url))
	}
	if h.req.HopHeaders != nil {
		overlay(req.Header, h.req.HopHeaders(h.url))
	}
	overlay(req.Header, h.header)
	// Through a proxy, net/http would put Host in the request line and so change the target.
	if proxy, _ := c.network.proxyFor(h.url); proxy == nil || h.url.Scheme == "https" {
		req.Host = req.Header.Get("Host")
	}
	return req, checkHeaders(req.Header)
}

func overlay(dst, src http.Header) {
	for name, values := range src {
		dst[http.CanonicalHeaderKey(name)] = values
	}
}

func checkHeaders(header http.Header) error {
	for name, values := range header {
		if !httpguts.ValidHeaderFieldName(name) {
			return protocol.Errorf(protocol.CodeInvalidCommand, "%q is not a valid header name; leave out spaces and colons", name)
		}
		for _, value := range values {
			if !httpguts.ValidHeaderFieldValue(value) {
				return protocol.Errorf(protocol.CodeInvalidCommand, "the value of the %s header has a line break or control character; remove it", name)
			}
		}
	}
	return nil
}

func setBrowserHeaders(header http.Header, h *hop, userAgent string) {
	dest := h.req.Destination
	header.Set("User-Agent", userAgent)
	header.Set("Accept-Language", "en-US,en;q=0.9")
	header.Set("Accept-Encoding", acceptEncoding)
	if dest.isPage() {
		header.Set("Accept", "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8")
		header.Set("Upgrade-Insecure-Requests", "1")
	} else {
		header.Set("Accept", "*/*")
	}
	if weburl.IsTrustworthy(h.url) {
		header.Set("Sec-Fetch-Dest", cmp.Or(string(dest), "document"))
		header.Set("Sec-Fetch-Mode", h.fetchMode())
		header.Set("Sec-Fetch-Site", h.site.String())
		if dest == "" {
			header.Set("Sec-Fetch-User", "?1")
		}
	}
	if h.initiator == nil {
		return
	}
	if referer := h.referer(); referer != "" {
		header.Set("Referer", referer)
	}
	if h.method != http.MethodGet && h.method != http.MethodHead || h.fetchMode() == "cors" && h.site != sameOriginSite {
		header.Set("Origin", h.origin())
	}
}

func (h *hop) fetchMode() string {
	switch {
	case h.req.Destination.isPage():
		return "navigate"
	case h.mode != "":
		return h.mode
	case h.req.Destination == "empty":
		return "cors"
	}
	return "no-cors"
}

// fetchSite is how far a request has strayed from its initiator, nearest first.
type fetchSite int

const (
	noInitiator fetchSite = iota
	sameOriginSite
	sameSite
	crossSite
)

func (s fetchSite) String() string {
	return [...]string{"none", "same-origin", "same-site", "cross-site"}[s]
}

func siteRelation(initiator, u *url.URL) fetchSite {
	switch {
	case initiator == nil:
		return noInitiator
	case sameOrigin(initiator, u):
		return sameOriginSite
	case cookie.IsSameSite(initiator, u):
		return sameSite
	}
	return crossSite
}
