package style

import (
	"iter"
	"strconv"
	"strings"
)

// scanner cuts CSS at its braces and semicolons. It is no tokenizer, as most of
// a page's CSS is never looked at again.
type scanner struct {
	src string
	pos int
}

var significant = [256]bool{'{': true, '}': true, ';': true, '"': true, '\'': true, '/': true, '(': true, '\\': true}

// next returns the text up to the next "{", "}" or ";" outside strings, comments
// and URLs, and that delimiter, which is 0 at the end.
func (s *scanner) next() (text string, delimiter byte) {
	src, start := s.src, s.pos
	for i := start; i < len(src); i++ {
		c := src[i]
		if !significant[c] {
			continue
		}
		switch c {
		case '{', '}', ';':
			s.pos = i + 1
			return src[start:i], c
		case '\\':
			i++
		case '"', '\'':
			i = endOfString(src, i)
		case '/':
			if strings.HasPrefix(src[i:], "/*") {
				i = find(src, i+2, "*/") + 1
			}
		case '(':
			if i >= 3 && strings.EqualFold(src[i-3:i], "url") && i+1 < len(src) && src[i+1] != '"' && src[i+1] != '\'' {
				i = find(src, i, ")")
			}
		}
	}
	s.pos = len(src)
	return src[start:], 0
}

// skipBlock moves past the "}" that closes the block just opened.
func (s *scanner) skipBlock() {
	for depth := 1; depth > 0 && s.pos < len(s.src); {
		switch _, delimiter := s.next(); delimiter {
		case '{':
			depth++
		case '}':
			depth--
		}
	}
}

// find returns the position of the first sub in s at or after from, or len(s).
func find(s string, from int, sub string) int {
	if i := strings.Index(s[from:], sub); i >= 0 {
		return from + i
	}
	return len(s)
}

// endOfString returns the position of the quote or line end that closes the string opened at i.
func endOfString(s string, i int) int {
	quote := s[i]
	for i++; i < len(s) && s[i] != quote && s[i] != '\n'; i++ {
		if s[i] == '\\' {
			i++
		}
	}
	return i
}

// EndOfGroup returns the position after the bracket that closes the one at i.
func EndOfGroup(s string, i int) int {
	for depth := 0; i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case '"', '\'':
			i = endOfString(s, i)
		case '(', '[':
			depth++
		case ')', ']':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(s)
}

// unescape decodes escapes such as "\6e " and "\:".
func unescape(s string) string {
	if strings.IndexByte(s, '\\') < 0 {
		return s
	}
	var b strings.Builder
	for s != "" {
		var before string
		before, s, _ = strings.Cut(s, `\`)
		b.WriteString(before)
		digits := 0
		for digits < min(len(s), 6) && isHex(s[digits]) {
			digits++
		}
		if code, err := strconv.ParseInt(s[:digits], 16, 32); err == nil {
			b.WriteRune(rune(code))
			s = strings.TrimPrefix(s[digits:], " ")
		} else if s != "" {
			b.WriteByte(s[0])
			s = s[1:]
		}
	}
	return b.String()
}

func withoutComments(s string) string {
	if !strings.Contains(s, "/*") {
		return s
	}
	var b strings.Builder
	for s != "" {
		var before string
		before, s, _ = strings.Cut(s, "/*")
		b.WriteString(before)
		_, s, _ = strings.Cut(s, "*/")
	}
	return b.String()
}

// Pieces yields CSS cut at each "{", "}" and ";", without comments, and that delimiter, which is 0 at the end.
func Pieces(css string) iter.Seq2[string, byte] {
	return func(yield func(string, byte) bool) {
		for s := (scanner{src: css}); s.pos < len(css); {
			if text, delimiter := s.next(); !yield(withoutComments(text), delimiter) {
				return
			}
		}
	}
}
