package markdown

import "unicode/utf8"

// TokenBytes is the size of a token wherever one is counted.
const TokenBytes = 4

// leastLookBack is how many tokens a part may always give up, to end at a better place.
const leastLookBack = 500

// Tokens estimates the size of text in tokens of 4 bytes, rounding up.
func Tokens(text string) int {
	return tokensIn(len(text))
}

func tokensIn(bytes int) int {
	return (bytes + TokenBytes - 1) / TokenBytes
}

// Cut returns the part of text that starts offsetTokens in and fits in
// maxTokens, which is no limit if 0 or less. The part ends at the last line end
// that fits, else after a space, else between characters, but a large budget is not
// left mostly unused for the sake of a better place. If text goes on,
// truncated is true and nextOffset continues it; otherwise nextOffset is 0.
//
// The parts join up exactly, whatever the budget of each call, because an
// offset stands for one byte: the best place to cut within the token before it.
// Two such places can be 7 bytes apart, so a budget of 1 may yield 2 tokens.
func Cut(text string, offsetTokens, maxTokens int) (part string, nextOffset int, truncated bool) {
	total := Tokens(text)
	if offsetTokens >= total {
		return "", 0, false
	}
	offset := max(offsetTokens, 0)
	start, _ := cutPoint(text, offset)
	if maxTokens <= 0 || maxTokens >= Tokens(text[start:]) {
		return text[start:], 0, false
	}
	limit := start + maxTokens*TokenBytes
	next, best := offset+1, noCut
	last := min(offset+maxTokens, total-1)
	for t := last; t > max(offset, last-max(maxTokens*3/4, leastLookBack)) && best != atLineEnd; t-- {
		if at, quality := cutPoint(text, t); at <= limit && quality > best {
			next, best = t, quality
		}
	}
	if next == total {
		return text[start:], 0, false
	}
	end, _ := cutPoint(text, next)
	return text[start:end], next, true
}

type cutQuality uint8

const (
	noCut cutQuality = iota
	atCharacter
	atSpace
	atLineEnd
)

// cutPoint returns the byte that an offset below Tokens(text) stands for.
func cutPoint(text string, offset int) (at int, best cutQuality) {
	end := offset * TokenBytes
	at = end
	for i := end; i > max(end-TokenBytes, 0); i-- {
		quality := noCut
		switch {
		case text[i-1] == '\n':
			quality = atLineEnd
		case text[i-1] == ' ':
			quality = atSpace
		case utf8.RuneStart(text[i]):
			quality = atCharacter
		}
		if quality > best {
			at, best = i, quality
		}
	}
	return at, best
}
