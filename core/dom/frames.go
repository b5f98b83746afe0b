package dom

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// UnreadFrames returns the frames on the screen whose documents the engine has not loaded.
func (d *Document) UnreadFrames() (unread []*html.Node) {
	for _, n := range d.index().frames {
		src := strings.TrimSpace(Attr(n, "src"))
		hasContent := src != "" && !strings.HasPrefix(src, "about:") && !strings.HasPrefix(src, "javascript:") || HasAttr(n, "srcdoc")
		if hasContent && !IsSpeck(n) && d.ShowsFrame(n) && d.unseen()[n] == Shown && d.Displayed(n.Parent) {
			unread = append(unread, n)
		}
	}
	return unread
}

// IsSpeck reports whether an image or a frame is declared too small to show anything, as trackers are.
func IsSpeck(n *html.Node) bool {
	isTiny := func(dimension string) bool {
		size, err := strconv.Atoi(strings.TrimSpace(Attr(n, dimension)))
		return err == nil && size <= 1
	}
	return isTiny("width") || isTiny("height")
}
