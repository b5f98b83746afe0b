package dom

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Text returns the text in n that a person can read or reveal, on one line:
// white space is collapsed, and a space keeps blocks apart.
func (d *Document) Text(n *html.Node) string {
	text, _ := d.TextPrefix(n, math.MaxInt)
	return text
}

// TextPrefix returns at most maxChars characters of Text, and whether there was
// more. It reads no further than it must.
func (d *Document) TextPrefix(n *html.Node, maxChars int) (text string, cut bool) {
	line := lineWriter{room: maxChars}
	if !d.insideGone(n) {
		d.writeText(&line, n)
	}
	return line.String(), line.cut
}

// KeepsLines reports whether white-space shows the line ends in an element's own text.
func (d *Document) KeepsLines(n *html.Node) bool {
	d.unseen()
	return d.lineKeepers[n]
}

// TextInLines is Text with the line ends that styles keep, and those of br elements and blocks.
func (d *Document) TextInLines(n *html.Node) string {
	lines := lineWriter{room: math.MaxInt, multiline: true}
	if !d.insideGone(n) {
		d.writeText(&lines, n)
	}
	return lines.String()
}

func (d *Document) writeText(line *lineWriter, n *html.Node) {
	visibility := d.Visibility(n)
	if visibility == Gone {
		return
	}
	if is(n, atom.Textarea) && d.IsPassword(n) {
		visibility = Invisible
	}
	if line.multiline && is(n, atom.Br) {
		line.ends++
	} else if line.multiline && IsBlock(n) {
		line.ends = max(line.ends, 1)
		defer func() { line.ends = max(line.ends, 1) }()
	}
	if n.Type == html.TextNode && visibility != Invisible {
		line.write(n.Data)
	}
	apart := StandsApart(n)
	line.gap = line.gap || apart
	for c := n.FirstChild; c != nil && !line.cut; c = c.NextSibling {
		switch {
		case c.Type != html.TextNode:
			d.writeText(line, c)
		case visibility == Invisible:
		case line.multiline && d.KeepsLines(n):
			line.writeLines(c.Data)
		default:
			line.write(c.Data)
		}
	}
	line.gap = line.gap || apart
}

// StandsApart reports whether n's text never forms one word with its neighbours'.
func StandsApart(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Br, atom.Option, atom.Button, atom.Select, atom.Textarea, atom.Input, atom.Img, atom.Svg, atom.Rt:
		return true
	}
	return IsBlock(n) || n.Namespace == "svg" && n.Data == "text"
}

// lineWriter joins text into one trimmed line of bounded length.
type lineWriter struct {
	strings.Builder
	room int  // characters that may still be written
	gap  bool // a space is due before the next word
	cut  bool // text was left out for want of room

	multiline bool
	ends      int // line ends that are due in place of the space
}

func (w *lineWriter) writeLines(s string) {
	for line := range strings.Lines(s) {
		if w.write(line); strings.HasSuffix(line, "\n") {
			w.ends++
		}
	}
}

func (w *lineWriter) write(s string) {
	for s != "" && !w.cut {
		end, skip, gap := nextBreak(s)
		if end > 0 {
			w.writeRun(s[:end])
		}
		w.gap = w.gap || gap
		s = s[end+skip:]
	}
}

// writeRun writes text that needs no collapsing.
func (w *lineWriter) writeRun(run string) {
	if w.ends > 0 && w.Len() > 0 {
		w.WriteString("\n\n"[:min(w.ends, 2)])
		w.gap = false
	}
	w.ends = 0
	spaced := w.gap && w.Len() > 0
	if spaced {
		w.room--
	}
	if run, w.cut = Truncate(run, w.room); w.cut {
		if run = strings.TrimSuffix(run, " "); run == "" {
			return
		}
	}
	if spaced {
		w.WriteByte(' ')
	}
	w.WriteString(run)
	w.room -= utf8.RuneCountInString(run)
	w.gap = false
}

// nextBreak finds the longest prefix of s that can be copied as it is. It
// returns its length, the bytes to drop after it, and whether they leave a gap.
func nextBreak(s string) (end, skip int, gap bool) {
	for end < len(s) {
		c := s[end]
		switch {
		case isGraphicASCII(c), c == ' ' && end > 0 && end+1 < len(s) && isGraphicASCII(s[end+1]):
			end++
		case c < utf8.RuneSelf:
			skip = 1
			for end+skip < len(s) && s[end+skip] <= ' ' {
				skip++
			}
			return end, skip, true
		default:
			r, size := utf8.DecodeRuneInString(s[end:])
			if isTag(r) && regionTags(s, end) > 0 {
				size = regionTags(s, end)
			} else if gap = unicode.IsSpace(r); gap || size == 1 || isUnseenRune(r) {
				return end, size, gap
			}
			end += size
		}
	}
	return end, 0, false
}

func isGraphicASCII(c byte) bool { return c-'!' <= '~'-'!' }

// isUnseenRune reports whether r draws nothing and means nothing: a soft hyphen,
// a zero-width space, a word joiner, a byte order mark or a tag.
func isUnseenRune(r rune) bool {
	return r == '\u00AD' || r == '\u200B' || r == '\u2060' || r == '\uFEFF' || isTag(r)
}

// Collapse trims s, turns each run of white space into one space (no-break
// spaces too) and drops soft hyphens and zero-width spaces.
func Collapse(s string) string {
	s = strings.TrimSpace(s)
	if end, _, _ := nextBreak(s); end == len(s) {
		return s
	}
	line := lineWriter{room: math.MaxInt}
	line.Grow(len(s))
	line.write(s)
	return line.String()
}
