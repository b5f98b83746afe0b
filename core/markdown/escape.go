package markdown

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"gander/core/dom"
)

// plainBytes has a 1 for each ASCII character that never needs an escape after
// the start of a line. It is a constant so that it costs nothing at start-up.
const plainBytes = "" +
	"0000000000000000" + "0000000000000000" +
	"0100111100011101" + //  !"#$%&'()*+,-./
	"1111111111000111" + // 0123456789:;<=>?
	"0111111111111111" + // @ABCDEFGHIJKLMNO
	"1111111111100010" + // PQRSTUVWXYZ[\]^_
	"0111111111111111" + // `abcdefghijklmno
	"1111111111110100" //   pqrstuvwxyz{|}~

func isDigit(c byte) bool { return c-'0' <= 9 }
func isAlpha(c byte) bool { return (c|0x20)-'a' <= 'z'-'a' }
func isAlnum(c byte) bool { return isDigit(c) || isAlpha(c) }

// text writes page text, with white space collapsed, so that it stays text.
func (w *writer) text(s string) {
	if len(s) == 0 {
		return
	}
	start := 0
	for start < len(s) && s[start] <= ' ' {
		start++
	}
	if start == len(s) {
		w.separate(space)
		return
	}
	before, after := dom.Gaps(s)
	if before {
		w.separate(space)
	}
	if words := dom.Collapse(s[start:]); words != "" {
		w.begin()
		w.escape(words)
	}
	if after {
		w.separate(space)
	}
}

// escape appends s, which is collapsed and not empty. What will follow s is not
// known yet, so at its end escape assumes the worst.
func (w *writer) escape(s string) {
	if w.inHeading {
		w.title = append(w.title, s...)
	}
	copied, i := 0, 0
	if len(w.buf) == w.blockStart && startsBlock(s) {
		w.buf = append(w.buf, '\\')
		i = 1
	}
	for ; i < len(s); i++ {
		if c := s[i]; c >= utf8.RuneSelf || c == ' ' || plainBytes[c] == '1' {
			continue
		}
		w.buf, copied = append(w.buf, s[copied:i]...), i
		if s[i] == '[' && !w.compact {
			if length := shortBracket(s[i:]); length > 0 {
				i += length - 1
				continue
			}
		}
		if w.needsEscape(s, i) {
			w.buf = append(w.buf, '\\')
		}
	}
	w.buf = append(w.buf, s[copied:]...)
}

// startsBlock reports whether s, at the start of a line, could be read as
// something other than a paragraph, or change the meaning of the line above.
func startsBlock(s string) bool {
	endsMarker := func(rest string) bool { return rest == "" || rest[0] == ' ' }
	switch s[0] {
	case '>', '|', ':', '*', '_':
		return true
	case '#':
		return endsMarker(strings.TrimLeft(s, "#"))
	case '+':
		return endsMarker(s[1:])
	case '-', '=':
		return endsMarker(s[1:]) || strings.TrimLeft(s, " -=|:") == ""
	case '[':
		return len(s) > 1 && s[1]|0x20 == 'x' // a ticked task
	}
	return false
}

// shortBracket returns the length of a bracketed number or short word at the
// start of s, such as [12] or [sic], or 0. No control is written like that.
func shortBracket(s string) int {
	const maxLetters = 4
	for i := 1; i < len(s) && i <= maxLetters+1; i++ {
		if s[i] == ']' {
			return i + 1
		}
		if !isAlnum(s[i]) {
			break
		}
	}
	return 0
}

// needsEscape reports whether s[i] would be markup, given that all before it
// has been written.
func (w *writer) needsEscape(s string, i int) bool {
	var next byte // 0 at the end of s
	if i+1 < len(s) {
		next = s[i+1]
	}
	afterSpace := i > 0 && s[i-1] == ' ' || i == 0 && w.last() == ' ' && len(w.spans) == 0
	switch s[i] {
	case '[', '`':
		return true
	case ']':
		return w.brackets > 0
	case '"':
		return w.quoted
	case '|':
		return w.inCell
	case '\\':
		return !isAlnum(next) && next != ' '
	case '*':
		return !afterSpace || next != ' '
	case '_':
		return !endsInWord(s[:i]) && (!afterSpace || next != ' ')
	case '~':
		return !afterSpace && (len(w.buf) != w.blockStart || len(w.spans) > 0) || w.hasEmphasis(struck)
	case '<':
		return next != ' ' && next != '=' && !isDigit(next)
	case '@':
		return endsInOpenAngle(w.buf)
	case '#':
		return w.inHeading && w.last() == ' ' && !isAlnum(next)
	case '(':
		return w.last() == ']'
	case ':':
		return w.last() == ']' || (next == 0 || isDigit(next)) && endsInRefPrefix(w.buf)
	case ';':
		return endsInEntityName(w.buf)
	case '.', ')':
		return (next == 0 || next == ' ') && w.lineIsNumber()
	}
	return false
}

// endsInWord reports whether an underscore after s is inside a word, where it
// cannot start emphasis.
func endsInWord(s string) bool {
	const longestRun = 8 // keeps a line of underscores linear
	for i := 0; i < longestRun && strings.HasSuffix(s, "_"); i++ {
		s = s[:len(s)-1]
	}
	return classOf(utf8.DecodeLastRuneInString(s)) == wordChar
}

// endsInOpenAngle reports whether an at sign after text could make a link of an address such as <1@a.b>.
func endsInOpenAngle(text []byte) bool {
	i := bytes.LastIndexAny(text, "<>@ \n\\")
	return i >= 0 && text[i] == '<' && (i == 0 || text[i-1] != '\\' || i > 1 && text[i-2] == '\\')
}

// endsInRefPrefix reports whether a colon and a number after text would spell a ref.
func endsInRefPrefix(text []byte) bool {
	n := len(text)
	return n > 0 && text[n-1] == 'e' && (n == 1 || !isAlnum(text[n-2]))
}

// endsInEntityName reports whether a semicolon after text could complete a character reference.
func endsInEntityName(text []byte) bool {
	const longestName = 32
	for i := len(text) - 1; i >= 0 && i >= len(text)-1-longestName; i-- {
		if c := text[i]; !isAlnum(c) && c != '#' {
			return c == '&' && i < len(text)-2
		}
	}
	return false
}

// lineIsNumber reports whether the line so far could number a list item.
func (w *writer) lineIsNumber() bool {
	const maxDigits = 9
	length := len(w.buf) - w.blockStart
	if w.blockStart < 0 || length < 1 || length > maxDigits {
		return false
	}
	for _, c := range w.buf[w.blockStart:] {
		if !isDigit(c) {
			return false
		}
	}
	return true
}
