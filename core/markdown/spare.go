package markdown

import (
	"golang.org/x/net/html"

	"gander/core/dom"
)

const (
	// repeatBytes is how much text may lie between two like links for the second to go without its address.
	repeatBytes = 1000
	// maxAddressBytes is the longest address that is worth a model's reading. Longer ones carry data.
	maxAddressBytes = 200
)

// writtenLink is the last link that was written with some address.
type writtenLink struct {
	anchor *html.Node
	at     int // the renderer's textBytes
}

// spareLink writes a link more briefly than as [text](address), if the options allow and that loses nothing.
func (r *renderer) spareLink(e *element, to target) (written bool) {
	if !r.opts.BriefLinks || r.opts.CompactLinks {
		return false
	}
	if len(to.href) > maxAddressBytes && r.opts.Ref != nil && isPhrase(e.Node) {
		r.button(e, "link")
		return true
	}
	if last, ok := r.written[to.url]; ok && r.textBytes-last.at < repeatBytes && r.repeatsInText(last.anchor, e.Node) {
		r.children(e.Node, e.seen)
		return true
	}
	if r.written == nil {
		r.written = map[string]writtenLink{}
	}
	r.written[to.url] = writtenLink{e.Node, r.textBytes}
	return false
}

// repeatsInText reports whether link has the name of an earlier one, and other words around it.
// One that stands alone, in a menu or a cell, would look like the current choice without its address.
func (r *renderer) repeatsInText(earlier, link *html.Node) bool {
	text := func(n *html.Node) string {
		prefix, _ := r.doc.TextPrefix(n, maxTitleChars)
		return prefix
	}
	name, block := text(link), dom.Closest(link, dom.IsBlock)
	return name != "" && name == text(earlier) && !r.skips(earlier) && block != nil && text(block) != name
}
