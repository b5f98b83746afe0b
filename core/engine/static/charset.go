package static

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"gander/core/web"
)

// prescanLength is how far browsers look for a <meta> even once the head has ended.
const prescanLength = 1024

// decode returns the body as valid UTF-8, without copying one that already is.
func decode(resp *web.Response, isHTML bool) string {
	text := resp.Body
	enc, name := encodingOf(resp, isHTML)
	if name == "utf-8" {
		enc = unicode.UTF8
	}
	if name != "utf-8" || !utf8.ValidString(text) {
		text, _ = enc.NewDecoder().String(text) // decoders replace bad bytes and never fail
	}
	return strings.TrimPrefix(text, "\uFEFF")
}

// encodingOf goes by the byte order mark, the header, and then the body's own
// declaration. With none, the body is UTF-8 if it can be, else windows-1252.
func encodingOf(resp *web.Response, isHTML bool) (encoding.Encoding, string) {
	enc, name, certain := labelledEncoding(resp)
	if certain {
		return enc, name
	}
	if declared, name := charset.Lookup(declaredCharset(resp.Body, isHTML)); declared != nil && !strings.HasPrefix(name, "utf-16") {
		return declared, name // not UTF-16, or the declaration could not have been read
	}
	if utf8.ValidString(resp.Body) {
		return unicode.UTF8, "utf-8"
	}
	return charset.Lookup("windows-1252")
}

// Charset names the encoding that an HTML page was written in.
func Charset(resp *web.Response) string {
	_, name := encodingOf(resp, true)
	return name
}

// labelledEncoding consults only the byte order mark and the header.
func labelledEncoding(resp *web.Response) (enc encoding.Encoding, name string, certain bool) {
	const longestMark = 3
	return charset.DetermineEncoding([]byte(resp.Body[:min(len(resp.Body), longestMark)]), resp.ContentType())
}

func isUTF16(resp *web.Response) bool {
	_, name, certain := labelledEncoding(resp)
	return certain && strings.HasPrefix(name, "utf-16")
}

// declaredCharset returns the label in a <meta> of an HTML body, or else in an
// XML declaration. Like browsers, and unlike the charset package, it finds a
// <meta> that lies beyond the first kilobyte.
func declaredCharset(body string, isHTML bool) string {
	if isHTML {
		if label := metaCharset(body); label != "" {
			return label
		}
	}
	if declaration, ok := strings.CutPrefix(trimLead(body), "<?xml"); ok {
		declaration, _, _ = strings.Cut(declaration, ">")
		return valueAfter(declaration, "encoding")
	}
	return ""
}

func metaCharset(body string) string {
	tokens := html.NewTokenizer(strings.NewReader(body))
	headEnded := false
	for read := 0; tokens.Next() != html.ErrorToken; read += len(tokens.Raw()) {
		tag, more := tokens.TagName()
		if headEnded = headEnded || string(tag) == "body"; headEnded && read > prescanLength {
			break
		}
		if string(tag) != "meta" {
			continue
		}
		attrs := map[string]string{}
		for more {
			var key, value []byte
			key, value, more = tokens.TagAttr()
			attrs[string(key)] = strings.ToLower(string(value))
		}
		label := attrs["charset"]
		if label == "" && attrs["http-equiv"] == "content-type" {
			label = valueAfter(attrs["content"], "charset")
		}
		if label != "" {
			return label
		}
	}
	return ""
}

// valueAfter returns the word that follows key and an equals sign in s, quoted or not.
func valueAfter(s, key string) string {
	_, value, _ := strings.Cut(s, key)
	value = strings.TrimLeft(value, "= \t\r\n\"'")
	if end := strings.IndexAny(value, "; \t\r\n\"'"); end >= 0 {
		return value[:end]
	}
	return value
}
