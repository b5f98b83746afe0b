package markdown

import (
	"strings"
	"sync"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/grid"
)

// buffers holds output buffers between renderings, which would otherwise
// leave several times their size in garbage as they grow.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

// renderer walks a document and tells a writer what it finds.
type renderer struct {
	doc  *dom.Document
	opts Options
	urls *resolver
	w    writer

	root          *html.Node    // the root being rendered
	list          *list         // the innermost list, or nil
	label         *html.Node    // the label rendered last
	inLink        bool          // links and buttons do not nest
	lastURL       string        // where the last link led
	lastImage     string        // the address of the last image
	nested        []*grid.Table // found in the cells of the table being written
	hoisted       int           // counts all such tables
	headingLink   *pendingLink  // waits for the heading inside a link
	scripted      int           // depth of raised and lowered text
	inTableHead   bool
	pictorialCell bool // the cell has only pictures, such as a tick or a flag, to give its value
	nav           navJudge
	written       map[string]writtenLink // by address

	text      string
	textBytes int  // how much page text was written
	stripped  bool // StripNav dropped something
	links     linkSet
	headings  []Heading
	sections  []openSection
}

func render(doc *dom.Document, opts Options, urls *resolver, runs []run) *renderer {
	r := &renderer{doc: doc, opts: opts, urls: urls, nav: navJudge{doc: doc}}
	buf := buffers.Get().(*[]byte)
	r.w.buf, r.w.compact = (*buf)[:0], opts.IncludeLinks && opts.CompactLinks
	for _, run := range runs {
		r.renderRun(run)
	}
	r.w.endLine()
	r.endSections(len(r.w.buf), func(openSection) bool { return true })
	r.text, *buf = string(r.w.buf), r.w.buf
	buffers.Put(buf)
	return r
}

func (r *renderer) renderRun(run run) {
	r.root = run.root
	r.w.separate(blankLine)
	for _, n := range run.nodes {
		switch n.Type {
		case html.DocumentNode:
			r.children(n, true)
		case html.TextNode:
			if r.doc.Readable(n) && !r.skips(n) {
				r.textNode(n)
			}
		case html.ElementNode:
			r.element(n)
		}
	}
}

func (r *renderer) skips(n *html.Node) bool {
	return r.opts.Skip != nil && r.opts.Skip(n)
}

// textNode writes text, in which a line end that white-space keeps is as good as <br>.
func (r *renderer) textNode(n *html.Node) {
	if !r.doc.KeepsLines(n.Parent) {
		r.pageText(n.Data)
		return
	}
	for line := range strings.Lines(n.Data) {
		if r.pageText(line); strings.HasSuffix(line, "\n") {
			r.breakInCell()
			r.lineBreak()
		}
	}
}

func (r *renderer) pageText(s string) {
	before := len(r.w.buf)
	r.w.text(s)
	r.textBytes += len(r.w.buf) - before
}

// children renders what is in n. Its own text is left out unless seen.
func (r *renderer) children(n *html.Node, seen bool) {
	for c := n.FirstChild; c != nil; c = c.NextSibling {
		switch {
		case c.Type == html.ElementNode:
			r.element(c)
		case c.Type != html.TextNode:
		case seen && !r.skips(c):
			r.textNode(c)
		default:
			r.w.separate(space)
		}
	}
}

func (r *renderer) element(n *html.Node) {
	if n.DataAtom == atom.Script {
		r.mathScript(n)
		return
	}
	visibility := r.doc.Visibility(n)
	if visibility == dom.Gone && !r.doc.ShowsFrame(n) {
		return
	}
	e := describe(n)
	e.seen = visibility != dom.Invisible
	switch {
	case r.skips(n):
		r.separateLike(n)
	case n.DataAtom == atom.Iframe:
		r.embedded(&e)
	case r.opts.StripNav && n != r.root && r.nav.isFurniture(&e) && !contains(n, r.root):
		r.stripped = true
		r.separateLike(n)
	case e.seen && (r.math(&e) || e.role != "" && r.byRole(&e)):
	case e.seen && r.opts.Ref != nil && !r.inLink && r.doc.Clickable(n) && isLoose(n):
		r.separateLike(n)
		r.button(&e, "clickable")
		r.separateLike(n)
	default:
		r.byTag(&e)
	}
	r.leave(n)
}

// isLoose reports whether n has no shape of its own in markdown, which showing it as a control would lose.
func isLoose(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Div, atom.Span, atom.A, atom.I, atom.P, 0:
		return true
	}
	return false
}

// separateLike keeps apart what was on either side of an element that is left out.
func (r *renderer) separateLike(n *html.Node) {
	if dom.IsBlock(n) || n.DataAtom == atom.Br {
		r.w.separate(lineBreak)
	}
}

// byRole renders an element whose role overrides its tag, and reports whether it did.
func (r *renderer) byRole(e *element) bool {
	switch {
	case dom.IsControl(e.Node):
		return false
	case e.role == "heading":
		r.heading(e)
	case grid.IsTable(e.Node):
		r.table(e)
	case isWidget(e.role) && r.opts.Ref != nil && !dom.HasAttr(e.Node, "href") && isPhrase(e.Node):
		r.button(e, e.role)
	default:
		return false
	}
	return true
}

func (r *renderer) byTag(e *element) {
	switch e.DataAtom {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		r.heading(e)
	case atom.P:
		r.breakInCell()
		r.block(e, blankLine)
	case atom.Figure, atom.Dl:
		r.block(e, blankLine)
	case atom.Br:
		r.breakInCell()
		r.lineBreak()
	case atom.Hr:
		r.rule()
	case atom.Blockquote:
		r.quote(e)
	case atom.Ul, atom.Ol, atom.Menu, atom.Dir:
		r.listOf(e)
	case atom.Li:
		r.item(e)
	case atom.Dt:
		r.term(e)
	case atom.Dd:
		r.definition(e)
	case atom.Table:
		r.table(e)
	case atom.Td, atom.Th, atom.Option:
		r.block(e, space)
	case atom.Tr:
		r.block(e, lineBreak)
	case atom.Pre, atom.Listing, atom.Xmp, atom.Plaintext:
		r.codeBlock(e.Node)
	case atom.Code, atom.Kbd, atom.Samp, atom.Tt:
		r.code(e)
	case atom.A:
		r.anchor(e)
	case atom.B, atom.Strong:
		r.emphasis(e, bold)
	case atom.I, atom.Em:
		r.emphasis(e, italic)
	case atom.Del, atom.S, atom.Strike:
		r.emphasis(e, struck)
	case atom.Sup:
		r.script(e, "^{")
	case atom.Sub:
		r.script(e, "_{")
	case atom.Q:
		r.enclose(e, "“", "”")
	case atom.Rt:
		r.enclose(e, "（", "）")
	case atom.Rp:
	case atom.Img:
		r.image(e)
	case atom.Svg:
		r.drawing(e.Node)
	case atom.Frame, atom.Embed, atom.Video, atom.Audio:
		r.embedded(e)
	case atom.Input, atom.Select, atom.Textarea, atom.Button:
		r.control(e)
	case atom.Label:
		r.label = e.Node
		r.block(e, space)
	default:
		r.generic(e)
	}
}

// generic renders an element that has no markdown of its own.
func (r *renderer) generic(e *element) {
	switch {
	case e.style != "" && isStyledAsCode(e):
		r.codeBlock(e.Node)
	case !dom.IsBlock(e.Node):
		r.inline(e)
	case r.w.inItem():
		r.block(e, lineBreak)
	default:
		r.block(e, blankLine)
	}
}

func (r *renderer) block(e *element, around separator) {
	r.w.separate(around)
	r.children(e.Node, e.seen)
	r.w.separate(around)
}
