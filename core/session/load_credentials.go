package session

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"gander/core/protocol"
	"gander/core/web"
	"gander/core/weburl"
)

// requestFor returns a request for a URL that the caller named, with secrets in place of its
// handles. A URL that a page wrote never comes this way, so a page cannot spend a handle.
func (s *Session) requestFor(rawURL string) (*web.Request, error) {
	rawURL = s.absolute(rawURL)
	if !strings.Contains(rawURL, "${") {
		return &web.Request{URL: rawURL}, nil
	}
	expanded, err := s.state.Vault.ExpandURL(rawURL, weburl.Host(rawURL))
	return &web.Request{URL: expanded}, err
}

// addContent gives a request the headers, body and auth profile of a fetch.
func (s *Session) addContent(request *web.Request, p protocol.FetchParams) (err error) {
	request.Method, request.Header = p.Method, http.Header{}
	if len(p.Headers) == 0 && p.Body == "" && p.AuthProfile == "" {
		return nil
	}
	target, err := weburl.Parse(request.URL)
	if err != nil || target.Host == "" {
		return nil //nolint:nilerr // The client refuses the URL, and says why.
	}
	for name, value := range p.Headers {
		if value, err = s.state.Vault.Expand(value, target.Hostname()); err != nil {
			return err
		}
		request.Header.Set(name, value)
	}
	body, err := s.state.Vault.ExpandBody(p.Body, request.Header.Get("Content-Type"), target.Hostname())
	if err != nil {
		return err
	}
	if request.Body = []byte(body); body != p.Body {
		request.CheckHop = keepBodyAt(target)
	}
	if p.AuthProfile != "" {
		request.HopHeaders, err = s.authHeaders(p.AuthProfile, target)
	}
	return err
}

// keepBodyAt stops a 307 or 308 from taking a body that holds secrets to another origin.
func keepBodyAt(target *url.URL) func(*url.URL, bool) error {
	return func(hop *url.URL, hasBody bool) error {
		if !hasBody || weburl.Origin(hop) == weburl.Origin(target) {
			return nil
		}
		return protocol.Errorf(protocol.CodeSecretRefused,
			"%s redirects the request to %s, and its body holds a secret; it was not sent there", target.Host, weburl.Origin(hop))
	}
}

// authHeaders returns what an auth profile adds to each hop of a request for target.
func (s *Session) authHeaders(name string, target *url.URL) (func(*url.URL) http.Header, error) {
	profile, exists := s.config.Auth[name]
	if !exists {
		return nil, protocol.Errorf(protocol.CodeAuthProfileNotFound,
			"config.toml has no auth profile %q; it has %q", protocol.Excerpt(name), slices.Sorted(maps.Keys(s.config.Auth)))
	}
	if !profile.Domains.Match(target.Hostname()) {
		return nil, protocol.Errorf(protocol.CodeAuthProfileDomainMismatch,
			"the auth profile %q is for %s, and was not sent to %s", name, strings.Join(profile.Domains, ", "), target.Hostname())
	}
	return func(hop *url.URL) http.Header {
		downgraded := target.Scheme == "https" && hop.Scheme != "https"
		if downgraded || !profile.Domains.Match(hop.Hostname()) {
			return nil
		}
		return http.Header{profile.Header: {profile.HeaderValue()}}
	}, nil
}
