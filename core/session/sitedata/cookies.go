package sitedata

import (
	"cmp"
	"context"
	"time"

	"github.com/go-json-experiment/json"

	"gander/core/protocol"
	"gander/core/secret"
	"gander/core/session/files"
	"gander/core/web/cookie"
	"gander/core/weburl"
)

// Cookies implements the cookies method.
func (m Methods) Cookies(_ context.Context, p protocol.CookiesParams) (*protocol.CookieList, error) {
	cookies := m.listCookies(p.Domain)
	return &protocol.CookieList{Cookies: cookies, Count: len(cookies)}, nil
}

// CookiesGet implements the cookies_get method.
func (m Methods) CookiesGet(context.Context) ([]protocol.Cookie, error) {
	return m.listCookies(""), nil
}

func (m Methods) listCookies(domain string) []protocol.Cookie {
	var listed []protocol.Cookie
	redactor := m.Session.Redactor()
	for _, c := range m.Session.State().Jar.List(domain) {
		listed = append(listed, describeCookie(c, redactor))
	}
	return listed
}

func describeCookie(c cookie.Cookie, redactor secret.Redactor) protocol.Cookie {
	shown := protocol.Cookie{Name: c.Name, Domain: c.Domain, Path: c.Path, Secure: c.Secure, HTTPOnly: c.HTTPOnly}
	shown.Value, shown.Handle = redactor.Cookie(c)
	if !c.Expires.IsZero() {
		shown.Expires = c.Expires.UTC().Format(time.RFC3339)
	}
	return shown
}

// SetCookie implements the set_cookie method.
func (m Methods) SetCookie(_ context.Context, p protocol.SetCookieParams) (*protocol.CookieName, error) {
	c := cookie.Cookie{Name: p.Name, Value: p.Value, Domain: p.Domain, Path: p.Path, Secure: p.Secure, HTTPOnly: p.HTTPOnly, Sensitive: p.Sensitive}
	if p.MaxAgeSecs != nil {
		c.Expires = cookie.ExpiresAt(max(float64(time.Now().Unix())+float64(*p.MaxAgeSecs), 1))
	}
	if err := m.expandCookie(&c); err != nil {
		return nil, err
	}
	if err := m.Session.State().Jar.Set(c); err != nil {
		return nil, err
	}
	return &protocol.CookieName{Name: p.Name, Domain: p.Domain}, m.Session.Save()
}

// expandCookie puts secrets in place of the handles in a client's cookie, which is then secret too.
func (m Methods) expandCookie(c *cookie.Cookie) error {
	if c.Name == "" {
		return protocol.Errorf(protocol.CodeCookieError, "a cookie needs a name")
	}
	if err := c.Check(); err != nil {
		return err
	}
	domain, _ := cookie.ParseDomain(c.Domain) // Check has passed it.
	value, err := m.Session.State().Vault.Expand(c.Value, domain)
	c.Value, c.Sensitive = value, c.Sensitive || value != c.Value
	return err
}

// CookiesSet implements the cookies_set method.
func (m Methods) CookiesSet(_ context.Context, p protocol.CookiesSetParams) (*protocol.CookiesAdded, error) {
	cookies := make([]cookie.Cookie, len(p.Cookies))
	for i, item := range p.Cookies {
		var err error
		if cookies[i], err = readCookie(item, cmp.Or(p.URL, m.Session.CurrentURL())); err != nil {
			return nil, err
		}
		if err := m.expandCookie(&cookies[i]); err != nil {
			return nil, err
		}
	}
	if err := m.Session.State().Jar.Set(cookies...); err != nil {
		return nil, err
	}
	return &protocol.CookiesAdded{Added: len(cookies)}, m.Session.Save()
}

// readCookie reads an item of cookies_set. setBy is the URL of one that has none of its own.
func readCookie(item protocol.Value, setBy string) (cookie.Cookie, error) {
	var line string
	if protocol.Unmarshal(item, &line) == nil {
		return cookie.ParseLine(line, setBy)
	}
	var given struct {
		Name, Value, Domain, URL, Path, SameSite string
		Secure, HTTPOnly, Sensitive              bool
		Expires, ExpirationDate                  float64
	}
	// The decoder's own error may quote a secret.
	if json.Unmarshal(item, &given, json.MatchCaseInsensitiveNames(true)) != nil {
		return cookie.Cookie{}, protocol.Errorf(protocol.CodeCookieError,
			"a cookie has a field of the wrong type: secure, http_only and sensitive are booleans, expires is a number and the rest are strings")
	}
	c := cookie.Cookie{
		Name: given.Name, Value: given.Value, Domain: given.Domain, Path: given.Path,
		Secure: given.Secure, HTTPOnly: given.HTTPOnly, Sensitive: given.Sensitive,
		SameSite: cookie.ParseSameSite(given.SameSite), Expires: cookie.ExpiresAt(cmp.Or(given.Expires, given.ExpirationDate)),
	}
	if c.Domain == "" {
		c.Domain, c.HostOnly = weburl.Host(cmp.Or(given.URL, setBy)), true
	}
	if c.Domain == "" {
		return c, protocol.Errorf(protocol.CodeCookieError, "cookie %.64q belongs to no site; give it a domain or an absolute url", c.Name)
	}
	return c, nil
}

// DeleteCookie implements the delete_cookie method.
func (m Methods) DeleteCookie(_ context.Context, p protocol.DeleteCookieParams) (*protocol.Deleted, error) {
	deleted := m.Session.State().Jar.Delete(p.Name, p.Domain)
	return &protocol.Deleted{Deleted: deleted > 0}, m.Session.Save()
}

// CookiesClear implements the cookies_clear method.
func (m Methods) CookiesClear(context.Context) (*protocol.CookiesCleared, error) {
	m.Session.State().Jar.Clear()
	return &protocol.CookiesCleared{OK: true}, m.Session.Save()
}

// CookiesImport implements the cookies_import method.
func (m Methods) CookiesImport(ctx context.Context, p protocol.CookiesImportParams) (*protocol.StateImported, error) {
	var count protocol.StateImported
	var err error
	switch {
	case (p.Path == "") == (p.Content == ""):
		err = protocol.Errorf(protocol.CodeInvalidCommand, "cookies_import needs either a path or content")
	case p.Path == "":
		count, err = m.Session.State().Import([]byte(p.Content))
	case !files.AnyAllowed(ctx):
		err = protocol.Errorf(protocol.CodeFileError, "only a local program may name a file; send its text as content, or start gander with --cookies FILE")
	default:
		count, err = m.Session.State().ImportFile(p.Path)
	}
	if err != nil {
		return nil, err
	}
	return &count, m.Session.Save()
}

// CookiesExport implements the cookies_export method.
func (m Methods) CookiesExport(ctx context.Context, p protocol.CookiesExportParams) (*protocol.StateExported, error) {
	if !files.AnyAllowed(ctx) {
		return nil, protocol.Errorf(protocol.CodeFileError, "only a local program may export cookies; list them with cookies")
	}
	count, err := m.Session.State().ExportFile(p.Path, p.Format)
	return &count, err
}
