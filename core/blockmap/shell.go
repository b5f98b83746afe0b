package blockmap

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/internal/substring"
)

// enoughChars is the content at which a page is no shell, whatever else it has.
const enoughChars = 200

// littleChars is the content below which a gap in a page is likely to be the point of it.
const littleChars = 500

// IsShell reports whether the page is only a frame that its scripts are meant to
// fill. It reads no further than the first lines of real content.
//
// A short page is not a shell for being short. It must have scripts, and either
// nothing at all to see, or a sign of something missing: a loading notice, or an
// empty element where an application mounts.
func IsShell(doc *dom.Document) bool {
	p := shellProbe{doc: doc, enough: enoughChars}
	p.walk(doc.Body(), true, false)
	if p.chars >= enoughChars || !doc.HasScripts() {
		return false
	}
	nothingButTitles := p.chars == p.headingChars && !p.usable
	blank := p.chars == 0 && !p.usable && !p.chrome
	return blank || p.emptyMount || p.splash && p.chars == 0 || p.waiting && !p.usable || p.emptySlot && nothingButTitles
}

// Unfinished reports whether the page is a shell, or has little to read and either a gap
// that its scripts may well fill or an application that they will take over.
func Unfinished(doc *dom.Document) bool {
	if !doc.HasScripts() {
		return false
	}
	p := probeOpening(doc)
	return p.chars < littleChars && (p.waiting || p.emptyMount || p.emptySlot || p.gap || p.application) || IsShell(doc)
}

// Sparse reports whether the page has little to read.
func Sparse(doc *dom.Document) bool { return probeOpening(doc).chars < littleChars }

// Waiting reports whether the page's first lines have a notice to wait.
func Waiting(doc *dom.Document) bool { return probeOpening(doc).waiting }

func probeOpening(doc *dom.Document) *shellProbe {
	p := &shellProbe{doc: doc, enough: littleChars}
	p.walk(doc.Body(), true, false)
	return p
}

// shellProbe gathers what IsShell weighs, outside the site's chrome and dialogs.
type shellProbe struct {
	doc                 *dom.Document
	enough              int // the characters at which to stop
	chars, headingChars int
	usable              bool // there is a field, a button or a picture
	chrome              bool
	waiting             bool // a notice says to wait, or to turn scripts on
	emptyMount          bool // the element that frameworks render into is empty
	splash              bool // an element is named as a loading screen
	emptySlot           bool // some other container that a script could find is empty
	gap                 bool // a list, a heading or the like is empty
	application         bool // there is an element that frameworks render into, empty or not
}

func (p *shellProbe) walk(parent *html.Node, textSeen, inHeading bool) {
	for n := parent.FirstChild; n != nil && p.chars < p.enough; n = n.NextSibling {
		switch {
		case n.Type == html.ElementNode:
			p.visit(n, inHeading)
		case n.Type != html.TextNode || !textSeen:
		case isWaitNotice(n.Data):
			// Once scripts have run, a notice that is off the screen is kept for later.
			p.waiting = p.waiting || !p.doc.IsLive() || p.doc.Displayed(parent)
		default:
			chars := dom.CountChars(n.Data)
			p.chars += chars
			if inHeading {
				p.headingChars += chars
			}
		}
	}
}

func (p *shellProbe) visit(n *html.Node, inHeading bool) {
	if n.DataAtom == atom.Svg {
		p.chars += chartChars(n)
		return
	}
	if isEmbed(n) {
		p.usable = true
		return
	}
	visibility := p.doc.Visibility(n)
	if visibility == dom.Gone {
		return
	}
	if dom.IsChrome(n) || dialogKind(p.doc, n) != "" {
		p.chrome = true
		return
	}
	p.gap = p.gap || isScriptsInput(n)
	if dom.IsControl(n) || n.DataAtom == atom.Img && n.Parent.DataAtom != atom.Noscript {
		p.usable = true
		return
	}
	chars, usable := p.chars, p.usable
	p.usable = dom.IsEditor(n) && n.FirstChild != nil
	p.walk(n, visibility != dom.Invisible, inHeading || dom.HeadingLevel(n) > 0)
	p.application = p.application || n.DataAtom != atom.Main && isMount(n)
	p.gap = p.gap || n.DataAtom == atom.Thead && n.Parent.LastChild == n
	if p.chars == chars {
		// A picture alone in the mount is a splash screen's logo or spinner.
		p.emptyMount = p.emptyMount || isMount(n) && (!p.usable || n.DataAtom != atom.Main && !holdsControl(n))
		p.splash = p.splash || substring.ContainsAny(dom.Attr(n, "id")+" "+dom.Attr(n, "class"), "splash", "preloader")
		p.gap = p.gap || !p.usable && awaitsContent(n)
		p.emptySlot = p.emptySlot || !p.usable && (dom.IsBlock(n) && dom.HasAttr(n, "id") || strings.Contains(n.Data, "-"))
	}
	p.usable = p.usable || usable
}

// chartChars counts the text of a drawing that has several labels, and so is no icon or logo.
func chartChars(svg *html.Node) (chars int) {
	const minLabels = 3
	labels := 0
	for n := range dom.Elements(svg) {
		if n.Data == "text" {
			labels, chars = labels+1, chars+dom.CountChars(dom.TextContent(n))
		}
	}
	if labels < minLabels {
		return 0
	}
	return chars
}

// isScriptsInput reports whether n holds text that no form would send, as the source of a slide show or an editor does.
func isScriptsInput(n *html.Node) bool {
	return n.DataAtom == atom.Textarea && n.FirstChild != nil && !dom.HasAttr(n, "name")
}

// awaitsContent reports whether n is of a kind that nobody writes in order to leave it empty.
func awaitsContent(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Ul, atom.Ol, atom.Dl, atom.Table, atom.Tbody, atom.Output, atom.Canvas, atom.H1, atom.H2:
		return true
	case atom.Span, atom.Td, atom.Strong, atom.B:
		return dom.HasAttr(n, "id")
	}
	return false
}

// isEmbed reports whether n shows something that no text stands for.
func isEmbed(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Video, atom.Audio, atom.Embed, atom.Object, atom.Frame:
		return true
	case atom.Iframe: // but not a tracker's, which has no size or is only for browsers without scripts
		return n.Parent.DataAtom != atom.Noscript && dom.Attr(n, "width") != "0" && !strings.Contains(dom.Attr(n, "style"), "none")
	}
	return false
}

func holdsControl(n *html.Node) bool {
	for c := range dom.Elements(n) {
		if dom.IsControl(c) || isEmbed(c) {
			return true
		}
	}
	return false
}

// isMount reports whether n is, by convention, where a whole application renders.
func isMount(n *html.Node) bool {
	switch id := strings.ToLower(dom.Attr(n, "id")); {
	case id == "root", id == "app", id == "application", id == "app-root", id == "react-root", strings.HasPrefix(id, "__"):
		return true
	}
	return n.DataAtom == atom.Main || strings.HasSuffix(n.Data, "-root") || strings.HasSuffix(n.Data, "-app")
}

// isWaitNotice reports whether text only tells the reader to wait or to turn scripts on.
func isWaitNotice(text string) bool {
	if text = strings.TrimSpace(text); len(text) < len("loading") || len(text) > enoughChars {
		return false
	}
	text = strings.ToLower(text)
	if strings.Contains(text, "javascript") {
		return substring.ContainsAny(text, "enable", "disabled", "require", "turn on", "activ", "aktiv")
	}
	rest, loading := strings.CutPrefix(text, "loading")
	bare := strings.TrimRight(rest, ".… ")
	trailsOff := strings.HasSuffix(text, "...") || strings.HasSuffix(text, ellipsis)
	return len(text) <= 40 && (loading && (bare == "" || trailsOff) || strings.Contains(text, "please wait"))
}
