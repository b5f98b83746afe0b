package web

import (
	"net/netip"
	"net/url"
	"strings"

	"gander/core/protocol"
	"gander/core/weburl"
)

// HostPatternExamples shows the forms that [Options.AllowHosts] and [Options.OnlyHosts] take.
const HostPatternExamples = "example.com, localhost:3000, *.example.com or 10.0.0.0/8"

// IsHostPattern reports whether s has one of those forms.
func IsHostPattern(s string) bool {
	_, ok := parseHostPattern(s)
	return ok
}

// A hostPattern is one value of --allow-host or --only-host.
type hostPattern struct {
	block      netip.Prefix // a range of literal addresses; the other fields are then unset
	host       string
	port       string // "" matches any
	subdomains bool
}

type hostPatterns []hostPattern

func parseHostPatterns(flag string, values []string) (hostPatterns, error) {
	var patterns hostPatterns
	for _, value := range values {
		p, ok := parseHostPattern(value)
		if !ok {
			return nil, protocol.Errorf(protocol.CodeConfigError,
				"%s %q is not a host; write it like %s", flag, withoutUserinfo(value), HostPatternExamples)
		}
		patterns = append(patterns, p)
	}
	return patterns, nil
}

func parseHostPattern(s string) (hostPattern, bool) {
	s = strings.TrimSpace(s)
	if block, err := netip.ParsePrefix(s); err == nil {
		return hostPattern{block: block}, true
	}
	if addr, err := netip.ParseAddr(s); err == nil && addr.Is6() {
		s = "[" + s + "]"
	}
	if _, rest, ok := strings.Cut(s, "://"); ok {
		s = rest
	}
	s, subdomains := strings.CutPrefix(strings.TrimSuffix(s, "/"), "*.")
	u, err := weburl.Parse("http://" + s)
	if err != nil || strings.ContainsAny(s, "/?#@*,") {
		return hostPattern{}, false
	}
	p := hostPattern{host: strings.TrimSuffix(u.Hostname(), "."), port: u.Port(), subdomains: subdomains}
	if strings.HasSuffix(s, ":80") { // the parser drops a default port
		p.port = "80"
	}
	return p, true
}

func (patterns hostPatterns) match(u *url.URL) bool {
	for _, p := range patterns {
		if p.match(strings.TrimSuffix(u.Hostname(), "."), portOf(u)) {
			return true
		}
	}
	return false
}

func (p hostPattern) match(host, port string) bool {
	switch {
	case p.block.IsValid():
		addr, err := netip.ParseAddr(host)
		return err == nil && p.block.Contains(addr.Unmap())
	case p.port != "" && p.port != port:
		return false
	case p.subdomains:
		return strings.HasSuffix(host, "."+p.host)
	}
	return host == p.host
}

func portOf(u *url.URL) string {
	switch {
	case u.Port() != "":
		return u.Port()
	case u.Scheme == "https":
		return "443"
	}
	return "80"
}
