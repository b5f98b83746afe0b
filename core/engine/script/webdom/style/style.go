// Package style is the CSS object model for scripts: style sheets, inline styles and computed values.
// Nothing is computed until a script asks, and then only for the elements that it asks about.
package style

import (
	"slices"

	"golang.org/x/net/html"

	"gander/core/dom/css"
	"gander/core/engine/script/webdom/tree"
	"gander/core/selector"
)

// Styles is the style sheets of a world, and their cascade.
type Styles struct {
	*tree.World
	// Fetch loads a sheet. It calls done later.
	Fetch func(owner *tree.Node, url string, done func(Fetched))
	// Size returns the width and height of an element that has a box.
	Size func(*tree.Node) (width, height float64)

	// epoch grows when any sheet changes.
	epoch uint32

	matcher   *selector.Matcher
	matcherAt uint32
	matched   []*css.Entry // scratch space

	shared   map[shareKey]*Values
	sharedAt uint32 // the epoch
}

// Fetched is the outcome of loading a sheet.
type Fetched struct {
	Text string
	OK   bool
	// Foreign says that it is another origin's, whose rules apply but may not be read.
	Foreign bool
}

// Install declares the interfaces. The caller sets Fetch and Size.
func Install(w *tree.World) *Styles {
	s := &Styles{World: w}
	s.watchOwners()
	s.declareSheets()
	s.declareRules()
	s.declareDeclarations()
	s.declareMedia()
	return s
}

// Computed is the style of one element, and what it depends on.
type Computed struct {
	values *Values
	// parent is the style that this inherits from, and outer that of the element whose attributes selectors see next.
	parent, outer *Computed
	// volatile are the candidates that must be tried again after any change, each with its last answer.
	volatile []attempt

	made, checked, epoch uint32
}

type attempt struct {
	entry   *css.Entry
	host    *html.Node
	matches bool
}

// Look is what is kept on an element.
type Look struct {
	computed   *Computed
	inlineText string
	inline     css.Declarations
	// InTopLayer is set on an open modal dialog and a popover that is showing.
	InTopLayer bool
	// HeldByAnimation is set once a script has started an animation whose effect outlasts it.
	HeldByAnimation bool
	// Box belongs to the layout.
	Box any
}

// LookOf returns what is kept on an element.
func LookOf(n *tree.Node) *Look {
	look, ok := n.Look.(*Look)
	if !ok {
		look = new(Look)
		n.Look = look
	}
	return look
}

// SetInTopLayer puts n in the top layer, or takes it out.
func (s *Styles) SetInTopLayer(n *tree.Node, in bool) {
	n.Touch()
	LookOf(n).InTopLayer, n.Touched = in, s.Version
}

// inline returns the declarations in n's style attribute.
func inline(n *tree.Node) css.Declarations {
	look := LookOf(n)
	if text := n.Attr("style"); text != look.inlineText {
		look.inlineText, look.inline = text, css.ParseDeclarations(text)
	}
	return look.inline
}

// Of returns the values of an element's properties. For anything else it is nil, which has the initial ones.
func (s *Styles) Of(n *tree.Node) *Values {
	if c := s.Computed(n); c != nil {
		return c.values
	}
	return nil
}

// Computed is nil for all but an element. It is the same value until the styles of n or in n may have changed, but for a change in n.
func (s *Styles) Computed(n *tree.Node) *Computed {
	if !n.IsElement() {
		return nil
	}
	look := LookOf(n)
	c := look.computed
	if c != nil && c.checked == s.Version {
		return c
	}
	if s.matcherAt != s.Version {
		s.matcher, s.matcherAt = s.Matcher(nil), s.Version
	}
	parent, outer := s.Computed(n.FlatParent()), s.Computed(n.Parent())
	if c == nil || c.parent != parent || c.outer != outer || c.epoch != s.epoch || n.Touched > c.made ||
		slices.ContainsFunc(c.volatile, func(a attempt) bool { return a.entry.Matches(s.matcher, &n.Raw, a.host) != a.matches }) {
		c = &Computed{parent: parent, outer: outer, made: s.Version, epoch: s.epoch}
		s.matched = s.matched[:0]
		if shadow := n.Shadow(); shadow != nil {
			s.match(c, n, shadow.Root, css.Host)
		}
		if slot := n.Slot(); slot != nil {
			s.match(c, n, slot.Root(), css.Slotted)
		}
		s.match(c, n, n.Root(), css.Own)
		look.computed, c.values = c, s.share(n, s.Of(n.FlatParent()), s.matched)
	}
	c.checked = s.Version
	return c
}

func (s *Styles) match(c *Computed, n, root *tree.Node, subject css.Subject) {
	var host *html.Node
	if root.Host() != nil {
		host = &root.Host().Raw
	}
	weaker := len(s.matched)
	for e := range s.index(root).Candidates(&n.Raw, subject) {
		matches := e.Matches(s.matcher, &n.Raw, host)
		if matches {
			s.matched = append(s.matched, e)
		}
		if e.Volatile {
			c.volatile = append(c.volatile, attempt{e, host, matches})
		}
	}
	slices.SortFunc(s.matched[weaker:], css.Compare)
}

// Rendered reports whether n has a box, or would but for display: contents.
func (s *Styles) Rendered(n *tree.Node) bool {
	if !n.Live() {
		return false
	}
	for ; n != nil; n = n.FlatParent() {
		if !s.ShownInParent(n) {
			return false
		}
	}
	return true
}

// ShownInParent is Rendered for a node whose parent is.
func (s *Styles) ShownInParent(n *tree.Node) bool {
	if n.Unslotted() || isFolded(n) {
		return false
	}
	return n.IsText() || n.IsElement() && !s.Of(n).hidden
}

// Visible reports whether n is rendered and painted.
func (s *Styles) Visible(n *tree.Node) bool {
	return s.Rendered(n) && s.Of(n).Get("visibility") == "visible"
}
