package static

import (
	"strings"
	"unicode/utf8"

	"gander/core/web"
)

const (
	// maxControlGap is how far apart the control bytes of one stretch may be. Random bytes have one in ten.
	maxControlGap = 128
	// maxStrayControls is how many control bytes close together may still be slips in a text.
	maxStrayControls = 4
)

// isControl reports whether b is a control byte that text does not use.
func isControl(b byte) bool {
	const inText = 1<<'\t' | 1<<'\n' | 1<<'\f' | 1<<'\r' | 1<<0x1b
	return b < ' ' && uint32(inText)>>b&1 == 0
}

// binaryStretch returns the first part of body that is dense with control bytes. It is empty if there is none.
func binaryStretch(body string) (start, end int) {
	controls := 0
	isDense := func() bool { return controls > maxStrayControls && controls*32 > end-start }
	for i := range len(body) {
		if !isControl(body[i]) {
			continue
		}
		if controls == 0 || i-end > maxControlGap {
			if isDense() {
				break
			}
			start, controls = i, 0
		}
		end, controls = i+1, controls+1
	}
	if !isDense() {
		return 0, 0
	}
	return start, end
}

// withoutBinary returns an HTML response less the binary data in it. Control characters in valid text stay, as a script may need them.
func withoutBinary(resp *web.Response) *web.Response {
	if isText(resp.Body) { // nearly every page, and far quicker to tell
		return resp
	}
	var kept strings.Builder
	rest := resp.Body
	for start, end := binaryStretch(rest); start < end; start, end = binaryStretch(rest) {
		if isText(rest[start:end]) {
			kept.WriteString(rest[:end])
		} else {
			kept.WriteString(rest[:start])
		}
		rest = rest[end:]
	}
	if kept.Len()+len(rest) == len(resp.Body) || isUTF16(resp) {
		return resp
	}
	cleaned := *resp
	cleaned.Body = kept.String() + rest
	return &cleaned
}

func isText(s string) bool { return utf8.ValidString(s) && !strings.Contains(s, "\x00") }
