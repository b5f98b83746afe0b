package markdown

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

const (
	maxAltChars   = 300
	maxEmojiChars = 8
	maxSrcBytes   = 200 // a frame's address is a hint; a longer one loses its query
)

func (r *renderer) image(e *element) {
	w := &r.w
	alt := dom.Attr(e.Node, "alt")
	switch {
	case !e.seen:
	case isEmoji(alt):
		w.text(alt)
	case r.opts.IncludeImages && !w.quoted && !dom.IsSpeck(e.Node):
		r.imageMarkup(e, altText(alt))
	case w.inCell && !r.inLink && !dom.IsSpeck(e.Node) && r.pictorialCell:
		w.text(" " + altText(alt) + " ")
	default:
		w.separate(space)
	}
}

func altText(alt string) string {
	return dom.ClipLine(alt, maxAltChars)
}

func (r *renderer) imageMarkup(e *element, alt string) {
	w := &r.w
	to, ok := r.urls.resolve(imageSource(e.Node))
	if !ok {
		w.text(" " + alt + " ")
		return
	}
	if to.url == r.lastImage && e.Parent.DataAtom == atom.Noscript { // the fallback of a lazy image
		return
	}
	r.lastImage = to.url
	w.markup("![")
	if alt != "" {
		w.brackets++
		w.escape(alt)
		w.brackets--
	}
	w.buf = appendDestination(append(w.buf, ']'), to.href, w.inCell)
}

// isEmoji reports whether alt is the character that its image draws.
func isEmoji(alt string) bool {
	return alt != "" && alt[0] >= utf8.RuneSelf && len(alt) <= utf8.UTFMax*maxEmojiChars && !hasWord(alt)
}

// imageSource returns the address of the real image. Lazy loaders keep it in a
// data attribute, and a placeholder in src.
func imageSource(img *html.Node) string {
	for _, key := range [...]string{"data-src", "data-lazy-src", "data-original", "data-lazy", "src"} {
		if src := dom.Attr(img, key); leadsSomewhere(src) {
			return src
		}
	}
	if src := firstCandidate(img); src != "" || img.Parent.DataAtom != atom.Picture {
		return src
	}
	if source := firstTag(img.Parent, atom.Source); source != nil {
		return firstCandidate(source)
	}
	return ""
}

// firstCandidate returns the first address in n's source set, or "".
func firstCandidate(n *html.Node) string {
	for _, key := range [...]string{"data-srcset", "data-lazy-srcset", "srcset"} {
		if fields := strings.Fields(dom.Attr(n, key)); len(fields) > 0 && leadsSomewhere(fields[0]) {
			return strings.TrimSuffix(fields[0], ",")
		}
	}
	return ""
}

// drawing renders the text in an SVG picture.
func (r *renderer) drawing(n *html.Node) {
	r.w.separate(space)
	if r.w.quoted && dom.Attr(n, "aria-hidden") == "true" { // an icon is no part of a control's name
		return
	}
	for c := n.FirstChild; c != nil; c = c.NextSibling {
		switch {
		case c.Type != html.ElementNode || c.FirstChild == nil:
		case c.Data == "text" || c.Data == "foreignObject":
			r.element(c)
			r.w.separate(space)
		case c.Data != "defs" && c.Data != "symbol" && r.doc.Visibility(c) != dom.Gone:
			r.drawing(c)
		}
	}
}

// embedded names content that is on the page but not in the document.
func (r *renderer) embedded(e *element) {
	if !e.seen || dom.IsSpeck(e.Node) || r.inLink {
		return
	}
	src := imageSource(e.Node)
	if source := firstTag(e.Node, atom.Source); src == "" && source != nil {
		src = dom.Attr(source, "src")
	}
	to, ok := r.urls.resolve(src)
	if (!ok || strings.HasPrefix(to.url, "about:")) && !dom.HasAttr(e.Node, "srcdoc") {
		return
	}
	kind := "unread frame"
	if e.DataAtom == atom.Video || e.DataAtom == atom.Audio {
		kind = e.Data
	}
	r.openControl(nil, kind)
	r.quoted(" ", dom.Attr(e.Node, "title"), maxNameChars)
	if len(to.href) > maxSrcBytes {
		to.href, _, _ = strings.Cut(to.href, "?")
	}
	if r.opts.IncludeLinks {
		r.quoted(" at ", to.href, maxSrcBytes)
	}
	r.closeControl()
}
