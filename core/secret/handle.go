package secret

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gander/core/protocol"
	"gander/core/web/cookie"
	"gander/core/weburl"
)

const (
	handlePrefix      = "${gander_secret_"
	aliasHandlePrefix = "${browser39_secret_"
)

// handle returns what stands for s. Numbers go to secrets as they are first
// shown, and are never reused.
func (v *Vault) handle(s *secret) string {
	if s.number == 0 {
		v.lastNumber++
		s.number = v.lastNumber
		v.byNumber[s.number] = s
	}
	return handlePrefix + strconv.Itoa(s.number) + "}"
}

// Offer is a secret that the user configured for a caller to use.
type Offer struct {
	Name, Handle string
	site         string
}

// Offers returns the configured secrets of the site that the output is about.
func (r Redactor) Offers() []Offer {
	return slices.DeleteFunc(slices.Clone(r.vault.offers), func(o Offer) bool { return o.site != cookie.Site(r.host) })
}

// parseHandle reads the handle that text starts with; its length is 0 if none.
func parseHandle(text string) (number, length int) {
	rest, ok := strings.CutPrefix(text, handlePrefix)
	if !ok {
		rest, ok = strings.CutPrefix(text, aliasHandlePrefix)
	}
	digits := len(rest) - len(strings.TrimLeft(rest, decimalDigits))
	if !ok || digits == 0 || !strings.HasPrefix(rest[digits:], "}") {
		return 0, 0
	}
	number, _ = strconv.Atoi(rest[:digits]) // an overflow names no secret
	return number, len(text) - len(rest) + digits + 1
}

// Expand replaces the handles in text, which is about to be given to host. It
// refuses a handle that is unknown or belongs to another site.
func (v *Vault) Expand(text, host string) (string, error) {
	return v.ExpandBody(text, "", host)
}

// ExpandURL is [Vault.Expand] for a URL of host. It percent-encodes each value.
func (v *Vault) ExpandURL(rawURL, host string) (string, error) {
	return v.expand(rawURL, host, weburl.Escape)
}

// ExpandBody is [Vault.Expand] for a request body. In JSON and form data it
// escapes each value, so that a quote or an ampersand in it stays a part of it.
func (v *Vault) ExpandBody(body, contentType, host string) (string, error) {
	return v.expand(body, host, func(value string) string { return escapeFor(contentType, value) })
}

// Check returns the error that [Vault.Expand] gives for a handle of another site, and spends nothing.
func (v *Vault) Check(text, host string) error {
	_, err := v.replaceHandles(text, host, func(*secret, string) (string, error) { return "", nil })
	return err
}

func (v *Vault) expand(body, host string, escape func(string) string) (string, error) {
	return v.replaceHandles(body, host, func(s *secret, handle string) (string, error) {
		if (s.known || s.httpOnly) && v.Admit != nil {
			if err := v.Admit(handle); err != nil {
				return "", err
			}
			v.entrust(s)
		}
		return escape(s.value), nil
	})
}

func (v *Vault) replaceHandles(body, host string, replace func(s *secret, handle string) (string, error)) (string, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	var out strings.Builder
	for {
		start := strings.Index(body, "${")
		if start < 0 {
			return out.String() + body, nil
		}
		number, length := parseHandle(body[start:])
		if length == 0 {
			out.WriteString(body[:start+2])
			body = body[start+2:]
			continue
		}
		s, handle := v.byNumber[number], body[start:start+length]
		if err := checkUse(s, handle, host); err != nil {
			return "", err
		}
		value, err := replace(s, handle)
		if err != nil {
			return "", err
		}
		out.WriteString(body[:start])
		out.WriteString(value)
		body = body[start+length:]
	}
}

func checkUse(s *secret, handle, host string) error {
	switch {
	case s == nil:
		return protocol.Errorf(protocol.CodeSecretRefused,
			"%s is not a handle of this session; read the value again for a current one", protocol.Excerpt(handle))
	case len(s.sites) == 0:
		return protocol.Errorf(protocol.CodeSecretRefused,
			"%s belongs to no site and cannot be sent; if it is an auth profile's value, name the profile in auth_profile", handle)
	case !slices.Contains(s.sites, cookie.Site(host)):
		return protocol.Errorf(protocol.CodeSecretRefused,
			"%s belongs to %s and was not sent to %s; use it on its own site", handle, strings.Join(s.sites, ", "), host)
	}
	return nil
}

func escapeFor(contentType, value string) string {
	switch contentType = strings.ToLower(contentType); {
	case strings.HasPrefix(contentType, "application/x-www-form-urlencoded"):
		return url.QueryEscape(value)
	case strings.Contains(contentType, "json"):
		return escapeJSON(value)
	}
	return value
}

func escapeJSON(value string) string {
	quoted := protocol.Quote(value)
	return string(quoted[1 : len(quoted)-1])
}
