package selector

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Escape returns s written as a CSS identifier, as CSS.escape does. The result
// is also safe inside a quoted string.
func Escape(s string) string {
	var b strings.Builder
	for i, r := range s {
		leadingDigit := '0' <= r && r <= '9' && (i == 0 || i == 1 && s[0] == '-')
		switch {
		case r == 0:
			b.WriteRune('\uFFFD')
		case r < ' ' || r == 0x7f || leadingDigit:
			fmt.Fprintf(&b, `\%x `, r)
		case s != "-" && (r >= 0x80 || isNameByte(byte(r))):
			b.WriteRune(r)
		default:
			b.WriteByte('\\')
			b.WriteRune(r)
		}
	}
	return b.String()
}

func isNameByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '-' || c == '_' || c >= 0x80
}

// cutName splits s after the identifier that it starts with, and undoes its escapes.
func cutName(s string) (name, rest string) { return cutWhile(s, isNameByte) }

// cutValue is [cutName] for an identifier or a quoted string.
func cutValue(s string) (value, rest string, ok bool) {
	if s == "" || s[0] != '"' && s[0] != '\'' {
		value, rest = cutName(s)
		return value, rest, value != ""
	}
	value, rest = cutWhile(s[1:], func(c byte) bool { return c != s[0] && c != '\\' })
	rest, ok = strings.CutPrefix(rest, s[:1])
	return value, rest, ok
}

func cutWhile(s string, belongs func(byte) bool) (text, rest string) {
	var b strings.Builder
	for {
		end := 0
		for end < len(s) && belongs(s[end]) {
			end++
		}
		plain, rest := s[:end], s[end:]
		switch {
		case len(rest) >= 2 && rest[0] == '\\':
			b.WriteString(plain)
			s = unescape(&b, rest[1:])
		case b.Len() == 0:
			return plain, rest
		default:
			return b.String() + plain, rest
		}
	}
}

// unescape writes what follows a backslash: a character, or up to six hex digits and one optional space.
// A line break there only continues the line.
func unescape(b *strings.Builder, s string) (rest string) {
	digits := min(len(s), 6)
	digits -= len(strings.TrimLeft(s[:digits], "0123456789abcdefABCDEF"))
	if digits > 0 {
		code, _ := strconv.ParseInt(s[:digits], 16, 32)
		b.WriteRune(cmp.Or(rune(code), utf8.RuneError))
	} else if !strings.ContainsRune("\r\n\f", rune(s[0])) {
		b.WriteByte(s[0])
		return s[1:]
	}
	if rest = s[digits:]; strings.HasPrefix(rest, "\r\n") {
		return rest[2:]
	} else if rest != "" && isSpace(rune(rest[0])) {
		return rest[1:]
	}
	return rest
}
