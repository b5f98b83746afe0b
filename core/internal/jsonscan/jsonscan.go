// Package jsonscan finds the strings in JSON text, for code that cannot afford to decode all of it.
package jsonscan

import "strings"

// ClosingQuote returns the offset of the quote that closes the string which opens at start, or -1.
func ClosingQuote(doc string, start int) int {
	for at := start + 1; ; at++ {
		i := strings.IndexByte(doc[at:], '"')
		if i < 0 {
			return -1
		}
		at += i
		if backslashes := at - len(strings.TrimRight(doc[:at], `\`)); backslashes%2 == 0 {
			return at
		}
	}
}

// IsKey reports whether the string that rest follows is an object's key.
func IsKey(rest string) bool {
	for i := range len(rest) {
		if rest[i] > ' ' {
			return rest[i] == ':'
		}
	}
	return false
}
