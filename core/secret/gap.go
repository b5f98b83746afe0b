package secret

import "strings"

const (
	// maxGapBytes is the most markup that is looked past in one secret.
	maxGapBytes = 2 << 10
	// maxGapMarks is the most marks in a row, as where a link in bold ends and code begins.
	maxGapMarks = 8
)

// isGapLead reports whether a mark that [markLength] knows may start with b.
func isGapLead(b byte) bool {
	switch b {
	case '*', '`', '[', ']', '<', '&', "\u00AD"[0], "\u200B"[0], "\uFEFF"[0]:
		return true
	}
	return false
}

// markLength returns the length of the markup that text starts with, or 0. Highlighting, links and places
// to break a line put such marks, in markdown or in HTML, between characters that a reader sees as one word.
func markLength(text string) int {
	through := func(end byte) int { return strings.IndexByte(text[:min(len(text), maxGapBytes)], end) + 1 }
	switch {
	case text == "" || !isGapLead(text[0]):
		return 0
	case text[0] == '*' || text[0] == '`' || text[0] == '[':
		return 1
	case strings.HasPrefix(text, "]("):
		return through(')')
	case len(text) > 2 && text[:2] == "][" && isDigit(text[2]):
		rest := strings.TrimLeft(text[2:min(len(text), maxEscapeBytes)], decimalDigits)
		return min(len(text), maxEscapeBytes) - len(strings.TrimPrefix(rest, "]"))
	case len(text) > 1 && text[0] == '<' && (isWordByte(text[1]) || text[1] == '/' || text[1] == '!'):
		return through('>')
	}
	for _, unseen := range [...]string{"\u00AD", "\u200B", "\u2060", "\uFEFF", "&shy;"} {
		if strings.HasPrefix(text, unseen) {
			return len(unseen)
		}
	}
	return 0
}

// readsAsWords reports whether a value with spaces put in could be ordinary text, as "Summer 2024" is.
func readsAsWords(value string) bool {
	word := strings.TrimRight(value, decimalDigits+"!.")
	if word == "" {
		return isWeak(value)
	}
	return len(word) > 2 && len(value)-len(word) < 6 && !isDigit(word[0]) && allBytes(word[1:], isLower)
}
