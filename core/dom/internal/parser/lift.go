package parser

import (
	"io"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

const (
	// marker starts the number of a lifted part. It is not UTF-8, so no character
	// reference can forge it.
	marker = 0xFF
	// minLifted is the length below which text costs less than its marker.
	minLifted = 24
)

// lifter reads as the source with its bulk lifted out.
type lifter struct {
	src    string
	pos    int    // of the scan
	copied int    // src[copied:pos] is scanned, and goes out unchanged
	out    []byte // comes before that
	sent   int    // how much of out has been read

	inOrder  [][]html.Attribute // of the tags that need no marker
	tags     []liftedTag
	comments []string
	texts    []span
	guesses  int // tags whose guess is still to be checked

	foreign int              // open <svg> and <math> elements, by a plain count
	tables  int              // open tables and templates, likewise
	lost    bool             // the parser's state is unknown, so the result is of no use
	attrs   []html.Attribute // of the last tag read
	arena   []html.Attribute // room for those that are kept
	cost    cost
}

func newLifter(source string) *lifter {
	tags := min(strings.Count(source, "<")/2, 1<<16)
	return &lifter{src: source, inOrder: make([][]html.Attribute, 0, tags), tags: make([]liftedTag, 0, tags/3)}
}

// liftedTag is what was taken from a start tag, and from the raw text after it.
type liftedTag struct {
	attrs []html.Attribute
	text  string
	guess guess
	used  bool
}

// guess is what the scan assumed of a tag that can switch the tokenizer to raw text.
type guess uint8

const (
	noGuess   guess = iota
	inserted        // the parser does not ignore it
	inHTML          // and what follows is raw text
	inForeign       // and what follows is markup
)

func (l *lifter) Read(p []byte) (int, error) {
	for l.sent == 0 && len(l.out)+l.pos-l.copied < len(p)/2+1 && l.pos < len(l.src) {
		l.step()
	}
	if l.cost.excessive() {
		return 0, errTooCostly
	}
	n := copy(p, l.out[l.sent:])
	if l.sent += n; l.sent == len(l.out) {
		l.out, l.sent = l.out[:0], 0
	}
	unchanged := copy(p[n:], l.src[l.copied:l.pos])
	l.copied += unchanged
	if n += unchanged; n == 0 {
		return 0, io.EOF
	}
	return n, nil
}

// cut leaves src[from:to] out.
func (l *lifter) cut(from, to int) {
	l.out = append(l.out, l.src[l.copied:from]...)
	l.copied = to
}

func (l *lifter) writeMarker(number int) {
	l.out = strconv.AppendInt(append(l.out, marker), int64(number), 36)
}

// step moves past the next tag, comment or declaration.
func (l *lifter) step() {
	start := l.find(l.pos, "<")
	if start-l.pos >= minLifted {
		l.liftText(l.pos, start)
	}
	rest := l.src[start:]
	switch {
	case len(rest) < 3:
		l.pos = len(l.src)
	case isLetter(rest[1]):
		l.startTag(start)
	case rest[1] == '/' && isLetter(rest[2]):
		l.endTag(start)
	case strings.HasPrefix(rest, "<!--"):
		l.comment(start + len("<!--"))
	case rest[1] == '/' || rest[1] == '!' || rest[1] == '?':
		l.pos = min(l.find(start, ">")+1, len(l.src))
		// In HTML this ends at the first ">", and in SVG it does not.
		if strings.HasPrefix(rest, "<![CDATA[") && !strings.HasSuffix(l.src[start:l.pos], "]]>") {
			l.lost = true
		}
	default:
		l.pos = start + 1
	}
}

// find returns the position of the first sub at or after from, or the source's length.
func (l *lifter) find(from int, sub string) int {
	if i := strings.Index(l.src[from:], sub); i >= 0 {
		return from + i
	}
	return len(l.src)
}

func (l *lifter) comment(start int) {
	for end := l.find(start, ">"); end < len(l.src); end = l.find(end+1, ">") {
		body := l.src[start:end]
		text, closed := strings.CutSuffix(body, "--")
		if !closed && body != "" && body != "-" && !strings.HasSuffix(body, "--!") {
			continue
		}
		if closed && len(text) >= minLifted && !hasByte(text, '&') && !hasByte(text, 0) {
			l.cut(start, start+len(text))
			l.writeMarker(len(l.comments))
			l.comments = append(l.comments, text)
		}
		l.pos = end + 1
		return
	}
	l.pos = len(l.src)
}

func (l *lifter) endTag(start int) {
	t := l.readTag(start + len("</"))
	l.pos = t.end
	l.cost.close(t.atom)
	if (t.atom == atom.Svg || t.atom == atom.Math) && l.foreign > 0 {
		l.foreign--
	} else if reorders(t.atom) && l.tables > 0 {
		l.tables--
	}
}

func (l *lifter) startTag(start int) {
	t := l.readTag(start + len("<"))
	l.pos = t.end
	l.cost.open(t.atom, len(l.attrs))
	var lifted liftedTag
	switch t.atom {
	case atom.Svg, atom.Math:
		if !t.selfClosing {
			l.foreign++
		}
	case atom.Table, atom.Template:
		l.tables++
	case atom.Plaintext, atom.Frameset: // The latter keeps only the white space of its text.
		l.lost = true
	case atom.Noscript:
		lifted.guess = inserted
	}
	if hasRawText(t.atom) {
		if lifted.guess = inForeign; l.foreign == 0 {
			lifted.guess = inHTML
			l.pos = l.endOfRawText(t.end, t.atom)
		}
	}
	plain := isPlain(t.atom)
	if t.unfinished || !plain && lifted.guess == noGuess && (len(l.attrs) == 0 || parserReadsAttributes(t.atom)) {
		return
	}
	if plain && l.tables == 0 && len(l.attrs) == 0 {
		l.inOrder = append(l.inOrder, nil)
		return
	}

	lifted.attrs, t.selfClosing = l.keepAttributes(l.src[start:t.end], t)
	l.cut(t.nameEnd, t.end)
	if plain && l.tables == 0 {
		l.endStartTag(t)
		l.inOrder = append(l.inOrder, lifted.attrs)
		return
	}
	l.out = append(l.out, ' ')
	l.writeMarker(len(l.tags))
	l.endStartTag(t)
	// The element's own marker will do for its text.
	if text := l.src[t.end:l.pos]; (t.atom == atom.Script || t.atom == atom.Style) && !hasByte(text, 0) {
		lifted.text = text
		l.cut(t.end, l.pos)
	}
	if lifted.guess != noGuess {
		l.guesses++
	}
	l.tags = append(l.tags, lifted)
}

func (l *lifter) endStartTag(t tag) {
	if t.selfClosing {
		l.out = append(l.out, '/')
	}
	l.out = append(l.out, '>')
}

// isPlain reports whether the parser makes one element of each such start tag,
// and none otherwise. Outside tables these keep their order, which saves a marker.
func isPlain(tag atom.Atom) bool {
	switch tag {
	case atom.A, atom.P, atom.Br, atom.Head, atom.Form, atom.Select, atom.Frameset, atom.Frame, atom.Template,
		atom.Table, atom.Caption, atom.Colgroup, atom.Col, atom.Thead, atom.Tbody, atom.Tfoot, atom.Tr, atom.Td, atom.Th,
		atom.Noscript:
		return false
	}
	return !hasRawText(tag) && !parserReadsAttributes(tag)
}

func hasRawText(tag atom.Atom) bool {
	switch tag {
	case atom.Script, atom.Style, atom.Title, atom.Textarea, atom.Iframe, atom.Noembed, atom.Noframes, atom.Xmp:
		return true
	}
	return false
}

// reorders reports whether the parser may move what is written in such an element out of turn.
func reorders(tag atom.Atom) bool { return tag == atom.Table || tag == atom.Template }

// parserReadsAttributes reports whether a tag's attributes can change the tree.
// Formatting elements are compared by theirs, but a link never meets another.
func parserReadsAttributes(tag atom.Atom) bool {
	return tag == atom.Html || tag == atom.Body || tag == atom.Input || tag == atom.AnnotationXml || formattingIndex(tag) >= 0
}

// endOfRawText returns the position of the end tag of the raw text that starts at from.
func (l *lifter) endOfRawText(from int, tag atom.Atom) int {
	name := tag.String()
	// In a script, "<!--" and then "<script" make the next "</script" part of the text.
	escaped, doubly := false, false
	for i := from; ; i++ {
		next := l.find(i, "<")
		if escaped && strings.Contains(l.src[i:next], "-->") {
			escaped, doubly = false, false
		}
		switch i = next; {
		case i+1 >= len(l.src):
			return len(l.src)
		case l.src[i+1] == '/' && startsWithName(l.src[i+2:], name):
			if !doubly {
				return i
			}
			doubly = false
		case escaped:
			doubly = doubly || startsWithName(l.src[i+1:], name)
			// Unlike the standard, x/net/html ends the escape at a "<" that starts no tag.
			escaped = doubly || l.src[i+1] == '/' || isLetter(l.src[i+1])
		case tag == atom.Script:
			escaped = strings.HasPrefix(l.src[i:], "<!--")
		}
	}
}

// startsWithName reports whether s starts with the whole of a lower-case tag name, in any case.
func startsWithName(s, name string) bool {
	return len(s) > len(name) && classes[s[len(name)]]&endsName != 0 && strings.EqualFold(s[:len(name)], name)
}

func isLetter(c byte) bool { return c|0x20-'a' < 26 }

func hasByte(s string, c byte) bool { return strings.IndexByte(s, c) >= 0 }
