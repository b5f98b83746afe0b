package web

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"gander/core/internal/mimetype"
)

// restrictToScript takes from a hop what a script may not ask for.
func (h *hop) restrictToScript() error {
	if isForbiddenMethod(h.method) || h.mode == "no-cors" && !isSafelistedMethod(h.method) {
		return fmt.Errorf("a script may not use the method %s here", h.method)
	}
	maps.DeleteFunc(h.header, func(name string, values []string) bool {
		return isForbiddenHeader(name, values) || h.mode == "no-cors" && !isSafelistedHeader(name, values)
	})
	return nil
}

func isForbiddenMethod(method string) bool {
	return slices.Contains([]string{"CONNECT", "TRACE", "TRACK"}, strings.ToUpper(method))
}

func isSafelistedMethod(method string) bool {
	return method == http.MethodGet || method == http.MethodHead || method == http.MethodPost
}

func isForbiddenHeader(name string, values []string) bool {
	switch name {
	case "Accept-Charset", "Accept-Encoding", "Access-Control-Request-Headers", "Access-Control-Request-Method",
		"Connection", "Content-Length", "Cookie", "Cookie2", "Date", "Dnt", "Expect", "Host", "Keep-Alive", "Origin",
		"Referer", "Set-Cookie", "Te", "Trailer", "Transfer-Encoding", "Upgrade", "User-Agent", "Via":
		return true
	case "X-Http-Method", "X-Http-Method-Override", "X-Method-Override":
		return slices.ContainsFunc(splitList(values), isForbiddenMethod)
	}
	return strings.HasPrefix(name, "Proxy-") || strings.HasPrefix(name, "Sec-")
}

// isSafelistedHeader reports whether a form could have sent the header, so that servers expect it from any origin.
func isSafelistedHeader(name string, values []string) bool {
	const maxLength = 128
	value := strings.Join(values, ", ")
	if len(value) > maxLength || strings.ContainsAny(value, `"():<>?@[\]{}`) {
		return false
	}
	switch name {
	case "Accept", "Accept-Language", "Content-Language":
		return true
	case "Content-Type":
		return mimetype.IsFormType(value)
	case "Range":
		return strings.HasPrefix(value, "bytes=") && !strings.Contains(value, ",")
	}
	return false
}

// preflight asks the server's leave for a cross-origin hop that needs it.
func (c *Client) preflight(ctx context.Context, h *hop) error {
	var unsafe []string
	for name, values := range h.header {
		if !isSafelistedHeader(name, values) {
			unsafe = append(unsafe, strings.ToLower(name))
		}
	}
	if len(unsafe) == 0 && isSafelistedMethod(h.method) {
		return nil
	}
	slices.Sort(unsafe)
	ask := *h
	ask.method, ask.body, ask.user, ask.anonymous = http.MethodOptions, nil, nil, true
	ask.header = http.Header{"Access-Control-Request-Method": {h.method}}
	if len(unsafe) > 0 {
		ask.header.Set("Access-Control-Request-Headers", strings.Join(unsafe, ","))
	}
	raw, _, err := c.send(ctx, &ask) //nolint:bodyclose // discard closes it
	if err != nil {
		return err
	}
	discard(raw.Body)
	if raw.StatusCode/100 != 2 {
		return h.corsError("answered the preflight with status %d", raw.StatusCode)
	}
	if !isSafelistedMethod(h.method) && !h.lists(raw.Header["Access-Control-Allow-Methods"], h.method) {
		return h.corsError("does not allow the method %s", h.method)
	}
	for _, name := range unsafe {
		if !h.lists(raw.Header["Access-Control-Allow-Headers"], name) {
			return h.corsError("does not allow the header %s", name)
		}
	}
	return h.checkCORS(raw.Header)
}

func (h *hop) checkCORS(header http.Header) error {
	switch allowed := strings.Join(header["Access-Control-Allow-Origin"], ","); {
	case allowed == "*" && h.anonymous:
	case allowed != h.origin():
		return h.corsError("does not allow the origin %s", h.origin())
	case !h.anonymous && header.Get("Access-Control-Allow-Credentials") != "true":
		return h.corsError("does not allow credentials")
	}
	return nil
}

func (h *hop) corsError(format string, args ...any) error {
	return fmt.Errorf("blocked by CORS: %s %s", h.url.Host, fmt.Sprintf(format, args...))
}

// hideUnexposed removes the headers of a cross-origin response that the server has not let the page read.
func (h *hop) hideUnexposed(header http.Header) {
	exposed := header["Access-Control-Expose-Headers"]
	maps.DeleteFunc(header, func(name string, _ []string) bool {
		switch name {
		case "Cache-Control", "Content-Language", "Content-Length", "Content-Type", "Expires", "Last-Modified", "Pragma":
			return false
		}
		return !h.lists(exposed, name)
	})
}

// lists reports whether a header's list has name, or a wildcard, which counts only without credentials.
func (h *hop) lists(values []string, name string) bool {
	return slices.ContainsFunc(splitList(values), func(item string) bool {
		return strings.EqualFold(item, name) || item == "*" && h.anonymous
	})
}

func splitList(values []string) []string {
	return strings.FieldsFunc(strings.Join(values, ","), func(c rune) bool { return c == ',' || c == ' ' || c == '\t' })
}
