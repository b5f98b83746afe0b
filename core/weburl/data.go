package weburl

import (
	"encoding/base64"
	"strings"
)

// Data returns what a data: URL holds. It reports false for any other URL, and for one that is not valid.
func Data(address string) (mediaType string, data []byte, ok bool) {
	rest, isData := strings.CutPrefix(WithoutFragment(address), "data:")
	label, encoded, ok := strings.Cut(rest, ",")
	if !isData || !ok {
		return "", nil, false
	}
	mediaType, data = strings.TrimSpace(label), PercentDecode(encoded)
	if at := strings.LastIndexByte(mediaType, ';'); at >= 0 && strings.EqualFold(strings.TrimSpace(mediaType[at+1:]), "base64") {
		mediaType = mediaType[:at]
		data, ok = DecodeBase64(string(data))
	}
	if strings.HasPrefix(mediaType, ";") {
		mediaType = "text/plain" + mediaType
	} else if !strings.Contains(mediaType, "/") {
		mediaType = "text/plain;charset=US-ASCII"
	}
	return mediaType, data, ok
}

// PercentDecode leaves a malformed escape as it is, where net/url would fail.
func PercentDecode(s string) []byte {
	const digits = "0123456789abcdef0123456789ABCDEF"
	decoded := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		b := s[i]
		if b == '%' && i+2 < len(s) {
			if high, low := strings.IndexByte(digits, s[i+1]), strings.IndexByte(digits, s[i+2]); high >= 0 && low >= 0 {
				b, i = byte(high%16<<4|low%16), i+2
			}
		}
		decoded = append(decoded, b)
	}
	return decoded
}

// DecodeBase64 forgives white space and missing padding, as browsers do.
func DecodeBase64(s string) ([]byte, bool) {
	s = strings.Join(strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(" \t\n\f\r", r) }), "")
	if len(s)%4 == 0 {
		s = strings.TrimSuffix(strings.TrimSuffix(s, "="), "=")
	}
	data, err := base64.RawStdEncoding.DecodeString(s)
	return data, err == nil
}
