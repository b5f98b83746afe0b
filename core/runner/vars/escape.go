package vars

import (
	"net/url"
	"strings"

	"gander/core/protocol"
	"gander/core/weburl"
)

// InURL keeps a value from adding parameters to a query, or a query to a path. One that starts the address is left whole.
func InURL(before, value string) string {
	_, afterScheme, _ := strings.Cut(before, "://")
	switch {
	case strings.ContainsAny(before, "?#"):
		return weburl.Escape(value)
	case strings.HasSuffix(before, "/") && (afterScheme != "" || before[0] == '/'):
		return strings.NewReplacer("?", "%3F", "#", "%23").Replace(value)
	}
	return value
}

// InJSON keeps a value inside the JSON string that it stands in.
func InJSON(before, value string) string {
	unescaped := strings.NewReplacer(`\\`, "", `\"`, "").Replace(before)
	if strings.Count(unescaped, `"`)%2 == 0 {
		return value
	}
	quoted := protocol.Quote(value)
	return string(quoted[1 : len(quoted)-1])
}

// InCSS keeps a value inside the quoted string of a selector.
func InCSS(before, value string) string {
	if strings.Count(before, `"`)%2 == 0 && strings.Count(before, "'")%2 == 0 {
		return value
	}
	return strings.NewReplacer(`\`, `\\`, `"`, `\22 `, `'`, `\27 `).Replace(value)
}

// Host returns the host of an address, or "".
func Host(address string) string {
	if u, err := url.Parse(weburl.Guess(address)); err == nil {
		return u.Hostname()
	}
	return ""
}
