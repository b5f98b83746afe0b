package dom

import (
	"strings"
	"unicode/utf8"
)

// Unicode's tag characters mirror ASCII and draw nothing, so they can spell prose that only a
// model reads. Their one honest use is in the flag of a region, such as Scotland's.

const (
	blackFlag  = "\U0001F3F4"
	cancelTag  = "\U000E007F"
	tagLead    = "\xF3\xA0"
	maxFlagTag = 7 // characters in a region's code
)

func isTag(r rune) bool { return r >= 0xE0000 && r <= 0xE007F }

// regionTags returns the length of the tags at s[at:] if they complete a flag, and otherwise 0.
func regionTags(s string, at int) int {
	if !strings.HasSuffix(s[:at], blackFlag) {
		return 0
	}
	code, _, ends := strings.Cut(s[at:min(len(s), at+(maxFlagTag+1)*len(cancelTag))], cancelTag)
	if !ends || strings.TrimFunc(code, isTag) != "" {
		return 0
	}
	return len(code) + len(cancelTag)
}

// WithoutTags drops the tag characters from text whose white space must stay. [Collapse] drops them too.
func WithoutTags(s string) string {
	if !strings.Contains(s, tagLead) {
		return s
	}
	var kept strings.Builder
	for at := 0; at < len(s); {
		r, size := utf8.DecodeRuneInString(s[at:])
		if flag := regionTags(s, at); flag > 0 || !isTag(r) {
			size = max(size, flag)
			kept.WriteString(s[at : at+size])
		}
		at += size
	}
	return kept.String()
}
