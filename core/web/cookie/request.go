package cookie

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"gander/core/weburl"
)

// laxUnsafeAge is how long a cookie without SameSite follows top-level POSTs.
const laxUnsafeAge = 2 * time.Minute

// Context says how a request came about. The zero value is a request that the
// user asked for directly, which gets and may set every cookie of its URL.
type Context struct {
	// CrossSite is set when a page of another site started the request; see
	// [IsSameSite].
	CrossSite bool
	// TopLevel is set for a navigation of the tab itself, as opposed to a
	// frame, a subresource or a script's request.
	TopLevel bool
	// Method is the HTTP method; empty means GET.
	Method string
	// Script is set for document.cookie, which cannot touch HttpOnly cookies.
	Script bool
}

// Header returns the Cookie header for a request to u, or "" if there is none.
func (j *Jar) Header(u *url.URL, ctx Context) string {
	j.mu.Lock()
	defer j.mu.Unlock()
	if len(j.entries) == 0 {
		return ""
	}
	matches := j.matching(u, ctx)
	slices.SortFunc(matches, func(a, b *entry) int {
		return cmp.Or(cmp.Compare(len(b.Path), len(a.Path)), cmp.Compare(a.order, b.order))
	})
	var header strings.Builder
	j.clock++
	for i, e := range matches {
		e.lastUse = j.clock
		if i > 0 {
			header.WriteString("; ")
		}
		if e.Name != "" {
			header.WriteString(e.Name)
			header.WriteByte('=')
		}
		header.WriteString(e.Value)
	}
	return header.String()
}

// matching looks only at the cookies of u's host and its parents in its site.
func (j *Jar) matching(u *url.URL, ctx Context) []*entry {
	host, path, trusted, now := hostOf(u), pathOf(u), weburl.IsTrustworthy(u), j.now()
	site := Site(host)
	var matches []*entry
	for domain := host; domain != "" && len(domain) >= len(site); _, domain, _ = strings.Cut(domain, ".") {
		for e := range j.byDomain[domain] {
			if (!e.HostOnly || domain == host) && (!e.Secure || trusted) &&
				pathMatches(path, e.Path) && !e.Expired(now) && ctx.maySend(&e.Cookie, now) {
				matches = append(matches, e)
			}
		}
	}
	return matches
}

func (ctx Context) maySend(c *Cookie, now time.Time) bool {
	switch {
	case c.HTTPOnly && ctx.Script:
		return false
	case !ctx.CrossSite || c.SameSite == SameSiteNone:
		return true
	case !ctx.TopLevel || ctx.Script || c.SameSite == SameSiteStrict:
		return false
	}
	switch ctx.Method {
	case "", http.MethodGet, http.MethodHead, http.MethodOptions, http.MethodTrace:
		return true
	}
	return c.SameSite == SameSiteDefault && now.Sub(c.Created) <= laxUnsafeAge
}

// Receive stores the cookie in one Set-Cookie line from u, or in one assignment
// to document.cookie. The error says why a cookie was refused; a caller that
// is passing on a site's cookies should ignore it, as browsers do.
func (j *Jar) Receive(u *url.URL, ctx Context, line string) error {
	c, err := parseSetCookie(line, u, j.now())
	if err == nil {
		err = j.receive(c, weburl.IsTrustworthy(u), ctx)
	}
	if err != nil {
		return refusal(c.Name, err)
	}
	return nil
}

func (j *Jar) receive(c Cookie, trusted bool, ctx Context) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	now, site := j.now(), Site(c.Domain)
	old := j.live(c.Key(), now)
	switch {
	case ctx.Script && (c.HTTPOnly || old != nil && old.HTTPOnly):
		return errors.New("scripts may not set HttpOnly cookies")
	case ctx.CrossSite && c.SameSite != SameSiteNone && (ctx.Script || !ctx.TopLevel):
		return errors.New("a cookie set across sites needs SameSite=None")
	case !trusted && j.shadowsSecure(c, site, now):
		return errors.New("an http URL may not replace a Secure cookie")
	}
	if old != nil {
		c.Sensitive = old.Sensitive
		if old.repeatedBy(c) {
			return nil
		}
	} else if len(j.bySite[site]) >= maxPerSite && !c.Expired(now) {
		j.evictFrom(site, now)
	}
	j.put(c, now)
	return nil
}

// shadowsSecure reports whether c could be mistaken for a Secure cookie.
func (j *Jar) shadowsSecure(c Cookie, site string, now time.Time) bool {
	for e := range j.bySite[site] {
		if e.Secure && e.Name == c.Name && !e.Expired(now) && pathMatches(c.Path, e.Path) &&
			(domainMatches(c.Domain, e.Domain) || domainMatches(e.Domain, c.Domain)) {
			return true
		}
	}
	return false
}
