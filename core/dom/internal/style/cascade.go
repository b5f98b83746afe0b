package style

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// maxTries bounds the rules tried on one document, far above what real pages
// need. Past it, only attributes and inline styles count.
const maxTries = 5_000_000

// Hiding is a way in which styles keep an element from sight.
type Hiding uint8

// The first three affect the element's own text, and a descendant may undo them.
// The others take the descendants along.
const (
	NotHidden  Hiding = iota
	Unpainted         // visibility: hidden
	Illegible         // text of no size or no colour
	Indented          // text pushed out of its box
	Faded             // no opacity
	Flat              // a box of no size
	OutOfSight        // off the screen or clipped away
	NoBox             // display: none
)

// Computed is the outcome of the cascade for one element.
type Computed struct {
	Hiding Hiding
	// Inherited says that the hiding comes from an ancestor.
	Inherited bool
	// Reversible says that the styles themselves provide for showing the element:
	// by a rule for another state, an animation or a transition.
	Reversible bool
	// KeepsLines says that the line ends in the element's text are shown.
	KeepsLines bool
}

// Context is what an element takes from its ancestors. The zero value is the root's.
type Context struct {
	ancestors keySet
	facts     facts
	lent      declarations // see Lend
}

// Reveal stops the element's hiding from passing on to its children.
func (c *Context) Reveal() { c.facts &= keepsLines }

// slot is a bucket of the table of rules.
type slot struct {
	unread, hiding, others *rule
}

// Compute runs the cascade for n. It turns c from the context of n into that of its children.
func (s *Sheet) Compute(n *html.Node, c *Context) Computed {
	inline, byDefault := s.readAttributes(n)
	byDefault, c.lent = c.lent.over(byDefault, 0, c.lent.set), declarations{}
	var result Computed
	if (c.facts|byDefault|inline.on)&suspect != 0 || s.anyHides(n, c) {
		own, declared := s.cascade(n, c, c.facts|byDefault, inline)
		if own&noInk != 0 && s.inkShows(n, own, declared) {
			own &^= noInk
		}
		var cause facts
		if result.Hiding, cause = own.hiding(); cause != 0 {
			result.Inherited = cause&(declared|byDefault) == 0
			result.Reversible = !result.Inherited && (own.moves(cause) || s.reverses(n, c, cause))
		}
		if n.DataAtom == atom.Pre { // readers take it as it is, so its many spans need no cascade
			own &^= keepsLines
		}
		c.facts, result.KeepsLines = own&inherited, own&keepsLines != 0
	}
	for _, k := range s.keys {
		c.ancestors.add(k)
	}
	return result
}

// readAttributes gathers n's keys, and returns its inline style and what a browser's own sheet says.
func (s *Sheet) readAttributes(n *html.Node) (inline declarations, byDefault facts) {
	s.keys = s.keys[:0]
	keyed := s.count > 0
	if keyed {
		s.keys = append(s.keys, anyElement, KeyOf(0, n.Data))
	}
	for i := range n.Attr {
		a := &n.Attr[i]
		if keyed {
			s.keys = append(s.keys, KeyOf('[', a.Key))
		}
		switch {
		case a.Key == "class" && keyed:
			for start, end := 0, 0; end <= len(a.Val); end++ {
				if end == len(a.Val) || a.Val[end] <= ' ' {
					s.keys, start = append(s.keys, KeyOf('.', a.Val[start:end])), end+1
				}
			}
		case a.Key == "id" && keyed:
			s.keys = append(s.keys, KeyOf('#', a.Val))
		case a.Key == "style":
			inline = s.read(a.Val)
		case a.Key == "hidden" && n.Namespace == "", a.Key == "display" && a.Val == "none" && n.Namespace == "svg":
			byDefault |= displayNone
		case a.Key == "bgcolor" || a.Key == "background":
			byDefault |= backdrop
		}
	}
	return inline, byDefault
}

// slotFor returns the slot of k, once the declarations of the rules under k are read.
func (s *Sheet) slotFor(k Key) *slot {
	if s.slots == nil {
		s.slots = make([]slot, 1<<bits.Len(uint(s.count)))
		for s.newest != nil {
			r := s.newest
			s.newest = r.next
			at := &s.slots[int(r.key)&(len(s.slots)-1)]
			r.next, at.unread = at.unread, r
		}
	}
	at := &s.slots[int(k)&(len(s.slots)-1)]
	for link := &at.unread; *link != nil && s.tries < maxTries; s.tries++ {
		r := *link
		if r.key != k {
			link = &r.next
			continue
		}
		*link = r.next
		s.tries += len(r.block) / 16
		if r.declarations = s.read(r.block); r.on&suspect != 0 {
			r.next, at.hiding = at.hiding, r
		} else if r.set|r.follows != 0 {
			r.next, at.others = at.others, r
		}
	}
	return at
}

// mayApply is the quick test that comes before matching r's selector. The context may be nil.
func (s *Sheet) mayApply(r *rule, k Key, c *Context) bool {
	s.tries++
	return r.key == k && (r.ancestor == 0 || c == nil || c.ancestors.mayHave(r.ancestor))
}

func (s *Sheet) matches(r *rule, n *html.Node) bool {
	return !r.doubtful && s.matcher.Match(r.compile().now, n)
}

// anyHides reports whether a rule that could hide n matches it, which is rare.
func (s *Sheet) anyHides(n *html.Node, c *Context) bool {
	for _, k := range s.keys {
		for r := s.slotFor(k).hiding; r != nil && s.tries < maxTries; r = r.next {
			if s.mayApply(r, k, c) && s.matches(r, n) {
				return true
			}
		}
	}
	return false
}

// candidates yields the rules that may apply to the element whose keys were last read.
func (s *Sheet) candidates(c *Context) iter.Seq[*rule] {
	return func(yield func(*rule) bool) {
		for _, k := range s.keys {
			at := s.slotFor(k)
			for _, r := range [...]*rule{at.hiding, at.others} {
				for ; r != nil && s.tries < maxTries; r = r.next {
					if s.mayApply(r, k, c) && !yield(r) {
						return
					}
				}
			}
		}
	}
}

// cascade returns n's facts, and which of them were declared for n itself.
func (s *Sheet) cascade(n *html.Node, c *Context, own facts, inline declarations) (_, declared facts) {
	s.matched = s.matched[:0]
	declared, important, parent := inline.set, facts(0), own
	if c != nil {
		parent = c.facts
	}
	for r := range s.candidates(c) {
		if s.matches(r, n) {
			s.matched = append(s.matched, r)
			declared, important = declared|r.set, important|r.important
		}
	}
	s.sortMatched(1)
	for _, r := range s.matched {
		own = r.over(own, parent, ^r.important)
	}
	own = inline.over(own, parent, ^inline.important)
	if important != 0 {
		s.sortMatched(-1) // among important declarations, the earlier layer wins
		for _, r := range s.matched {
			own = r.over(own, parent, r.important)
		}
	}
	return inline.over(own, parent, inline.important), declared
}

func (s *Sheet) sortMatched(layerOrder int) {
	slices.SortFunc(s.matched, func(a, b *rule) int {
		x, y := a.compiled.now[0].Specificity(), b.compiled.now[0].Specificity()
		return cmp.Or(layerOrder*cmp.Compare(a.layer, b.layer), slices.Compare(x[:], y[:]), cmp.Compare(a.order, b.order))
	})
}

// reverses reports whether cause depends on a state: it holds only in the
// present one, or a rule for another undoes it.
func (s *Sheet) reverses(n *html.Node, c *Context, cause facts) bool {
	for _, r := range s.matched {
		if r.on&cause != 0 && r.compiled.anyState != nil {
			return true
		}
	}
	for r := range s.candidates(c) {
		if r.set&^r.on&cause == 0 {
			continue
		}
		other := r.compile().anyState
		if other == nil && r.doubtful {
			other = r.compiled.now
		}
		if s.matcher.Match(other, n) {
			return true
		}
	}
	return false
}

// hiding returns the strongest way in which f hides an element, and the facts behind it.
func (f facts) hiding() (Hiding, facts) {
	if cause := f & (displayNone | contentHidden); cause != 0 {
		return NoBox, cause
	}
	away := f & (farMargin | transformedAway | emptyClipPath)
	if f&positioned != 0 {
		away |= f & (farOffset | emptyClip)
	}
	var flat facts
	if f&clipsX != 0 && f&hasMinSize == 0 {
		flat |= f & (zeroWidth | zeroMaxWidth)
	}
	if f&clipsY != 0 && f&(hasMinSize|padded) == 0 {
		flat |= f & (zeroHeight | zeroMaxHeight)
	}
	switch {
	case away != 0:
		return OutOfSight, away
	case flat != 0:
		return Flat, flat
	case f&zeroOpacity != 0:
		return Faded, zeroOpacity
	case f&visibilityHidden != 0:
		return Unpainted, visibilityHidden
	case f&zeroFont != 0:
		return Illegible, zeroFont
	case f&farIndent != 0:
		return Indented, farIndent
	case f&noInk != 0:
		return Illegible, f & noInk
	}
	return NotHidden, 0
}

// moves reports whether an animation or a transition stands ready to undo cause.
func (f facts) moves(cause facts) bool {
	return f&(animated|inTransition) != 0 && cause&(displayNone|emptyClip|zeroFont|noInk|farIndent) == 0
}
