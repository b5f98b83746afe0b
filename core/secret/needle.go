package secret

import (
	"encoding/base64"
	"encoding/hex"
	"net/url"
	"slices"
	"strings"
)

const (
	minEncodedBytes = 4
	// A cut-off start of a secret is masked from these lengths on.
	minMarkedCut, minUnmarkedCut = 4, 6
	// longText is the length from which a string may well have been truncated.
	longText = 64
)

// needle is one spelling of a secret to search for.
type needle struct {
	text   string
	secret *secret
	// exact is set if the secret's handle may replace the needle. Where it would
	// expand to something else, the mask is shown.
	exact bool
	// weak is set if ordinary text may contain the needle by chance.
	weak bool
}

// isWeak reports whether a value is short, or could be a word or a number.
func isWeak(value string) bool {
	if len(value) < 6 || len(value) >= 12 {
		return len(value) < 6
	}
	return allBytes(value, isDigit) || allBytes(value, isUpper) || !isDigit(value[0]) && isWordByte(value[0]) && allBytes(value[1:], isLower)
}

func allBytes(s string, is func(byte) bool) bool {
	for i := range len(s) {
		if !is(s[i]) {
			return false
		}
	}
	return true
}

// needlesFor returns the spellings of s that reading escapes would not reveal.
func needlesFor(s *secret) []needle {
	// Pages collapse white space; servers unquote and decode their cookies.
	unescaped, _ := url.PathUnescape(strings.Trim(s.value, `"`))
	spellings := []string{s.value, escapeJSON(s.value), strings.Join(strings.Fields(s.value), " "), unescaped}
	var needles []needle
	for i, text := range spellings {
		if text != "" && !slices.Contains(spellings[:i], text) {
			needles = append(needles, needle{text: text, secret: s, exact: i == 0, weak: isWeak(text)})
		}
	}
	if len(s.value) >= minEncodedBytes && (s.known || !isWeak(s.value)) {
		encoded := hex.EncodeToString([]byte(s.value))
		for _, text := range including(append(base64Spellings(s.value), encoded), strings.ToUpper(encoded)) {
			needles = append(needles, needle{text: text, secret: s})
		}
	}
	return needles
}

// base64Spellings returns the characters that value alone decides when it is
// encoded after 0, 1 or 2 other bytes, in both alphabets.
func base64Spellings(value string) []string {
	var spellings []string
	for offset := range 3 {
		data := append(make([]byte, offset), value...)
		first, last := (offset*8+5)/6, len(data)*8/6
		for _, encoding := range [...]*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
			spellings = including(spellings, encoding.EncodeToString(data)[first:last])
		}
	}
	return spellings
}

// counts reports whether text[start:end], which spells the needle, is the secret
// and no accident. The likelier an accident, the more the context must say.
func (n *needle) counts(text string, start, end int) bool {
	if !n.weak {
		return true
	}
	before := text[:start]
	switch {
	case isWordByte(n.text[len(n.text)-1]) && !endsWord(text, end):
		return false
	case !n.secret.known:
		name, assigned := strings.CutSuffix(before, "=")
		return assigned && slices.ContainsFunc(n.secret.cookieNames, func(s string) bool { return strings.HasSuffix(name, s) })
	case isOurSyntax(before, n.text, text[end:]):
		return false
	case len(n.text) == 1 || len(n.text) == 2 && (allBytes(n.text, isDigit) || allBytes(n.text, isLower)):
		return isValue(before, text[end:])
	}
	return !isWordByte(n.text[0]) || startsWord(text, start)
}

// isOurSyntax reports whether word is a part of a reply that its reader acts on:
// a ref, an offset, a mark around a page's text or a key of quoted JSON.
func isOurSyntax(before, word, after string) bool {
	follows := func(lead string) bool {
		return strings.HasSuffix(before, lead) && startsWord(before, len(before)-len(lead))
	}
	switch {
	case allBytes(word, isDigit):
		return follows("e:") || follows("offset=")
	case word == "offset" && strings.HasPrefix(after, "="):
		return true
	case word == "page" && strings.HasPrefix(after, ">"):
		return strings.HasSuffix(before, "<") || strings.HasSuffix(before, "</")
	}
	return isOurKey(word) && strings.HasSuffix(before, `"`) && strings.HasPrefix(after, `":`)
}

// isValue reports whether what lies between before and after is the whole
// string, or is assigned, labelled or quoted.
func isValue(before, after string) bool {
	if before == "" {
		return after == ""
	}
	last := before[len(before)-1:]
	return last == "=" || strings.HasSuffix(before, ": ") || (last == `"` || last == "'") && strings.HasPrefix(after, last)
}

// isCut reports whether text was cut short at end, after prefix, the start of a
// secret. It returns where the cut is, as half an escape may come first.
func isCut(text string, end int, prefix string) (cut int, ok bool) {
	if len(prefix) < minMarkedCut {
		return end, false
	}
	for cut = end; cut < len(text) && cut-end < maxEscapeBytes && isEscapeLead(text[end]); cut++ {
		if b := text[cut]; !isWordByte(b) && !isEscapeLead(b) && b != '#' {
			break
		}
	}
	if rest := text[cut:]; rest != "" {
		return cut, strings.HasPrefix(rest, "…") || strings.HasPrefix(rest, "...")
	}
	// The label "Password" is not the start of "Password123".
	return cut, len(prefix) >= minUnmarkedCut && (len(text) >= longText || !isWeak(prefix))
}
