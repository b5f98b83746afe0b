package httpserve

import (
	"crypto/sha256"
	"crypto/subtle"
	"net"
	"net/http"
	"net/url"
	"strings"

	"gander/core/config"
	"gander/core/protocol"
)

func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if why := s.check(r); why != nil {
			s.refuse(w, nil, why)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// check keeps out strangers, and the web pages open in a browser on this machine. Such a page
// gives itself away by its Origin or, if it has pointed its own name at loopback, by its Host.
// It cannot know a token, so with one any Host will do, as a reverse proxy needs.
func (s *Server) check(r *http.Request) *refusal {
	switch origin := r.Header.Get("Origin"); {
	case origin != "" && !isOriginOf(origin, r.Host):
		return refusef(http.StatusForbidden, protocol.CodeBlockedByPolicy,
			"a page at %s may not use this server; call it from a program", protocol.Excerpt(origin))
	case s.opts.Token == "" && !isLoopbackHost(r.Host):
		return refusef(http.StatusForbidden, protocol.CodeBlockedByPolicy,
			"this server does not answer as %s; call it as localhost, or start it with GANDER_TOKEN set", protocol.Excerpt(r.Host))
	case s.opts.Token != "" && !hasToken(r, s.opts.Token):
		return refusef(http.StatusUnauthorized, protocol.CodeBlockedByPolicy,
			"the token is missing or wrong; send the header Authorization: Bearer TOKEN")
	}
	return nil
}

func isOriginOf(origin, host string) bool {
	u, err := url.Parse(origin)
	return err == nil && u.Host != "" && strings.EqualFold(u.Host, host)
}

func isLoopbackHost(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return strings.EqualFold(name, "localhost") || net.ParseIP(name).IsLoopback()
}

// hasToken compares digests, so that the time taken shows not even the token's length.
func hasToken(r *http.Request, token string) bool {
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	got, want := sha256.Sum256([]byte(strings.TrimSpace(given))), sha256.Sum256([]byte(token))
	return strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(got[:], want[:]) == 1
}

// withholdCredentials is for a server with no token. Every user of the machine can reach it, and
// must not browse as the one whose config.toml it read.
func withholdCredentials(cfg *config.Config, emit func(name string, data protocol.Value)) {
	if len(cfg.Auth)+len(cfg.Secrets)+len(cfg.Cookies)+len(cfg.Storage)+len(cfg.Headers)+len(cfg.Session.CookiesFile) > 0 && emit != nil {
		warning := protocol.Warning(protocol.Errorf(protocol.CodeConfigError,
			"clients get no auth profiles, secrets, cookies, storage or headers of yours, since any user of this machine could connect; set GANDER_TOKEN to lend them"))
		emit(warning.EventName(), protocol.MustMarshal(warning))
	}
	cfg.Auth, cfg.Secrets, cfg.Cookies, cfg.Storage, cfg.Headers, cfg.Session.CookiesFile = nil, nil, nil, nil, nil, ""
}
