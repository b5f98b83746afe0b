package websearch

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"strings"

	"gander/core/weburl"
)

// Unwrap returns the address that a search engine's click-counting link leads to. Any other link comes back as it is.
func Unwrap(link string) string {
	u, err := url.Parse(link)
	if err != nil {
		return link
	}
	var inner string
	switch host, query := "."+u.Hostname(), u.Query(); {
	case strings.HasSuffix(host, ".duckduckgo.com") && u.Path == "/l/":
		inner = query.Get("uddg")
	case strings.HasSuffix(host, ".google.com") && u.Path == "/url":
		inner = cmp.Or(query.Get("url"), query.Get("q"))
	case strings.HasSuffix(host, ".bing.com") && u.Path == "/ck/a":
		if decoded, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(strings.TrimPrefix(query.Get("u"), "a1"), "=")); err == nil {
			inner = string(decoded)
		}
	}
	if weburl.IsWebAddress(inner) {
		return inner
	}
	return link
}
