package weburl

import (
	"strings"

	whatwg "github.com/nlnwa/whatwg-url/url"
)

// Base resolves the many references of one page. Most are already in canonical form, and are
// joined to it without the parser, which would cost as much as parsing the page.
type Base struct {
	parsed *whatwg.Url
	// root is an http or https URL up to its path, and page is that URL without its fragment.
	root, page string
}

// NewBase parses a page's URL. If that is not valid, only absolute references resolve.
func NewBase(raw string) *Base {
	parsed, err := whatwg.Parse(raw)
	if err != nil {
		return &Base{}
	}
	base := &Base{parsed: parsed}
	if scheme := parsed.Scheme(); IsWeb(scheme) && parsed.Username() == "" && parsed.Password() == "" {
		base.root, base.page = scheme+"://"+parsed.Host(), parsed.Href(true)
	}
	return base
}

// Resolve returns ref made absolute, and whether that is a valid URL.
func (b *Base) Resolve(ref string) (string, bool) {
	if joined := b.join(ref); joined != "" {
		return joined, true
	}
	parse := whatwg.Parse
	if b.parsed != nil {
		parse = b.parsed.Parse
	}
	u, err := parse(ref)
	if err != nil {
		return "", false
	}
	return u.Href(false), true
}

// join resolves a reference that the parser would leave as it is, and gives "" for any other.
func (b *Base) join(ref string) string {
	if b.root == "" || ref == "" || !isCanonical(ref) {
		return ""
	}
	scheme, rest, hasHost := strings.Cut(ref, "://")
	switch {
	case ref[0] == '#':
		if len(ref) > 1 {
			return b.page + ref
		}
	case ref[0] == '/':
		if !strings.HasPrefix(ref, "//") {
			return b.root + ref
		}
	case hasHost && IsWeb(scheme):
		if host, _, hasPath := strings.Cut(rest, "/"); isPlainDomain(host) && hasPath {
			return ref
		} else if isPlainDomain(host) {
			return ref + "/"
		}
	case !strings.Contains(ref, ":") && ref[0] != '.' && ref[0] != '?':
		path, _, _ := strings.Cut(b.page, "?")
		return path[:strings.LastIndexByte(path, '/')+1] + ref
	}
	return ""
}

// isCanonical reports that ref has nothing to percent-encode in any of its parts, and no dot segment.
func isCanonical(ref string) bool {
	for i := range len(ref) {
		switch c := ref[i]; c {
		case '"', '\'', '<', '>', '\\', '^', '`', '{', '|', '}':
			return false
		case '.':
			if i > 0 && ref[i-1] == '/' {
				return false
			}
		case '%':
			if i+2 < len(ref) && ref[i+1] == '2' && ref[i+2]|0x20 == 'e' {
				return false
			}
		default:
			if c <= ' ' || c > '~' {
				return false
			}
		}
	}
	return true
}

// isPlainDomain reports that host is a lower-case ASCII name with no port, which cannot be read as an address.
func isPlainDomain(host string) bool {
	for i := range len(host) {
		if c := host[i]; (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '.' && c != '-' {
			return false
		}
	}
	last := host[strings.LastIndexByte(host, '.')+1:]
	return last != "" && last[0] >= 'a' && !strings.Contains(host, "xn--")
}
