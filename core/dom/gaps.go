package dom

import (
	"unicode"
	"unicode/utf8"
)

// Gaps reports whether [Collapse] drops white space from the start of s and from its end,
// which parts it from the text around it. Characters that draw nothing do not hide the space.
func Gaps(s string) (before, after bool) {
	first, size := utf8.DecodeRuneInString(s)
	for rest := s; isUnseenRune(first); first, size = utf8.DecodeRuneInString(rest) {
		rest = rest[size:]
	}
	last, size := utf8.DecodeLastRuneInString(s)
	for rest := s; isUnseenRune(last); last, size = utf8.DecodeLastRuneInString(rest) {
		rest = rest[:len(rest)-size]
	}
	return first <= ' ' || unicode.IsSpace(first), last <= ' ' || unicode.IsSpace(last)
}
