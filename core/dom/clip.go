package dom

// Clip is [Truncate] for text that is shown.
func Clip(s string, maxChars int) string { return MarkCut(Truncate(s, maxChars)) }

// MarkCut ends a text that was cut with an ellipsis, by which a reader knows
// that there is more, and the redactor the start of a secret.
func MarkCut(text string, cut bool) string {
	if cut {
		return text + "…"
	}
	return text
}

// ClipLine is [Clip] for text that has yet to be put on one line.
func ClipLine(s string, maxChars int) string { return Clip(Collapse(s), maxChars) }

// Truncate returns the first maxChars characters of s, and whether there were more.
func Truncate(s string, maxChars int) (string, bool) {
	if len(s) <= maxChars {
		return s, false
	}
	for i := range s {
		if maxChars <= 0 {
			return s[:i], true
		}
		maxChars--
	}
	return s, false
}
