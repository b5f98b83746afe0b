package form

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"net/url"
	"strings"
	"unicode/utf8"

	htmlcharset "golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"

	"gander/core/dom"
	"gander/core/weburl"
)

const (
	typeURLEncoded = "application/x-www-form-urlencoded"
	typeMultipart  = "multipart/form-data"
	typePlain      = "text/plain"
)

// charset is the encoding in which a form is sent.
type charset struct {
	name     string            // as the Encoding standard spells it
	encoding encoding.Encoding // nil for UTF-8
}

// charset picks the first encoding of accept-charset that exists, else the page's.
func (f Form) charset() charset {
	labels := strings.Fields(strings.ReplaceAll(dom.Attr(f.Node, "accept-charset"), ",", " "))
	return firstCharset(append(labels, f.Charset)...)
}

func firstCharset(labels ...string) charset {
	for _, label := range labels {
		switch enc, name := htmlcharset.Lookup(label); {
		case enc == nil:
		case strings.HasPrefix(name, "utf-"), name == "replacement":
			return charset{name: "UTF-8"} // nothing is ever sent as UTF-16
		default:
			return charset{standardSpelling(name), enc}
		}
	}
	return charset{name: "UTF-8"}
}

func standardSpelling(name string) string {
	switch {
	case name == "shift_jis":
		return "Shift_JIS"
	case name == "big5":
		return "Big5"
	case name == "gb18030", name == "macintosh", strings.HasPrefix(name, "windows-"), strings.HasPrefix(name, "x-"):
		return name
	}
	return strings.ToUpper(name)
}

// encode writes a character that the encoding lacks as &#N;, as browsers do.
func (c charset) encode(s string) string {
	if c.encoding == nil {
		return s
	}
	encoded, _ := c.encoding.NewEncoder().String(s) // it escapes what it cannot encode, so never fails
	return encoded
}

// EncodeQuery escapes the query of a link or an action as browsers do: in the
// encoding of its page, whereas the rest of a URL is always UTF-8.
func EncodeQuery(href, pageCharset string) string {
	cs := firstCharset(pageCharset)
	start, end := strings.IndexByte(href, '?'), strings.IndexByte(href+"#", '#')
	if cs.encoding == nil || start < 0 || start > end {
		return href
	}
	var escaped strings.Builder
	for _, r := range href[start:end] {
		if r < utf8.RuneSelf {
			escaped.WriteRune(r)
		} else {
			escaped.WriteString(url.QueryEscape(cs.encode(string(r))))
		}
	}
	return href[:start] + escaped.String() + href[end:]
}

func toCRLF(s string) string {
	if !strings.ContainsAny(s, "\r\n") {
		return s
	}
	return strings.NewReplacer("\r\n", "\r\n", "\r", "\r\n", "\n", "\r\n").Replace(s)
}

func encodeBody(enctype string, entries []Entry, cs charset) (contentType string, body []byte) {
	switch enctype {
	case typeMultipart:
		boundary := "----GanderFormBoundary" + rand.Text()
		return typeMultipart + "; boundary=" + boundary, multipartEncode(entries, cs, boundary)
	case typePlain:
		for _, e := range entries {
			body = append(body, cs.encode(toCRLF(e.Name)+"="+toCRLF(e.Value)+"\r\n")...)
		}
		return typePlain, body
	}
	return typeURLEncoded, []byte(urlEncode(entries, cs))
}

func urlEncode(entries []Entry, cs charset) string {
	pairs := make([]string, len(entries))
	for i, e := range entries {
		pairs[i] = weburl.EscapeField(cs.encode(toCRLF(e.Name))) + "=" + weburl.EscapeField(cs.encode(toCRLF(e.Value)))
	}
	return strings.Join(pairs, "&")
}

// multipartEncode does not use mime/multipart, which quotes names as mail does and browsers do not.
func multipartEncode(entries []Entry, cs charset, boundary string) []byte {
	quote := strings.NewReplacer("\n", "%0A", "\r", "%0D", `"`, "%22").Replace
	var body bytes.Buffer
	for _, e := range entries {
		fmt.Fprintf(&body, "--%s\r\nContent-Disposition: form-data; name=\"%s\"", boundary, quote(cs.encode(toCRLF(e.Name))))
		if e.File == nil {
			body.WriteString("\r\n\r\n" + cs.encode(toCRLF(e.Value)))
		} else {
			fmt.Fprintf(&body, "; filename=\"%s\"\r\nContent-Type: %s\r\n\r\n",
				quote(cs.encode(e.File.Name)), cmp.Or(e.File.Type, "application/octet-stream"))
			body.Write(e.File.Data)
		}
		body.WriteString("\r\n")
	}
	body.WriteString("--" + boundary + "--\r\n")
	return body.Bytes()
}
