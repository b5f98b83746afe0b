package dom

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom/internal/style"
)

// unseen returns the visibility of the elements that are not Shown, leaving out
// those inside Gone ones.
func (d *Document) unseen() map[*html.Node]Visibility {
	if d.visibility == nil {
		j := judge{doc: d, trees: d.authored(), verdicts: map[*html.Node]Visibility{}, toggled: map[*html.Node]bool{}, sheets: d.styleSheets()}
		d.lineKeepers = nil
		j.walk(d.Root, style.Context{})
		j.rescuePage()
		d.visibility = j.verdicts
	}
	return d.visibility
}

// styleSheets returns the rules of each shadow tree or frame by its element, and the document's under nil.
func (d *Document) styleSheets() map[*html.Node]*style.Sheet {
	x, trees := d.index(), d.authored()
	if x.sheets != nil {
		return x.sheets
	}
	complete := !x.linksStyles && !slices.ContainsFunc(x.scripts, func(n *html.Node) bool { return HasAttr(n, "src") })
	sheets := map[*html.Node]*style.Sheet{nil: {Complete: complete}}
	add := func(host *html.Node, doubtful bool, list ...Sheet) {
		for _, sheet := range list {
			if sheets[host] == nil {
				sheets[host] = &style.Sheet{}
				sheets[host].SetHosts(trees.roots)
			}
			sheets[host].Add(sheet.CSS, sheet.Media, doubtful)
		}
	}
	for _, n := range x.styles {
		if loaded := d.facts(n).Sheets; loaded != nil {
			add(trees.hostOf(n), false, loaded...)
		} else if kind := Attr(n, "type"); n.DataAtom == atom.Style && (kind == "" || strings.EqualFold(kind, "text/css")) {
			// What a page hides from browsers without scripts, most people see.
			add(trees.hostOf(n), is(n.Parent, atom.Noscript), Sheet{TextContent(n), Attr(n, "media")})
		}
	}
	add(nil, false, d.facts(d.Root).Sheets...)
	for _, host := range x.hosts {
		add(host, false, d.facts(d.facts(host).Inner).Sheets...)
	}
	x.sheets = sheets
	return sheets
}

// judge decides the visibility of every element in one walk.
type judge struct {
	doc      *Document
	trees    *authored
	verdicts map[*html.Node]Visibility
	sheets   map[*html.Node]*style.Sheet
	unstyled style.Sheet
	hidden   []*html.Node        // where styles start to hide for good, in tree order
	rescued  []*html.Node        // see rescuePage
	toggled  map[*html.Node]bool // see besideToggle
	targets  map[string]bool     // see isTarget
	tabs     *bool               // see hasTabs
}

func (j *judge) walk(parent *html.Node, outer style.Context) {
	folded := isFolded(parent)
	var summary *html.Node
	if folded {
		summary = firstChild(parent, atom.Summary)
	}
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		if n.Type != html.ElementNode || neverRendered(n) && n.DataAtom != atom.Iframe {
			continue
		}
		context := outer
		verdict := j.decide(n, &context)
		if verdict == Shown && folded && n != summary {
			verdict = Collapsed
		}
		if verdict != Shown {
			j.verdicts[n] = verdict
		}
		if verdict != Gone && n.FirstChild != nil {
			j.walk(n, context)
		}
	}
}

func (j *judge) sheetFor(n *html.Node) *style.Sheet {
	if sheet := j.sheets[j.trees.hostOf(n)]; sheet != nil {
		return sheet
	}
	return &j.unstyled
}

// measured lets what layout found overrule the cascade. Inside a part that a person has yet to
// reveal, layout tells only of that part's being hidden.
func (j *judge) measured(n *html.Node, cascaded style.Computed) style.Computed {
	layout := j.doc.facts(n).Layout
	if layout == Unmeasured || layout > NoBox {
		return cascaded
	}
	inherited := layout == j.doc.facts(n.Parent).Layout
	if layout != Visible && inherited && j.verdicts[n.Parent] != Invisible {
		return cascaded
	}
	return style.Computed{Hiding: layout.hiding(), Inherited: inherited, Reversible: cascaded.Reversible}
}

func (j *judge) decide(n *html.Node, context *style.Context) Visibility {
	if j.trees != nil {
		if j.trees.slotted[n] {
			j.sheetFor(n.Parent).Lend(j.trees.of(n), j.trees.of(n.Parent), context)
		}
		if inner := j.sheets[n]; inner != nil && !j.doc.facts(n).IsFrame {
			inner.Lend(j.trees.of(n), nil, context)
		}
	}
	computed := j.sheetFor(n).Compute(j.trees.of(n), context)
	if facts := j.doc.facts(n); facts.KeepsLines || computed.KeepsLines && facts.Layout == Unmeasured {
		put(&j.doc.lineKeepers, n, true)
	}
	computed = j.measured(n, computed)
	if is(n, atom.Noscript) && (j.doc.IsLive() || asksForScripts(n)) {
		return Gone
	}
	switch {
	case computed.Hiding == style.NotHidden:
		if is(n, atom.Dialog) && !HasAttr(n, "open") || HasAttr(n, "popover") && !j.doc.IsModal(n) {
			return Collapsed
		}
		return Shown
	case j.onlySeemsHidden(n, computed):
		context.Reveal()
		return Shown
	case computed.Inherited:
		return Invisible
	case computed.Reversible || j.canReveal(n, computed.Hiding):
		context.Reveal()
		return Collapsed
	}
	j.hidden = append(j.hidden, n)
	if computed.Hiding <= style.Indented {
		return Invisible
	}
	return Gone
}

// maxLabelChars is the length up to which text for screen readers passes as a control's name.
const maxLabelChars = 80

// onlySeemsHidden reports whether a person meets n although its styles hide it.
func (j *judge) onlySeemsHidden(n *html.Node, computed style.Computed) bool {
	switch {
	case n.DataAtom == atom.Html || n.DataAtom == atom.Body || n == j.doc.index().main || slices.Contains(j.rescued, n):
		return true // until fonts or scripts have loaded
	case computed.Inherited:
		// A row of boxes often has no font size, and a sheet that we lack gives each its own.
		return computed.Hiding == style.Illegible && j.doc.index().linksStyles && HasAttr(n, "class")
	case isMathSource(n):
		return true
	case computed.Hiding == style.NoBox || computed.Hiding == style.Unpainted:
		return false
	}
	switch InputType(n) {
	case "checkbox", "radio", "file", "range":
		return true // the page draws its own over the real one
	}
	return is(n, atom.Select) || is(n, atom.Img) && computed.Hiding <= style.Faded ||
		(IsControl(n) || Attr(n, "role") == "button") && computed.Hiding <= style.Indented && fitsIn(n, 0) ||
		namesControl(n, computed.Hiding)
}

// isMathSource reports whether n holds the MathML of a formula that is drawn beside it.
func isMathSource(n *html.Node) bool {
	c := n.FirstChild
	return c != nil && c.DataAtom == atom.Math && (n.PrevSibling != nil || n.NextSibling != nil) &&
		(c.NextSibling == nil || c.NextSibling == n.LastChild && strings.TrimSpace(c.NextSibling.Data) == "")
}

// namesControl reports whether n is the short and only text of a link or
// button that shows an icon in its place.
func namesControl(n *html.Node, hiding style.Hiding) bool {
	for p, steps := n, 0; p != nil && steps < 3; p, steps = p.Parent, steps+1 {
		if (is(p, atom.A) || is(p, atom.Button)) && (p != n || hiding <= style.Indented) {
			own := measure(n).chars
			return own > 0 && own <= maxLabelChars && fitsIn(p, own)
		}
	}
	return false
}

// rescuePage shows a wrapper that hides the whole page until a script has run.
// It has a page's structure, and nearly all the text or a good share with the title.
func (j *judge) rescuePage() {
	for range 3 { // wrappers may be nested
		var wrapper *html.Node
		var most extent
		for _, n := range j.hidden {
			if size := measure(n); size.chars > most.chars && size.structured() {
				wrapper, most = n, size
			}
		}
		rest := most.chars / 4
		if most.titles > 0 {
			rest = most.chars * 4
		}
		if wrapper == nil || j.readableChars(j.doc.Root, rest) > rest {
			return
		}
		j.rescued = append(j.rescued, wrapper)
		j.hidden = nil
		clear(j.verdicts)
		j.walk(j.doc.Root, style.Context{})
	}
}

// readableChars counts the text in n that is not left out, and stops soon after limit.
func (j *judge) readableChars(n *html.Node, limit int) int {
	count, verdict := 0, j.verdicts[n]
	for c := n.FirstChild; c != nil && count <= limit && verdict != Gone; c = c.NextSibling {
		if c.Type == html.TextNode && verdict != Invisible {
			count += CountChars(c.Data)
		} else if c.Type == html.ElementNode && !neverRendered(c) {
			count += j.readableChars(c, limit-count)
		}
	}
	return count
}
