package weburl

import (
	"net/netip"
	"net/url"
	"strings"
)

// IsLocalhost reports whether a host in lower case is one of the names that RFC 6761 reserves for loopback.
func IsLocalhost(host string) bool {
	host = strings.TrimSuffix(host, ".")
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}

// IsEncrypted reports whether u is reached over TLS.
func IsEncrypted(u *url.URL) bool { return u.Scheme == "https" || u.Scheme == "wss" }

// IsTrustworthy reports whether nobody on the way can read a request to u: it is encrypted, or never leaves the machine.
func IsTrustworthy(u *url.URL) bool {
	host := strings.ToLower(u.Hostname())
	if IsEncrypted(u) || IsLocalhost(host) {
		return true
	}
	addr, err := netip.ParseAddr(host)
	return err == nil && addr.IsLoopback()
}
