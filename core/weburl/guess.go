package weburl

import (
	"net/netip"
	"net/url"
	"strings"
)

// Guess completes an address typed without a scheme, as an address bar does: http for this
// machine and for numeric addresses, https for the rest. Anything else comes back unchanged.
func Guess(typed string) string {
	typed = strings.TrimSpace(typed)
	u, err := url.Parse("//" + typed)
	if err != nil || u.User != nil || strings.HasSuffix(u.Host, ":") || strings.HasPrefix(u.Host, ".") {
		return typed
	}
	host := strings.ToLower(u.Hostname())
	if _, err := netip.ParseAddr(host); err == nil || IsLocalhost(host) {
		return "http://" + typed
	}
	if strings.Contains(host, ".") {
		return "https://" + typed
	}
	return typed
}
