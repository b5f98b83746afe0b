// Package markdown renders a document as GitHub Flavored Markdown for a model
// to read, and lists its links and sections.
//
// Page text is escaped only where it would otherwise gain structure or pass for
// ours. Beyond GFM, the output has TeX between dollar signs, ^{x} and _{x} for
// raised and lowered text, ": " before a definition, and controls and frames in
// brackets, as in [e:4 input email "Address" required].
package markdown

import (
	"golang.org/x/net/html"

	"gander/core/dom"
)

// Options selects what Render shows. The zero value is the body's text and
// structure, without link targets or images.
type Options struct {
	// Roots are the nodes to render, in order; nil means the body. What lies
	// within several roots is rendered once.
	Roots []*html.Node
	// ExpandHeadings makes a root that is a heading bring what follows it, up
	// to a heading of equal or higher rank, and a lone term bring its definition.
	ExpandHeadings bool
	// Skip, if set, names the elements and text nodes to leave out.
	Skip func(*html.Node) bool
	// StripNav leaves out the site's navigation, header, footer and consent
	// banners, unless next to nothing would remain. It never drops a root.
	StripNav bool
	// IncludeLinks writes links as [text](href), and not as their text alone.
	IncludeLinks bool
	// IncludeImages writes images as ![alt](src).
	IncludeImages bool
	// CompactLinks, with IncludeLinks, writes [text][N] for Result.Links[N].
	CompactLinks bool
	// BriefLinks writes a link to a part of the page itself as its fragment alone, one that repeats
	// a link close above as its text, and with Ref, one with a very long address as a control.
	BriefLinks bool
	// Ref, if set, names each control that is shown.
	Ref dom.RefFunc
}

// Result is a rendered document.
type Result struct {
	// Text is valid UTF-8, with no line break at either end.
	Text string
	// Links are the targets of compact links, once each.
	Links []Link
	// Headings are the headings in Text, in order.
	Headings []Heading

	urls *resolver
}

// Heading is a heading as it was rendered.
type Heading struct {
	Level  int    // 1 to 6
	Text   string // without markup
	Node   *html.Node
	Offset int // where its line starts in Result.Text, in bytes
	// End is where its section ends, subsections included: at a heading of equal or higher rank, or with the aside that it is in.
	End int
}

// Render writes doc, or the parts that opts selects, as markdown.
func Render(doc *dom.Document, opts Options) Result {
	urls := newResolver(doc)
	roots := selectRoots(doc, opts)
	r := render(doc, opts, urls, roots)
	if r.stripped && r.textBytes < scantBytes {
		opts.StripNav = false
		if whole := render(doc, opts, urls, roots); leftNothing(r.textBytes, whole.textBytes) {
			r = whole
		}
	}
	return Result{Text: r.text, Links: r.links.list, Headings: r.headings, urls: urls}
}

// PageLinks returns what Links does for the rendered document, without
// resolving again the addresses that Render met.
func (r Result) PageLinks() []Link {
	return pageLinks(r.urls)
}
