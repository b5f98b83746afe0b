package webapi

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gander/core/engine/script/js"
	"gander/core/weburl"
)

const byteOrderMark = "\uFEFF"

func (a *API) installEncoding() {
	js.Declare(a.Realm, "TextEncoder", "", a.defineTextEncoder)
	js.Declare(a.Realm, "TextDecoder", "", a.defineTextDecoder)
	a.Global("atob", func(call js.Call) any {
		data, ok := weburl.DecodeBase64(call.String(0))
		if !ok {
			a.Throw("InvalidCharacterError", "The string to be decoded is not correctly encoded.")
		}
		return fromLatin1(data)
	})
	a.Global("btoa", func(call js.Call) any {
		data, ok := toLatin1(call.String(0))
		if !ok {
			a.Throw("InvalidCharacterError", "The string to be encoded contains characters outside of the Latin1 range.")
		}
		return base64.StdEncoding.EncodeToString(data)
	})
}

func fromLatin1(data []byte) string {
	text := make([]byte, 0, len(data))
	for _, b := range data {
		text = utf8.AppendRune(text, rune(b))
	}
	return string(text)
}

func toLatin1(s string) ([]byte, bool) {
	data := make([]byte, 0, len(s))
	for _, r := range s {
		if r > 0xFF {
			return nil, false
		}
		data = append(data, byte(r))
	}
	return data, true
}

// validUTF8 replaces what is malformed as the Encoding standard does.
func validUTF8(data []byte) string {
	if !utf8.Valid(data) {
		data, _ = unicode.UTF8.NewDecoder().Bytes(data)
	}
	return string(data)
}

func decodeUTF8(data []byte) string { return strings.TrimPrefix(validUTF8(data), byteOrderMark) }

// decodeText decodes by a byte order mark, else by label, else as UTF-8.
func decodeText(data []byte, label string) string {
	encoding, _ := charset.Lookup(label)
	text, _, _ := transform.Bytes(unicode.BOMOverride(cmp.Or(encoding, unicode.UTF8).NewDecoder()), data)
	return validUTF8(text)
}

func (a *API) defineTextEncoder(c js.Class[*singleton]) {
	c.New(func(js.Call) js.Wrappable { return &singleton{name: "TextEncoder"} })
	c.Fixed(map[string]any{"encoding": "utf-8"})
	c.Method("encode", func(_ *singleton, call js.Call) any { return a.Uint8Array([]byte(call.StringOr(0, ""))) })
	c.Method("encodeInto", func(_ *singleton, call js.Call) any {
		text, into := call.String(0), a.bufferSource(call.Required(1))
		read, written := 0, 0
		for _, r := range text {
			if written+utf8.RuneLen(r) > len(into) {
				break
			}
			read, written = read+utf16.RuneLen(r), written+utf8.EncodeRune(into[written:], r)
		}
		return map[string]any{"read": read, "written": written}
	})
}

type textDecoder struct {
	js.Wrapper
	name             string
	decoder          transform.Transformer
	fatal, ignoreBOM bool
	pending          []byte // the start of a character that the last chunk cut
	started          bool
}

func (*textDecoder) Interface() string { return "TextDecoder" }

func (a *API) defineTextDecoder(c js.Class[*textDecoder]) {
	c.New(func(call js.Call) js.Wrappable {
		encoding, name := charset.Lookup(call.StringOr(0, "utf-8"))
		if encoding == nil || name == "replacement" {
			panic(a.Construct("RangeError", "The encoding label provided ('"+call.String(0)+"') is invalid."))
		}
		options := call.Argument(1)
		return &textDecoder{
			name: name, decoder: encoding.NewDecoder(),
			fatal: js.Member(options, "fatal").ToBoolean(), ignoreBOM: js.Member(options, "ignoreBOM").ToBoolean(),
		}
	})
	c.Getter("encoding", func(d *textDecoder) any { return d.name })
	c.Getter("fatal", func(d *textDecoder) any { return d.fatal })
	c.Getter("ignoreBOM", func(d *textDecoder) any { return d.ignoreBOM })
	c.Method("decode", func(d *textDecoder, call js.Call) any {
		var data []byte
		if input := call.Argument(0); !goja.IsUndefined(input) {
			data = a.bufferSource(input)
		}
		text, valid := d.decode(data, !js.Member(call.Argument(1), "stream").ToBoolean())
		if d.fatal && !valid {
			a.ThrowType("The encoded data was not valid.")
		}
		return text
	})
}

func (d *textDecoder) decode(data []byte, last bool) (text string, valid bool) {
	if len(d.pending) > 0 {
		data = append(d.pending, data...)
	}
	// No byte decodes to more than three, and a decoder wants room for one more character.
	decoded := make([]byte, 3*len(data)+utf8.UTFMax)
	written, read, _ := d.decoder.Transform(decoded, data, last)
	text, d.pending = string(decoded[:written]), bytes.Clone(data[read:])
	valid = !strings.ContainsRune(text, utf8.RuneError) || d.name == "utf-8" && utf8.Valid(data[:read])
	if !d.started && !d.ignoreBOM {
		text = strings.TrimPrefix(text, byteOrderMark)
	}
	if d.started = !last && (d.started || written > 0); last {
		d.decoder.Reset()
	}
	return text, valid
}
