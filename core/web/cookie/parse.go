package cookie

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"gander/core/internal/substring"
	"gander/core/protocol"
	"gander/core/weburl"
)

// attributes holds the Set-Cookie attributes that need the request's URL, or
// each other, to be understood. Where one is repeated, the last counts.
type attributes struct {
	domain, path    string
	hasPath         bool
	expires, maxAge time.Time
}

// ParseLine reads a Set-Cookie line as a response from rawURL would give it.
func ParseLine(line, rawURL string) (Cookie, error) {
	u, err := weburl.Parse(rawURL)
	if err != nil {
		return Cookie{}, protocol.Errorf(protocol.CodeCookieError, "a Set-Cookie line needs the absolute url that sets it")
	}
	c, err := parseSetCookie(line, u, time.Now())
	if err != nil {
		return c, refusal(c.Name, err)
	}
	return c, nil
}

// parseSetCookie reads a Set-Cookie line that came from u.
func parseSetCookie(line string, u *url.URL, now time.Time) (Cookie, error) {
	pair, rest, _ := strings.Cut(line, ";")
	name, value, named := strings.Cut(pair, "=")
	if !named {
		name, value = "", name
	}
	// The copies let go of a line that may be far larger than its cookie.
	c := Cookie{Name: strings.Clone(trim(name)), Value: strings.Clone(trim(value))}
	if strings.ContainsFunc(line, isControl) {
		return c, errors.New("it has a control character")
	}
	attrs := readAttributes(&c, rest, now)

	c.Expires = attrs.expires
	if !attrs.maxAge.IsZero() {
		c.Expires = attrs.maxAge
	}
	c.Path = strings.Clone(attrs.path)
	if !strings.HasPrefix(c.Path, "/") {
		c.Path = defaultPath(u)
	}
	if err := scope(&c, hostOf(u), attrs.domain); err != nil {
		return c, err
	}
	switch {
	case c.Secure && !weburl.IsTrustworthy(u):
		return c, errors.New("a Secure cookie needs an https URL")
	case c.SameSite == SameSiteNone && !c.Secure:
		return c, errors.New("SameSite=None needs Secure")
	case substring.HasPrefixFold(c.Name, "__Host-") && !attrs.hasPath:
		return c, errors.New("a __Host- cookie needs Path=/")
	}
	return c, c.validate()
}

// readAttributes sets c's flags and returns the other attributes.
func readAttributes(c *Cookie, list string, now time.Time) attributes {
	var attrs attributes
	for attribute := range strings.SplitSeq(list, ";") {
		name, value, _ := strings.Cut(attribute, "=")
		if value = trim(value); len(value) > maxAttributeBytes {
			continue
		}
		switch strings.ToLower(trim(name)) {
		case "expires":
			if date, ok := parseDate(value); ok {
				attrs.expires = expiry(now, date.Unix()-now.Unix())
			}
		case "max-age":
			if isDigits(strings.TrimPrefix(value, "-")) {
				seconds, _ := strconv.ParseInt(value, 10, 64) // saturates on overflow
				attrs.maxAge = expiry(now, seconds)
			}
		case "domain":
			attrs.domain = strings.ToLower(strings.TrimPrefix(value, "."))
		case "path":
			attrs.path, attrs.hasPath = value, true
		case "secure":
			c.Secure = true
		case "httponly":
			c.HTTPOnly = true
		case "samesite":
			c.SameSite = ParseSameSite(value)
		}
	}
	return attrs
}

// expiry is the whole second at which a lifetime ends, within the limit.
func expiry(now time.Time, seconds int64) time.Time {
	seconds = min(max(seconds, 0), int64(maxLifetime/time.Second))
	return time.Unix(now.Unix()+seconds, 0).UTC()
}

// scope gives c the domain that host asked for, if host may speak for it.
func scope(c *Cookie, host, domain string) error {
	switch {
	case host == "":
		return errors.New("its URL has no host")
	case domain == "" || domain == host && (isIP(host) || isPublicSuffix(host)):
		c.Domain, c.HostOnly = host, true
	case !domainMatches(host, domain):
		return fmt.Errorf("%s may not set cookies for %.100q", host, domain)
	case len(domain) < len(Site(host)):
		return fmt.Errorf("%s is a public suffix", domain)
	default:
		c.Domain = host[len(host)-len(domain):]
	}
	return nil
}

func trim(s string) string { return strings.Trim(s, " \t") }

func isDigits(s string) bool { return s != "" && countDigits(s) == len(s) }

// countDigits returns how many digits s starts with.
func countDigits(s string) int { return len(s) - len(strings.TrimLeft(s, "0123456789")) }
