package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	word tokenKind = iota
	quoted
	code // in backticks
	mark // punctuation that ends a clause
)

type token struct {
	kind tokenKind
	text string
	// start and end are offsets in the line, quotes included.
	start, end int
}

// is reports whether the token is one of the words in a list such as "in|into", in any letter case.
func (t token) is(words string) bool {
	for w := range strings.SplitSeq(words, "|") {
		if t.kind == word && strings.EqualFold(t.text, w) {
			return true
		}
	}
	return false
}

const (
	clauseMarks = ",;."
	// quoteMarks may follow a closing quote. After a word, some would be a part of it.
	quoteMarks = clauseMarks + "!?。"
)

func tokenize(line string) (tokens []token) {
	// closable has the opening quotes that may still find their match, so that none is sought twice in vain.
	closable := "'\"`‘“"
	for at := 0; at < len(line); {
		r, size := utf8.DecodeRuneInString(line[at:])
		if unicode.IsSpace(r) {
			at += size
			continue
		}
		if strings.ContainsRune(closable, r) {
			if t, ok := readQuoted(line, at); ok {
				tokens, at = append(tokens, t), t.end
				continue
			}
			closable = strings.Replace(closable, string(r), "", 1)
		}
		end := wordEnd(line, at)
		bare := at + len(strings.TrimRight(line[at:end], clauseMarks))
		if len(tokens) > 0 && tokens[len(tokens)-1].end == at { // what follows a closing quote
			bare = at
		}
		if bare > at {
			tokens = append(tokens, token{word, line[at:bare], at, bare})
		}
		if bare < end {
			tokens = append(tokens, token{mark, line[bare:end], bare, end})
		}
		at = end
	}
	return tokens
}

// wordEnd finds the next space that is not inside a {{ name }}.
func wordEnd(line string, at int) int {
	inBraces := false
	for i, r := range line[at:] {
		switch rest := line[at+i:]; {
		case strings.HasPrefix(rest, "{{"):
			inBraces = true
		case strings.HasPrefix(rest, "}}"):
			inBraces = false
		case unicode.IsSpace(r) && !inBraces:
			return at + i
		}
	}
	return len(line)
}

// readQuoted reads up to a closing quote that ends a word, so that an apostrophe inside one is kept.
func readQuoted(line string, start int) (token, bool) {
	opening, size := utf8.DecodeRuneInString(line[start:])
	kind, closing := quoted, string(opening)
	switch opening {
	case '`':
		kind = code
	case '‘':
		closing = "’"
	case '“':
		closing = "”"
	}
	for at := start + size; ; {
		found := strings.Index(line[at:], closing)
		if found < 0 {
			return token{}, false
		}
		at += found + len(closing)
		if next, _ := utf8.DecodeRuneInString(strings.TrimLeft(line[at:], quoteMarks) + " "); unicode.IsSpace(next) {
			return token{kind, line[start+size : at-len(closing)], start, at}, true
		}
	}
}
