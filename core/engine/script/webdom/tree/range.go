package tree

import (
	"cmp"
	"slices"
	"strings"
	"weak"

	"gander/core/engine/script/js"
)

// Point is a place in a tree: before a child, or in a node's data.
type Point struct {
	Node   *Node
	Offset int
}

// Compare orders two points of one tree.
func (p Point) Compare(q Point) int {
	switch {
	case p.Node == q.Node:
		return cmp.Compare(p.Offset, q.Offset)
	case q.Node.Precedes(p.Node):
		return -q.Compare(p)
	case p.Node.Contains(q.Node) && p.Node.childAround(q.Node).Index() < p.Offset:
		return 1
	}
	return -1
}

// childAround returns the child of n that contains a descendant.
func (n *Node) childAround(descendant *Node) *Node {
	for descendant.Parent() != n {
		descendant = descendant.Parent()
	}
	return descendant
}

// boundary is an end of a live range. Its node lists it, so a mutation need not look at
// other ranges, but weakly, since nothing tells us that a script has done with one.
type boundary struct{ Point }

func (b *boundary) move(to Point) {
	if b.Node != to.Node {
		self := weak.Make(b)
		if b.Node != nil {
			// Most often it is the newest.
			for i, other := range slices.Backward(b.Node.rare.boundaries) {
				if other == self {
					b.Node.rare.boundaries = slices.Delete(b.Node.rare.boundaries, i, i+1)
					break
				}
			}
		}
		to.Node.more().boundaries.Add(b)
	}
	b.Point = to
}

// boundaries returns a list that stays as it is while they move.
func (n *Node) boundaries() []*boundary { return n.peek().boundaries.Values() }

func (n *Node) makeRoomInRanges(before *Node, count int) {
	if before != nil && len(n.peek().boundaries) > 0 {
		index := before.Index()
		for _, b := range n.boundaries() {
			if b.Offset > index {
				b.Offset += count
			}
		}
	}
}

// leaveRanges moves the boundaries that n's removal affects.
func (n *Node) leaveRanges() {
	if !n.World().hasRanges {
		return
	}
	for at := n; at != nil; at = at.Following(n) {
		for _, b := range at.boundaries() {
			b.move(n.pointBefore())
		}
	}
	if boundaries := n.Parent().boundaries(); len(boundaries) > 0 {
		index := n.Index()
		for _, b := range boundaries {
			if b.Offset > index {
				b.Offset--
			}
		}
	}
}

func (n *Node) pointBefore() Point {
	if n.Parent() == nil {
		n.World().Throw("InvalidNodeTypeError", "The node has no parent.")
	}
	return Point{n.Parent(), n.Index()}
}

func (n *Node) pointAfter() Point {
	p := n.pointBefore()
	p.Offset++
	return p
}

// PointArg returns the point that two arguments name, and throws if there is none such.
func PointArg(call js.Call, i int) Point {
	return Point{js.Arg[*Node](call, i), unsigned(call, i+1)}.checked()
}

func (p Point) checked() Point {
	if p.Node.Kind == DoctypeNode {
		p.Node.World().Throw("InvalidNodeTypeError", "A range cannot be in a doctype.")
	}
	if p.Offset > p.Node.Length() {
		p.Node.World().Throw("IndexSizeError", "The offset %d is past the end of the node.", p.Offset)
	}
	return p
}

// Range is a live range.
type Range struct {
	js.Wrapper
	start, end boundary
}

// NewRange returns the range between two points, which are in order.
func NewRange(start, end Point) *Range {
	start.Node.World().hasRanges = true
	r := new(Range)
	r.Set(start, end)
	return r
}

// Interface implements [js.Wrappable].
func (*Range) Interface() string { return "Range" }

// Start returns the first boundary point.
func (r *Range) Start() Point { return r.start.Point }

// End returns the second boundary point.
func (r *Range) End() Point { return r.end.Point }

// Set moves both ends.
func (r *Range) Set(start, end Point) {
	r.start.move(start)
	r.end.move(end)
}

func (r *Range) inTreeOf(n *Node) bool { return r.start.Node.Root() == n.Root() }

func (r *Range) setStart(p Point) {
	if !r.inTreeOf(p.Node) || p.Compare(r.End()) > 0 {
		r.end.move(p)
	}
	r.start.move(p)
}

func (r *Range) setEnd(p Point) {
	if !r.inTreeOf(p.Node) || p.Compare(r.Start()) < 0 {
		r.start.move(p)
	}
	r.end.move(p)
}

// Ancestor returns the deepest node that contains both ends.
func (r *Range) Ancestor() *Node { return commonAncestor(r.start.Node, r.end.Node) }

func commonAncestor(a, b *Node) *Node {
	for !a.Contains(b) {
		a = a.Parent()
	}
	return a
}

// place tells whether p is before, in or after r, as -1, 0 or 1.
func (r *Range) place(p Point) int {
	if p.Compare(r.Start()) < 0 {
		return -1
	}
	return max(p.Compare(r.End()), 0)
}

// Intersects reports whether any of n is in r.
func (r *Range) Intersects(n *Node) bool {
	return r.inTreeOf(n) && (n.Parent() == nil || n.pointBefore().Compare(r.End()) < 0 && n.pointAfter().Compare(r.Start()) > 0)
}

// nodeAt returns the first node in tree order that does not start before p, or nil.
func (p Point) nodeAt() *Node {
	if child := p.Node.ChildAt(p.Offset); child != nil {
		return child
	}
	return p.Node.after(nil)
}

// Text returns the text in r.
func (r *Range) Text() string {
	var b strings.Builder
	first := r.start.Node
	if !first.IsText() {
		first = r.start.nodeAt()
	}
	for n, stop := first, r.end.nodeAt(); n != stop; n = n.Following(nil) {
		if text := n.Raw.Data; n.IsText() {
			if n == r.end.Node {
				text, _ = Cut(text, r.end.Offset)
			}
			if n == r.start.Node {
				_, text = Cut(text, r.start.Offset)
			}
			b.WriteString(text)
		}
	}
	return b.String()
}

func (w *World) declareRanges() {
	js.Declare(w.Realm, "AbstractRange", "", func(c js.Class[*Range]) {
		c.Getter("startContainer", func(r *Range) any { return r.start.Node })
		c.Getter("startOffset", func(r *Range) any { return r.start.Offset })
		c.Getter("endContainer", func(r *Range) any { return r.end.Node })
		c.Getter("endOffset", func(r *Range) any { return r.end.Offset })
		c.Getter("collapsed", func(r *Range) any { return r.start == r.end })
	})
	js.Declare(w.Realm, "Range", "AbstractRange", w.defineRange)
	w.Extend(func(c Class) {
		c.Method("createRange", func(n *Node, _ js.Call) any { return NewRange(Point{Node: n}, Point{Node: n}) })
	}, "Document")
}

func (w *World) defineRange(c js.Class[*Range]) {
	c.New(func(js.Call) js.Wrappable {
		return NewRange(Point{Node: w.Document.Node}, Point{Node: w.Document.Node})
	})
	for how, name := range Fields("START_TO_START START_TO_END END_TO_END END_TO_START") {
		c.Constant(name, how)
	}
	defineRangeContents(c)
	c.Getter("commonAncestorContainer", func(r *Range) any { return r.Ancestor() })
	for name, set := range map[string]func(*Range, Point){"setStart": (*Range).setStart, "setEnd": (*Range).setEnd} {
		c.Action(name, func(r *Range, call js.Call) { set(r, PointArg(call, 0)) })
		c.Action(name+"Before", func(r *Range, call js.Call) { set(r, js.Arg[*Node](call, 0).pointBefore()) })
		c.Action(name+"After", func(r *Range, call js.Call) { set(r, js.Arg[*Node](call, 0).pointAfter()) })
	}
	c.Action("collapse", func(r *Range, call js.Call) {
		if call.Bool(0) {
			r.end.move(r.Start())
		} else {
			r.start.move(r.End())
		}
	})
	c.Action("selectNode", func(r *Range, call js.Call) {
		n := js.Arg[*Node](call, 0)
		r.Set(n.pointBefore(), n.pointAfter())
	})
	c.Action("selectNodeContents", func(r *Range, call js.Call) {
		n := js.Arg[*Node](call, 0)
		r.Set(Point{n, 0}.checked(), Point{n, n.Length()})
	})
	mustShareTree := func(r *Range, n *Node) {
		if !r.inTreeOf(n) {
			c.Throw("WrongDocumentError", "The two are not in the same tree.")
		}
	}
	c.Method("compareBoundaryPoints", func(r *Range, call js.Call) any {
		how, other := unsigned(call, 0), js.Arg[*Range](call, 1)
		if how > 3 {
			c.Throw("NotSupportedError", "%d is not a way to compare ranges.", how)
		}
		mustShareTree(r, other.start.Node)
		return [...]Point{r.Start(), r.End(), r.End(), r.Start()}[how].Compare([...]Point{other.Start(), other.End()}[how/2])
	})
	c.Method("comparePoint", func(r *Range, call js.Call) any {
		mustShareTree(r, js.Arg[*Node](call, 0))
		return r.place(PointArg(call, 0))
	})
	c.Method("isPointInRange", func(r *Range, call js.Call) any {
		return r.inTreeOf(js.Arg[*Node](call, 0)) && r.place(PointArg(call, 0)) == 0
	})
	c.Method("intersectsNode", func(r *Range, call js.Call) any { return r.Intersects(js.Arg[*Node](call, 0)) })
	c.Method("cloneRange", func(r *Range, _ js.Call) any { return NewRange(r.Start(), r.End()) })
	c.Action("detach", func(*Range, js.Call) {}) // as the standard says
	c.Method("toString", func(r *Range, _ js.Call) any { return r.Text() })
}
