package secret

import (
	"cmp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/net/html/atom"

	"gander/core/internal/jsonscan"
	"gander/core/protocol"
)

// JSON redacts the strings in valid, encoded JSON and leaves every other byte
// as it is. If nothing is hidden, it returns data itself.
func (r Redactor) JSON(data []byte) []byte {
	r.vault.mu.Lock()
	defer r.vault.mu.Unlock()
	if r.isIdle() {
		return data
	}
	var (
		out  []byte
		key  string // of the value that comes next, if it has one
		done int
	)
	doc := string(data)
	for at := 0; at < len(doc); at++ {
		switch doc[at] {
		case '{', '[', ',':
			key = ""
		case '"':
			end := cmp.Or(jsonscan.ClosingQuote(doc, at)+1, len(doc))
			text := unquote(doc[at:end])
			ours := isOurValue(key, text)
			if jsonscan.IsKey(doc[end:]) {
				key, ours = text, isOurKey(text)
			}
			if !ours {
				if redacted := r.redact(text); redacted != text {
					out, done = append(append(out, doc[done:at]...), protocol.Quote(redacted)...), end
				}
			}
			at = end - 1
		}
	}
	if out == nil {
		return data
	}
	return append(out, doc[done:]...)
}

func unquote(quoted string) string {
	if !strings.Contains(quoted, `\`) {
		return strings.Trim(quoted, `"`)
	}
	// The only error in valid JSON reports invalid UTF-8, which has been replaced.
	text, _ := jsontext.AppendUnquote(make([]byte, 0, len(quoted)), quoted)
	return string(text)
}

// isOurKey reports whether a key is spelled like the protocol's own. Others come
// from a page, as the names of storage items do, and may hold a secret.
func isOurKey(key string) bool {
	return len(key) <= 24 && allBytes(key, func(b byte) bool { return isLower(b) || b == '_' })
}

// isOurValue reports whether a string is protocol that clients act on. Pages
// can choose keys too, so the value must look the part.
func isOurValue(key, value string) bool {
	switch key {
	case "tag":
		return atom.Lookup([]byte(value)) != 0
	case "type":
		return value == "password" // people choose it as their password
	case "navigation_id":
		number, ok := strings.CutPrefix(value, "nav_")
		return ok && allBytes(number, isDigit)
	case "code":
		return protocol.Code(value).IsDeclared()
	case "ref":
		number, ok := strings.CutPrefix(value, "e:")
		return ok && allBytes(number, isDigit)
	case "engine":
		return value == "static" || value == "script" || value == "chrome"
	}
	return false
}
