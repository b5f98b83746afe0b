// Package weburl parses and resolves URLs as browsers do, by the WHATWG URL
// standard, and hands them over in the form that net/http takes.
package weburl

import (
	"fmt"
	"net/url"
	"strings"

	whatwg "github.com/nlnwa/whatwg-url/url"
)

// Parse parses an absolute URL. The host comes back in its canonical form:
// lower case, punycode, and numeric addresses as dotted quads.
func Parse(raw string) (*url.URL, error) {
	u, err := whatwg.Parse(raw)
	if err != nil {
		return nil, fmt.Errorf("not a valid absolute URL: %w", err)
	}
	return url.Parse(u.Href(false))
}

// Resolve returns ref made absolute against base, and whether that is a valid URL.
func Resolve(base, ref string) (string, bool) { return NewBase(base).Resolve(ref) }

// Origin returns the scheme, host and any port other than the default, as in
// "https://example.com:8443". A URL with no host has the origin "null".
func Origin(u *url.URL) string {
	if u.Host == "" {
		return "null"
	}
	host := strings.ToLower(u.Host)
	switch u.Scheme {
	case "http", "ws":
		host = strings.TrimSuffix(host, ":80")
	case "https", "wss":
		host = strings.TrimSuffix(host, ":443")
	}
	return u.Scheme + "://" + host
}

// HasOrigin reports whether rawURL is valid and has an origin, given as [Origin] writes it.
func HasOrigin(rawURL, origin string) bool {
	u, err := Parse(rawURL)
	return err == nil && Origin(u) == origin
}

// WithoutFragment returns a URL up to its "#".
func WithoutFragment(rawURL string) string {
	rawURL, _, _ = strings.Cut(rawURL, "#")
	return rawURL
}

// Host returns a URL's host without its port, or "" if it has none or is not valid.
func Host(rawURL string) string {
	if u, err := Parse(rawURL); err == nil {
		return u.Hostname()
	}
	return ""
}

// WithoutQuery returns a URL up to its "?" or "#".
func WithoutQuery(rawURL string) string {
	rawURL, _, _ = strings.Cut(WithoutFragment(rawURL), "?")
	return rawURL
}

// EscapeField encodes a name or a value of a form's query. The URL standard and net/url disagree on two characters.
func EscapeField(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(url.QueryEscape(text), "%2A", "*"), "~", "%7E")
}

// Escape percent-encodes text so that it may stand in any part of a URL.
func Escape(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }

// IsWeb reports whether a scheme is http or https.
func IsWeb(scheme string) bool { return scheme == "http" || scheme == "https" }

// IsWebAddress reports whether text starts as an http or https URL does.
func IsWebAddress(text string) bool {
	scheme, _, ok := strings.Cut(text, "://")
	return ok && IsWeb(scheme)
}

// SamePage reports whether two URLs differ at most in their fragments.
func SamePage(a, b string) bool { return WithoutFragment(a) == WithoutFragment(b) }
