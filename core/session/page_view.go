package session

import (
	"cmp"
	"net/url"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/engine"
	"gander/core/markdown"
)

// View says what part of a page to render as markdown, and how.
type View struct {
	// Selector is a CSS selector or a ref. It outranks MainOnly.
	Selector      string
	MainOnly      bool
	StripNav      bool
	IncludeLinks  bool
	IncludeImages bool
	CompactLinks  bool
	// Refs gives each control its ref, and shortens links within the page.
	Refs bool
}

// Render returns a view of the page. The last one is kept, so that paging through a long page renders it once.
func (p *Page) Render(view View) (*markdown.Result, error) {
	if p.derived.rendered != nil && p.derived.view == view {
		return p.derived.rendered, nil
	}
	if view.Selector == "" && p.Kind().Verbatim() {
		return &markdown.Result{Text: p.Source()}, nil
	}
	opts, err := p.renderOptions(view)
	if err != nil {
		return nil, err
	}
	rendered := markdown.Render(p.Document(), opts)
	p.derived.view, p.derived.rendered = view, &rendered
	return &rendered, nil
}

func (p *Page) renderOptions(view View) (opts markdown.Options, err error) {
	opts = markdown.Options{
		ExpandHeadings: true,
		StripNav:       view.StripNav,
		IncludeLinks:   view.IncludeLinks,
		IncludeImages:  view.IncludeImages,
		CompactLinks:   view.CompactLinks,
	}
	if view.Refs {
		opts.Ref, opts.BriefLinks = p.Ref, true
	}
	if view.Selector != "" {
		opts.Roots, err = p.matches(view.Selector)
	} else if p.Narrows(view) {
		main, doc := p.Main(), p.Document()
		opts.Skip = main.Skip
		if p.runsScripts() { // An app keeps its dialogs ready, and "The save failed" in a closed one is not so.
			opts.Skip = func(n *html.Node) bool { return main.Skip(n) || blockmap.IsClosedDialog(doc, n) }
		}
	}
	return opts, err
}

// FragmentOffset returns the offset in a view of the part that the page's address points to, or 0,
// and whether the page has that part at all.
func (p *Page) FragmentOffset(view View) (offset int, found bool) {
	part := p.partAt(p.URL())
	if part == nil || !p.Narrows(view) {
		return 0, part != nil
	}
	// Only a selector can make these fail.
	rendered, _ := p.Render(view)
	opts, _ := p.renderOptions(view)
	return markdown.OffsetOf(p.Document(), opts, rendered.Text, part), true
}

// partAt returns the element that an address's fragment names, or nil.
func (p *Page) partAt(address string) *html.Node {
	_, fragment, _ := strings.Cut(address, "#")
	if fragment == "" {
		return nil
	}
	doc := p.Document()
	decoded, _ := url.PathUnescape(fragment)
	if part := cmp.Or(doc.ByID(fragment), doc.ByID(decoded)); part != nil {
		return part
	}
	for n := range dom.Elements(doc.Body()) {
		if name := dom.Attr(n, "name"); n.DataAtom == atom.A && name != "" && (name == fragment || name == decoded) {
			return n
		}
	}
	return nil
}

// Narrows reports whether a view shows only the main content. A feed, a PDF or a text is all content.
func (p *Page) Narrows(view View) bool {
	return view.MainOnly && view.Selector == "" && p.Kind() == engine.KindHTML
}
