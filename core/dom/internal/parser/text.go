package parser

import (
	"strings"

	"golang.org/x/net/html"
)

// span is a part of the source.
type span struct{ from, to int }

// liftText leaves two markers with a number between them in place of src[from:to], which holds no tag.
// Leading white space stays, since it is all that the parser looks at in text. So does text that
// starts with a character reference, which may be more white space.
func (l *lifter) liftText(from, to int) {
	if from = skipSpace(l.src, from); to-from < minLifted || l.src[from] == '&' || hasByte(l.src[from:to], 0) {
		return
	}
	l.cut(from, to)
	l.writeMarker(len(l.texts))
	l.out = append(l.out, marker)
	l.texts = append(l.texts, span{from, to})
}

// restoreText returns a text node's data without markers. The parser may have joined several texts in it.
func (l *lifter) restoreText(data string) (_ string, ok bool) {
	var joined strings.Builder
	for {
		start := strings.IndexByte(data, marker)
		if start < 0 {
			break
		}
		end := start + 1 + strings.IndexByte(data[start+1:], marker)
		i, ok := markerNumber(data[start:end], len(l.texts))
		if !ok {
			return "", false
		}
		before, s := data[:start], l.texts[i]
		data = data[end+1:]
		if text := l.src[s.from:s.to]; joined.Len() > 0 || data != "" || hasByte(text, '&') || !strings.HasSuffix(l.src[:s.from], before) {
			joined.WriteString(before)
			joined.WriteString(html.UnescapeString(text))
		} else {
			return l.src[s.from-len(before) : s.to], true
		}
	}
	if joined.Len() == 0 {
		return data, true
	}
	joined.WriteString(data)
	return joined.String(), true
}
