package cookie

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"

	"gander/core/weburl"
)

// Site returns a host's registrable domain: "example.co.uk" for
// "www.example.co.uk". An IP address or a public suffix is its own site.
func Site(host string) string {
	host = strings.ToLower(host)
	if isIP(host) {
		return host
	}
	name := strings.TrimSuffix(host, ".")
	site, err := publicsuffix.EffectiveTLDPlusOne(name)
	if err != nil {
		return host
	}
	return host[len(name)-len(site):]
}

// IsSameSite reports whether two URLs share a site and are both encrypted or
// both not. Ports do not count.
func IsSameSite(a, b *url.URL) bool {
	return weburl.IsEncrypted(a) == weburl.IsEncrypted(b) && Site(a.Hostname()) == Site(b.Hostname())
}

func hostOf(u *url.URL) string { return strings.ToLower(u.Hostname()) }

func isIP(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil
}

func isPublicSuffix(domain string) bool {
	domain = strings.TrimSuffix(domain, ".")
	suffix, _ := publicsuffix.PublicSuffix(domain)
	return suffix == domain
}

// isRegistry tells "co.uk" from suffixes that are also hosts, like "localhost".
func isRegistry(domain string) bool {
	suffix, icann := publicsuffix.PublicSuffix(domain)
	return icann && suffix == domain
}

// ParseDomain reads a domain as people write it: in any case or script, with or
// without a leading dot or a port. It returns the form of [Cookie.Domain].
func ParseDomain(written string) (string, error) {
	domain := strings.TrimPrefix(strings.TrimSpace(written), ".")
	if host, port, err := net.SplitHostPort(domain); err == nil && isDigits(port) {
		domain = host
	}
	if addr, err := netip.ParseAddr(strings.Trim(domain, "[]")); err == nil && addr.Zone() == "" {
		return addr.String(), nil
	}
	domain, err := idna.New(idna.MapForLookup(), idna.StrictDomainName(false), idna.CheckHyphens(false)).ToASCII(domain)
	if err != nil || !utf8.ValidString(written) || domain == "" || domain[0] == '.' || strings.ContainsFunc(domain, isForbiddenInHost) {
		return "", fmt.Errorf("%.100q is not a domain; write one such as example.com", written)
	}
	return domain, nil
}

func isForbiddenInHost(r rune) bool {
	return r <= ' ' || r == 0x7f || strings.ContainsRune(`#%*/:;<>?@[\]^|`, r)
}

// domainMatches reports whether host is domain or one of its subdomains.
func domainMatches(host, domain string) bool {
	prefix, ok := strings.CutSuffix(host, domain)
	return ok && (prefix == "" || strings.HasSuffix(prefix, ".") && !isIP(host))
}

// pathMatches reports whether path is cookiePath or lies below it.
func pathMatches(path, cookiePath string) bool {
	rest, ok := strings.CutPrefix(path, cookiePath)
	return ok && (rest == "" || rest[0] == '/' || strings.HasSuffix(cookiePath, "/"))
}

func pathOf(u *url.URL) string {
	if path := u.EscapedPath(); strings.HasPrefix(path, "/") {
		return path
	}
	return "/"
}

// defaultPath is the folder of u's path.
func defaultPath(u *url.URL) string {
	path := pathOf(u)
	return path[:max(strings.LastIndexByte(path, '/'), 1)]
}
